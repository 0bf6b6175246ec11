//! Phrases that several tabs use.

use itertools::Itertools;

use crate::engine::soldiers::lattice::Lattice;
use crate::engine::soldiers::reachability::Obstacle;
use crate::engine::soldiers::rules::{Over, Removal, Rules};
use crate::engine::soldiers::weight::Base;
use crate::figure::{Layer, Switches};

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

pub fn may_speak_of_weight(switches: Switches) -> bool {
    switches.shows(Layer::Number) || switches.shows(Layer::Marks)
}

/// Returns a sentence to append, unless it would give the weights away.
pub fn reason(obstacle: Obstacle, switches: Switches) -> String {
    let is_about_weight = matches!(obstacle, Obstacle::TooLight | Obstacle::SoldiersLeftBehind);
    let may_say = !is_about_weight || may_speak_of_weight(switches);
    if may_say { format!(" {}", obstacle.reason()) } else { String::new() }
}
