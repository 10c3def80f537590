# Records the references when a pull request gets the label "record-snapshots", and commits them to
# its branch. Save it in .github/workflows, and set the variable STILLS_REPOSITORY to the
# address of Stills.
name: Record snapshots

on:
  pull_request:
    types: [labeled]

permissions:
  contents: write

jobs:
  record:
    # The token can't push to a fork; its author runs accept.sh from the report instead.
    if: >-
      github.event.label.name == 'record-snapshots'
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.head_ref }}
      - name: Fetch Stills
        run: git clone --depth 1 -- "$STILLS_REPOSITORY" .stills-action
        env:
          STILLS_REPOSITORY: ${{ vars.STILLS_REPOSITORY }}
      - uses: ./.stills-action
        with:
          command: record
          arguments: --prune
      - name: Commit the references
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add --all __Snapshots__
          if ! git diff --cached --quiet; then
            git commit --message 'Record snapshots'
            git push
          fi
