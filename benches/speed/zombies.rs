//! `zombies run` beside Golly's `bgolly`, and what the largest board costs to keep.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use monovariant::internal::engine::random::Random;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::zombies::board::{Board, MAX_SIDE};
use monovariant::internal::engine::zombies::history::History;
use monovariant::internal::engine::zombies::outbreak::Outbreak;
use monovariant::internal::engine::zombies::rules::Rules;
use monovariant::internal::figure::{CellWindow, Palette, cell_extent};
use monovariant::internal::games::zombies::drawing::{Colouring, Perimeter};
use monovariant::internal::games::zombies::pattern::{Format, Pattern};
use monovariant::internal::games::zombies::texture;

use crate::measure::{measure, report_memory, report_ratio};

fn random_board(side: usize) -> Board {
    Board::random(Size::square(side), 0.04, Random::new(1)).unwrap()
}

/// What a program printed, unless it is not installed.
fn printed(program: &str, arguments: &[&str], file: &Path) -> Option<String> {
    let run = Command::new(program).args(arguments).arg(file).output().ok()?;
    assert!(run.status.success(), "{program} failed");
    Some(String::from_utf8(run.stdout).unwrap())
}

/// From lines such as `1,024: 3,456,789`.
fn populations(bgolly: &str) -> Vec<u32> {
    let population = |line: &str| line.replace(',', "").split_once(": ")?.1.trim().parse().ok();
    bgolly.lines().filter_map(population).collect()
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.rle");
    std::fs::write(&file, Format::Rle.write(&random_board(4096), Rules::default())).unwrap();

    let in_process = measure(|| {
        let Pattern { board, rules, .. } =
            Pattern::read(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let mut censuses = Vec::new();
        let mut outbreak = Outbreak::new(board, rules);
        Work::to_the_end(|work| outbreak.run(work, |state| censuses.push(state.census())));
        censuses
    });
    report_memory("4096² at density 0.04, read and run", &in_process, 150.0);

    let program = env!("CARGO_BIN_EXE_monovariant");
    let ours = measure(|| printed(program, &["zombies", "run", "--json"], &file).unwrap());
    let steps = (in_process.result.len() - 1).to_string();
    let counting = measure(|| printed("bgolly", &["-m", &steps], &file));
    if let Some(bgolly) = &counting.result {
        let infected: Vec<u32> = in_process.result.iter().map(|census| census.infected).collect();
        assert!(populations(bgolly) == infected, "bgolly's populations differ from ours");
        let case = format!("zombies run, {steps} steps, against bgolly");
        report_ratio(&format!("{case} printing populations"), ours.time, counting.time, 3.0);
        let silent = measure(|| printed("bgolly", &["-q", "-q", "-m", &steps], &file));
        report_ratio(&format!("{case} printing nothing"), ours.time, silent.time, 3.0);
    } else {
        println!("  zombies run: {:.2?}; install Golly to compare it with bgolly", ours.time);
    }

    let largest = random_board(MAX_SIDE);
    let history = measure(|| {
        Work::to_the_end(|work| History::by_generation(largest.clone(), Rules::default(), work))
    });
    let case = format!("8192² at density 0.04, all {} steps kept", history.result.steps());
    report_memory(&case, &history, 250.0);

    let (history, spreading) = (Arc::new(history.result), history.time);
    let step = history.steps() / 2;
    let (whole, dots) = (cell_extent(history.size()), Size::square(1024));
    let cells = texture::cells(whole, &history, step, Colouring::Time, Perimeter::Shown);
    let draw = |area| {
        let window = CellWindow { area, dots };
        measure(|| Work::to_the_end(|work| cells.rasterise(&window, Palette::Light, work))).time
    };
    let case = "1024² cells of any step drawn, against running it";
    report_ratio(case, draw(cell_extent(dots)), spreading, 30.0);
    println!("  every cell of that step blended into 1024²: {:.2?}", draw(whole));
}
