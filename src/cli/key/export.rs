//! `key export`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::args::parsed;
use crate::cli::output::Output;
use crate::document::name::KeyName;
use crate::error::{Code, Result};
use crate::keyfile::Format;
use crate::ops::Env;
use crate::ops::keys::export::{self, Request};

/// Write a key, or an identity's shares, for another tool
#[derive(Args)]
#[command(after_help = "Examples:
  sigfold key export val --format eip2335 --out-dir validator_keys
  sigfold key export ada --format eip2335 --committee dkg/committees --out-dir shares
  sigfold key export node --format cometbft --unencrypted -o priv_validator_key.json")]
pub struct Export {
    /// The key's name; if no key has it, all of NAME-0, NAME-1 and so on
    #[arg(value_parser = parsed::<KeyName>)]
    name: KeyName,
    /// The format to write
    #[arg(long)]
    format: Format,
    /// Export the share in this committee: a file or a directory of them; repeat it for more
    #[arg(long, value_name = "FILE")]
    committee: Vec<PathBuf>,
    /// Write a file for each key here; eip2335 writes
    /// keystore-<i>.json with its password in keystore-<i>.txt
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Allow a format that holds the secret in the clear, which is every one but eip2335
    #[arg(long)]
    unencrypted: bool,
    /// Read the keystore's password from this file [default: a prompt; with --out-dir, random]
    #[arg(long, value_name = "FILE")]
    keystore_password_file: Option<PathBuf>,
}

impl Export {
    pub fn run(self, env: &Env<'_>, out: &mut Output<'_>) -> Result<()> {
        if self.committee.is_empty() {
            env.refuse_pins("this export has no --committee")?;
        }
        let request = Request {
            name: self.name,
            format: self.format,
            committees: self.committee,
            allow_unencrypted: self.unencrypted,
            password_file: self.keystore_password_file,
        };
        if let Some(directory) = self.out_dir {
            out.expect_writable()?;
            return out.document(&export::to_directory(
                env,
                &request,
                &directory,
                out.existing,
            )?);
        }
        out.make_private();
        if self.unencrypted && self.format != Format::Eip2335 && !out.can_hide_secret()? {
            let error = Code::UNENCRYPTED_EXPORT
                .because("the output is a terminal, or a file that others can read");
            return Err(error.with_hint("Pass -o FILE, or send it to a pipe."));
        }
        for piece in export::to_stream(env, &request)? {
            out.write(piece.as_bytes())?;
        }
        out.finish()
    }
}
