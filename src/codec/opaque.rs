//! Files that are not the text that was asked for: archives, encrypted files, web pages and other
//! binaries. Naming one keeps an error from blaming its encoding or its syntax.

use crate::error::{Code, Error};

const BINARY: &str = "binary, and not text";
const UNPACK: &str = "Unpack it, and give what is inside.";
const DECRYPT: &str =
    "Decrypt it with the tool that encrypted it. `-` reads the result from a pipe.";
const SAVE_AS_TEXT: &str = "Save it as plain text, or a table as CSV.";
const FETCH_AGAIN: &str =
    "The server sent this in place of the data. Check the address, and fetch it again.";
const RIGHT_FILE: &str = "Check that this is the right file.";

#[derive(Clone, Copy)]
pub struct Opaque {
    what: &'static str,
    hint: &'static str,
}

/// Each row has the first bytes of a kind of file, the words that name the kind, and a hint.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\x1f\x8b", "compressed with gzip", UNPACK),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd", UNPACK),
    (b"\xfd7zXZ\0", "compressed with xz", UNPACK),
    (b"BZh91AY", "compressed with bzip2", UNPACK),
    (b"\x04\x22\x4d\x18", "compressed with LZ4", UNPACK),
    (b"\xff\x06\0\0sNaPpY", "compressed with Snappy", UNPACK),
    (b"7z\xbc\xaf\x27\x1c", "a compressed 7z archive", UNPACK),
    (b"Rar!\x1a\x07", "a compressed RAR archive", UNPACK),
    (b"age-encryption.org/", "encrypted with age", DECRYPT),
    (
        b"-----BEGIN AGE ENCRYPTED FILE",
        "encrypted with age",
        DECRYPT,
    ),
    (b"-----BEGIN PGP MESSAGE", "encrypted with OpenPGP", DECRYPT),
    (b"\x8c\x0d\x04", "encrypted with OpenPGP", DECRYPT),
    (b"Salted__", "encrypted with OpenSSL", DECRYPT),
    (b"U2FsdGVkX1", "encrypted with OpenSSL", DECRYPT),
    (b"$ANSIBLE_VAULT;", "encrypted with Ansible Vault", DECRYPT),
    (b"\0GITCRYPT\0", "encrypted with git-crypt", DECRYPT),
    (
        b"\xd0\xcf\x11\xe0",
        "a binary Office document",
        SAVE_AS_TEXT,
    ),
    (b"%PDF-", "a binary PDF document", SAVE_AS_TEXT),
    (b"{\\rtf", "rich text (RTF)", SAVE_AS_TEXT),
    (b"SQLite format 3\0", "a binary SQLite database", RIGHT_FILE),
    (b"\xff\xfe\0\0", "in UTF-32", "Save it as UTF-8."),
    (b"\0\0\xfe\xff", "in UTF-32", "Save it as UTF-8."),
    (
        b"HTTP/",
        "an HTTP reply with its headers",
        "Save only the body: run curl without -i.",
    ),
    (
        b"version https://git-lfs",
        "a Git LFS pointer",
        "Run `git lfs pull`.",
    ),
];

impl Opaque {
    /// How many bytes at the start of a file are looked at to tell its kind.
    pub const HEAD: usize = 512;

