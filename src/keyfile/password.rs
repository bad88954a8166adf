//! A password, and the bytes that each tool makes of it.

use rand_core::CryptoRng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;
use zeroize::Zeroizing;

use crate::codec::hex::SecretHex;
use crate::codec::opaque::Opaque;
use crate::codec::text::hint_at_unseen;
use crate::error::{Code, Error, Result};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone)]
pub struct Password {
    text: Zeroizing<String>,
    /// Where the password came from, for use in errors, as in "the password in a.txt".
    origin: String,
}

/// A way in which a keystore's writer may have read a password.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The form that EIP-2335 prescribes: NFKD, less the C0 and C1 controls and DEL.
    Standard,
    /// The standard form less its combining marks, which early versions of the Go library behind
    /// ethdo and Prysm dropped.
    WithoutAccents,
    /// The standard form less the byte order mark that an editor may have added to the password's
    /// file.
    WithoutByteOrderMark,
    /// The password's bytes with no normalization, as early versions of Lighthouse and others used
    /// them.
    AsTyped,
    /// As `AsTyped`, but with accents composed again, since the password's file may have been saved
    /// with them as separate characters.
    Composed,
}

impl Form {
    /// Every form, in the order in which they are tried on a keystore.
    pub const ALL: [Self; 5] = [
        Self::Standard,
        Self::WithoutAccents,
        Self::WithoutByteOrderMark,
        Self::AsTyped,
        Self::Composed,
    ];

    pub fn departure(self) -> Option<&'static str> {
        match self {
            Self::Standard => None,
            Self::WithoutAccents => Some("its accents dropped, as an old Go library did"),
            Self::WithoutByteOrderMark => Some("its file's byte order mark dropped"),
            Self::AsTyped => Some("its bytes as they are, without the normalization of EIP-2335"),
            Self::Composed => Some("its accents composed, without the normalization of EIP-2335"),
        }
    }
}

/// Collects a secret's characters. It measures them first, since a buffer that grew would leave an
/// unwiped copy.
pub(super) fn gathered<I: Iterator<Item = char>>(chars: impl Fn() -> I) -> Zeroizing<String> {
    let mut text = Zeroizing::new(String::with_capacity(chars().map(char::len_utf8).sum()));
    text.extend(chars());
    text
}

impl Password {
    /// Takes all of a file as the password, less any CR and LF at its end.
    pub fn from_file(bytes: &[u8], file: impl std::fmt::Display) -> Result<Self> {
        let not_text = |_| {
            let error = Code::MALFORMED.because("the password is not UTF-8 text");
            let named = Opaque::of(bytes).map(Opaque::error);
            named
                .unwrap_or_else(|| error.with_hint("Save it as UTF-8."))
                .at(&file)
        };
        let text = str::from_utf8(bytes).map_err(not_text)?;
        Ok(Self {
            text: Zeroizing::new(text.trim_end_matches(['\r', '\n']).into()),
            origin: format!("the password in {file}"),
        })
    }

    pub fn typed(text: Zeroizing<String>) -> Self {
        Self {
            text,
            origin: "the password that was typed".into(),
        }
    }

    /// A password that a signer's configuration gives beside its keystore.
    pub fn listed(text: Zeroizing<String>) -> Self {
        Self {
            text,
            origin: "the password that is listed for it".into(),
        }
    }

    pub fn random(rng: &mut impl CryptoRng) -> Self {
        let mut bytes = Zeroizing::new([0; 24]);
        rng.fill_bytes(&mut *bytes);
        Self::typed(SecretHex::new(&*bytes).to_text())
    }

    pub fn as_typed(&self) -> &str {
        &self.text
    }

    pub fn in_form(&self, form: Form) -> Zeroizing<String> {
        let standard = || self.text.nfkd().filter(|c| !c.is_control());
        let unmarked = self.text.trim_start_matches(BYTE_ORDER_MARK);
        match form {
            Form::Standard => gathered(standard),
            Form::WithoutAccents => {
                gathered(|| standard().filter(|&c| canonical_combining_class(c) == 0))
            }
            Form::WithoutByteOrderMark => gathered(|| standard().filter(|&c| c != BYTE_ORDER_MARK)),
            Form::AsTyped => gathered(|| unmarked.chars()),
            Form::Composed => gathered(|| unmarked.nfc()),
        }
    }

    /// Refuses a password with a byte order mark or a line break. Call it where no checksum will
    /// confirm the password, since a character that the user cannot see would then become part of
    /// it for good.
    pub fn check_is_plain(&self) -> Result<()> {
        if !self.text.contains([BYTE_ORDER_MARK, '\r', '\n']) {
            return Ok(());
        }
        let cause = format!("{} has a byte order mark or several lines", self.origin);
        let hint = "Save it as one line of UTF-8, with no byte order mark.";
        Err(Code::MALFORMED.because(cause).with_hint(hint))
    }

    pub fn is_wrong(&self) -> Error {
        Code::WRONG_PASSWORD
            .because(format!("{} does not open it", self.origin))
            .or_hint(hint_at_unseen(&self.text))
    }
}
