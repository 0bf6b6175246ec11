//! The promised API. It wraps the engines, so that they are free to change.

use std::str::FromStr;

use crate::engine::chomp::rules::Bar;
use crate::engine::chomp::solver::Solvable;
use crate::engine::fibonacci;
use crate::engine::size::Size;
use crate::engine::soldiers::lattice::{FURTHEST, Lattice};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use crate::engine::work::Work;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::difference::Likeness;
use crate::engine::wythoff::research::equivalence::{Equivalence, USUAL_PILE};
use crate::engine::wythoff::research::pattern::Pattern;
use crate::engine::wythoff::research::survey::Survey;
use crate::engine::wythoff::table::{Entries, Table};
use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::engine::zeckendorf::rules::Game;
use crate::engine::zeckendorf::search::alliances::Solution;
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
/// papers write it, or from one set for all three. Further moves and misère play may follow, as in
/// `N also (1,2), (2,1) misère`.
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
        let table = Work::to_the_end(|work| Table::compute(&self.0, size, work));
        Ok((0..size.rows).map(|m| table.row(m).collect()).collect())
    }

    /// Lists the P-positions `(m, n)` of a grid of up to 32,768 × 32,768, in row order.
    ///
    /// ```
    /// use monovariant::{Size, WythoffRules};
    ///
    /// let maharaja: WythoffRules = "N also (1,2), (2,1)".parse()?;
    /// let upper = maharaja.p_positions(Size::square(11))?.filter(|(m, n)| m <= n);
    /// assert!(upper.eq([(0, 0), (1, 3), (2, 6), (4, 5), (7, 10)]));
    /// # Ok::<(), monovariant::Error>(())
    /// ```
    pub fn p_positions(
        &self,
        size: Size,
    ) -> Result<impl Iterator<Item = (usize, usize)> + use<>, Error> {
        let size = size.within(Entries::Outcomes.max_side()).map_err(refusal)?;
        let table = Work::to_the_end(|work| Table::of(Entries::Outcomes, &self.0, size, work));
        let row = move |m| table.zeros_in_row(m).map(|n| (m, n)).collect::<Vec<_>>();
        Ok((0..size.rows).flat_map(row))
    }

    /// Proves how the first `rows` rows of Grundy values repeat, for up to 8192 rows. The list stops
    /// at the first row that has no proof.
    ///
    /// ```
    /// let classic: monovariant::WythoffRules = "N".parse()?;
    /// let row = classic.row_periods(6)?[5];
    /// assert_eq!((row.preperiod, row.period, row.saltus), (27, 24, 24));
    /// # Ok::<(), monovariant::Error>(())
    /// ```
    pub fn row_periods(&self, rows: usize) -> Result<Vec<RowPeriod>, Error> {
        self.periods(Entries::Values, rows)
    }

    /// Does the same for who wins.
    ///
    /// ```
    /// let rules: monovariant::WythoffRules = "{4,6,11,14}".parse()?;
    /// let row = rules.outcome_periods(1)?[0];
    /// assert_eq!((row.preperiod, row.period), (12, 17));
    /// # Ok::<(), monovariant::Error>(())
    /// ```
    pub fn outcome_periods(&self, rows: usize) -> Result<Vec<RowPeriod>, Error> {
        self.periods(Entries::Outcomes, rows)
    }

    fn periods(&self, entries: Entries, rows: usize) -> Result<Vec<RowPeriod>, Error> {
        let size = Size::new(rows, 1).within(wythoff::table::MAX_SIDE).map_err(refusal)?;
        let survey =
            |work: &Work| Survey::of(entries, &self.0, size, ProofBudget::default(), work, |_| {});
        let proved = Work::to_the_end(survey)
            .rows
            .into_iter()
            .map_while(|row| row.certificate.and(row.pattern));
        Ok(proved
            .map(|Pattern { preperiod, period, saltus }| RowPeriod { preperiod, period, saltus })
            .collect())
    }

    /// Says whether two endless grids have the same values everywhere, if that can be proved.
    ///
    /// ```
    /// use monovariant::WythoffRules;
    ///
    /// let rules: WythoffRules = "{1,2}".parse()?;
    /// assert_eq!(rules.same_grid(&"({1,2}, {1,2,4}, {1,2})".parse()?), Some(true));
    /// assert_eq!(rules.same_grid(&"{1,2} also (1,2)".parse()?), Some(false));
    /// # Ok::<(), monovariant::Error>(())
    /// ```
    pub fn same_grid(&self, other: &Self) -> Option<bool> {
        Work::to_the_end(|work| Likeness::of(&self.0, &other.0, work)).differs().map(|it| !it)
    }
}

