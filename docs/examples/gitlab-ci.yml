# Verifies in three shards, and joins their results into one report.
# Set STILLS_REPOSITORY to the address of Stills in the project's CI/CD variables.
variables:
  STILLS_REVISION: main

.stills:
  image: swift:6.3.1-bookworm
  cache:
    key: stills-swift-6.3.1-$STILLS_REVISION
    paths: [.stills-cache, .stills]
    when: always
  before_script:
    - git clone --quiet --depth 1 --branch "$STILLS_REVISION" "$STILLS_REPOSITORY" /tmp/stills
    - /tmp/stills/scripts/setup
    - prefix=$PWD/.stills-cache/$(git -C /tmp/stills rev-parse HEAD)
    - test -x "$prefix/bin/snapshot" || { rm -rf .stills-cache; /tmp/stills/scripts/install "$prefix"; }
    - export PATH="$prefix/bin:$PATH"

snapshots:
  extends: .stills
  parallel: 3
  script:
    - snapshot verify --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --output "shards/$CI_NODE_INDEX"
  artifacts:
    when: always
    paths: [shards]

snapshot-report:
  extends: .stills
  needs: [snapshots]
  when: always
  script:
    - snapshot merge shards/* --output report --junit report.xml
  artifacts:
    when: always
    expose_as: Snapshots
    paths: [report/]
    reports:
      junit: report.xml
