#!/bin/sh
# Installs gomoku into ~/.local/bin, or into the folder that is given.
set -eu

# The release workflow fills this in.
release='@RELEASE@'
folder=${1:-$HOME/.local/bin}

case "$(uname -s) $(uname -m)" in
  'Linux x86_64') name=gomoku-x86_64-unknown-linux-gnu ;;
  'Darwin arm64') name=gomoku-aarch64-apple-darwin ;;
  'Darwin x86_64') name=gomoku-x86_64-apple-darwin ;;
  *)
    echo "there is no ready program for $(uname -sm); build it with cargo install" >&2
    exit 1
    ;;
esac

stage=$(mktemp -d)
trap 'rm -r "$stage"' EXIT
curl --fail --location --silent --show-error --output "$stage/archive" "$release/$name.tar.gz"
tar -xzf "$stage/archive" -C "$stage"
mkdir -p "$folder"
install "$stage/$name/gomoku" "$stage/$name/pbrain-gomoku" "$folder"
case ":$PATH:" in
  *":$folder:"*) echo 'Installed. Run gomoku.' ;;
  *) echo "Installed. Run $folder/gomoku, or add $folder to your PATH." ;;
esac
