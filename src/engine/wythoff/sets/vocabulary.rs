//! The spellings of each symbol that a set is written with, whether typed, pasted or in TeX.

use super::family::Family;
use crate::engine::text::MINUS_SIGNS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number(usize),
    Naturals,
    Even,
    Odd,
    Empty,
    Family(Family),
    Powers,
    Open(char),
    /// This holds the opening character that it matches.
    Close(char),
    Comma,
    /// Two dots make a range, as in `1..5`.
    Through,
    /// Three dots continue a progression, as in `1, 3, ...`.
    Dots,
    /// A dash is a range, an offset or a difference, according to its neighbours.
    Dash,
    Plus,
    /// A product is understood only in `2*N`.
    Times,
    Union,
    Without,
    /// A label is `S =` or `S' =`, or with its number `S_2 =`.
    Label(Option<usize>),
    /// A full stop may end the sentence that a set was copied from.
    Stop,
}

impl Symbol {
    pub fn ends_a_set(self) -> bool {
        matches!(self, Self::Number(_) | Self::Close(_)) || self.names_numbers()
    }

    /// The word "numbers" may follow these.
    pub fn names_numbers(self) -> bool {
        matches!(self, Self::Naturals | Self::Even | Self::Odd | Self::Family(_))
    }
}

/// TeX's spaces and sizes change only how a set looks.
pub const LAYOUT: [&str; 12] = [
    "~", r"\ ", r"\:", r"\quad", r"\qquad", r"\left", r"\right", r"\bigl", r"\bigr", r"\big",
    r"\(", r"\)",
];

/// Three of these in a row are an ellipsis, even with spaces between them.
pub const SINGLE_DOTS: [&str; 7] = [".", "·", "⋅", "∙", "・", "･", r"\cdot"];

pub const NATURALS: [&str; 6] = ["ℕ", "N", r"\N", r"\mathbb{N}", r"\mathbf{N}", r"\mathbb N"];
pub const INTEGERS: [&str; 6] = ["ℤ", "Z", r"\Z", r"\mathbb{Z}", r"\mathbf{Z}", r"\mathbb Z"];
/// These keep only the positive members of the naturals or the integers before them.
pub const POSITIVE: [&str; 11] =
    ["^+", "^{+}", "⁺", "_+", "_{+}", "₊", "_{>0}", "_{> 0}", r"_{\geq 1}", r"_{\ge 1}", ">0"];
/// ℕ* leaves out 0, which is what ℕ means here already.
pub const STARS: [&str; 4] = ["*", "∗", "^*", "^{*}"];

/// Longer spellings come before their prefixes.
pub const SIGNS: &[(&[&str], Symbol)] = &[
    (&["{", r"\{"], Symbol::Open('{')),
    (&["}", r"\}"], Symbol::Close('{')),
    (&["["], Symbol::Open('[')),
    (&["]"], Symbol::Close('[')),
    (&["("], Symbol::Open('(')),
    (&[")"], Symbol::Close('(')),
    (&[",", ";", "、"], Symbol::Comma),
    (&["……", "…", "⋯⋯", "⋯"], Symbol::Dots),
    (&["..=", "..", "～", "〜"], Symbol::Through),
    (&[".", "。"], Symbol::Stop),
    (&MINUS_SIGNS, Symbol::Dash),
    (&["—"], Symbol::Dash),
    (&["+"], Symbol::Plus),
    (&["*", "×", "·", "⋅"], Symbol::Times),
    (&["∪", "|"], Symbol::Union),
    (&["∖"], Symbol::Without),
    (&["ℕ", r"\mathbb{N}", r"\mathbf{N}", r"\mathbb N"], Symbol::Naturals),
    (&["∅", "Ø", "ø"], Symbol::Empty),
];

/// These match plain words and TeX commands alike, in any letter case.
pub const WORDS: &[(&[&str], Symbol)] = &[
    (&["n", "all", "natural", "naturals"], Symbol::Naturals),
    (&["even", "evens"], Symbol::Even),
    (&["odd", "odds"], Symbol::Odd),
    (&["emptyset", "varnothing", "empty", "none"], Symbol::Empty),
    (&["prime", "primes"], Symbol::Family(Family::Primes)),
    (&["square", "squares"], Symbol::Family(Family::Squares)),
    (&["cube", "cubes"], Symbol::Family(Family::Cubes)),
    (&["triangular"], Symbol::Family(Family::Triangular)),
    (&["fibonacci"], Symbol::Family(Family::Fibonacci)),
    (&["power", "powers"], Symbol::Powers),
    (&["dots", "ldots", "cdots", "dotsc"], Symbol::Dots),
    (&["cdot", "times"], Symbol::Times),
    (&["cup", "u", "union"], Symbol::Union),
    (&["setminus", "smallsetminus", "backslash", "except"], Symbol::Without),
    (&["lbrace"], Symbol::Open('{')),
    (&["rbrace"], Symbol::Close('{')),
];
