#!/usr/bin/env bash
# Cargo runs rustc through this, because a profile cannot give flags to one program alone. For the
# page, these turn off steps of LLVM that make like code unlike, which gzip then packs worse. That
# takes 3% off the download. The worker is left as it is, for speed.
if [[ " $* " = *" --crate-name page "* ]]; then
  exec "$@" -Cllvm-args=-{inline-max-stacksize=0,disable-{machine-cse,machine-licm,constant-hoisting,lsr}}
fi
exec "$@"