/// A row is proved to have g(n + period) = g(n) + saltus for every n from the preperiod on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowPeriod {
    /// This is the least that will do.
    pub preperiod: usize,
    /// So is this.
    pub period: usize,
    /// This is 0 for a row that is plainly periodic.
    pub saltus: usize,
}

/// Says whether two sets of moves give one pile the same Grundy values, if that can be proved.
///
/// ```
/// assert_eq!(monovariant::sets_equivalent("2N", "N - {1}")?, Some(true));
/// assert_eq!(monovariant::sets_equivalent("{1,2}", "{1,3}")?, Some(false));
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn sets_equivalent(left: &str, right: &str) -> Result<Option<bool>, Error> {
    let (left, right) = (left.parse().map_err(refusal)?, right.parse().map_err(refusal)?);
    let decide =
        |work: &Work| Equivalence::of(&left, &right, USUAL_PILE, ProofBudget::default(), work);
    Ok(Work::to_the_end(decide).holds())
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

/// Lists the winning moves from a position of the Zeckendorf game, whose total is at most 500. Each is
/// given as the summands that it leaves, largest first.
///
/// ```
/// assert_eq!(monovariant::zeckendorf_winning_moves("2 + 1 + 1")?, [vec![3, 1]]);
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn zeckendorf_winning_moves(sum: &str) -> Result<Vec<Vec<u64>>, Error> {
    let sum: Sum = sum.parse().map_err(refusal)?;
    let game = Game::classic(sum.total().try_into().unwrap_or(u32::MAX)).map_err(refusal)?;
    let (solution, rules) =
        (Solution::of(game, 2, &Work::default()).map_err(refusal)?, game.rules());
    let winning = solution.winning_moves(&rules, &sum.position());
    Ok(winning.iter().map(|(_, left)| rules.summands(left)).collect())
}

/// Lists every winning first bite in Chomp, as `(row, column)` from the poison at `(0, 0)`, sorted.
///
/// ```
/// assert_eq!(monovariant::chomp_winning_moves("8x10".parse()?)?, [(3, 8), (4, 5)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chomp_winning_moves(size: Size) -> Result<Vec<(usize, usize)>, Error> {
    chomp_winning_moves_from(Bar::whole(size).map_err(refusal)?.rows())
}

/// Does the same for any position, given by the lengths of its rows from the poison's.
///
/// ```
/// assert_eq!(monovariant::chomp_winning_moves_from(&[5, 5, 3])?, []);
/// assert_eq!(monovariant::chomp_winning_moves_from(&[3, 1])?, [(0, 2)]);
/// # Ok::<(), monovariant::Error>(())
/// ```
pub fn chomp_winning_moves_from(rows: &[usize]) -> Result<Vec<(usize, usize)>, Error> {
    let bar = Bar::try_from(rows.to_vec()).map_err(refusal)?;
    let solvable = Solvable::new(bar.extent()).map_err(refusal)?;
    let solution = Work::to_the_end(|work| solvable.solve(work));
    let bites = solution.winning_bites(&bar).expect("this bar is the one solved");
    Ok(bites.into_iter().map(Into::into).collect())
}

/// Lists Chomp's P-positions inside a bar, each by the lengths of its rows.
///
/// ```
/// let positions = monovariant::chomp_p_positions("2x3".parse()?)?;
/// assert!(positions.eq([vec![1], vec![2, 1], vec![3, 2]]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chomp_p_positions(size: Size) -> Result<impl Iterator<Item = Vec<usize>>, Error> {
    let solvable = Solvable::new(size).map_err(refusal)?;
    let solution = Work::to_the_end(|work| solvable.solve(work));
    Ok((0..solution.count_losing()).map(move |index| solution.nth_losing(index).into()))
}
