//! How long the soldiers solver takes, and how its armies compare with the published minima.

use monovariant::internal::games::soldiers::lattice::Lattice;
use monovariant::internal::games::soldiers::rules::Rules;
use monovariant::internal::games::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use monovariant::internal::math::work::Work;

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
