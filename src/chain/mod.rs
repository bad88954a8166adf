//! The signed data of real chains: bytes in, checked types out. Nothing here touches a file.

mod bls;
pub mod bytes;
pub mod charon;
pub mod cometbft;
pub mod drand;
pub mod ethereum;
pub mod evm;
pub mod report;
pub mod sui;

crate::error::codes! {
    HASH_MISMATCH = "hash_mismatch", Invalid, "The file was changed. Get a fresh copy.";
    WRONG_NETWORK = "wrong_network", Invalid, "Do not submit it. Check which network it was made for.";
    WRONG_WITHDRAWAL_ADDRESS = "wrong_withdrawal_address", Invalid,
        "Do not deposit: the stake would be paid out to another address.";
    WRONG_AMOUNT = "wrong_amount", Invalid, "Amounts are in gwei: 32 ETH is 32000000000.";
    WRONG_VALIDATORS = "wrong_validators", Invalid,
        "Give every page of the validator set at the commit's own height.";
    INVALID_LOCK = "invalid_lock", Invalid, "Get a fresh copy from one of the cluster's operators.";
    INVALID_UPDATE = "invalid_update", Invalid, "No honest node serves this. Ask another.";
    MISSING_COMMITTEE = "missing_committee", Invalid, "Add the files that lead up to it.";
    CONFLICTING_CHAIN_DATA = "conflicting_chain_data", Invalid,
        "The committee signed both, so rely on neither. Keep the files, and get a later root.";

    UNSUPPORTED_CHAIN_DATA = "unsupported_chain_data", Input,
        "The manual's page on chains lists what sigfold reads.";

    ADDRESS_CHECKSUM = "address_checksum", Refused,
        "A character is probably wrong. Copy the address again from the wallet that holds it.";
    UNSAFE_DEPOSIT = "unsafe_deposit", Refused,
        "Amounts are in gwei: 1 to 32 ETH, or up to 2048 ETH with --compounding.";
    NETWORK_CONFLICT = "network_conflict", Refused,
        "Name a built-in network with --network, and give any other a name and values of its own.";
    NOT_A_VALIDATOR_KEY = "not_a_validator_key", Refused,
        "For a shared key, pass --committee to make a request that its holders sign.";
    UNEXPORTABLE_VALIDATOR = "unexportable_validator", Refused,
        "Use a committee of scheme threshold, or pass --allow-unexportable.";
    REQUEST_MISMATCH = "request_mismatch", Refused,
        "Do not sign it. Ask its author for the file and its id again.";

    UNUSUAL_CHAIN_DATA = "unusual_chain_data", Warning, "Make sure that this is what you expect.";
}
