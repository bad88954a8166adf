//! How a job reaches the signer.

use std::cell::RefCell;
use std::collections::HashSet;

use super::Env;
use crate::document::signature::Signed;
use crate::error::Result;
use crate::runtime::progress::Progress;
use crate::store::signer::{Job, Released, Signer};
use crate::ui::Ui;

/// A signer whose warnings reach the user, each of them once.
pub struct OpenSigner<'a> {
    signer: Signer,
    ui: &'a dyn Ui,
    given_warnings: RefCell<HashSet<String>>,
}

impl<'a> Env<'a> {
    pub fn signer(&self) -> Result<OpenSigner<'a>> {
        Ok(OpenSigner {
            signer: Signer::new(self.unlock()?),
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
        let outcomes = self.signer.sign(jobs, progress)?.into_iter();
        Ok(outcomes.map(|outcome| outcome.map(hand_over)).collect())
    }
}
