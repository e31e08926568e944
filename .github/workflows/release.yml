# A tag such as v1.2.3 makes a draft release with every system's downloads. A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
          # The oldest Ubuntu, since the program needs the C library that it was built with, or a later one.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-22.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust
        run: |
          rustup toolchain install "stable-$TARGET" --profile minimal --no-self-update
          rustup default "stable-$TARGET"
      - run: cargo test --locked
      - run: scripts/package "$TARGET"
      - name: Run the program
        run: target/dist/*/sudoku-lsp* check --strict sudoku.data
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
            target/dist/*.vsix
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag is the program's version
        run: ls "sudoku-lsp-${GITHUB_REF_NAME#v}-win32-x64.zip"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum sudoku-lsp-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag sudoku-lsp-* SHA256SUMS
