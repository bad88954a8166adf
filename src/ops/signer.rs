//! How a job reaches the signer: in this process, or in an agent.

use std::cell::RefCell;
use std::collections::HashSet;

use super::Env;
use crate::agent::Client;
use crate::document::signature::Signed;
use crate::error::Result;
use crate::runtime::progress::Progress;
use crate::store::signer::{Job, Released, Signer};
use crate::ui::Ui;

/// A signer whose warnings reach the user, each of them once.
pub struct OpenSigner<'a> {
    route: Route<'a>,
    ui: &'a dyn Ui,
    given_warnings: RefCell<HashSet<String>>,
}

enum Route<'a> {
    Direct(Box<Signer>),
    Agent(&'a Client),
}

impl Env<'_> {
    /// Gives the signer for this command: the agent if one is named, and otherwise the store, which
    /// it unlocks. If the agent is gone, signing fails and never falls back to the store.
    pub fn signer(&self) -> Result<OpenSigner<'_>> {
        let route = match &self.agent {
            Some(agent) => Route::Agent(agent),
            None => Route::Direct(Signer::new(self.unlock()?).into()),
        };
        Ok(OpenSigner {
            route,
            ui: self.ui,
            given_warnings: RefCell::default(),
        })
    }
}

impl OpenSigner<'_> {
    /// Gives an outcome for each key of each job, in order, as [`Signer::sign`] does.
    pub fn sign(
        &self,
        jobs: &[Result<Job<'_>>],
        progress: &dyn Progress,
    ) -> Result<Vec<Result<Signed>>> {
        let hand_over = |Released { signed, warning }| {
            if let Some(warning) = warning
                && self
                    .given_warnings
                    .borrow_mut()
                    .insert(warning.message().into())
            {
                self.ui.warn(&warning);
            }
            signed
        };
        let outcomes = match &self.route {
            Route::Direct(signer) => signer.sign(jobs, progress),
            Route::Agent(agent) => agent.sign(jobs, progress),
        };
        let outcomes = outcomes?.into_iter();
        Ok(outcomes.map(|outcome| outcome.map(hand_over)).collect())
    }
}
