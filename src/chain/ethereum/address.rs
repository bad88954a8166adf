//! Execution addresses, and the checksum that EIP-55 writes in the case of their letters.

use std::fmt;
use std::str::FromStr;

use sha3::{Digest, Keccak256};

use crate::chain::bytes::Fixed;
use crate::error::{Code, Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Address(pub Fixed<20>);

impl Address {
    fn checksummed(&self) -> String {
        let lower = self.0.to_string();
        let hash = Keccak256::digest(&lower);
        let nibbles = hash.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let cased = |(digit, nibble): (char, u8)| match nibble {
            8.. => digit.to_ascii_uppercase(),
            _ => digit,
        };
        lower.chars().zip(nibbles).map(cased).collect()
    }

    /// Whether this is the address that an unset value gives, and that nobody controls.
    pub fn is_zero(&self) -> bool {
        self.0 == Fixed([0; 20])
    }

    /// The withdrawal credentials that pay this address: type 1, or type 2 if the stake compounds.
    pub fn credentials(&self, compounding: bool) -> Fixed<32> {
        let mut credentials = [0; 32];
        credentials[0] = 1 + u8::from(compounding);
        credentials[12..].copy_from_slice(&self.0.0);
        Fixed(credentials)
    }

    pub fn is_paid_by(&self, credentials: &Fixed<32>) -> bool {
        [self.credentials(false), self.credentials(true)].contains(credentials)
    }
}

impl FromStr for Address {
    type Err = Error;

    /// Parses an address and tests its EIP-55 checksum, which catches a mistyped digit. An address
    /// that is all in lower or all in upper case has no checksum.
    fn from_str(text: &str) -> Result<Self> {
        let hint = "An address is 0x and 40 hex digits.";
        let address = Self(text.parse().map_err(|fault: Error| fault.with_hint(hint))?);
        let digits = text
            .trim()
            .trim_start_matches("0x")
            .trim_start_matches("0X");
        let is_mixed = digits.contains(char::is_lowercase) && digits.contains(char::is_uppercase);
        if is_mixed && digits != address.checksummed() {
            // Showing the right case would invite pasting a mistyped address back with a checksum.
            return Err(Code::ADDRESS_CHECKSUM.because(format!("0x{digits} fails its checksum")));
        }
        Ok(address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{}", self.checksummed())
    }
}
