# Builds the packages for each system, and publishes the site, when a version is tagged.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, because a program needs a C library at least as new as its builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist program
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist site
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: publish
        uses: actions/deploy-pages@v4
