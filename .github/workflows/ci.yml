name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # This image has Rust, Chrome, ChromeDriver and Firefox.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tilepath
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/bindgen/**') }}
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    # A fork has no site until its owner chooses Settings > Pages > Source: GitHub Actions.
    if: github.event_name == 'push' && github.event.repository.has_pages
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
