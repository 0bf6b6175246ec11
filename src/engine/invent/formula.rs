//! Parses a typed formula with the exmex crate, and evaluates it over intervals.

use std::ops::{Add, Div, Mul, Neg, Sub};

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator};

use super::interval::Interval;
use super::notation::{Rewritten, rewrite};
use super::tokens::tokens;

/// The length is counted in characters.
pub const MAX_LENGTH: usize = 300;
/// Brackets, powers and signs each count as a level of nesting.
pub const MAX_NESTING: usize = 24;

type Function = fn(Interval) -> Interval;

pub const CONSTANTS: [(&str, Interval); 3] =
    [("phi", Interval::PHI), ("pi", Interval::PI), ("e", Interval::E)];

pub const FUNCTIONS: [(&str, Function); 8] = [
    ("sqrt", Interval::sqrt),
    ("abs", Interval::abs),
    ("floor", Interval::floor),
    ("ceil", Interval::ceil),
    ("exp", Interval::exp),
    ("ln", Interval::ln),
    ("log2", |value| value.log(Interval::exact(2.0))),
    ("log10", |value| value.log(Interval::exact(10.0))),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormulaError {
    #[error("the formula is empty")]
    Empty,
    #[error("the formula is longer than the limit of {MAX_LENGTH} characters")]
    TooLong,
    #[error("at character {place}: {fault}")]
    At { place: usize, fault: Fault },
    #[error("the formula cannot be read: {0}")]
    Unreadable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("“{name}” is not a name here; this game has {known}")]
    Name { name: String, known: String },
    #[error("“{0}” has no meaning in a formula")]
    Symbol(char),
    #[error("“{0}” is not a number")]
    Number(String),
    #[error("a number or a name is missing before this")]
    NeedsOperand,
    #[error("put *, ^ or another operator before this number")]
    NeedsOperator,
    #[error("an opening bracket is missing, as in max(a, b)")]
    NeedsBracket,
    #[error("something must follow this")]
    Unfinished,
    #[error("this “{0}” is never closed")]
    Unclosed(char),
    #[error("this “{0}” has no partner")]
    Unopened(char),
    #[error("commas belong only in min, max and mod; write decimals with a point")]
    Comma,
    #[error("mod takes two arguments, as in mod(a, 2)")]
    ModArguments,
    #[error("this is nested past the limit of {MAX_NESTING} levels")]
    TooDeep,
}

impl Fault {
    pub fn at(self, place: usize) -> FormulaError {
        FormulaError::At { place, fault: self }
    }
}

#[derive(Clone, Debug)]
struct Operators;

impl MakeOperators<Interval> for Operators {
    fn make<'a>() -> Vec<Operator<'a, Interval>> {
        // No operator is marked as commutative, or exmex would regroup `k/2*3`.
        let binary = |apply, prio| BinOp { apply, prio, is_commutative: false };
        let mut operators = vec![
            Operator::make_bin("min", binary(Interval::min as fn(_, _) -> _, 0)),
            Operator::make_bin("max", binary(Interval::max, 0)),
            Operator::make_bin("+", binary(Add::add, 1)),
            Operator::make_bin_unary("-", binary(Sub::sub, 1), Neg::neg),
            Operator::make_bin("*", binary(Mul::mul, 2)),
            Operator::make_bin("/", binary(Div::div, 2)),
            Operator::make_bin("mod", binary(Interval::modulo, 2)),
            Operator::make_bin("^", binary(Interval::pow, 3)),
        ];
        operators.extend(FUNCTIONS.map(|(name, function)| Operator::make_unary(name, function)));
        operators.extend(CONSTANTS.map(|(name, value)| Operator::make_constant(name, value)));
        operators
    }
}

#[derive(Clone, Debug)]
pub struct Formula {
    expression: Box<FlatEx<Interval, Operators>>,
    /// For each of exmex's variables, this is its index in the list given to [`Formula::parse`].
    used: Vec<usize>,
    tex: String,
}

impl Formula {
    pub fn parse(text: &str, variables: &[&str]) -> Result<Self, FormulaError> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(FormulaError::TooLong);
        }
        let Rewritten { exmex, tex } = rewrite(&tokens(text, variables)?)?;
        let expression = FlatEx::parse_wo_compile(&exmex)
            .map_err(|error| FormulaError::Unreadable(error.to_string()))?;
        let index = |name: &String| variables.iter().position(|variable| variable == name);
        let used = expression.var_names().iter().filter_map(index).collect();
        Ok(Self { expression: Box::new(expression), used, tex })
    }

    /// Returns the formula as it was understood, without dollar signs.
    pub fn tex(&self) -> &str {
        &self.tex
    }

    /// Returns the indices of the variables that the formula names.
    pub fn used(&self) -> &[usize] {
        &self.used
    }

    /// Evaluates the formula, asking `variable` for the value of the variable at each index.
    pub fn value(&self, variable: impl Fn(usize) -> Interval) -> Interval {
        let values: Vec<Interval> = self.used.iter().map(|&index| variable(index)).collect();
        self.expression.eval(&values).unwrap_or(Interval::UNDEFINED)
    }
}
