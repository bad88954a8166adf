#!/usr/bin/env bash
# Three of five maintainers put one post-quantum signature on a release while two are away. Each has
# a store and a directory of their own, and a courier carries the files between them.
# shellcheck source=examples/common.sh
source "$(dirname "$0")/common.sh"

maintainers=(ada bo cy di ed)
present=(--signer ada --signer cy --signer ed)
terms=(--committee board.json --message-file release.tar)

say "Each maintainer makes a lattice key, and any three of them are a quorum"
mkdir keys
for name in "${maintainers[@]}"; do
    sigfold --home "$name-store" keygen "$name" --type lattice >"keys/$name.json"
done
sigfold committee create --scheme elms-compact --quorum 3 keys >board.json

echo "Version 1.0" >NEWS
tar -cf release.tar NEWS

say "Two are too few to start a run"
sigfold lattice init --dir courier "${terms[@]}" --signer ada --signer cy || (($? == 6))

say "bo and di are away, so the run names the other three"
sigfold lattice init --dir courier "${terms[@]}" "${present[@]}"

say "The files go round until there is a certificate; exit 6 means not yet"
until [[ -f courier/certificate.json ]]; do
    for name in ada cy ed; do
        mkdir -p "$name-run"
        cp courier/* "$name-run"
        sigfold --home "$name-store" lattice step --dir "$name-run" --key "$name" "${terms[@]}" ||
            (($? == 6))
        cp "$name-run"/* courier
    done
done

say "The certificate verifies against the committee, and the verdict names who signed"
sigfold verify "${terms[@]}" courier/certificate.json

say "It also verifies against one key that stands for those three"
sigfold committee aggregate-key "${present[@]}" board.json >signers-key.json
sigfold verify --public-key signers-key.json --message-file release.tar courier/certificate.json
