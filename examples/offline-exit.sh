#!/usr/bin/env bash
# Two of a validator's three holders sign its exit, with no network and no rebuilt key.
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

say "Setting the scene: a 2-of-3 validator key from a DKG"
shared_key 2 1 ada bo cy
mkdir partials

say "One request fixes the network, the epoch and the index for everyone"
printf 'public_key,validator_index\n%s,4711\n' "$(field group_public_key dkg/committees/0000.json)" > validators.csv
sigfold chain exit --committee dkg --ceremony "$(field id ceremony.json)" --network hoodi \
    --epoch 256 --validators validators.csv -o request.json
request=$(field id request.json)

approve() {
    sigfold --home "$1" sign --key "$1" --committee dkg --all-items \
        --request request.json --request-id "$request" -o "partials/$1.jsonl"
}
combine() {
    sigfold combine --committee dkg --request request.json partials --out-dir exits
}

say "One partial is too few: combine exits 6 and says who is missing"
approve ada
combine || (($? == 6))

say "A second one completes the exit"
approve cy
combine
sigfold chain verify exits --network hoodi --trust validators.csv
