//! `schema`, `completions` and `man`: what the program says about itself.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use super::output::Output;
use crate::disk::{self, Access, Existing};
use crate::error::Result;
use crate::format::outcome::Status;
use crate::format::schema::{self, KINDS};

/// Print the JSON Schema of a kind of document or line
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold schema certificate -o certificate.schema.json")]
pub struct Schema {
    /// A document's type, with or without `sigfold/`, or a kind of line
    #[arg(value_parser = kinds())]
    kind: String,
}

fn kinds() -> PossibleValuesParser {
    let kinds = KINDS.iter();
    PossibleValuesParser::new(kinds.map(|it| PossibleValue::new(it.name).alias(it.type_name)))
}

impl Schema {
    pub fn run(self, out: &mut Output<'_>) -> Result<()> {
        out.value(&schema::of(self.kind.trim_start_matches("sigfold/"))?)
    }
}

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:
  sigfold completions bash > ~/.local/share/bash-completion/completions/sigfold")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut Output<'_>) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "sigfold", &mut script);
        out.write(script)?;
        out.finish()
    }
}

/// Write a man page for every command
#[derive(Args)]
#[command(after_help = "Example:\n  sigfold man --out-dir ~/.local/share/man/man1")]
pub struct Man {
    /// Where to write them
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

impl Man {
    pub fn run(self, out: &mut Output<'_>) -> Result<()> {
        let mut root = Cli::command().disable_help_subcommand(true);
        root.build();
        disk::make_directory(&self.out_dir, Access::Ordinary)?;
        let mut wrote = Vec::new();
        write_pages(root, &self.out_dir, out.existing, &mut wrote)?;
        out.document(&Status::done(wrote))
    }
}

fn write_pages(
    command: clap::Command,
    directory: &Path,
    existing: Existing,
    wrote: &mut Vec<String>,
) -> Result<()> {
    for inner in command.get_subcommands() {
        // The global options stand once, on the program's own page.
        let inner = inner.clone().mut_args(|arg| {
            let is_global = arg.is_global_set();
            arg.hide(is_global)
        });
        write_pages(inner, directory, existing, wrote)?;
    }
    let page = clap_mangen::Man::new(command).source("sigfold");
    let (path, mut text) = (directory.join(page.get_filename()), Vec::new());
    page.render(&mut text)
        .map_err(disk::failed("write", &path))?;
    disk::write_file(&path, &text, Access::Ordinary, existing)?;
    wrote.push(path.display().to_string());
    Ok(())
}
