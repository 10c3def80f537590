name: Stills
description: Installs the snapshot command, cached, and runs it on a project's SwiftUI previews.

inputs:
  command:
    description: verify, record or render; or none, only to put `snapshot` on the PATH.
    default: verify
  path:
    description: The package, Xcode project or folder.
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
      run: |
        cd "$GITHUB_ACTION_PATH"
        scripts/setup
        key=$({
          swiftc --version 2>&1
          cat /etc/os-release
          find Package.swift Sources scripts -type f -print0 | sort -z | xargs -0 sha256sum
        } | sha256sum | cut -c 1-32)
        {
          echo "key=stills-$key"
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

    - name: Run snapshot
      if: inputs.command != 'none'
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        PROJECT: ${{ inputs.path }}
        SHARD: ${{ inputs.shard }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        mapfile -t extra < <(grep . <<<"$ARGUMENTS")
        snapshot "$COMMAND" "$PROJECT" --shard "$SHARD" --output "$RUNNER_TEMP/stills-output" "${extra[@]}"

    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() && inputs.artifact != '' && inputs.command != 'none' }}
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.prepare.outputs.output }}
        if-no-files-found: ignore
        overwrite: true
