//! The answers of a sweep by the names that scripts rely on, and conditions on them.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::Plan;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::{MoveSet, SetError};

/// The order is that of a CSV file's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    /// This is the parameter, whatever its letter.
    K,
    Index,
    S1,
    S2,
    S3,
    RowsProved,
    LongestPeriod,
    LongestPreperiod,
    LargestValue,
    FirstRowWithPreperiod,
    PurelyPeriodic,
    CorollaryPeriod,
    CorollaryMisleads,
    EquivalentTo,
    GridDiffers,
    FirstDifferenceM,
    FirstDifferenceN,
    GridFingerprint,
    Rules,
    GridPeriod,
    OutcomeRowsProved,
    OutcomePeriod,
    OutcomePreperiod,
    OutcomeFirstRowWithPreperiod,
    OutcomesPurelyPeriodic,
    OutcomeGridPeriod,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("“{0}” is not a column; they are {names}", names = Field::iter().join(", "))]
    Unknown(String),
    #[error("give each condition a --where of its own")]
    Several,
    #[error("{0} holds numbers, and “{1}” is not one")]
    NotNumber(Field, String),
    #[error("{0} is true or false, not “{1}”")]
    NotTruth(Field, String),
    #[error("{0} can be compared only with = or !=")]
    Unordered(Field),
    #[error("{0}")]
    Set(#[from] SetError),
}

impl Field {
    /// Lists the fields that a sweep gives unless others are asked for.
    pub fn usual(plan: &Plan) -> Vec<Self> {
        let (family, is_parametric) = (&plan.family, plan.family.parametric.is_some());
        let is_usual = |&field: &Self| match field {
            Self::K => is_parametric,
            Self::Rules => is_parametric || family.misere || !family.also.is_empty(),
            _ => field < Self::GridPeriod || plan.outcomes,
        };
        Self::iter().filter(is_usual).collect()
    }

    pub fn is_about_outcomes(self) -> bool {
        self >= Self::OutcomeRowsProved
    }

    /// The value is null if the thing does not exist, or is not known.
    pub fn of(self, finding: &Finding) -> Value {
        let (values, outcomes) = (&finding.values, finding.outcomes.as_deref());
        match self {
            Self::K => finding.parameter.into(),
            Self::Index => finding.index.into(),
            Self::S1 => finding.rules.s1.to_string().into(),
            Self::S2 => finding.rules.s2.to_string().into(),
            Self::S3 => finding.rules.s3.to_string().into(),
            Self::RowsProved => values.rows_proved.into(),
            Self::LongestPeriod => values.longest_period.into(),
            Self::LongestPreperiod => values.longest_preperiod.into(),
            Self::LargestValue => finding.largest_value.into(),
            Self::FirstRowWithPreperiod => values.first_row_with_preperiod.into(),
            Self::PurelyPeriodic => values.purely_periodic().into(),
            Self::CorollaryPeriod => finding.corollary_period.into(),
            Self::CorollaryMisleads => finding.corollary_misleads.into(),
            Self::EquivalentTo if finding.parameter.is_some() => Value::Null,
            Self::EquivalentTo => finding.equivalent_to.to_string().into(),
            Self::GridDiffers => finding.grid_differs.into(),
            Self::FirstDifferenceM => finding.first_difference.map(|(m, _)| m).into(),
            Self::FirstDifferenceN => finding.first_difference.map(|(_, n)| n).into(),
            Self::GridFingerprint => finding.grid_fingerprint.map(|it| it.to_string()).into(),
            Self::Rules => finding.rules.to_string().into(),
            Self::GridPeriod => values.grid_period.into(),
            Self::OutcomeRowsProved => outcomes.map(|it| it.rows_proved).into(),
            Self::OutcomePeriod => outcomes.and_then(|it| it.longest_period).into(),
            Self::OutcomePreperiod => outcomes.and_then(|it| it.longest_preperiod).into(),
            Self::OutcomeFirstRowWithPreperiod => {
                outcomes.and_then(|it| it.first_row_with_preperiod).into()
            }
            Self::OutcomesPurelyPeriodic => finding.outcomes_purely_periodic().into(),
            Self::OutcomeGridPeriod => outcomes.and_then(|it| it.grid_period).into(),
        }
    }

    /// Reads a value of the kind that this field holds, spelt as the field would spell it.
    fn read(self, text: &str) -> Result<Value, FieldError> {
        use Field::{CorollaryMisleads, GridDiffers, OutcomesPurelyPeriodic, PurelyPeriodic};
        Ok(match self {
            _ if text.is_empty() || text == "null" => Value::Null,
            PurelyPeriodic | CorollaryMisleads | GridDiffers | OutcomesPurelyPeriodic => {
                let truth = text.to_lowercase().parse::<bool>();
                truth.map_err(|_| FieldError::NotTruth(self, text.to_owned()))?.into()
            }
            Self::S1 | Self::S2 | Self::S3 => text.parse::<MoveSet>()?.to_string().into(),
            Self::Rules | Self::EquivalentTo => text.parse::<Rules>()?.to_string().into(),
            Self::GridFingerprint => text.into(),
            _ => text
                .parse::<u64>()
                .map_err(|_| FieldError::NotNumber(self, text.to_owned()))?
                .into(),
        })
    }
}

impl FromStr for Field {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        let name = text.trim().to_lowercase().replace('-', "_");
        let named = Self::iter().find(|field| field.to_string() == name);
        named.ok_or_else(|| FieldError::Unknown(text.trim().to_owned()))
    }
}

/// A condition is read from text such as `longest_period>100`. A bare name means that it is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub field: Field,
    /// The field's value must stand in one of these orders to `value`.
    orders: &'static [Ordering],
    value: Value,
}

/// Longer signs come before their prefixes.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

fn tests_equality(orders: &[Ordering]) -> bool {
    orders.contains(&Less) == orders.contains(&Greater)
}

impl Condition {
    /// What is not known is neither less nor more than any number.
    pub fn holds(&self, finding: &Finding) -> bool {
        let own = self.field.of(finding);
        match own.as_u64().zip(self.value.as_u64()) {
            Some((own, other)) => self.orders.contains(&own.cmp(&other)),
            None => tests_equality(self.orders) && (own == self.value) == (self.orders == [Equal]),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = SIGNS.iter().rfind(|(_, orders)| *orders == self.orders).map_or("", |it| it.0);
        write!(f, "{}{sign}{}", self.field, cell(&self.value))
    }
}

/// Writes a field's value as it stands in CSV.
pub fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

impl FromStr for Condition {
    type Err = FieldError;

    fn from_str(text: &str) -> Result<Self, FieldError> {
        if text.contains(" and ") || text.contains("&&") {
            return Err(FieldError::Several);
        }
        let split = SIGNS.iter().find_map(|&(sign, orders)| Some((text.split_once(sign)?, orders)));
        let ((name, value), orders) = split.unwrap_or(((text, "true"), &[Equal]));
        let field: Field = name.parse()?;
        let value = field.read(value.trim())?;
        if value.is_number() || tests_equality(orders) {
            Ok(Self { field, orders, value })
        } else {
            Err(FieldError::Unordered(field))
        }
    }
}
