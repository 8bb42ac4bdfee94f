#!/usr/bin/env bash
# Trunk's last step. It turns a release build into a site whose files cannot mix
# with another release's: they move to a folder named for their contents, and
# the service worker learns the hash of each.
set -euo pipefail

cd "$TRUNK_STAGING_DIR"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64
}

# The hash of a file, in the form that `fetch` checks.
integrity() {
  printf 'sha256-%s' "$(printf '%b' "$(sha256 <"$1" | sed 's/../\\x&/g')" | base64)"
}

# `sed -i` differs between Linux and macOS.
rewrite() {
  local file=$1
  shift
  sed "$@" "$file" >"$file.new"
  mv "$file.new" "$file"
}

relay=${TICTACTOE_RELAY:-https://ntfy.sh}
[ "$relay" != none ] || relay=
rewrite index.html -E "s|<meta name=\"?relay\"?[^>]*>|<meta name=\"relay\" content=\"$relay\">|"

# A chat app needs the whole address of a preview's picture, so without that there is none.
preview=
if [ -n "${TICTACTOE_URL:-}" ]; then
  preview="<meta property=\"og:image\" content=\"$TICTACTOE_URL/icons/preview.png\">"
  preview+='<meta property="og:image:width" content="1200"><meta property="og:image:height" content="630">'
  preview+='<meta name="twitter:card" content="summary_large_image">'
fi
rewrite index.html -E "s|<meta name=\"?preview\"?>|$preview|"

# English is in the wasm. The page learns of the others from this list, of "tag=name;".
languages=$(for file in app/languages/*.txt; do
  printf '%s=%s;' "$(basename "$file" .txt)" "$(sed -n 's/^language.name *= *//p' "$file" | tr -d '\r')"
done)
rewrite index.html -E "s|<meta name=\"?languages\"?[^>]*>|<meta name=\"languages\" content=\"$languages\">|"

# The keys are a third of a file's weight, so each message goes without its key, in English's order.
# language.js needs its own few keys, before the wasm has come.
english=$(<app/languages/en.txt)
rm app/languages/en.txt
for file in app/languages/*.txt; do
  messages=$(awk -F'[ \t]*[=[]' '
    /^#/ || !/=/ { next }
    { line = $0 }
    $1 !~ /^(language|start)\./ { sub(/^[^=[]*= */, "=", line) }
    NR == FNR { own[$1] = own[$1] line "\n"; next }
    !/^[^=]*]/ { printf "%s", $1 in own ? own[$1] : line "\n" }
  ' "$file" - <<<"$english")
  printf '%s\n' "$messages" >"$file"
done

# A development build needs no more, and so `trunk serve` can reload it.
[ "$TRUNK_PROFILE" = release ] || exit 0

# Such as .DS_Store. Many hosts serve none, and the service worker would wait for them.
find app icons -name '.*' -prune -exec rm -r {} +

files() {
  find . -type f | cut -c3- | LC_ALL=C sort
}

# Trunk's minifier cannot parse the generated scripts, so the scripts, the styles
# and the page just lose their spaces and comment lines.
sed -n 's|^@import "\(.*\)";|app/style/\1|p' app/style/all.css | xargs cat >all.css
rm -r app/style
for file in all.css app/*.js; do
  rewrite "$file" -e 's/^ *//' -e '\|^/\*.*\*/$|d' -e '\|^/\*\*$|,\|^\*/$|d' -e '\|^// |d'
done
tr '\n' ' ' <all.css | sed -E 's/: /:/g; s/ *([{};,]) */\1/g; s/;}/}/g' >early.css
rm all.css
rewrite index.html -e 's/^ *//' -e '/^<!--.*-->$/d' -e '/^<!--/,/-->$/d'

# Each of the wasm's imports has a hash in its name, which gzip cannot pack. Numbers of the same length
# take 3 KB off the download. Unlike sed, Perl can edit a binary file everywhere.
if command -v perl >/dev/null; then
  perl -0777 -pi -e 's/(__wbg_\w*?_)([0-9a-f]{16})/$1 . sprintf("%016x", $number{$2} ||= ++$count)/ge' app/page.js app/page_bg.wasm
fi

release=$(files | tr '\n' '\0' | xargs -0 cat | sha256 | cut -c1-12)

# The styles, and the scripts that start the game, go into the page, so that the first paint waits
# for no other file. The policy allows both by their hashes.
early=(start embed language first-tap)
(cd app && for name in "${early[@]}"; do cat "$name.js" && rm "$name.js"; done) >early.js
mv app "app-$release"

relay_origin=$(cut -d/ -f1-3 <<<"$relay")
policy="default-src 'self'; connect-src 'self'${relay:+ $relay_origin}; script-src 'self' 'wasm-unsafe-eval' '$(integrity early.js)'; style-src 'self' '$(integrity early.css)'; object-src 'none'; base-uri 'none'; form-action 'none'"
rewrite index.html \
  -e "s|<link [^>]*data-trunk[^>]*>||" \
  -e "s|<meta name=[\"]*security-policy[\"]*>|<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\">|" \
  -e "s|\([=\"/]\)app/|\1app-$release/|g"
page=$(<index.html)
{
  printf '%s<script>' "${page%%<script src*}"
  cat early.js
  printf '</script><style>'
  cat early.css
  printf '</style>%s\n' "${page#*all.css*>}"
} >index.html
rm early.js early.css

hashes='"": ""'
while read -r file; do
  hashes+=", \"$file\": \"$(integrity "$file")\""
done < <(files | grep -vxE 'index\.html|sw\.js|icons/.*\.png')
rewrite sw.js \
  -e "s|^const RELEASE = \"\"|const RELEASE = \"$release\"|" \
  -e "s|^const FILES = {}|const FILES = { $hashes }|"
