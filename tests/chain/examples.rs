use crate::support::{Sandbox, vectors};

#[track_caller]
fn assert_prints(example: &str, words: &str) {
    let run = Sandbox::new().example(example).succeeds();
    assert!(run.stdout.contains(words), "{run:#?}");
}

#[test]
fn a_dkg_ends_in_deposit_data() {
    assert_prints(
        "dkg-deposit.sh",
        r#""valid":true,"reason":"ok","kind":"deposit-data""#,
    );
}

#[test]
fn shares_sign_an_exit() {
    assert_prints(
        "offline-exit.sh",
        r#""valid":true,"reason":"ok","kind":"exit""#,
    );
}

#[test]
fn ci_catches_another_withdrawal_address() {
    assert_prints(
        "check-deposits.sh",
        r#""reason":"wrong_withdrawal_address""#,
    );
}

#[test]
fn a_commit_is_compressed_and_verified() {
    if vectors("cometbft").is_some() {
        assert_prints(
            "compress-commit.sh",
            r#""valid":true,"reason":"ok","kind":"cometbft-commit""#,
        );
    }
}

#[test]
fn a_light_client_crosses_epochs_and_stops_at_a_gap() {
    let run = Sandbox::new().example("light-client.sh").succeeds();
    let mut expected = vec![r#""sequence":299"#, r#""reason":"missing_committee""#];
    expected.extend(vectors("light-client").map(|_| r#""slot":7109344"#));
    for words in expected {
        assert!(run.stdout.contains(words), "{words}: {run:#?}");
    }
}
