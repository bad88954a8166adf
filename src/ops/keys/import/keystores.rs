//! Opening many keystores: each KDF runs once for a salt and a password, and the runs that go on
//! at one time fit in a budget of memory.

use std::collections::{HashMap, HashSet};

use super::found::{Found, State};
use super::passwords::Passwords;
use crate::disk::Source;
use crate::document::secret::Secret;
use crate::error::{Code, Locate, Result, codes};
use crate::keyfile::eip2335::Keystore;
use crate::keyfile::kdf::{DerivedKey, Kdf};
use crate::keyfile::password::{Form, Password};
use crate::runtime::progress::Progress;
use crate::runtime::{memory, parallel};
use crate::ui::Ui;

codes! {
    NONSTANDARD_PASSWORD = "nonstandard_password", Warning,
        "Other tools may fail to open it. `sigfold key export` writes a standard keystore.";
    UNCONFIRMED_KEY = "unconfirmed_key", Warning,
        "Compare the public key that is printed with the one that you expect.";
}

/// The memory for all KDFs together, which fits three runs of the usual scrypt. A single run that
/// needs more goes alone.
const MEMORY_BUDGET: u64 = 800 << 20;

/// A key with all that is needed to open it.
pub enum Ready {
    Open(Secret),
    Locked(Box<Locked>),
}

pub struct Locked {
    source: Source,
    keystore: Keystore,
    password: Password,
}

impl Ready {
    pub fn new(found: Found, passwords: &mut Passwords<'_>) -> Result<Self> {
        let (source, keystore) = match found.state {
            State::Open(secret) => return Ok(Self::Open(secret)),
            State::Locked(keystore) => (found.source, *keystore),
        };
        let password = passwords.of_keystore(
            source.path(),
            keystore.public_key.as_ref(),
            found.listed_password,
        );
        Ok(Self::Locked(Box::new(Locked {
            password: password.at(&source)?,
            source,
            keystore,
        })))
    }

    pub fn locked(&self) -> Option<&Locked> {
        match self {
            Self::Open(_) => None,
            Self::Locked(locked) => Some(locked),
        }
    }
}

/// How many runs of a KDF may be handed to the threads together, within `MEMORY_BUDGET`.
fn runs_at_once(memory_of_each: u64, threads: usize) -> usize {
    let fitting = usize::try_from(MEMORY_BUDGET / memory_of_each.max(1)).unwrap_or(usize::MAX);
    // The count is rounded down to a multiple of the number of threads, so that no thread sits idle
    // while the last run ends.
    match fitting / threads {
        0 => fitting.max(1),
        rounds => rounds * threads,
    }
}

type Run<'a> = (&'a Kdf, &'a str);

fn derive_each_once<'a>(
    runs: impl Iterator<Item = Run<'a>>,
    progress: &dyn Progress,
) -> HashMap<Run<'a>, Result<DerivedKey>> {
    let distinct: Vec<Run<'a>> = runs.collect::<HashSet<_>>().into_iter().collect();
    let Some(most_memory) = distinct.iter().map(|(kdf, _)| kdf.memory()).max() else {
        return HashMap::new();
    };
    progress.start("Opening keystores", distinct.len());
    let derive = |&(kdf, password): &Run<'a>| {
        let key = kdf.derive(password);
        progress.advance(1);
        ((kdf, password), key)
    };
    // If the process has no room for the whole budget, the KDFs run one at a time, since runs that
    // each fit alone could still fail side by side.
    let at_once = match memory::has_room(MEMORY_BUDGET as usize) {
        true => runs_at_once(most_memory, parallel::threads()),
        false => 1,
    };
    let waves = distinct.chunks(at_once);
    waves
        .flat_map(|wave| parallel::map(wave, 1, derive))
        .collect()
}

/// Tries one form of the password on each keystore that no earlier form has settled.
fn try_form(
    keys: &[Option<Result<Ready>>],
    form: Form,
    ui: &dyn Ui,
) -> Vec<Option<Result<Secret>>> {
    let attempts: Vec<_> = (keys.iter())
        .map(|key| {
            let locked = key.as_ref()?.as_ref().ok()?.locked()?;
            let text = locked.password.in_form(form);
            let mut earlier = Form::ALL.into_iter().take_while(|&it| it != form);
            let is_new = earlier.all(|it| text != locked.password.in_form(it));
            is_new.then_some((locked, text))
        })
        .collect();
    let runs = attempts.iter().flatten();
    let derived = derive_each_once(runs.map(|(it, text)| (&it.keystore.kdf, text.as_str())), ui);
    parallel::map(&attempts, 16, |attempt| {
        let (locked, text) = attempt.as_ref()?;
        let key = derived.get(&(&locked.keystore.kdf, text.as_str()))?.clone();
        Some(key.and_then(|key| locked.keystore.open(&key, &locked.password)))
    })
}

impl Locked {
    fn warn_of_doubts(&self, form: Form, ui: &dyn Ui) {
        if let Some(departure) = form.departure() {
            let cause = format!("the password opened it only with {departure}");
            ui.warn(&Code::NONSTANDARD_PASSWORD.because(cause).at(&self.source));
        }
        if self.keystore.public_key.is_none() {
            let cause = "it has no `pubkey`, so damage to it could go unnoticed";
            ui.warn(&Code::UNCONFIRMED_KEY.because(cause).at(&self.source));
        }
    }
}

/// Opens every key and keeps their order. `None` stands for a key that the store already has.
pub fn open_all(mut keys: Vec<Option<Result<Ready>>>, ui: &dyn Ui) -> Vec<Option<Result<Secret>>> {
    for form in Form::ALL {
        let outcomes = try_form(&keys, form, ui);
        for (key, outcome) in keys.iter_mut().zip(outcomes) {
            let (Some(Ok(Ready::Locked(locked))), Some(outcome)) = (&key, outcome) else {
                continue;
            };
            match outcome {
                Err(fault) if fault.code() == Code::WRONG_PASSWORD => continue,
                Err(_) => {}
                Ok(_) => locked.warn_of_doubts(form, ui),
            }
            *key = Some(outcome.at(&locked.source).map(Ready::Open));
        }
    }
    let secret = |key: Result<Ready>| match key? {
        Ready::Open(secret) => Ok(secret),
        Ready::Locked(locked) => Err(locked.password.is_wrong().at(&locked.source)),
    };
    keys.into_iter().map(|key| key.map(secret)).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::runtime::random::os_rng;

    struct Counter(AtomicUsize);

    impl Progress for Counter {
        fn start(&self, _: &'static str, _: usize) {}

        fn advance(&self, steps: usize) {
            self.0.fetch_add(steps, Ordering::Relaxed);
        }
    }

    #[test]
    fn the_kdf_runs_once_for_each_salt_and_password() {
        let [a, b] = [(); 2].map(|()| Kdf::for_random_password(&mut os_rng()));
        let runs = [(&a, "x"), (&b, "x"), (&a, "y")].repeat(20);
        let counter = Counter(0.into());
        derive_each_once(runs.into_iter(), &counter);
        assert_eq!(counter.0.into_inner(), 3);
    }

    #[test]
    fn runs_stay_within_the_budget_on_any_machine_and_never_stop() {
        for threads in [1, 2, 3, 4, 64, 1024] {
            assert!((1..=3).contains(&runs_at_once(256 << 20, threads)));
            assert_eq!(runs_at_once(2 << 30, threads), 1);
            assert!(runs_at_once(0, threads) >= threads);
        }
    }
}
