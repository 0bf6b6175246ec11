//! Spells signs in ASCII, which every program reads alike whatever encoding it assumes.

use super::latex::in_formula;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋";
const LEVEL: &str = "0123456789-";

/// Words in other alphabets are left as they are.
pub fn ascii_signs(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let letters: Vec<char> = text.chars().collect();
    let mut ascii = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let (before, after) = (letters[..at].last().copied(), letters.get(at + 1).copied());
        let is_beside = |is: fn(char) -> bool| [before, after].map(|other| other.is_some_and(is));
        if letter.is_ascii() || is_greek(letter) && is_beside(is_greek).contains(&true) {
            ascii.push(letter);
        } else if let Some((mark, level)) = script(letter) {
            if before.and_then(script).is_none_or(|(earlier, _)| earlier != mark) {
                ascii.push(mark);
            }
            ascii.push(level);
        } else if let Some(sign) = sign(letter) {
            ascii += sign;
        } else if let Some(name) = name(letter) {
            let touches = is_beside(|other| other.is_ascii_alphabetic());
            let [left, right] = touches.map(|touches| if touches { " " } else { "" });
            ascii.extend([left, name, right]);
        } else {
            ascii.push(letter);
        }
    }
    ascii
}

fn is_greek(letter: char) -> bool {
    matches!(letter, 'Ά'..='ώ')
}

fn script(letter: char) -> Option<(char, char)> {
    [('^', RAISED), ('_', LOWERED)].into_iter().find_map(|(mark, signs)| {
        let (_, level) = signs.chars().zip(LEVEL.chars()).find(|&(sign, _)| sign == letter)?;
        Some((mark, level))
    })
}

fn sign(letter: char) -> Option<&'static str> {
    Some(match letter {
        '−' | '–' | '∖' => "-",
        '—' => "--",
        '×' => "x",
        '·' | '⋅' => "*",
        '÷' => "/",
        '±' => "+/-",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '≈' | '∼' => "~",
        '≡' => "==",
        '→' => "->",
        '←' => "<-",
        '↔' => "<->",
        '⇒' => "=>",
        '⇔' => "<=>",
        '…' => "...",
        '‘' | '’' | '′' => "'",
        '“' | '”' => "\"",
        '⌊' => "floor(",
        '⌈' => "ceil(",
        '⌋' | '⌉' => ")",
        // A set of moves reads back with this sign.
        '∪' => "|",
        '∅' => "{}",
        '\u{a0}' | '\u{2009}' | '\u{202f}' => " ",
        _ => return None,
    })
}

/// A sign with no likeness in ASCII goes by the name of its command.
fn name(letter: char) -> Option<&'static str> {
    let command = in_formula(letter)?.trim_start_matches('\\').trim_start_matches("var");
    Some(match command.trim_start_matches("mathbb{").trim_end_matches('}') {
        "oplus" => "xor",
        "infty" => "infinity",
        name => name,
    })
}
