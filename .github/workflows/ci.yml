name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A newer clippy has new warnings, so Rust changes only when this line does.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    # This image has rustup, Firefox, and Chrome with its ChromeDriver. Later images give the package
    # webkit2gtk-driver another name.
    runs-on: ubuntu-24.04
    env:
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: ~/.cache/tilepath
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/bindgen/**') }}
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    # A fork has no site until its owner chooses Settings > Pages > Source: GitHub Actions.
    if: github.event_name == 'push' && github.event.repository.has_pages
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
