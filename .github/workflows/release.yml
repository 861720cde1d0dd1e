name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, targets: x86_64-unknown-linux-gnu }
          - { system: windows, runner: ubuntu-24.04, targets: x86_64-pc-windows-gnu }
          - { system: macos, runner: macos-15, targets: aarch64-apple-darwin x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup update stable && rustup default stable && rustup target add ${{ matrix.targets }}
      - if: matrix.system != 'macos'
        run: pip install --break-system-packages cargo-zigbuild 'ziglang<0.16'
      - if: matrix.system == 'linux'
        run: cargo install --locked cargo-deb
      - run: .ci/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/*

  publish:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Add the installers and the checksums
        run: |
          release="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          for script in install.sh install.ps1; do
            sed "s|@RELEASE@|$release|" ".ci/$script" > "packages/$script"
          done
          (cd packages && sha256sum -- *) > SHA256SUMS
      - name: Make a draft, for the owner to publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes-file docs/changelog.md packages/* SHA256SUMS
