name: Stills
description: Installs the snapshot command, cached, and runs it on a project's SwiftUI previews.

inputs:
  command:
    description: verify, record, render, audit, test or merge; or none, only to put `snapshot` on the PATH.
    default: verify
  path:
    description: The package, Xcode project or folder; for merge, the folder that holds the shards' outputs.
    default: .
  shard:
    description: The part to run, as I/N.
    default: 1/1
  arguments:
    description: More options, one word a line.
    default: ""
  artifact:
    description: The name under which the output folder is uploaded; empty for no upload.
    default: snapshots
  comment:
    description: Whether to keep one comment on the pull request up to date. A shard never does.
    default: "true"
  token:
    description: The token for that comment, which needs `pull-requests` write access.
    default: ${{ github.token }}

outputs:
  output:
    description: The folder that holds report.html, report.json and the pictures.
    value: ${{ steps.prepare.outputs.output }}

runs:
  using: composite
  steps:
    - name: Install the libraries and fonts
      id: prepare
      shell: bash
      env:
        PROJECT: ${{ inputs.path }}
      run: |
        root=$(realpath -m -- "$PROJECT")
        if [[ ! -d $root || $root == *.xcodeproj || $root == *.xcworkspace ]]; then root=$(dirname "$root"); fi
        cd "$GITHUB_ACTION_PATH"
        scripts/setup curl jq
        key=$({
          swiftc --version 2>&1
          cat /etc/os-release
          find Package.swift Sources scripts -type f -print0 | sort -z | xargs -0 sha256sum
        } | sha256sum | cut -c 1-32)
        {
          echo "key=stills-$key"
          echo "root=$root"
          echo "project=$(printf %s "$PROJECT" | sha256sum | cut -c 1-12)"
          echo "prefix=$RUNNER_TEMP/stills"
          echo "output=$RUNNER_TEMP/stills-output"
        } >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/stills/bin" >>"$GITHUB_PATH"

    # Restored and saved in steps of their own, so that a failing verify still leaves a cache.
    - uses: actions/cache/restore@v4
      id: cache
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: ${{ steps.prepare.outputs.key }}

    - name: Build Stills
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/install" "$RUNNER_TEMP/stills"'

    - uses: actions/cache/save@v4
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: ${{ steps.prepare.outputs.key }}

    - name: Fetch the files in Git LFS
      if: inputs.command != 'none' && inputs.command != 'merge'
      shell: bash
      env:
        ROOT: ${{ steps.prepare.outputs.root }}
      run: '"$GITHUB_ACTION_PATH/scripts/github/pull-lfs" "$ROOT"'

    # A cache can't be replaced, so each commit saves its own, and starts from the latest.
    - uses: actions/cache/restore@v4
      id: build
      if: inputs.command != 'none' && inputs.command != 'merge'
      with:
        path: ${{ steps.prepare.outputs.root }}/.stills
        key: ${{ steps.prepare.outputs.key }}-build-${{ steps.prepare.outputs.project }}-${{ inputs.command == 'test' }}-${{ github.sha }}
        restore-keys: ${{ steps.prepare.outputs.key }}-build-${{ steps.prepare.outputs.project }}-${{ inputs.command == 'test' }}-

    - name: Run snapshot
      id: run
      if: inputs.command != 'none'
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PROJECT: ${{ inputs.path }}
        SHARD: ${{ inputs.shard }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        mapfile -t extra < <(grep . <<<"$ARGUMENTS")
        operands=("$PROJECT" --shard "$SHARD")
        if [[ $COMMAND == merge ]]; then operands=("$PROJECT"/*/); fi
        trap 'cp "$GITHUB_STEP_SUMMARY" "$RUNNER_TEMP/stills-summary"' EXIT
        snapshot "$COMMAND" "${operands[@]}" --output "$RUNNER_TEMP/stills-output" "${extra[@]}"

    - uses: actions/cache/save@v4
      if: ${{ !cancelled() && steps.build.outcome == 'success' && steps.build.outputs.cache-hit != 'true' }}
      with:
        path: ${{ steps.prepare.outputs.root }}/.stills
        key: ${{ steps.build.outputs.cache-primary-key }}

    - name: Comment on the pull request
      if: ${{ !cancelled() && steps.run.outcome != 'skipped' && inputs.comment == 'true' && inputs.shard == '1/1' && contains(fromJSON('["verify", "audit", "test", "merge"]'), inputs.command) }}
      shell: bash
      env:
        STILLS_TOKEN: ${{ inputs.token }}
        KEY: ${{ github.workflow }} ${{ inputs.command }} ${{ inputs.path }} ${{ inputs.artifact }}
      run: '"$GITHUB_ACTION_PATH/scripts/github/comment" "$RUNNER_TEMP/stills-summary" "$KEY"'

    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() && inputs.artifact != '' && inputs.command != 'none' }}
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.prepare.outputs.output }}
        if-no-files-found: ignore
        overwrite: true
