//! Distributed key generation over a directory: deal, report, answer, confirm.
//!
//! Members may be shown different files, so they may reach different results. What keeps them
//! from finishing with different keys is the last round alone: each confirms one hash, ever, and
//! no key is ready until so many have confirmed it that no other hash can be.

mod agreed;
mod close;
mod confirmations;
mod files;
mod member;
mod observe;
mod outcome;
mod result;
mod role;
mod rounds;
mod state;

use std::path::Path;

pub use close::close;
pub use member::Member;
pub use observe::{audit, observe};
pub use role::{Role, describe};
pub use state::OpenIdentity;
#[cfg(fuzzing)]
pub use state::State as SavedState;

use self::files::Files;
use super::directory::SharedDir;
use crate::document::Document;
use crate::document::dkg::Round;
use crate::document::dkg::ceremony::{Ceremony, Parameters};
use crate::document::dkg::progress::{Progress, Standing};
use crate::document::dkg::roster::Party;
use crate::document::name::MemberName;
use crate::document::outcome::{State, Status};
use crate::error::{Class, Code, Error, Result, some_of};

/// A directory, and the ceremony that it claims to hold.
pub struct CeremonyDir {
    shared: SharedDir,
    pub ceremony: Ceremony,
}

impl CeremonyDir {
    pub fn open(directory: &Path) -> Result<Self> {
        let shared = SharedDir::open(directory)?;
        let path = shared.path(Ceremony::FILE);
        let ceremony = SharedDir::read(&path, Parameters::LIMIT, Ceremony::read)?;
        Ok(Self { shared, ceremony })
    }
}

/// Why work on a ceremony stops short of its end.
enum Halt {
    Waiting(Round, Vec<MemberName>),
    Fault(Error),
}

impl From<Error> for Halt {
    fn from(fault: Error) -> Self {
        Self::Fault(fault)
    }
}

type Flow<T> = std::result::Result<T, Halt>;

fn names<'a>(parties: impl IntoIterator<Item = &'a Party>) -> Vec<MemberName> {
    parties.into_iter().map(|it| it.name.clone()).collect()
}

/// Where one look at the directory ended.
pub struct Stop {
    pub progress: Progress,
    /// Nothing when the work is done.
    pub cause: Option<Error>,
    pub warnings: Vec<Error>,
}

impl Stop {
    /// A fault that says nothing about the ceremony, such as a full disk, stays an error.
    fn new(end: Flow<()>, files: &Files<'_>, standing: Standing) -> Result<Self> {
        let mut status = Status::done(files.wrote.clone());
        let cause = match end {
            Ok(()) => {
                status.round = Some(Round::Confirm.into());
                None
            }
            Err(Halt::Waiting(round, missing)) => {
                let mut cause = format!("{round} waits for {}", some_of(&missing));
                if let Some(result) = standing.result {
                    cause += &format!("; the result to compare is {result}");
                }
                (status.state, status.round) = (State::Waiting, Some(round.into()));
                status.missing = missing;
                Some(Code::DKG_WAITING.because(cause))
            }
            Err(Halt::Fault(fault)) if matches!(fault.class(), Class::Invalid | Class::Refused) => {
                status.state = State::Failed;
                Some(fault)
            }
            Err(Halt::Fault(fault)) => return Err(fault),
        };
        let (rejected, mut warnings): (_, Vec<_>) = files.passed_over.iter().cloned().unzip();
        status.rejected = rejected;
        warnings.extend(standing.disqualified.iter().map(|exclusion| {
            let warning = Code::DEALER_LEFT_OUT.because(&exclusion.message);
            warning.blaming([&exclusion.dealer])
        }));
        if !standing.dissenters.is_empty() && status.state != State::Failed {
            let cause = format!("{} confirmed another result", some_of(&standing.dissenters));
            let warning = Code::DKG_DISPUTED.because(cause).with_hint(
                "They were shown other files, or they cheat. Only a quorum can finish without them.",
            );
            warnings.push(warning.blaming(&standing.dissenters));
        }
        let progress = Progress {
            ceremony: files.ceremony().id,
            status,
            standing,
        };
        Ok(Self {
            progress,
            cause,
            warnings,
        })
    }

    pub fn is_waiting(&self) -> bool {
        self.progress.status.state == State::Waiting
    }
}
