//! Phrases that several tabs use.

use itertools::Itertools;

use crate::engine::soldiers::lattice::Lattice;
use crate::engine::soldiers::rules::{Over, Removal, Rules};
use crate::engine::soldiers::weight::Base;

pub const BOARDS: [(Lattice, &str); 4] = [
    (Lattice::SQUARE, "Square"),
    (Lattice::DIAGONAL, "Square with diagonals"),
    (Lattice::HEXAGONAL, "Hexagonal"),
    (Lattice::CUBIC, "Three dimensions"),
];

/// Says how the rules differ from Conway's, or nothing if they do not.
pub fn differences(rules: Rules) -> String {
    let parts = [
        (rules.lattice == Lattice::DIAGONAL, "diagonal jumps too"),
        (rules.over == Over::Two, "jumps over two"),
        (rules.over == Over::OneOrTwo, "jumps over one or two"),
        (rules.removal == Removal::Optional, "jumped soldiers may stay"),
    ];
    parts.iter().filter(|(holds, _)| *holds).map(|(_, part)| part).join(", ")
}

pub fn base(base: Base) -> &'static str {
    match base {
        Base::Golden => r"$x = \varphi - 1$",
        Base::Tribonacci => "$x + x^2 + x^3 = 1$",
    }
}

pub fn power(distance: u32) -> String {
    match distance {
        0 => "$1$".to_owned(),
        1 => "$x$".to_owned(),
        _ => format!("$x^{{{distance}}}$"),
    }
}

/// `first` is the first level ruled out.
pub fn bound(first: Option<u32>) -> String {
    match first {
        Some(level) => format!("Weight rules out level {level} and above, for any army."),
        None => "Keeping a jumped soldier can raise the sum, so it rules out no level.".to_owned(),
    }
}
