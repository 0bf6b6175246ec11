//! The `zombies` subcommands.

use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Audience, Outcome, Output, with_progress};
use crate::document::{self, Document};
use crate::engine::random::Random;
use crate::engine::size::Size;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::minimal::{MinimalSet, SmallSide, minimal_sets};
use crate::engine::zombies::outbreak::Outbreak;
use crate::engine::zombies::rules::{Cell, Rules, Threshold, Topology};
use crate::engine::zombies::threshold::{Curve, Densities, Estimate, Experiment, read_density};
use crate::figure::counted;
use crate::files;
use crate::games::zombies::pattern::{Format, Pattern};
use crate::games::{Scenario, Setup};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Spread the zombies to the end, with their number and perimeter at every step
    Run {
        /// A scenario (.ron), or a Golly pattern (.rle, .rle.gz or .cells)
        file: PathBuf,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// The chance that a random board falls, against density, as CSV
    Threshold(ThresholdOptions),
    /// Count the sets of N zombies that take the N×N board, and show the slowest
    Sets {
        /// The side of the board, from 1 to 7
        n: usize,
        /// List every set, slowest first
        #[arg(long)]
        list: bool,
    },
    /// Print a seeded random board as Golly RLE
    Random {
        /// ROWSxCOLUMNS, or one number for a square
        size: Size,
        /// Each cell's chance of being a zombie
        #[arg(long, value_parser = read_density)]
        density: f64,
        /// The same seed gives the same board
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        rules: RuleOptions,
    },
}

#[derive(clap::Args)]
pub struct RuleOptions {
    /// How many infected neighbours infect a cell, from 1 to 4 [default: the file's, or 2]
    #[arg(long)]
    threshold: Option<Threshold>,
    /// Join opposite edges of the board
    #[arg(long)]
    torus: bool,
}

#[derive(clap::Args)]
pub struct ThresholdOptions {
    /// The sides of the square boards
    #[arg(long, value_delimiter = ',', num_args = 1.., default_value = "16,64,256")]
    sizes: Vec<usize>,
    /// The lowest density
    #[arg(long, value_parser = read_density, default_value_t = 0.0)]
    from: f64,
    /// The highest density
    #[arg(long, value_parser = read_density, default_value_t = 0.25)]
    to: f64,
    /// How many evenly spaced densities, both ends included
    #[arg(long, default_value_t = 101)]
    points: usize,
    /// Random boards for each size and density
    #[arg(long, default_value_t = 200)]
    trials: usize,
    /// The same seed gives the same boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: RuleOptions,
}

/// Reads the first zombies of a pattern file or a scenario.
fn read(file: &Path) -> Outcome<Pattern> {
    let refuse = |cause: &dyn fmt::Display| format!("{}: {cause}", file.display());
    if Format::EXTENSIONS.contains(&files::extension(files::unpacked_name(file)).as_str()) {
        return Ok(document::import(file, Pattern::read)?);
    }
    match document::load(file)?.document {
        Document::Scenario(Scenario { game: Setup::Zombies(setup), .. }) => {
            let (board, rules) = setup.first_zombies().map_err(|error| refuse(&error))?;
            Ok(Pattern { board, rules, notes: Vec::new() })
        }
        _ => Err(refuse(&"this is neither a zombie scenario nor a .rle or .cells pattern").into()),
    }
}

impl RuleOptions {
    /// Returns the rules where no file has any, and has the JSON repeat them.
    fn repeated(&self, output: &mut Output) -> Rules {
        let rules = self.over(Rules::default());
        output.repeat_inputs(json!({ "threshold": rules.threshold, "torus": self.torus }));
        rules
    }

    fn over(&self, rules: Rules) -> Rules {
        Rules {
            threshold: self.threshold.unwrap_or(rules.threshold),
            topology: if self.torus { Topology::Torus } else { rules.topology },
        }
    }
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Run { file, rules } => {
                let pattern = read(&file)?;
                let rules = rules.over(pattern.rules);
                output.report(&OutbreakReport::new(Pattern { rules, ..pattern })?)
            }
            Self::Threshold(options) => options.run(output),
            Self::Sets { n, list } => {
                let side = SmallSide::try_from(n)?;
                let sets = with_progress("Searching", |work| minimal_sets(side, work))?;
                let listed = list.then(|| sets.iter().copied().map(Set::from).collect());
                output.report(&Sets {
                    n,
                    count: sets.len(),
                    permutations: sets.iter().filter(|set| set.is_permutation()).count(),
                    slowest: sets[0].into(),
                    sets: listed,
                })
            }
            Self::Random { size, density, seed, rules } => {
                let board = Board::random(size, density, Random::new(seed))?;
                output.repeat_inputs(json!({ "size": size, "density": density, "seed": seed }));
                let rle = Format::Rle.write(&board, rules.repeated(output));
                output.print(json!({ "infected": board.infected(), "rle": rle }), rle.trim_end())
            }
        }
    }
}

