//! One shape for every error, warning and reason: a stable code, the cause, what to do next, and
//! who is at fault.

use std::fmt::Display;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

pub type Result<T> = std::result::Result<T, Error>;

/// What a script should make of a failure. Each class has one exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Invalid,
    Usage,
    Input,
    Locked,
    Refused,
    NotYet,
    NoSuchKey,
    /// Reported, and the command goes on.
    Warning,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: &'static str,
    pub class: Class,
    pub hint: &'static str,
}

/// A kind of failure. Scripts match on its name, so a name never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub &'static Entry);

/// Declares codes, each with its class and its usual hint. The manual must list every one.
macro_rules! codes {
    ($($constant:ident = $name:literal, $class:ident, $hint:literal;)*) => {
        impl $crate::error::Code {
            $(pub const $constant: Self = Self(&$crate::error::Entry {
                name: $name,
                class: $crate::error::Class::$class,
                hint: $hint,
            });)*
        }
    };
}
pub(crate) use codes;

codes! {
    INVALID_SIGNATURE = "invalid_signature", Invalid,
        "Check that the message is the same, byte for byte, and that the key is the signer's.";
    INVALID_KEY = "invalid_key", Invalid, "Ask the key's owner for a fresh copy.";
    INVALID_PROOF = "invalid_proof", Invalid,
        "Ask each of them for the output of `sigfold key show`, or leave them out.";
    INVALID_BITMAP = "invalid_bitmap", Invalid, "Get a fresh copy, or combine the partials again.";
    INVALID_COMMITTEE = "invalid_committee", Invalid,
        "Get a fresh copy. To change a committee, create it again.";
    PIN_MISMATCH = "pin_mismatch", Invalid,
        "Do not use this file until you know why it differs from the committee that you pinned.";
    WRONG_COMMITTEE = "wrong_committee", Invalid, "Check the committee file and its epoch.";
    WRONG_MESSAGE = "wrong_message", Invalid,
        "A message is exact bytes: look for a trailing newline, or for hex given as text.";
    WRONG_KEY = "wrong_key", Invalid, "Check that the key you gave is the signer's.";
    WRONG_SUITE = "wrong_suite", Invalid, "If you expect that suite, name it with --suite.";
    UNKNOWN_SIGNER = "unknown_signer", Invalid, "Check the name against the committee's members.";
    BELOW_QUORUM = "below_quorum", Invalid, "Combine again with more partials.";
    NOT_A_CERTIFICATE = "not_a_certificate", Invalid,
        "Combine the partials first, or pass --partial to check this one alone.";
    REPEATED_STATEMENT = "repeated_statement", Invalid,
        "Keep one line for each committee and message; `sigfold merge` joins their certificates.";
    STORE_CHECK_FAILED = "store_check_failed", Invalid,
        "`sigfold store check --repair` rewrites public halves; the rest must come from a backup.";

    USAGE = "usage", Usage, "Run the command with --help.";
    CONFIRMATION_NEEDED = "confirmation_needed", Usage, "Pass --yes.";

    IO = "io", Input, "Check the path, its permissions and the free space.";
    MALFORMED = "malformed", Input, "Check that this is the right file, and that it is whole.";
    EMPTY = "empty", Input, "Check that the command which wrote it succeeded.";
    NEWER_VERSION = "newer_version", Input, "Upgrade sigfold.";
    OVER_LIMIT = "over_limit", Input, "Check that this is the right file, or split the work.";
    REPEATED_MEMBER = "repeated_member", Input, "List each key once, under a name of its own.";
    COUNT_MISMATCH = "count_mismatch", Input, "Give exactly the lines that made the aggregate.";
    OVERLAPPING_SIGNERS = "overlapping_signers", Input,
        "Only certificates of disjoint signers merge. Combine the partials instead.";
    UNSUPPORTED_SCHEME = "unsupported_scheme", Input, "See the manual's table of schemes.";
    WRONG_KEY_TYPE = "wrong_key_type", Input, "`sigfold key list` shows each key's type.";
    OUTPUT_EXISTS = "output_exists", Input, "Choose another path, or pass --force to replace it.";
    NAME_TAKEN = "name_taken", Input, "Choose another name. A key is never overwritten.";
    STORE_DAMAGED = "store_damaged", Input, "Run `sigfold store check`.";

    LOCKED = "locked", Locked, "Pass --passphrase-file or --age-identity.";
    WRONG_CREDENTIAL = "wrong_credential", Locked,
        "Check the credential, and that --home names the right store.";

    DOUBLE_SIGN = "double_sign", Refused, "Do not sign it. Find out why two messages share a slot.";
    SLOT_REQUIRED = "slot_required", Refused, "Pass --slot.";
    SLOT_FLOOR = "slot_floor", Refused,
        "`sigfold key set-slot NAME N` sets the last slot that the key may have signed.";
    JOURNAL_DAMAGED = "journal_damaged", Refused,
        "Stop every signer, then run `sigfold key set-slot NAME N --new-journal` with the last \
         slot that the key may have signed.";
    PAYLOAD_AS_MESSAGE = "payload_as_message", Refused,
        "To sign for a committee, pass --committee and the original message.";
    PROOFS_REQUIRED = "proofs_required", Refused,
        "Collect each member's proof of possession, or use --scheme rsmsp, which needs none.";
    INSECURE_PROFILE = "insecure_profile", Refused,
        "Use the standard profile. For an experiment, pass --allow-insecure.";
    UNSAFE_STORE = "unsafe_store", Refused,
        "Make sure that nobody changed it, then run `chmod -R go-rwx` on it.";
    DECLINED = "declined", Refused, "Nothing was changed.";

    QUORUM_NOT_REACHED = "quorum_not_reached", NotYet, "Run it again when more have signed.";

    NO_SUCH_KEY = "no_such_key", NoSuchKey,
        "`sigfold key list` shows the keys, and --home chooses the store.";
    NOT_A_MEMBER = "not_a_member", NoSuchKey, "Check the committee file and the name.";

    DUPLICATE = "duplicate", Warning, "Each member counts once.";
    IGNORED_INPUT = "ignored_input", Warning, "Check that nothing you meant to use is left out.";
    UNREVIEWED_PROFILE = "unreviewed_profile", Warning,
        "Read the manual's page on lattice keys before you trust money to one.";
    RECOVERY_RECIPIENT = "recovery_recipient", Warning, "`sigfold store recipient list` shows them.";
    READABLE_STORE = "readable_store", Warning, "Run `chmod -R go-rwx` on it.";
}

