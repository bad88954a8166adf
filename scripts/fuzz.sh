#!/usr/bin/env bash
# Runs the seeded pass, lints the targets, or fuzzes one target under libFuzzer.
# fuzz/README.md says more.
set -euo pipefail

# cargo calls this script in place of rustc, so that the flags reach sigfold and no other crate.
if [[ -n ${SIGFOLD_FUZZ_FLAGS:-} ]]; then
    [[ ${CARGO_CRATE_NAME:-} == sigfold ]] || exec "$@"
    read -ra flags <<<"$SIGFOLD_FUZZ_FLAGS"
    exec "$@" --cfg fuzzing "${flags[@]}"
fi

root=$(cd "$(dirname "$0")/.." && pwd)
self=$root/scripts/fuzz.sh

if [[ ${1:-} == seeded ]]; then
    # Optimizing the crate once more would take far longer than the pass does.
    SIGFOLD_FUZZ_FLAGS=-Copt-level=0 RUSTC_WORKSPACE_WRAPPER=$self \
        exec cargo test --manifest-path "$root/Cargo.toml" --locked --lib fuzz:: -- "${@:2}"
elif [[ ${1:-} == lint ]]; then
    cargo clippy --manifest-path "$root/Cargo.toml" --locked --lib --profile test -- -D warnings --cfg fuzzing
    cp "$root/Cargo.lock" "$root/fuzz/driver/"
    # Nothing is linked, so libFuzzer need not be built.
    CUSTOM_LIBFUZZER_PATH=/libFuzzer.a SIGFOLD_FUZZ_FLAGS=-Copt-level=0 RUSTC_WRAPPER=$self \
        exec cargo clippy --examples --manifest-path "$root/fuzz/driver/Cargo.toml" --target-dir "$root/target" -- -D warnings
elif (($# < 2)); then
    echo "Usage: $0 seeded, $0 lint, or $0 TARGET CPU_SECONDS [INPUT_FILE...]" >&2
    exit 2
fi
export SIGFOLD_FUZZ_TARGET=$1 SIGFOLD_FUZZ_CPU_SECONDS=$2
shift 2

# The versions that are fuzzed are those that ship.
cp "$root/Cargo.lock" "$root/fuzz/driver/"
coverage=(-Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares})
SIGFOLD_FUZZ_FLAGS="-Cpasses=sancov-module ${coverage[*]}" RUSTC_WRAPPER=$self \
    cargo build --examples --manifest-path "$root/fuzz/driver/Cargo.toml" --target-dir "$root/target"

kept=$root/target/fuzz/$SIGFOLD_FUZZ_TARGET
mkdir -p "$kept/corpus"
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
"$root/target/debug/examples/sigfold-fuzz" -max_len=131072 -timeout=60 -verbosity=0 -print_funcs=0 \
    -artifact_prefix="$kept/" "${@:-$kept/corpus}"
