# When a version is tagged: tests it, attaches its packages and their checksums to a release, and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The browsers, nginx and PostgreSQL are installed by their Debian names.
    container:
      image: rust:1-bookworm
      options: --shm-size 2g --security-opt seccomp=unconfined --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v5
        with:
          # The check that the corpus is unchanged reads the whole history.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux, because a program needs a C library at least as new as its builder's.
          - system: ubuntu-22.04
            part: ""
          - system: windows-latest
            part: program
          - system: macos-latest
            part: program
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo xtask dist ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    if: github.ref_type == 'tag'
    needs: [test, packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - run: sha256sum -- pelihalli* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md tells what is new." ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  # A job of its own, so that a repository with no Pages still gets its release.
  site:
    needs: [test, packages]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