impl ThresholdOptions {
    fn run(self, output: &mut Output) -> Outcome {
        let densities = Densities::new(self.from, self.to, self.points)?;
        let Self { sizes, from, to, points, trials, seed, .. } = &self;
        output.repeat_inputs(json!({
            "sizes": sizes, "from": from, "to": to, "points": points, "trials": trials, "seed": seed,
        }));
        let rules = self.rules.repeated(output);
        let experiment = Experiment::new(&self.sizes, densities, self.trials, self.seed, rules)?;
        let curves = with_progress("Trying boards", |work| experiment.run(work, |_| {}))?;
        let rows: Vec<Estimate> = curves.iter().flat_map(Curve::estimates).collect();
        if output.audience == Audience::Scripts {
            return output.report(&json!({ "rows": rows }));
        }
        let mut table = csv::Writer::from_writer(output);
        rows.iter().try_for_each(|row| table.serialize(row))?;
        Ok(table.flush()?)
    }
}

#[derive(Serialize)]
struct OutbreakReport {
    steps: usize,
    infected: Vec<u32>,
    perimeter: Vec<u32>,
    full: bool,
    rows: usize,
    columns: usize,
    threshold: Threshold,
    torus: bool,
    notes: Vec<String>,
}

impl OutbreakReport {
    fn new(Pattern { board, rules, notes }: Pattern) -> Outcome<Self> {
        let Size { rows, columns } = board.size();
        let (mut infected, mut perimeter) = (Vec::new(), Vec::new());
        let mut outbreak = Outbreak::new(board, rules);
        with_progress("Spreading", |work| {
            outbreak.run(work, |state| {
                infected.push(state.census().infected);
                perimeter.push(state.census().perimeter);
            })
        })?;
        Ok(Self {
            steps: infected.len() - 1,
            infected,
            perimeter,
            full: outbreak.board().is_full(),
            rows,
            columns,
            threshold: rules.threshold,
            torus: rules.topology == Topology::Torus,
            notes: notes.iter().map(ToString::to_string).collect(),
        })
    }
}

impl fmt::Display for OutbreakReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = Size::new(self.rows, self.columns);
        let shape = if self.torus { "torus" } else { "board" };
        writeln!(f, "{size} {shape}, threshold {}", self.threshold)?;
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}"))?;
        writeln!(f, "{:>8} {:>10} {:>10}", "step", "infected", "perimeter")?;
        for (step, (infected, perimeter)) in self.infected.iter().zip(&self.perimeter).enumerate() {
            writeln!(f, "{step:>8} {infected:>10} {perimeter:>10}")?;
        }
        let (cells, time) = (size.cells(), counted(self.steps, "step"));
        match cells - self.infected[self.steps] as usize {
            0 => write!(f, "The zombies take the {shape} in {time}."),
            left => {
                write!(f, "The spread stops after {time}, with {left} of {cells} cells healthy.")
            }
        }
    }
}

#[derive(Serialize)]
struct Set {
    steps: usize,
    cells: Vec<Cell>,
}

impl From<MinimalSet> for Set {
    fn from(set: MinimalSet) -> Self {
        Self { steps: set.steps, cells: set.cells().collect() }
    }
}

#[derive(Serialize)]
struct Sets {
    n: usize,
    count: usize,
    permutations: usize,
    slowest: Set,
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Vec<Set>>,
}

impl fmt::Display for Sets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { n, count, permutations, slowest, sets } = self;
        writeln!(f, "Sets of {n} that take the {n}×{n} board: {count}")?;
        writeln!(f, "With one zombie in each row and column: {permutations}")?;
        write!(f, "The slowest takes {}:", counted(slowest.steps, "step"))?;
        for row in 0..*n {
            let cell = |column| if slowest.cells.contains(&(row, column)) { 'O' } else { '.' };
            write!(f, "\n{}", (0..*n).map(cell).format(""))?;
        }
        for set in sets.iter().flatten() {
            let cells = set.cells.iter().map(|(row, column)| format!("({row},{column})"));
            write!(f, "\n{}: {}", counted(set.steps, "step"), cells.format(" "))?;
        }
        Ok(())
    }
}
