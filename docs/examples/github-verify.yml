# Verifies in three shards, and joins their results into one report and one comment.
# Save it in .github/workflows, and set the variable STILLS_REPOSITORY to the
# address of Stills.
name: Snapshots

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - name: Fetch Stills
        run: git clone --depth 1 -- "$STILLS_REPOSITORY" .stills-action
        env:
          STILLS_REPOSITORY: ${{ vars.STILLS_REPOSITORY }}
      - uses: ./.stills-action
        with:
          shard: ${{ matrix.shard }}/3
          artifact: snapshots-shard-${{ matrix.shard }}

  report:
    needs: verify
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    permissions:
      pull-requests: write
    steps:
      - name: Fetch Stills
        run: git clone --depth 1 -- "$STILLS_REPOSITORY" .stills-action
        env:
          STILLS_REPOSITORY: ${{ vars.STILLS_REPOSITORY }}
      - uses: actions/download-artifact@v4
        with:
          pattern: snapshots-shard-*
          path: shards
      - uses: ./.stills-action
        with:
          command: merge
          path: shards
