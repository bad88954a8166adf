//! `store`.

use std::path::PathBuf;

use clap::Subcommand;

use super::args::parsed;
use super::output::Output;
use crate::codec::sealed::AnyRecipient;
use crate::disk::Source;
use crate::document::Document;
use crate::document::name::KeyName;
use crate::document::outcome::Status;
use crate::error::{Code, Result};
use crate::ops::Env;
use crate::ops::store::{backup, check, recipients, restore};
use crate::store::Credentials;

#[derive(Subcommand)]
#[command(after_help = "Examples:
  sigfold store check
  sigfold store backup -o keys.age")]
pub enum StoreCommand {
    /// Open every key and share, compare it with its public half, and read the slot journal
    #[command(after_help = "Example:\n  sigfold store check")]
    Check {
        /// Write missing or wrong public halves again, from their secrets
        #[arg(long)]
        repair: bool,
    },
    /// Change the lock, and encrypt every key again under a new identity
    #[command(after_help = "Example:\n  sigfold store passwd --new-age-identity lock.key")]
    Passwd {
        /// Read the new passphrase from this file, in place of asking for it
        #[arg(long, value_name = "FILE", group = "new_lock")]
        new_passphrase_file: Option<PathBuf>,
        /// Take the new passphrase from the output of this program
        #[arg(long, value_name = "COMMAND", group = "new_lock")]
        new_passphrase_command: Option<String>,
        /// Lock the store with this age identity file
        #[arg(long, value_name = "FILE", group = "new_lock")]
        new_age_identity: Option<PathBuf>,
        /// Lock the store with the age identity that this program prints
        #[arg(long, value_name = "COMMAND", group = "new_lock")]
        new_age_identity_command: Option<String>,
    },
    /// Write every key and share, and the slot journal, to one age file
    #[command(after_help = "Example:\n  sigfold store backup -o keys.age")]
    Backup {
        /// Encrypt it to this age recipient in place of the store's lock; repeat it for more
        #[arg(long, value_name = "RECIPIENT")]
        recipient: Vec<String>,
    },
    /// Add a backup's keys to the store, which is made if there is none
    #[command(
        after_help = "Example:\n  sigfold store restore keys.age\n  sigfold key set-slot ada 9120"
    )]
    Restore {
        /// The backup
        file: PathBuf,
        /// Restore only this key with its shares, or all of NAME-0, NAME-1 and so on; repeat it for more
        #[arg(long, value_name = "NAME", value_parser = parsed::<KeyName>)]
        key: Vec<KeyName>,
        /// The backup's passphrase, if it is not the store's
        #[arg(long, value_name = "FILE")]
        backup_passphrase_file: Option<PathBuf>,
        /// The age identity that opens the backup, if it is not the store's
        #[arg(long, value_name = "FILE")]
        backup_age_identity: Option<PathBuf>,
        /// A program that prints the backup's passphrase
        #[arg(
            long,
            value_name = "COMMAND",
            conflicts_with = "backup_passphrase_file"
        )]
        backup_passphrase_command: Option<String>,
        /// A program that prints the age identity that opens the backup
        #[arg(long, value_name = "COMMAND", conflicts_with = "backup_age_identity")]
        backup_age_identity_command: Option<String>,
    },
    /// Choose the age recipients that can open every key without the lock
    #[command(subcommand)]
    Recipient(RecipientCommand),
}

#[derive(Subcommand)]
#[command(after_help = "Example:\n  sigfold store recipient list")]
pub enum RecipientCommand {
    /// Let a recovery key open every key and share, present and future
    #[command(
        after_help = "Example:\n  sigfold store recipient add \"$(age-keygen -y recovery.key)\""
    )]
    Add {
        /// An age recipient, age1…
        recipient: String,
    },
    /// Shut a recovery key out, and encrypt every key again
    #[command(
        after_help = "Example:\n  sigfold store recipient remove \"$(age-keygen -y recovery.key)\""
    )]
    Remove {
        /// An age recipient, age1…
        recipient: String,
    },
    /// Print the recovery recipients
    #[command(after_help = "Example:\n  sigfold store recipient list")]
    List,
}

impl StoreCommand {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        match self {
            Self::Check { repair } => out.verdict(check::check(env, repair)),
            Self::Passwd {
                new_passphrase_file,
                new_passphrase_command,
                new_age_identity,
                new_age_identity_command,
            } => {
                let new = Credentials {
                    passphrase_file: new_passphrase_file,
                    passphrase_command: new_passphrase_command,
                    age_identity: new_age_identity,
                    age_identity_command: new_age_identity_command,
                };
                out.expect_new()?;
                env.unlock()?.relock(&new, env.ui)?;
                env.ui
                    .note("The lock is changed. Earlier backups keep the old one.");
                out.document(&Status::done(Vec::new()))
            }
            Self::Backup { recipient } => {
                if out.is_terminal() {
                    return Err(Code::USAGE
                        .because("a backup is binary")
                        .with_hint("Pass -o FILE."));
                }
                let recipients = recipient.iter().map(|text| text.parse::<AnyRecipient>());
                let recipients = recipients.collect::<Result<Vec<_>>>()?;
                out.make_private();
                out.expect_new()?;
                let omissions =
                    env.unlock()?
                        .backup(&recipients, |bytes| out.write(bytes), env.ui)?;
                if omissions.entries.is_empty() && omissions.journal.is_none() {
                    return out.finish();
                }
                let file = out.finish_incomplete()?;
                Err(backup::report(env, omissions, file.as_deref()))
            }
            Self::Restore {
                file,
                key,
                backup_passphrase_file,
                backup_age_identity,
                backup_passphrase_command,
                backup_age_identity_command,
            } => {
                let own = Credentials {
                    passphrase_file: backup_passphrase_file,
                    passphrase_command: backup_passphrase_command,
                    age_identity: backup_age_identity,
                    age_identity_command: backup_age_identity_command,
                };
                let own = (!own.is_empty()).then_some(own);
                out.expect_new()?;
                let keys = restore::restore(env, &Source::named(&file), &key, own.as_ref())?;
                out.lines(keys.iter().map(Document::tagged))
            }
            Self::Recipient(command) => out.document(&match command {
                RecipientCommand::Add { recipient } => recipients::add(env, recipient.parse()?)?,
                RecipientCommand::Remove { recipient } => {
                    recipients::remove(env, &recipient.parse()?)?
                }
                RecipientCommand::List => recipients::list(env)?,
            }),
        }
    }
}
