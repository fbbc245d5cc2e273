# Pushing a tag such as v0.2.0 publishes a release that can be used without Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - name: Collect the scripts, the app and the tarball
        run: |
          mkdir release
          cp dist/tilepath.* dist/minimal.html release/
          npm pack --ignore-scripts --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: release/

  command-line:
    strategy:
      matrix:
        include:
          # musl is linked in, so the program runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, program: tilepath }
          - { os: macos-latest, target: aarch64-apple-darwin, program: tilepath }
          - { os: macos-latest, target: x86_64-apple-darwin, program: tilepath }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, program: tilepath.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      # An archive keeps the program's permission to run, which a bare download would lose.
      - run: tar -czf "tilepath-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$PROGRAM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: tilepath-*.tar.gz

  publish:
    needs: [web, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
