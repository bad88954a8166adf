#!/usr/bin/env bash
# Follows a chain of committees from one thing that is trusted. The first part needs nothing: it
# makes a small chain in Sui's format. The second takes real data from Ethereum's mainnet.
# Usage: light-client.sh [ROOT BOOTSTRAP UPDATES...]
# With no arguments, the real data comes from ../shared/vectors, if that is beside the repository.
caller=$PWD
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

# u64 NUMBER... prints each as eight little-endian bytes of hex.
u64() {
    local -i number bits
    for number; do
        for ((bits = 0; bits < 64; bits += 8)); do printf %02x $((number >> bits & 255)); done
    done
}

unhex() {
    local -i at
    for ((at = 0; at < ${#1}; at += 2)); do printf %b "\\x${1:at:2}"; done
}

# members EPOCH prints a committee of one validator, which has all the weight.
members() {
    echo "0160$(field public_key "key$1.json")$(u64 10000)"
}

# last_checkpoint EPOCH writes the summary that ends the epoch and lists the next committee, with
# its signature and a bitmap of the one signer.
last_checkpoint() {
    local -ri epoch=$1
    local summary
    summary=$(u64 $epoch $((100 * epoch + 99)) 0)20$(u64 0 0 0 0)00$(u64 0 0 0 0 0)00
    summary+=01$(members $((epoch + 1)))$(u64 1)0000
    sigfold sign --key "key$epoch" --suite bls-min-sig-basic \
        --message-hex "020000$summary$(u64 $epoch)" >signature.json
    unhex "$summary$(u64 $epoch)$(field signature signature.json)123a3000000100000000000000100000000000" \
        >"epoch$epoch.bcs"
}

say "Three epochs, each with a validator of its own, who names the next"
for epoch in 0 1 2 3; do
    sigfold keygen "key$epoch" --type bls-min-sig >"key$epoch.json"
done
for epoch in 0 1 2; do
    last_checkpoint $epoch
done
unhex "$(u64 0)$(members 0)" >first-committee.bcs

say "The first committee alone is trusted, and that is enough for the last checkpoint"
sigfold chain verify epoch?.bcs --trust first-committee.bcs

say "With an epoch left out, it is not"
sigfold chain verify epoch0.bcs epoch2.bcs --trust first-committee.bcs || test $? = 1

sample=$EXAMPLES/../../shared/vectors/light-client/ethereum/capella
if (($# == 0)) && [[ -d $sample ]]; then
    set -- 0x5afc212a7924789b2bc86acad3ab3a6ffb1f6e97253ea50bee7f4f51422c9275 \
        "$sample"/{bootstrap,updates,finality,optimistic}.json
elif (($# < 3)); then
    say "To follow Ethereum too, run: light-client.sh ROOT BOOTSTRAP UPDATES..."
    echo "docs/light-clients.md says how to fetch those from a beacon node."
    exit $(($# == 0 ? 0 : 2))
fi

say "Ethereum's latest finalized block, from one trusted root"
cd "$caller"
sigfold chain verify "${@:3}" --network mainnet --trust "$2" --trusted-root "$1"
