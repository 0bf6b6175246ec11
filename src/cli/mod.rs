//! The command line. With no subcommand it opens the window.
//!
//! Each group of subcommands has its own file. A subcommand calls an engine, and `output` prints
//! the result through `Display` for people or `Serialize` for `--json`. So a result's field names
//! are promised to scripts, and doc comments on arguments are the text of `--help`.

mod check;
mod chomp;
mod export;
mod output;
mod rectangle;
mod soldiers;
mod wythoff;
mod zeckendorf;
mod zombies;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{Audience, Outcome, Output};

/// Explore restricted Wythoff's Nim and the games of monovariants.
#[derive(Parser)]
#[command(version, override_usage = "monovariant [FILE]\n       monovariant <COMMAND> [--json]")]
struct Arguments {
    /// Scenarios, talks or patterns to open in the window
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Load and replay scenarios and talks, and say which are sound
    Check(check::Command),
    /// Write a scenario or talk as a picture, a PDF or data
    Export(export::Command),
    /// Restricted Wythoff's Nim: tables, periods, comparisons and sweeps
    #[command(subcommand)]
    Wythoff(wythoff::Command),
    /// Conway's soldiers
    #[command(subcommand)]
    Soldiers(soldiers::Command),
    /// Zombies (bootstrap percolation)
    #[command(subcommand)]
    Zombies(zombies::Command),
    /// Zeckendorf decompositions and the Zeckendorf game
    #[command(subcommand)]
    Zeckendorf(zeckendorf::Command),
    /// Chomp
    #[command(subcommand)]
    Chomp(chomp::Command),
    /// The rectangle game
    #[command(subcommand)]
    Rectangle(rectangle::Command),
}

impl Command {
    fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Check(command) => command.run(output),
            Self::Export(command) => command.run(output),
            Self::Wythoff(command) => command.run(output),
            Self::Soldiers(command) => command.run(output),
            Self::Zombies(command) => command.run(output),
            Self::Zeckendorf(command) => command.run(output),
            Self::Chomp(command) => command.run(output),
            Self::Rectangle(command) => command.run(output),
        }
    }
}

fn open_window(files: Vec<PathBuf>) -> Outcome {
    if let Some(missing) = files.iter().find(|file| !file.exists()) {
        let missing = missing.display();
        let error =
            format!("“{missing}” is neither a file nor a subcommand; see `monovariant --help`");
        return Err(error.into());
    }
    crate::app::run(files).map_err(|error| {
        // The windowing library puts its own source location before the cause.
        let error = error.to_string();
        let cause = error.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        let cause = cause.map_or(&*error, |(_, cause)| cause);
        format!(
            "cannot open a window: {cause}\nThe subcommands, such as `check`, `export` and \
             `wythoff table`, need no display; see `monovariant --help`"
        )
        .into()
    })
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(if arguments.json { Audience::Scripts } else { Audience::People });
    let outcome = match arguments.command {
        Some(command) => command.run(&mut output),
        None => open_window(arguments.files),
    };
    match output.finish(outcome) {
        Err(error) => {
            // With stderr closed too there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}
