//! The columns of a sweep's table, and the ways to narrow it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::sets::MoveSet;
use crate::figure::Datum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
pub enum Column {
    #[default]
    S1,
    S2,
    S3,
    Period,
    Preperiod,
    Largest,
    Pure,
    Corollary,
    Difference,
    Equivalent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    All,
    PurelyPeriodic,
    CorollaryMisleads,
    GridDiffers,
}

impl Filter {
    pub const NAMED: [(Self, &str); 4] = [
        (Self::All, "Every triple"),
        (Self::PurelyPeriodic, "Purely periodic"),
        (Self::CorollaryMisleads, "Corollary misleads"),
        (Self::GridDiffers, "Equivalent, grid differs"),
    ];

    pub fn keeps(self, finding: &Finding) -> bool {
        match self {
            Self::All => true,
            Self::PurelyPeriodic => finding.purely_periodic == Some(true),
            Self::CorollaryMisleads => finding.corollary_misleads == Some(true),
            Self::GridDiffers => finding.grid_differs == Some(true),
        }
    }
}

/// Reads a finite set's members as bits, which orders subsets as their family does.
fn rank(set: &MoveSet) -> usize {
    let members = set.as_finite().unwrap_or_default();
    members.iter().take_while(|&&take| take < 32).map(|take| 1 << take).sum()
}

/// Writes sets as one cell of a table.
pub fn listed(sets: &[&MoveSet]) -> Datum {
    Datum::Formula {
        typed: sets.iter().map(|set| set.to_string().replace(", ", ",")).join(", "),
        tex: sets.iter().map(|set| set.tex()).join(", "),
    }
}

impl Column {
    pub fn heading(self) -> &'static str {
        match self {
            Self::S1 => "$S_1$",
            Self::S2 => "$S_2$",
            Self::S3 => "$S_3$",
            Self::Period => "Period",
            Self::Preperiod => "Preperiod",
            Self::Largest => "Largest",
            Self::Pure => "Pure",
            Self::Corollary => "Corollary",
            Self::Difference => "Differs at",
            Self::Equivalent => "Equivalent to",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::S1 | Self::S2 | Self::S3 => "The set of moves",
            Self::Period => "The longest period among the rows asked for",
            Self::Preperiod => "The longest preperiod among the rows asked for",
            Self::Largest => "The largest value in the rows asked for",
            Self::Pure => {
                "Whether the whole grid is purely periodic, or else the first row with a preperiod"
            }
            Self::Corollary => "The period that passes the paper's test, and whether it misleads",
            Self::Difference => {
                "The first cell that differs from the grid of the equivalent triple. “Nowhere” is \
                 proved, and “?” means that none was found"
            }
            Self::Equivalent => {
                "The family's first triple that is equivalent pile by pile, if it is another"
            }
        }
    }

    /// "?" is not known, and an empty cell has nothing to report.
    pub fn datum(self, finding: &Finding) -> Datum {
        let words = |words: &str| Datum::Text(words.to_owned());
        // Where the budget ran out, the number covers only the rows proved.
        let count = |count: Option<usize>| match (count, finding.grid_fingerprint) {
            (Some(count), Some(_)) => count.into(),
            (Some(count), None) => format!("{count} or more").into(),
            (None, _) => words("?"),
        };
        match self {
            Self::S1 => listed(&[&finding.s1]),
            Self::S2 => listed(&[&finding.s2]),
            Self::S3 => listed(&[&finding.s3]),
            Self::Period => count(finding.longest_period),
            Self::Preperiod => count(finding.longest_preperiod),
            Self::Largest => count(finding.largest_value.map(usize::from)),
            Self::Pure => match (finding.purely_periodic, finding.first_row_with_preperiod) {
                (_, Some(m)) => format!("no, row {m}").into(),
                (Some(_), None) => words("yes"),
                (None, None) => words("?"),
            },
            Self::Corollary => match (finding.corollary_period, finding.corollary_misleads) {
                (Some(period), Some(true)) => format!("{period}, misleads").into(),
                (Some(period), Some(false)) => period.into(),
                (Some(period), None) => format!("{period}, ?").into(),
                (None, Some(_)) => words("none"),
                (None, None) => words("?"),
            },
            Self::Difference => match (finding.first_difference(), finding.grid_differs) {
                (Some((m, n)), _) => Datum::formula(format!("({m},{n})")),
                (None, Some(_)) if finding.equivalent_to == finding.rules() => Datum::Empty,
                (None, Some(_)) => words("nowhere"),
                (None, None) => words("?"),
            },
            Self::Equivalent => (finding.equivalent_to != finding.rules())
                .then(|| listed(&finding.equivalent_to.sets()))
                .into(),
        }
    }

    /// Returns what the column sorts by. `None` comes last in either direction.
    pub fn key(self, finding: &Finding) -> Option<[usize; 3]> {
        let single = |number| [number, 0, 0];
        match self {
            Self::S1 => Some(single(rank(&finding.s1))),
            Self::S2 => Some(single(rank(&finding.s2))),
            Self::S3 => Some(single(rank(&finding.s3))),
            Self::Period => finding.longest_period.map(single),
            Self::Preperiod => finding.longest_preperiod.map(single),
            Self::Largest => finding.largest_value.map(usize::from).map(single),
            Self::Pure => finding
                .purely_periodic
                .map(|_| single(finding.first_row_with_preperiod.unwrap_or(usize::MAX))),
            Self::Corollary => finding
                .corollary_period
                .map(|period| [(finding.corollary_misleads == Some(true)).into(), period, 0]),
            Self::Difference => finding.first_difference().map(|(m, n)| [m, n, 0]),
            Self::Equivalent => Some(finding.equivalent_to.sets().map(rank)),
        }
    }
}