    /// What the file is, if its first bytes show that it is not plain text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = bytes.get(..Self::HEAD).unwrap_or(bytes);
        let is_web_page = |tag: &str| {
            let start = head.trim_ascii_start().get(..tag.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()))
        };
        let holds = |mark: &[u8]| memchr::memmem::find(head, mark).is_some();
        let signed = SIGNATURES
            .iter()
            .find(|(start, ..)| head.starts_with(start));
        let (what, hint) = match (signed, head) {
            (Some(&(_, what, hint)), _) => (what, hint),
            (_, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) => return None,
            (_, [b'P', b'K', 3, 4, ..]) if holds(b"[Content_Types]") || holds(b"opendocument") => {
                ("a binary spreadsheet or document", SAVE_AS_TEXT)
            }
            (_, [b'P', b'K', 3, 4, ..]) => ("a compressed zip archive", UNPACK),
            (_, [0x84, _, 3, ..] | [0x85, _, _, 3, ..]) => ("encrypted with OpenPGP", DECRYPT),
            (
                _,
                [1..0x80, 0, 1..0x80, 0, 1..0x80, 0, ..] | [0, 1..0x80, 0, 1..0x80, 0, 1..0x80, ..],
            ) => ("in UTF-16 with no byte order mark", "Save it as UTF-8."),
            _ if holds(b"ENC[AES256_GCM,data:") => ("encrypted with SOPS", DECRYPT),
            _ if head.get(257..262) == Some(b"ustar") && head.contains(&0) => {
                ("a binary tar archive", UNPACK)
            }
            _ if ["<!doctype html", "<html", "<?xml"]
                .into_iter()
                .any(is_web_page) =>
            {
                ("a web page", FETCH_AGAIN)
            }
            _ if is_binary(head) => (BINARY, RIGHT_FILE),
            _ => return None,
        };
        Some(Self { what, hint })
    }

    /// Whether the file is of a known kind, and not merely binary. A file of a known kind cannot be
    /// a chain's own binary data.
    pub fn is_named(&self) -> bool {
        self.what != BINARY
    }

    /// Whether the file is an archive or is encrypted, so that it may have keys inside.
    pub fn is_container(self) -> bool {
        [UNPACK, DECRYPT].contains(&self.hint)
    }

    pub fn error(self) -> Error {
        Code::MALFORMED
            .because(format!("it is {}", self.what))
            .with_hint(self.hint)
    }
}

/// The error for a reply that gives a reason in place of the data.
pub fn error_reply(reason: &str) -> Error {
    Code::MALFORMED
        .because(format!(
            "it is an error reply, and not the data: \"{reason:.400}\""
        ))
        .with_hint("Mend the request, or ask another node, and save the reply again.")
}

/// Gives an error that quotes `text`, if it is the one line with which a server or a proxy refuses
/// a request. Only a line with a known beginning is quoted, since any other text could be a secret
/// that was given in the wrong place.
pub fn complaint(text: &str) -> Option<Error> {
    const STARTS: [&str; 13] = [
        "bad gateway",
        "bad request",
        "error code:",
        "forbidden",
        "gateway time",
        "internal server error",
        "no healthy upstream",
        "not found",
        "page not found",
        "service unavailable",
        "too many requests",
        "unauthorized",
        "upstream connect error",
    ];
    let line = text.trim();
    let words = line.trim_start_matches(|c: char| c.is_ascii_digit() || ": ".contains(c));
    let begins = |start: &&str| {
        let head = words.get(..start.len());
        head.is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    (STARTS.iter().any(begins) && !line.contains('\n')).then(|| error_reply(line))
}

/// Gives a clearer error for text that is not JSON, if it begins as a server's refusal or as YAML.
pub fn in_place_of_json(text: &str) -> Option<Error> {
    let name = text.split_whitespace().next()?.strip_suffix(':');
    let is_name = |name: &str| {
        name.bytes()
            .all(|it| it.is_ascii_alphabetic() || it == b'_')
    };
    complaint(text).or_else(|| {
        let hint = "Have the tool print JSON, as `--output json` does for a Cosmos chain.";
        let error = || Code::MALFORMED.because("it is not valid JSON, and looks like YAML");
        name.is_some_and(is_name).then(|| error().with_hint(hint))
    })
}

/// Whether a file's first bytes are binary: not UTF-8 and with a control character, or thick with
/// control characters. Text in another encoding is not UTF-8 either, but has no controls. A stray
/// control in UTF-8 is left to the text's own reader, which can say where it is.
fn is_binary(head: &[u8]) -> bool {
    let is_control = |byte: &&u8| **byte < b' ' && !byte.is_ascii_whitespace();
    let controls = head.iter().filter(is_control).count();
    let is_not_utf8 = str::from_utf8(head).is_err_and(|fault| fault.error_len().is_some());
    (is_not_utf8 && controls > 0) || (controls > 8 && 4 * controls > head.len())
}
