//! The soldiers solver beside the published minima, and the cost of a long history.

use std::hint::black_box;

use itertools::Itertools;
use monovariant::internal::document::Document;
use monovariant::internal::engine::soldiers::lattice::Lattice;
use monovariant::internal::engine::soldiers::rules::Rules;
use monovariant::internal::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use monovariant::internal::engine::work::Work;
use monovariant::internal::figure::Vec2;
use monovariant::internal::games::Explorer;

use crate::measure::{measure, verdict};

/// The name, lattice and level, and the size to match where one is required.
const CASES: [(&str, Lattice, i32, Option<usize>); 7] = [
    ("orthogonal", Lattice::SQUARE, 4, Some(20)),
    ("diagonal", Lattice::DIAGONAL, 6, Some(23)),
    ("hexagonal", Lattice::HEXAGONAL, 5, Some(17)),
    ("diagonal", Lattice::DIAGONAL, 7, None),
    ("hexagonal", Lattice::HEXAGONAL, 6, None),
    ("three dimensions", Lattice::CUBIC, 7, None),
    ("diagonal", Lattice::DIAGONAL, 8, None),
];

pub fn run() {
    solver();
    scrubbing("within 20 columns", 20);
    scrubbing("across 1,000 columns", 1000);
    let [short, long] = [5000, 20_000].map(|jumps| measure(|| history(jumps, 1000)).megabytes);
    println!(
        "  opening 20,000 jumps: {long:.1} MB against {short:.1} MB for 5,000, {:.1}× (at most 5×, {})",
        long / short,
        verdict(long <= 5.0 * short),
    );
}

fn solver() {
    for (name, lattice, level, published) in CASES {
        let problem = Problem::level(Rules::on(lattice), level);
        let solve = |goal| Work::to_the_end(|work| problem.solve(goal, DEFAULT_BUDGET, work));
        let first = measure(|| solve(Goal::AnyArmy));
        let smallest = measure(|| solve(Goal::SmallestArmy));
        let Answer::Found(solution) = &smallest.result else {
            println!("  {name}, level {level}: no army found ({})", verdict(false));
            continue;
        };
        let size = solution.army.len();
        println!(
            "  {name}, level {level}: an army in {:.2?}; {size} soldiers{} in {:.2?}, {:.1} MB ({})",
            first.time,
            if solution.minimum { ", proved minimum," } else { "" },
            smallest.time,
            smallest.megabytes,
            verdict(published.is_none_or(|published| size == published)),
        );
    }
}

/// Jumps go up `columns` columns side by side.
fn history(jumps: usize, columns: usize) -> Explorer {
    let jumps = (0..jumps).map(|index| {
        let (x, to) = (index % columns, 1 - 2 * (index / columns) as i32);
        format!("(({x}, {}), ({x}, {to}))", to - 2)
    });
    let play = format!("Play(target: (0, 4), jumps: [{}])", jumps.format(","));
    let Ok(Document::Scenario(scenario)) =
        Document::parse(&format!("Scenario(version: 1, game: Soldiers({play}))"))
    else {
        panic!("the history is legal")
    };
    Explorer::open(scenario).expect("the history is legal")
}

/// The time to land on a new step of a 2,000-jump history and describe all that is shown there.
fn scrubbing(name: &str, columns: usize) {
    let mut explorer = history(2000, columns);
    let measured = measure(|| {
        for step in 1901..=2000 {
            explorer.seek(step);
            let activity = explorer.activity();
            let figure = explorer.still(Vec2::new(1570.0, 850.0));
            black_box((
                figure,
                activity.readout(step, Default::default()),
                activity.verdict(step, Default::default()),
                activity.charts(step, Default::default()),
            ));
        }
    });
    println!("  scrubbing 2,000 jumps {name}: {:.2?} a step", measured.time / 100);
}
