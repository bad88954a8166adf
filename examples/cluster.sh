#!/usr/bin/env bash
# Four operators go from identities to the folders that charon runs from, replace one of their number
# without rebuilding a key, and sign an exit. docs/clusters.md explains each step.
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

declare -r address=0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed

# as IDENTITY COMMAND... acts in its operator's store: ada and ada-2 are both in ./ada.
as() {
    sigfold --home "${1%-2}" "${@:2}" --key "$1"
}

# in_turn IDENTITIES COMMAND... has each identity step until none waits for another.
in_turn() {
    local identity
    local -i waiting=1 passes=0
    while ((waiting && passes++ < 10)); do
        waiting=0
        for identity in $1; do
            as "$identity" "${@:2}" >status.json 2>step.log || waiting=$?
            ((waiting == 0 || waiting == 6)) || { cat step.log >&2 && return 1; }
        done
    done
    ((waiting == 0))
}

say "They run a 3-of-4 DKG for two validators"
shared_key 3 2 ada bo cy di

say "ada fixes the cluster's terms, and everyone compares their id by phone"
sigfold cluster init --dir cluster --committee dkg --network hoodi \
    --withdrawal-address "$address" --fee-recipient "$address" -o terms.json
field id terms.json

say "Two rounds give the lock, and only then the deposit data"
in_turn "ada bo cy di" cluster step --dir cluster --cluster "$(field id terms.json)"
for file in cluster-lock.json deposit-data.json; do
    sigfold chain verify "cluster/$file" --network hoodi --withdrawal-address "$address"
done

say "Each writes the folder from which their node runs"
for name in ada bo cy di; do
    as "$name" cluster export --dir cluster --out-dir "$name-node/.charon" --unencrypted >/dev/null
done
find ada-node -type f | sort

say "di leaves. The others deal the same keys to new identities of their own, and to ed"
mkdir next
for identity in ada-2 bo-2 cy-2 ed; do
    sigfold --home "${identity%-2}" keygen "$identity" --type identity >"next/$identity.json"
done
sigfold dkg init --dir reshare --scheme threshold --threshold 3 --reshare dkg \
    --dealer ada --dealer bo --dealer cy next -o reshare.json
in_turn "ada bo cy ada-2 bo-2 cy-2 ed" dkg step --dir reshare --ceremony "$(field id reshare.json)" --yes

say "The next lock has the same validators and deposits, and those who stay keep their ENRs"
sigfold cluster init --dir cluster-2 --committee reshare --previous cluster/cluster-lock.json -o terms-2.json
in_turn "ada-2 bo-2 cy-2 ed" cluster step --dir cluster-2 --cluster "$(field id terms-2.json)"
as ada-2 cluster export --dir cluster-2 --out-dir ada-node/.charon-2 --unencrypted >/dev/null
cmp ada-node/.charon{,-2}/charon-enr-private-key

say "In the end, any three sign a validator's exit"
committee=reshare/committees/0000.json
sigfold chain exit --committee "$committee" --network hoodi --epoch 256 --validator-index 4711 -o request.json
for identity in ada-2 cy-2 ed; do
    as "$identity" sign --committee "$committee" --request request.json \
        --request-id "$(field id request.json)" -o "$identity.part"
done
sigfold combine --committee "$committee" --request request.json ./*.part -o exit.json
sigfold chain verify exit.json --network hoodi --public-key "$committee"
