# Verifies in three shards, and joins their results into one report.
# Save it in .github/workflows, with OWNER replaced by the account that holds Stills.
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
      - uses: OWNER/stills@main
        with:
          shard: ${{ matrix.shard }}/3
          artifact: snapshots-shard-${{ matrix.shard }}

  report:
    needs: verify
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: swift:6.3.1-bookworm
    steps:
      - uses: OWNER/stills@main
        with:
          command: none
      - uses: actions/download-artifact@v4
        with:
          pattern: snapshots-shard-*
          path: shards
      - run: snapshot merge shards/* --output report
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: snapshots
          path: report
          overwrite: true
