#!/usr/bin/env bash
# What each of the search's techniques earns. `scripts/bench` runs it.
# For each row of techniques.tsv, it edits a copy of the source and plays the
# engine against that copy, so that the search itself needs no switches.
set -euo pipefail

copy=target/without

# Copies a source file with one piece of its text replaced.
edit() {
  local source
  source=$(<"$1")
  [[ $source == *"$2"* ]] || { echo "error: $1 no longer has '$2'" >&2 && exit 1; }
  printf '%s\n' "${source%%"$2"*}$3${source#*"$2"}" >"$copy/$1"
}

mkdir -p "$copy"
tail -n +2 benches/engine/techniques.tsv | while IFS=$'\t' read -r technique file with without; do
  cp -R Cargo.toml Cargo.lock benches examples languages patches src tools "$copy"
  edit "src/engine/search/$file" "$with" "$without"
  # The benchmark's own side keeps no time back, so neither may this one.
  edit src/formats/gomocup/limits.rs "allowed - SPARE_MILLIS" allowed
  RUSTFLAGS="-A warnings" cargo build --quiet --release --locked --bin pbrain-tictactoe \
    --manifest-path "$copy/Cargo.toml" --target-dir "$copy/target"
  score=$(cargo bench --locked --quiet --bench engine -- --millis 12 "$copy/target/release/pbrain-tictactoe" </dev/null)
  echo "$technique, against a copy without it:${score#*:}"
done
