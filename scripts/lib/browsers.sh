# shellcheck shell=bash
# Sourced after tools.sh: finds or installs what driving a browser needs.

NTFY_VERSION=2.21.0

need_node_packages() {
  if ! has npm || ! printf '20.19\n%s\n' "$(node -v | cut -c2-)" | sort -CV; then
    fail "this needs Node.js 20.19 or later, from https://nodejs.org"
  fi
  if ! cmp -s package-lock.json node_modules/installed-from.json; then
    say "Installing the Node.js packages"
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/installed-from.json
  fi
}

# Only CI and root, as in a container, get system packages without being asked.
may_install_packages() {
  has apt-get && { [ "$(id -u)" = 0 ] || [ -n "${CI:-}" ]; }
}

apt_get() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" "$@" >/dev/null
}

# Fails, and installs nothing, unless every package is on offer. Ubuntu lacks some browsers, and its
# packages of others are stubs that ask for a snap.
install_packages() {
  may_install_packages && apt_get update || return 1
  local package
  for package; do
    apt-cache policy "$package" | grep 'Candidate: [0-9]' | grep -v snap >/dev/null || return 1
  done
  say "Installing system packages: $*"
  apt_get install -y --no-install-recommends "$@"
}

# Whether the tests would find a browser that runs: "findChromium" or "findFirefox".
has_browser() {
  node -e "import('./tests/browser/support/programs.js').then((m) => process.exit(m.$1() ? 0 : 1))"
}

need_chromium() {
  has_browser findChromium || install_packages chromium || fetch_playwrights_chromium
}

fetch_playwrights_chromium() {
  say "No Chromium or Chrome found, so fetching Playwright's"
  npx playwright install chromium
  ! may_install_packages || npx playwright install-deps chromium
  node -e 'import("@playwright/test").then(async (m) => (await m.chromium.launch()).close())' ||
    fail "Playwright's Chromium will not start. If it lacks libraries, run: sudo npx playwright install-deps chromium"
}

# Only for speed, so a system that does not offer it goes without.
want_headless_shell() {
  has chromium-headless-shell || install_packages chromium-headless-shell || true
}

# Without them the tests of layout see empty boxes for Chinese, Japanese and Korean.
want_fonts() {
  [ -n "$(fc-list :lang=ko 2>/dev/null)" ] || install_packages fonts-noto-cjk || true
  [ -n "$(fc-list :color=true 2>/dev/null)" ] || install_packages fonts-noto-color-emoji || true
}

# Where these cannot be had, their tests say that they were skipped; in CI they fail.
want_firefox_and_webkit() {
  export PATH="$PATH:$TOOLS/geckodriver/bin:$TOOLS/firefox/bin/FirefoxApp"
  { has WebKitWebDriver && has xvfb-run && has xauth; } || install_packages webkit2gtk-driver xvfb xauth || true
  has_browser findFirefox || install_packages firefox-esr || install_from_conda_forge firefox || true
  has geckodriver || install_from_conda_forge geckodriver || true
}

install_from_conda_forge() {
  has micromamba || return 1
  say "Installing $1 from conda-forge in $TOOLS"
  micromamba create -y -q -p "$TOOLS/$1" -c conda-forge "$1"
}

need_ntfy() {
  want_ntfy
  has_ntfy || fail "this needs the ntfy server: install micromamba, or put ntfy on PATH (https://docs.ntfy.sh/install/)"
}

# Another program has the same name, and some builds of this one have no server.
has_ntfy() { "${NTFY:-ntfy}" serve --help 2>/dev/null | grep listen-http >/dev/null; }

# Where it cannot be had, the tests of matches say that they were skipped; in CI they fail.
want_ntfy() {
  export PATH="$PATH:$TOOLS/ntfy/bin"
  has_ntfy && return
  install_from_conda_forge ntfy || download_ntfy || true
  export NTFY=$TOOLS/ntfy/bin/ntfy
  has_ntfy || say "No ntfy server could be had, so the tests of live matches cannot run"
}

# Its makers' build for macOS has no server.
download_ntfy() {
  local name
  case $(uname -sm) in
    "Linux x86_64") name=ntfy_${NTFY_VERSION}_linux_amd64 ;;
    "Linux aarch64") name=ntfy_${NTFY_VERSION}_linux_arm64 ;;
    *) return 1 ;;
  esac
  say "Downloading ntfy $NTFY_VERSION to $TOOLS"
  mkdir -p "$TOOLS/ntfy/bin"
  curl -fsSL --connect-timeout 20 "https://github.com/binwiederhier/ntfy/releases/download/v$NTFY_VERSION/$name.tar.gz" |
    tar xz -C "$TOOLS/ntfy/bin" --strip-components 1 "$name/ntfy"
}

# Matches are tested and measured only on this build, whose relay is on loopback.
build_loopback_site() {
  local port
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => s.close(console.log(`${s.address().port}`)))')
  TICTACTOE_RELAY=http://127.0.0.1:$port build_site --dist target/loopback-site
}
