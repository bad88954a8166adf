//! The public course of one attempt: gather a round's messages, check them, and let a member act
//! on them. Members and onlookers share this code, so they judge a directory alike.

use super::view::{Gathered, Posted, View};
use crate::codec::hex::Hex;
use crate::document::lattice::Round;
use crate::document::name::MemberName;
use crate::error::{Code, Error, Result};
use crate::scheme::lattice::{
    Bitmap, Choice, Commitment, Opening, Outcome, Response, Reveal, RoundError,
};

/// How far an attempt got.
pub enum Reached {
    Waiting(Round, Vec<MemberName>),
    /// None of the attempt's candidate masks suits every signer, so another attempt is needed.
    Restart,
    Signed(Hex),
    /// The directory holds a valid certificate already.
    Certified,
}

/// What a member is to do next, with the checked messages that it needs for that.
pub enum Turn<'a> {
    Reveal(&'a [Commitment]),
    Rate(&'a Opening<'a>),
    Respond(&'a Choice<'a>),
    Abandon,
}

/// Follows attempt `number` until a message is missing or the attempt ends. After each complete
/// round it calls `act` with the member's next turn and that round's files.
pub fn walk(
    view: &mut View<'_>,
    number: u8,
    mut act: impl FnMut(&mut View<'_>, Turn<'_>, &[Posted]) -> Result<()>,
) -> Result<Reached> {
    macro_rules! gather {
        ($round:expr) => {
            match view.gather(number, $round)? {
                Gathered::All(files) => files,
                Gathered::Missing(names) => return Ok(Reached::Waiting($round, names)),
            }
        };
    }
    if view.is_certified() {
        return Ok(Reached::Certified);
    }
    let (group, attempt) = (&view.run.group, view.run.attempt(number));

    let files = gather!(Round::Commitment);
    let commitments = decoded(&files, Commitment::decode);
    act(view, Turn::Reveal(&commitments), &files)?;

    let files = gather!(Round::Reveal);
    let reveals = decoded(&files, |bytes| Reveal::decode(group, bytes));
    let opening = attempt.open(&commitments, &reveals);
    let opening = opening.map_err(|fault| naming(view, Code::BAD_REVEAL, &fault, &files))?;
    act(view, Turn::Rate(&opening), &files)?;

    let files = gather!(Round::Bitmap);
    let outcome = opening.choose(&decoded(&files, |bytes| Bitmap::decode(group, bytes)));
    let outcome = outcome.map_err(|fault| naming(view, Code::MALFORMED, &fault, &files))?;
    let Outcome::Chosen(choice) = outcome else {
        act(view, Turn::Abandon, &files)?;
        return Ok(Reached::Restart);
    };
    act(view, Turn::Respond(&choice), &files)?;

    let files = gather!(Round::Response);
    match choice.combine(&decoded(&files, |bytes| Response::decode(group, bytes))) {
        Ok(signature) => Ok(Reached::Signed(signature.into())),
        Err(fault) => Err(naming(view, Code::BAD_RESPONSE, &fault, &files)),
    }
}

/// Decodes a round's messages. A view admits only files that decode, and if one were dropped here,
/// the round would refuse the shorter list.
fn decoded<T>(files: &[Posted], decode: impl Fn(&[u8]) -> Option<T>) -> Vec<T> {
    files.iter().filter_map(|it| decode(&it.content)).collect()
}

/// Turns a failed round into an error that names each file at fault.
fn naming(view: &mut View<'_>, code: Code, error: &RoundError, files: &[Posted]) -> Error {
    let RoundError::Faults(faults) = error else {
        return code.because(error.to_string());
    };
    let causes = faults.iter().filter_map(|fault| {
        let file = files.get(fault.member..=fault.member)?;
        let error = view.fault(code, &fault.kind.to_string(), file);
        Some(error.message().to_owned())
    });
    code.because(causes.collect::<Vec<_>>().join("; "))
}
