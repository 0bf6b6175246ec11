//! The promised API. It wraps the engines, so that they are free to change.

use std::str::FromStr;

use crate::engine::chomp::rules::Bar;
use crate::engine::chomp::solver::Solvable;
use crate::engine::fibonacci;
use crate::engine::size::Size;
use crate::engine::soldiers::lattice::{FURTHEST, Lattice};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use crate::engine::work::Work;
use crate::engine::zeckendorf::rules::Game;
use crate::engine::zeckendorf::search::winners::Winners;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::outbreak::{Census, Outbreak};
use crate::engine::{soldiers, wythoff, zombies};

/// An error says why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn refusal(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

/// These are the three move sets of restricted Wythoff's Nim. They are parsed from a triple as
/// papers write it, or from one set for all three.
#[derive(Clone, Debug)]
pub struct WythoffRules(wythoff::rules::Rules);

impl FromStr for WythoffRules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(refusal)
    }
}

impl WythoffRules {
    /// Returns the Grundy values of a grid of up to 8192 × 8192, as rows: `values[m][n]`.
    ///
    /// ```
    /// use monovariant::{Size, WythoffRules};
    ///
    /// let rules: WythoffRules = "({1,2,3}, {1,2,3,5}, {1,2,3})".parse()?;
    /// assert_eq!(rules.grundy_values(Size::new(4, 8))?[3], [3, 4, 5, 6, 2, 7, 5, 6]);
    /// assert!(rules.grundy_values(Size::square(8193)).is_err());
    /// # Ok::<(), monovariant::Error>(())
    /// ```
    pub fn grundy_values(&self, size: Size) -> Result<Vec<Vec<u16>>, Error> {
        let size = size.within(wythoff::table::MAX_SIDE).map_err(refusal)?;
        let table = Work::to_the_end(|work| wythoff::table::Table::compute(&self.0, size, work));
        Ok((0..size.rows).map(|m| table.row(m).collect()).collect())
    }
}

/// This is what the search makes of a level in Conway's soldiers. Cells are `(x, y)`, and the army
/// stands on y ≤ 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoldiersAnswer {
    /// The level can be reached.
    Reached {
        /// The soldiers start on these cells.
        army: Vec<(i32, i32)>,
        /// Each jump goes from its first cell to its second.
        jumps: Vec<[(i32, i32); 2]>,
    },
    /// No army reaches it.
    Impossible,
    /// The search ran out of budget, so nothing is known.
    NotFound,
}

/// Looks for a small army that reaches `level` by ordinary jumps.
///
/// ```
/// use monovariant::{SoldiersAnswer, soldiers_reach};
///
/// assert!(matches!(soldiers_reach(4)?, SoldiersAnswer::Reached { army, .. } if army.len() == 20));
/// assert_eq!(soldiers_reach(5)?, SoldiersAnswer::Impossible);
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn soldiers_reach(level: i32) -> Result<SoldiersAnswer, Error> {
    if !(1..=FURTHEST).contains(&level) {
        return Err(refusal(format!("a level is from 1 to {FURTHEST}, not {level}")));
    }
    let problem = Problem::level(soldiers::rules::Rules::on(Lattice::SQUARE), level);
    let pair = |cell: soldiers::lattice::Cell| (cell.x(), cell.height);
    Ok(match Work::to_the_end(|work| problem.solve(Goal::SmallestArmy, DEFAULT_BUDGET, work)) {
        Answer::Found(found) => SoldiersAnswer::Reached {
            army: found.army.into_iter().map(pair).collect(),
            jumps: found.jumps.into_iter().map(|jump| [jump.from, jump.to].map(pair)).collect(),
        },
        Answer::Impossible(_) => SoldiersAnswer::Impossible,
        Answer::NotFound => SoldiersAnswer::NotFound,
    })
}

/// This measures one generation of zombies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generation {
    /// This many cells are infected.
    pub infected: u32,
    /// Their boundary has this length, the board's edge included.
    pub perimeter: u32,
}

/// Spreads zombies from the given `(row, column)` cells until nothing changes. The start comes
/// first.
///
/// ```
/// let run = monovariant::zombies_spread(monovariant::Size::square(5), &[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)])?;
/// assert!(run.iter().map(|generation| generation.infected).eq([5, 13, 19, 23, 25]));
/// assert!(run.iter().all(|generation| generation.perimeter == 20));
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn zombies_spread(size: Size, infected: &[(usize, usize)]) -> Result<Vec<Generation>, Error> {
    if let Some(cell) =
        infected.iter().find(|&&(row, column)| row >= size.rows || column >= size.columns)
    {
        return Err(refusal(format!("{cell:?} is off the {size} board")));
    }
    let board = Board::with(size, infected.iter().copied()).map_err(refusal)?;
    let mut outbreak = Outbreak::new(board, zombies::rules::Rules::default());
    let mut run = Vec::new();
    let mut record = |state: &Outbreak| {
        let Census { infected, perimeter } = state.census();
        run.push(Generation { infected, perimeter });
    };
    Work::to_the_end(|work| outbreak.run(work, &mut record));
    Ok(run)
}

/// Returns the Fibonacci numbers, no two of them neighbours, that add up to `number`, largest
/// first.
///
/// ```
/// assert_eq!(monovariant::zeckendorf_summands(2020), [1597, 377, 34, 8, 3, 1]);
/// ```
pub fn zeckendorf_summands(number: u128) -> Vec<u128> {
    let steps = fibonacci::zeckendorf(&number.into());
    steps.map(|step| step.summand.try_into().expect("a summand is at most the number")).collect()
}

/// Says whether the first player can force a win in the Zeckendorf game from `n` ones, for `n` up
/// to 500.
///
/// ```
/// assert!(monovariant::zeckendorf_first_player_wins(2)?);
/// assert!(!monovariant::zeckendorf_first_player_wins(50)?);
/// assert!(monovariant::zeckendorf_first_player_wins(501).is_err());
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn zeckendorf_first_player_wins(n: u32) -> Result<bool, Error> {
    let game = Game::classic(n).map_err(refusal)?;
    Ok(Winners::solve(game, &Work::default()).map_err(refusal)?.winner() == 1)
}

/// Lists every winning first bite in Chomp, as `(row, column)` from the poison at `(0, 0)`, sorted.
///
/// ```
/// assert_eq!(monovariant::chomp_winning_moves("8x10".parse()?)?, [(3, 8), (4, 5)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chomp_winning_moves(size: Size) -> Result<Vec<(usize, usize)>, Error> {
    let solvable = Solvable::new(size).map_err(refusal)?;
    let solution = Work::to_the_end(|work| solvable.solve(work));
    let bites = solution
        .winning_bites(&Bar::whole(size).map_err(refusal)?)
        .expect("this bar is the one solved");
    Ok(bites.into_iter().map(|bite| (bite.row, bite.column)).collect())
}
