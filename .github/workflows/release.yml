# Pushing a tag such as v0.2.0 publishes a release that can be used without Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  web:
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: npm test
      - name: Collect the scripts, the app, the site and the tarball
        run: |
          mkdir release
          cp dist/tilepath.* dist/minimal.html release/
          tar -czf release/tilepath-site.tar.gz --exclude=module --exclude=types -C dist .
          npm pack --ignore-scripts --pack-destination release
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: release/

  command-line:
    strategy:
      matrix:
        include:
          # musl is linked in, so the program runs on any Linux.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, program: tilepath }
          - { os: macos-15, target: aarch64-apple-darwin, program: tilepath }
          - { os: macos-15, target: x86_64-apple-darwin, program: tilepath }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, program: tilepath.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      # An archive keeps the program's permission to run, which a bare download would lose.
      - run: tar -czf "tilepath-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: tilepath-*.tar.gz

  publish:
    needs: [web, command-line]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
