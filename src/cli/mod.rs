//! The command line. With no subcommand it opens the window.

mod chomp;
mod output;
mod rectangle;
mod soldiers;
mod wythoff;
mod zeckendorf;
mod zombies;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{Audience, Outcome, Output};

/// Explore restricted Wythoff's Nim and the games of monovariants.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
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
            Self::Wythoff(command) => command.run(output),
            Self::Soldiers(command) => command.run(output),
            Self::Zombies(command) => command.run(output),
            Self::Zeckendorf(command) => command.run(output),
            Self::Chomp(command) => command.run(output),
            Self::Rectangle(command) => command.run(output),
        }?;
        Ok(output.flush()?)
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(if arguments.json { Audience::Scripts } else { Audience::People });
    let outcome = match arguments.command {
        Some(command) => command.run(&mut output),
        None => Ok(()),
    };
    match outcome {
        Err(error) if !output.pipe_closed() => {
            // With stderr closed too there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
