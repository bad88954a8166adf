#!/usr/bin/env bash
# Four operators make two validator keys that none of them ever holds, and three sign the deposits.
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

terms=(--network hoodi --withdrawal-address 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed)

say "They run a 3-of-4 DKG for two keys"
shared_key 3 2 ada bo cy di

say "One of them audits the ceremony, writes the request, and reads its id to the others"
sigfold chain deposit --committee dkg --ceremony "$(field id ceremony.json)" "${terms[@]}" -o request.json
request=$(field id request.json)

say "Three approve it, each only if they hold a share of every key"
mkdir partials
for name in ada bo di; do
    sigfold --home "$name" sign --key "$name" --committee dkg --all-items \
        --request request.json --request-id "$request" -o "partials/$name.jsonl"
done

say "Anyone combines the partials, and the depositor checks the result"
sigfold combine --committee dkg --request request.json partials -o deposit_data.json
sigfold chain verify deposit_data.json "${terms[@]}" --amount-gwei 32000000000 --public-key dkg
