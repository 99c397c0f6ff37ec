name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    env:
      CCACHE_DIR: /var/cache/wisp/ccache
      CCACHE_MAXSIZE: 500M
      WISP_CACHE_DIR: /var/cache/wisp
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /var/cache/wisp
          key: wisp-${{ github.sha }}
          restore-keys: wisp-
      - run: bash .ci/run
