//! Files that are given as the store's age identity, and are something else.

use crate::fixtures::*;

#[test]
fn an_identity_that_sigfold_cannot_use_is_named_with_what_to_do() {
    let s = sandbox();
    for (file, what, advice) in [
        (
            &b"age-encryption.org/v1\n-> scrypt hunter2\n\xff"[..],
            "encrypted",
            "age -d",
        ),
        (
            b"-----BEGIN AGE ENCRYPTED FILE-----\nhunter2\n",
            "encrypted",
            "age -d",
        ),
        (
            b"# Slot: 1\nAGE-PLUGIN-YUBIKEY-1hunter2\n",
            "age-plugin-yubikey,",
            "--age-identity-command",
        ),
        (
            b"-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2\n",
            "SSH key",
            "age-keygen",
        ),
        (b"age1hunter2\n", "recipient", "AGE-SECRET-KEY"),
    ] {
        s.write("id", file);
        let run = s.run("keygen k --age-identity id").fails(3, "malformed");
        assert!(
            !run.mentions(what)
                .mentions(advice)
                .stderr
                .contains("hunter2")
        );
    }
    assert!(!s.path("store").exists());
}
