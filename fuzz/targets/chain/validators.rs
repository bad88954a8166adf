//! Builder registrations, changes of credentials, and the lists that changes are checked against.

use super::ethereum::{ADDRESS, network, sign, signed, validator};
use crate::targets::Case;
use crate::targets::fixtures::{from_file, json_bytes, settled};
use sigfold::internals::chain::ethereum::Expected;
use sigfold::internals::chain::ethereum::action::Action;
use sigfold::internals::chain::ethereum::bls_change::{self, Change, ChangeMessage};
use sigfold::internals::chain::ethereum::registration::{self, Preferences, Registration};
use sigfold::internals::chain::ethereum::validators::Validators;
use sigfold::internals::chain::report::Report;
use sigfold::internals::codec::number::Integer;
use sigfold::internals::codec::text;
use sigfold::internals::document::{Layout, render};
use sigfold::internals::error::Result;

fn line(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    render(value, Layout::Line).map(String::into_bytes)
}

fn change() -> Change {
    let message = ChangeMessage {
        validator_index: Integer(7),
        from_bls_pubkey: validator(1),
        to_execution_address: ADDRESS.0,
    };
    let signature = sign(message.signing_root(&network()));
    Change { message, signature }
}

fn is_valid(change: Change, list: Option<&Validators>) -> bool {
    let report = &mut Report::default();
    bls_change::verify(&[change], &network(), &Expected::default(), list, report).is_ok()
}

/// No input but the sample itself may pass as signed.
pub fn cases() -> Vec<Case> {
    let preferences = Preferences::new(ADDRESS, 60_000_000, 1_742_213_400).unwrap();
    let registered = line(&signed(Action::Registration(preferences))).unwrap();
    let changed = line(&change()).unwrap();
    let credentials = bls_change::credentials_of(&validator(1));
    let list = serde_json::json!({"data": [{
        "index": "7", "validator": {"pubkey": validator(2), "withdrawal_credentials": credentials},
    }]});
    vec![
        Case::json("registration", vec![registered.clone()], move |input| {
            let found: Registration =
                settled(input, |it| from_file(it, |json| json.object()), line)?;
            let (is_genuine, report) =
                (line(&found).unwrap() == registered, &mut Report::default());
            let outcome = registration::verify(&[found], &network(), &Expected::default(), report);
            assert_eq!(outcome.is_ok(), is_genuine);
            Some(is_genuine)
        }),
        Case::json("credential change", vec![changed.clone()], move |input| {
            let found: Change = settled(input, |it| from_file(it, |json| json.object()), line)?;
            let is_genuine = line(&found).unwrap() == changed;
            assert_eq!(is_valid(found, None), is_genuine);
            Some(is_genuine)
        }),
        Case::json(
            "listed credentials",
            vec![json_bytes(&list)],
            move |input| {
                let mut list = Validators::default();
                list.extend(&text::decode(input).ok()?, &network()).ok()?;
                let is_listed = list.credentials_of(Integer(7)).ok()? == Some(credentials);
                assert_eq!(is_valid(change(), Some(&list)), is_listed);
                Some(is_listed)
            },
        ),
    ]
}
