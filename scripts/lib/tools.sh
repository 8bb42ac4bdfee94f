# shellcheck shell=bash
# Sourced by every script: finds or installs what building the site needs, and
# puts it on PATH. Downloads go to a cache that every clone shares.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${TICTACTOE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe}
TRUNK_VERSION=0.21.14
# Fixed, because use_site_flags uses flags that may change in any other.
RUST_VERSION=1.96
# Trunk reads NO_COLOR as a flag, and refuses the usual "1".
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
# With this set, Trunk refuses --quiet.
unset RUST_LOG
export TRUNK_SKIP_VERSION_CHECK=true
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
WASM_OPT_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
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

has_trunk() {
  has trunk && printf '%s\n' "$TRUNK_VERSION" "$(trunk --version | cut -d' ' -f2)" | sort -CV
}

need_site_tools() {
  export PATH="$TOOLS/bin:$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH"
  if [ -e "$TOOLS/rust/ready-$RUST_VERSION" ]; then
    use_conda_forge
  elif has rustc && { has_trunk || download_trunk; } && need_rust_for_wasm; then
    return
  elif has micromamba; then
    use_conda_forge
  elif need_rust_for_wasm; then
    say "Building Trunk, which takes some minutes"
    cargo install trunk --version "$TRUNK_VERSION" --locked --force --root "$TOOLS"
    hash -r
  else
    fail "this needs Rust $OLDEST_RUST or later with the wasm32-unknown-unknown target: install it from https://rustup.rs, or run 'rustup update'"
  fi
}

# The user's default toolchain stays as it is. Without rustup, their own Rust has to do.
need_rust_for_wasm() {
  if has rustup; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    RUSTUP_AUTO_INSTALL=0 can_compile_std 2>/dev/null || install_with_rustup || unset RUSTUP_TOOLCHAIN
  fi
  has_rust_for_wasm
}

install_with_rustup() {
  say "Installing Rust $RUST_VERSION with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --component rust-src,clippy,rustfmt --target wasm32-unknown-unknown
}

can_compile_std() {
  has_rust_for_wasm && [[ $(rustc -V) = "rustc $RUST_VERSION."* ]] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]
}

# From here on, Cargo compiles for the site.
use_site_flags() {
  # The variable that this sets hides the flags in that file from Cargo, so they are passed on.
  local flags
  read -ra flags <<<"$(grep -o '"[^"]*"' .cargo/config.toml | tr '"\n' '  ')"
  if can_compile_std; then
    # Rust's standard library is compiled too, for size and with no panic messages. That takes
    # a tenth off the download. Another Rust builds the same site, but heavier.
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
    flags+=(-Zunstable-options -Cpanic=immediate-abort -Zfmt-debug=none -Zlocation-detail=none)
    # The last release, which scripts/bench builds too, has no such file.
    [ ! -x scripts/lib/small-page.sh ] || export RUSTC_WORKSPACE_WRAPPER=$PWD/scripts/lib/small-page.sh
    cargo fetch --quiet --locked --target wasm32-unknown-unknown
  else
    # Panic messages hold source paths: keep this machine's out of the site.
    flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
  fi
  # RUSTFLAGS would split a path at its spaces.
  local IFS=$'\x1f'
  export CARGO_ENCODED_RUSTFLAGS="${flags[*]}"
}

# In a subshell, so that those flags reach nothing else.
build_site() (
  use_site_flags
  trunk build --release --locked --quiet "$@"
)

# Runs one of the commands of tools/src/main.rs.
run_tool() {
  cargo run --quiet --release --locked --package tictactoe-tools --example tools -- "$@"
}

# Trunk then downloads wasm-bindgen and wasm-opt by itself, from the same host.
download_trunk() {
  say "Downloading Trunk $TRUNK_VERSION to $TOOLS"
  local archive
  archive="trunk-$(rustc -vV | sed -n 's/^host: //p').tar.gz"
  mkdir -p "$TOOLS/bin"
  curl -fsSL --connect-timeout 20 "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/$archive" |
    tar xz -C "$TOOLS/bin" 2>/dev/null && hash -r && has_trunk && return
  rm -f "$TOOLS/bin/trunk"
  say "No ready-made Trunk could be had"
  return 1
}

# For machines that reach package registries but not rustup's or Trunk's downloads.
use_conda_forge() {
  if [ ! -e "$TOOLS/rust/ready-$RUST_VERSION" ]; then
    say "Installing Rust, Trunk and wasm-opt from conda-forge in $TOOLS"
    rm -rf "$TOOLS/rust"
    micromamba create -y -q -p "$TOOLS/rust" -c conda-forge \
      {rust,rust-src,rust-std-wasm32-unknown-unknown}="$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
    touch "$TOOLS/rust/ready-$RUST_VERSION"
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

is_plain_address() {
  local pattern='^https?://([A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?)(:([1-9][0-9]{0,4}))?(/[A-Za-z0-9._~%-]+)*/?$'
  [[ $1 =~ $pattern ]] && [ "${BASH_REMATCH[4]:-0}" -le 65535 ]
}

# These two check the value of --relay and of --url, and pass it on to stamp-release.sh.
use_relay() {
  [ "$1" = none ] || is_plain_address "$1" ||
    fail "--relay must be 'none' or an address such as https://ntfy.example.org, with no query or password, not '$1'"
  export TICTACTOE_RELAY=${1%/}
}

use_site_address() {
  is_plain_address "$1" ||
    fail "--url must be an address such as https://example.org/games/, with no query or password, not '$1'"
  local folder=${1%/index.html}
  export TICTACTOE_URL=${folder%/}
}