impl Code {
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn because(self, cause: impl Into<String>) -> Error {
        Error(Box::new(Details {
            code: self,
            message: cause.into(),
            hint: None,
            culprits: Vec::new(),
        }))
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Its text may hold names from files, so whoever shows it must escape it. It never holds a secret.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: Code,
    message: String,
    hint: Option<String>,
    culprits: Vec<String>,
}

impl Error {
    /// Says where it happened: a file, a line or a field.
    #[must_use]
    pub fn at(mut self, place: impl Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    #[must_use]
    pub fn blaming(mut self, culprits: impl IntoIterator<Item = impl ToString>) -> Self {
        self.0.culprits = culprits.into_iter().map(|c| c.to_string()).collect();
        self
    }

    pub fn code(&self) -> Code {
        self.0.code
    }

    pub fn class(&self) -> Class {
        self.0.code.0.class
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn hint(&self) -> &str {
        self.0.hint.as_deref().unwrap_or(self.0.code.0.hint)
    }

    pub fn culprits(&self) -> &[String] {
        &self.0.culprits
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Error", 4)?;
        fields.serialize_field("code", &self.code())?;
        fields.serialize_field("message", self.message())?;
        fields.serialize_field("hint", self.hint())?;
        fields.serialize_field("culprits", self.culprits())?;
        fields.end()
    }
}

/// [`Error::at`] for a result.
pub trait Locate {
    #[must_use]
    fn at(self, place: impl Display) -> Self;
}

impl<T> Locate for Result<T> {
    fn at(self, place: impl Display) -> Self {
        self.map_err(|error| error.at(place))
    }
}

/// A few of many names, for a sentence. The full list belongs in `culprits`.
pub fn some_of<T: Display>(names: &[T]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<String> = names.iter().take(SHOWN).map(abridged).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Text from a file, cut to a length that suits a sentence.
pub fn abridged(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(100) {
        Some((end, _)) => format!("{}…", text.split_at(end).0),
        None => text,
    }
}

/// A count with its noun, as in "1 key" and "2 keys".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
