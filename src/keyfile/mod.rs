//! Other tools' key files: bytes in, checked keys out, and back. Each format has a file, which
//! recognizes it, reads it and perhaps writes it.
//!
//! No error here quotes a key file, since any part of one may be a secret.

mod aptos;
mod bare;
pub mod bundle;
mod cometbft;
pub mod definitions;
mod detect;
pub mod eip2335;
mod foreign;
mod format;
mod jwk;
pub mod kdf;
pub mod mnemonic;
mod near;
pub mod openssh;
mod parts;
pub mod password;
mod pem;
mod sample;
pub mod solana;
mod sui;
mod words;

pub use self::detect::decode;
pub use self::format::{Contents, Format};
use crate::error::codes;

codes! {
    AMBIGUOUS_FORMAT = "ambiguous_format", Input, "Say which with --format, and --type if it needs one.";
    DAMAGED_KEYSTORE = "damaged_keystore", Input,
        "Its `iv` or its `pubkey` was changed. Get another copy of the file.";
    HALVES_DISAGREE = "halves_disagree", Input,
        "The file was edited or damaged. Get another copy of it.";
    INVALID_MNEMONIC = "invalid_mnemonic", Input, "Check the spelling and the order of the words.";
    UNKNOWN_FORMAT = "unknown_format", Input,
        "Check that this is the private key's file. Naming --format and --type gives a closer \
         diagnosis.";
    UNSUPPORTED_KEY = "unsupported_key", Input, "sigfold holds BLS12-381 and Ed25519 keys only.";
    WRONG_PASSWORD = "wrong_password", Locked,
        "Check the password, and give it with --keystore-password-file.";

    GUESSED_KEY = "guessed_key", Warning,
        "Compare the public key that is printed with the one that you expect. --format and --type \
         settle it.";
}
