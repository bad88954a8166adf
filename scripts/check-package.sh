#!/usr/bin/env bash
# Checks the dependencies, and that the packaged crate builds by itself. With --install it also
# installs from that crate and from this repository's last commit, and runs the quickstart on both.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$repository/target}

shipped() {
    cargo tree --locked --edges normal,build --prefix none --format "$1" | sed 's/ (\*)$//' | sort -u
}

# complain WHAT fails if anything comes in.
complain() {
    ! grep . || { echo "$1" >&2 && return 1; }
}

# Each licence that is accepted becomes true, and any other false, in an expression for the shell.
accepted='MIT|Apache-2\.0( WITH LLVM-exception)?|BSD-[23]-Clause|CC0-1\.0|Unicode-3\.0|Zlib'
shipped '{l}' | while read -r licence; do
    expression=$(sed -E "s/$accepted/1/g; s/ OR |\//||/g; s/ AND /\&\&/g; s/[A-Za-z][^|&()]*/0/g" <<<"$licence")
    ((expression)) || echo "${licence:-none}"
done | complain "These licences are not accepted."

# Other crates' macros still use syn 2, and age's translations thiserror 1.
shipped '{p}' | cut -d' ' -f1 | uniq -d | sed -E '/^(syn|thiserror(-impl)?)$/d' |
    complain "These crates are built in two versions."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo package --locked --no-verify --allow-dirty --quiet
tar -xzf "$CARGO_TARGET_DIR/package/sigfold-$(cargo pkgid | sed 's/.*[#@]//').crate" -C "$scratch" --strip-components 1
cd "$scratch"
cargo check --locked

if [[ ${1:-} == --install ]]; then
    cargo install --locked --root from-crate --path .
    cargo install --locked --root from-git --git "file://$repository"
    for root in from-crate from-git; do
        SIGFOLD=$scratch/$root/bin/sigfold "$repository/examples/quickstart.sh"
    done
fi
