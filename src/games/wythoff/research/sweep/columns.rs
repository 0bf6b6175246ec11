//! The columns of a sweep's table, and the ways to narrow it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::wythoff::research::sweep::finding::{Finding, Repetition};
use crate::engine::wythoff::sets::MoveSet;
use crate::figure::Datum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
pub enum Column {
    Parameter,
    #[default]
    S1,
    S2,
    S3,
    Period,
    Preperiod,
    Largest,
    Pure,
    Outcomes,
    OutcomesPure,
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
    OutcomesPure,
}

impl Filter {
    pub const NAMED: [(Self, &str); 5] = [
        (Self::All, "Every triple"),
        (Self::PurelyPeriodic, "Purely periodic"),
        (Self::CorollaryMisleads, "Corollary misleads"),
        (Self::GridDiffers, "Equivalent, grid differs"),
        (Self::OutcomesPure, "Outcomes purely periodic"),
    ];

    pub fn keeps(self, finding: &Finding) -> bool {
        match self {
            Self::All => true,
            Self::PurelyPeriodic => finding.values.purely_periodic() == Some(true),
            Self::CorollaryMisleads => finding.corollary_misleads == Some(true),
            Self::GridDiffers => finding.grid_differs == Some(true),
            Self::OutcomesPure => finding.outcomes_purely_periodic() == Some(true),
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
            Self::Parameter => "$k$",
            Self::Outcomes => "Outcomes’ period",
            Self::OutcomesPure => "Outcomes pure",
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
            Self::Parameter => "The parameter",
            Self::Outcomes => "The longest period of who wins, among the rows asked for",
            Self::OutcomesPure => {
                "Whether the whole grid of outcomes is purely periodic, and with what period, or \
                 else the first row with a preperiod"
            }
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

    /// "?" is not known, and an empty cell has nothing to report. `rows` were asked for.
    pub fn datum(self, finding: &Finding, rows: usize) -> Datum {
        let (values, outcomes) = (&finding.values, finding.outcomes.as_deref());
        let words = |words: &str| Datum::Text(words.to_owned());
        // Where the budget ran out, the number covers only the rows proved.
        let count = |count: Option<usize>, of: &Repetition| match count {
            Some(count) if of.rows_proved == rows => count.into(),
            Some(count) => format!("{count} or more").into(),
            None => words("?"),
        };
        let pure = |of: &Repetition| match (of.grid_period, of.first_row_with_preperiod) {
            (_, Some(m)) => format!("no, row {m}").into(),
            (Some(period), None) if self == Self::OutcomesPure => format!("yes, {period}").into(),
            (Some(_), None) => words("yes"),
            (None, None) => words("?"),
        };
        match self {
            Self::Parameter => finding.parameter.into(),
            Self::S1 => listed(&[&finding.rules.s1]),
            Self::S2 => listed(&[&finding.rules.s2]),
            Self::S3 => listed(&[&finding.rules.s3]),
            Self::Period => count(values.longest_period, values),
            Self::Preperiod => count(values.longest_preperiod, values),
            Self::Largest => count(finding.largest_value.map(usize::from), values),
            Self::Pure => pure(values),
            Self::Outcomes => outcomes.map(|it| count(it.longest_period, it)).into(),
            Self::OutcomesPure => outcomes.map(pure).into(),
            Self::Corollary => match (finding.corollary_period, finding.corollary_misleads) {
                (Some(period), Some(true)) => format!("{period}, misleads").into(),
                (Some(period), Some(false)) => period.into(),
                (Some(period), None) => format!("{period}, ?").into(),
                (None, Some(_)) => words("none"),
                (None, None) => words("?"),
            },
            Self::Difference => match (finding.first_difference, finding.grid_differs) {
                (Some((m, n)), _) => Datum::formula(format!("({m},{n})")),
                (None, Some(_)) if finding.equivalent_to == finding.rules => Datum::Empty,
                (None, Some(_)) => words("nowhere"),
                (None, None) => words("?"),
            },
            Self::Equivalent => (finding.equivalent_to != finding.rules)
                .then(|| listed(&finding.equivalent_to.sets()))
                .into(),
        }
    }

    /// Returns what the column sorts by. `None` comes last in either direction.
    pub fn key(self, finding: &Finding) -> Option<[usize; 3]> {
        let single = |number| [number, 0, 0];
        let purity = |of: &Repetition| {
            let row = of.first_row_with_preperiod.unwrap_or(usize::MAX);
            of.purely_periodic().map(|_| [row, of.grid_period.unwrap_or(0), 0])
        };
        match self {
            Self::S1 => Some(single(rank(&finding.rules.s1))),
            Self::S2 => Some(single(rank(&finding.rules.s2))),
            Self::S3 => Some(single(rank(&finding.rules.s3))),
            Self::Period => finding.values.longest_period.map(single),
            Self::Preperiod => finding.values.longest_preperiod.map(single),
            Self::Largest => finding.largest_value.map(usize::from).map(single),
            Self::Parameter => finding.parameter.map(single),
            Self::Pure => purity(&finding.values),
            Self::Outcomes => finding.outcomes.as_ref()?.longest_period.map(single),
            Self::OutcomesPure => purity(finding.outcomes.as_ref()?),
            Self::Corollary => finding
                .corollary_period
                .map(|period| [(finding.corollary_misleads == Some(true)).into(), period, 0]),
            Self::Difference => finding.first_difference.map(|(m, n)| [m, n, 0]),
            Self::Equivalent => Some(finding.equivalent_to.sets().map(rank)),
        }
    }
}
