//! The codes that every part of the program may use. An area with codes of its own declares them.

use super::codes;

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
