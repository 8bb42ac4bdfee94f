# shellcheck shell=bash
# Sourced by every script: finds or installs what building the site needs, and
# puts it on PATH. Downloads go to a cache that every clone shares.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${TICTACTOE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe}
TRUNK_VERSION=0.21.14
# Trunk reads NO_COLOR as a flag, and refuses the usual "1".
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
export TRUNK_SKIP_VERSION_CHECK=true
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# For scripts that take no arguments: prints the script's opening comment.
take_no_arguments() {
  case "${1:-}" in
    "") ;;
    -h | --help) usage; exit 0 ;;
    *) fail "unknown argument '$1'; try --help" ;;
  esac
}

usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/$(basename "$0")"; }

has_rust_for_wasm() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    printf '%s\n' "$OLDEST_RUST" "$(rustc -V | cut -d' ' -f2)" | sort -CV
}

need_site_tools() {
  # Panic messages hold source paths: keep this machine's out of the site.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
  export PATH="$TOOLS/bin:$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH"
  if [ -e "$TOOLS/rust/ready" ]; then
    use_conda_forge
  elif add_wasm_target && { has trunk || download_trunk; }; then
    return
  elif has micromamba; then
    use_conda_forge
  elif has_rust_for_wasm; then
    say "Building Trunk, which takes some minutes"
    cargo install trunk --version "$TRUNK_VERSION" --locked --force --root "$TOOLS"
  else
    fail "this needs Rust $OLDEST_RUST or later with the wasm32-unknown-unknown target: install it from https://rustup.rs, or run 'rustup update'"
  fi
}

add_wasm_target() {
  has_rust_for_wasm && return
  has rustup || return
  say "Adding Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown && has_rust_for_wasm
}

# Trunk then downloads wasm-bindgen and wasm-opt by itself, from the same host.
download_trunk() {
  say "Downloading Trunk $TRUNK_VERSION to $TOOLS"
  local archive
  archive="trunk-$(rustc -vV | sed -n 's/^host: //p').tar.gz"
  mkdir -p "$TOOLS/bin"
  curl -fsSL --connect-timeout 20 "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/$archive" |
    tar xz -C "$TOOLS/bin" 2>/dev/null && trunk --version && return
  rm -f "$TOOLS/bin/trunk"
  say "No ready-made Trunk could be had"
  return 1
}

# For machines that reach package registries but not rustup's or Trunk's downloads.
use_conda_forge() {
  if [ ! -e "$TOOLS/rust/ready" ]; then
    say "Installing Rust, Trunk and wasm-opt from conda-forge in $TOOLS"
    rm -rf "$TOOLS/rust"
    micromamba create -y -q -p "$TOOLS/rust" -c conda-forge \
      rust=1.96 rust-std-wasm32-unknown-unknown=1.96 "trunk=$TRUNK_VERSION" binaryen
    touch "$TOOLS/rust/ready"
  fi
  export PATH="$TOOLS/rust/bin:$PATH"
  if [ ! -x "$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin/wasm-bindgen" ]; then
    say "Building wasm-bindgen $BINDGEN_VERSION, which takes a minute or two"
    cargo install --quiet wasm-bindgen-cli --version "$BINDGEN_VERSION" --debug --bin wasm-bindgen \
      --root "$TOOLS/wasm-bindgen-$BINDGEN_VERSION"
  fi
  cargo fetch --quiet --locked
  export TRUNK_OFFLINE=true
}

# Checks the value of --relay, and passes it on to stamp-release.sh.
use_relay() {
  local pattern='^https?://([A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?)(:([1-9][0-9]{0,4}))?(/[A-Za-z0-9._~-]+)*/?$'
  if [ "$1" != none ]; then
    [[ $1 =~ $pattern ]] && [ "${BASH_REMATCH[4]:-0}" -le 65535 ] ||
      fail "--relay must be 'none' or an address such as https://ntfy.example.org, with no query or password, not '$1'"
  fi
  export TICTACTOE_RELAY=${1%/}
}
