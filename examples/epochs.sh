#!/usr/bin/env bash
# A committee changes over three epochs, ending with post-quantum keys, and a verifier keeps up with
# nothing but the first committee's id.
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

# hand_over N: every member of epoch N - 1 approves the committee of epoch N.
hand_over() {
    local -ra terms=(--committee "epoch$(($1 - 1)).json" --handover "epoch$1.json")
    sigfold sign --all --yes "${terms[@]}" |
        sigfold combine "${terms[@]}" - -o "handovers/$1.json"
}

say "Four validators form the first committee, and the verifier pins its id"
for name in ada bo cy di eve; do
    sigfold keygen "$name" >"$name.json"
done
sigfold committee create --context demo ada.json bo.json cy.json di.json >epoch0.json
mkdir handovers
chain=(--committee epoch0.json --pin "$(field id epoch0.json)" --handovers handovers)

say "In epoch 1, eve takes the place of bo"
sigfold committee next epoch0.json --add eve.json --remove bo >epoch1.json
hand_over 1
sigfold sign --all --committee epoch1.json --message "block 100" |
    sigfold combine --committee epoch1.json --message "block 100" - >block100.json
sigfold verify "${chain[@]}" --message "block 100" block100.json

say "In epoch 2 the stakes move, and the old certificate counts only if its epoch is named"
printf 'name,weight\nada,3\n' >stakes.csv
sigfold committee next epoch1.json --weights stakes.csv >epoch2.json
hand_over 2
sigfold verify "${chain[@]}" --message "block 100" block100.json || (($? == 1))
sigfold verify "${chain[@]}" --message "block 100" --epoch 1 block100.json

say "A key that has approved one successor refuses another"
sigfold committee next epoch1.json --remove cy >rival.json
sigfold sign --key ada --yes --committee epoch1.json --handover rival.json || (($? == 5))

say "In epoch 3, lattice keys take over"
sigfold keygen board --type lattice --count 2 >board.jsonl
sigfold committee create --context demo --epoch 3 board.jsonl >epoch3.json
hand_over 3
terms=(--dir run --committee epoch3.json --message "block 300")
sigfold lattice init "${terms[@]}" >/dev/null
until [[ -f run/certificate.json ]]; do
    for name in board-0 board-1; do
        sigfold lattice step --key "$name" "${terms[@]}" &>/dev/null || (($? == 6))
    done
done
sigfold verify "${chain[@]}" --message "block 300" run/certificate.json

say "The chain ends at this committee"
sigfold committee follow epoch0.json handovers | sigfold inspect -
