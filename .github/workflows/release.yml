# Runs the tests on three systems. For a tag such as v0.2.0, it also attaches their packages to a
# release of that name.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu has the oldest C library, so its packages run on the most systems.
          - { runner: ubuntu-22.04, system: linux }
          - { runner: macos-latest, system: macos }
          - { runner: windows-latest, system: windows }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install the oldest Rust that is supported
        run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile minimal
          rustup default "$rust"
      - run: cargo test --release --locked
      - if: github.ref_type == 'tag'
        run: packaging/${{ matrix.system }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
