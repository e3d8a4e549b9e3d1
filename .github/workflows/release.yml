name: Release

# A tag such as v0.3.0 drafts a release. A run started from the Actions page only builds the packages.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The .deb needs the C library of the system that built it or a newer one, so an old one builds it.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - name: Install what the container lacks
        if: matrix.system == 'linux'
        run: |
          source scripts/setup
          install_packages dpkg-dev python3
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -F "version = \"${GITHUB_REF_NAME#v}\"" <(grep '^version' Cargo.toml)
      - name: Check that seeds give the same levels here
        run: "cargo test --locked --lib generate::"

      - if: matrix.system == 'linux'
        run: packaging/linux/deb.sh
        env:
          DEBFULLNAME: ${{ github.repository_owner }}
          DEBEMAIL: ${{ vars.MAINTAINER_EMAIL || format('{0}@users.noreply.github.com', github.repository_owner) }}
      - if: matrix.system == 'windows'
        run: packaging/windows/zip.sh
      - if: matrix.system == 'macos'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output target/mr-mover target/*-apple-darwin/release/mr-mover
          packaging/macos/app.sh target/mr-mover
          ditto -c -k --keepParent "dist/Mr. Mover.app" dist/mr-mover-macos.zip

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
