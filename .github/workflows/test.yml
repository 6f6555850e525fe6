# The tests that need only Go and git, on each system that a release is built for. .ci/run has the rest.
name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - name: Keep the line ends that the tests compare with
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go vet ./...
      # With CI set, a test fails where it would skip for lack of a program.
      - run: env -u CI go test -timeout 30m ./...
        shell: bash
        env:
          TOOLGATE_TEST_FULL: "1"
