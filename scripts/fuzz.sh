#!/usr/bin/env bash
# Fuzzes one target under libFuzzer, or lints the driver that does so. fuzz/README.md says more.
set -euo pipefail

# cargo calls this script in place of rustc, so that only sigfold and its targets are instrumented.
if [[ -n ${SIGFOLD_FUZZ_INSTRUMENT:-} ]]; then
    [[ ${CARGO_CRATE_NAME:-} == sigfold* ]] || exec "$@"
    exec "$@" -Cpasses=sancov-module \
        -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares}
fi

root=$(cd "$(dirname "$0")/.." && pwd)
driver=(--examples --manifest-path "$root/fuzz/Cargo.toml" --target-dir "$root/target")
# The versions that are fuzzed are those that ship.
cp "$root/Cargo.lock" "$root/fuzz/"

if [[ ${1:-} == lint ]]; then
    # Nothing is linked, so libFuzzer need not be built.
    CUSTOM_LIBFUZZER_PATH=/libFuzzer.a exec cargo clippy "${driver[@]}" -- -D warnings
elif (($# < 2)); then
    echo "Usage: $0 TARGET CPU_SECONDS [INPUT_FILE...], or $0 lint" >&2
    exit 2
fi
export SIGFOLD_FUZZ_TARGET=$1 SIGFOLD_FUZZ_CPU_SECONDS=$2
shift 2

SIGFOLD_FUZZ_INSTRUMENT=1 RUSTC_WRAPPER=$root/scripts/fuzz.sh cargo build "${driver[@]}"

kept=$root/target/fuzz/$SIGFOLD_FUZZ_TARGET
mkdir -p "$kept/corpus"
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
"$root/target/debug/examples/sigfold-fuzz" -max_len=131072 -timeout=60 -verbosity=0 -print_funcs=0 \
    -artifact_prefix="$kept/" "${@:-$kept/corpus}"
