//! Splits a formula, as people type or paste it, into tokens.

use super::formula::{CONSTANTS, FUNCTIONS, Fault, FormulaError};
use crate::engine::text::{DECORATIONS, MINUS_SIGNS, SUPERSCRIPT_DIGITS, leading};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// The text is plain decimal digits, perhaps with a point.
    Number(String),
    Constant(&'static str),
    Variable(String),
    Function(&'static str),
    MinOrMax(&'static str),
    /// Both `k mod 2` and `mod(k, 2)` occur.
    Mod,
    Fraction,
    Operator(char),
    Open(char),
    Close(char),
    Bar,
    Comma,
}

/// A word that splits into more names is likelier a misspelling: “piece” is not π·e·c·e.
const MAX_JOINED_NAMES: usize = 3;

/// Returns each token with the place where it starts, counted in characters from 1.
pub fn tokens(text: &str, variables: &[&str]) -> Result<Vec<(usize, Token)>, FormulaError> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let place = text[..text.len() - rest.len()].chars().count() + 1;
        let found = next_tokens(&mut rest, first, variables).map_err(|fault| fault.at(place))?;
        tokens.extend(found.into_iter().map(|token| (place, token)));
    }
    Ok(tokens)
}

fn next_tokens(rest: &mut &str, first: char, variables: &[&str]) -> Result<Vec<Token>, Fault> {
    if first.is_ascii_digit() || first == '.' {
        return number(rest);
    }
    if first.is_alphabetic() {
        return word(rest, variables);
    }
    if first == '⁻' || SUPERSCRIPT_DIGITS.contains(&first) {
        let sign = skip(rest, "⁻").then_some(Token::Operator('-'));
        let raised = take(rest, |c| SUPERSCRIPT_DIGITS.contains(&c)).chars();
        let digits = raised.filter_map(|c| SUPERSCRIPT_DIGITS.iter().position(|&digit| digit == c));
        let power: String = digits.map(|digit| digit.to_string()).collect();
        let power = (!power.is_empty()).then_some(Token::Number(power));
        return Ok([Some(Token::Operator('^')), sign, power].into_iter().flatten().collect());
    }
    if skip(rest, "**") {
        return Ok(vec![Token::Operator('^')]);
    }
    if MINUS_SIGNS.iter().any(|sign| skip(rest, sign)) {
        return Ok(vec![Token::Operator('-')]);
    }
    if DECORATIONS.iter().any(|decoration| skip(rest, decoration)) {
        return Ok(Vec::new());
    }
    *rest = &rest[first.len_utf8()..];
    Ok(vec![match first {
        '+' | '^' => Token::Operator(first),
        '*' | '×' | '·' | '⋅' | '∗' => Token::Operator('*'),
        '/' | '÷' | '∕' | '⁄' => Token::Operator('/'),
        '%' => Token::Mod,
        '√' => Token::Function("sqrt"),
        '½' => Token::Number("0.5".to_owned()),
        '(' | '[' | '{' | '⌊' | '⌈' => Token::Open(first),
        ')' | ']' | '}' | '⌋' | '⌉' => Token::Close(first),
        '|' => Token::Bar,
        ',' | ';' => Token::Comma,
        _ if first == '\\' || first.is_whitespace() => return Ok(Vec::new()),
        _ => return Err(Fault::Symbol(first)),
    }])
}

fn take<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, left) = rest.split_at(leading(rest, wanted).len());
    *rest = left;
    taken
}

fn skip(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|left| *rest = left).is_some()
}

fn number(rest: &mut &str) -> Result<Vec<Token>, Fault> {
    let digits = take(rest, |c| c.is_ascii_digit() || c == '.');
    if digits.parse::<f64>().is_err() {
        return Err(Fault::Number(digits.to_owned()));
    }
    // `2e3` and `2e-3` are scientific notation, but in `2e` and `2e-k` the e is the constant.
    let mut after = *rest;
    if skip(&mut after, "e") || skip(&mut after, "E") {
        let negative = !skip(&mut after, "+") && skip(&mut after, "-");
        let power = take(&mut after, |c| c.is_ascii_digit());
        if !power.is_empty() {
            *rest = after;
            let scale = if negative { '/' } else { '*' };
            let [digits, ten, power] = [digits, "10", power].map(|n| Token::Number(n.to_owned()));
            let (scale, raise) = (Token::Operator(scale), Token::Operator('^'));
            return Ok(vec![Token::Open('('), digits, scale, ten, raise, power, Token::Close(')')]);
        }
    }
    Ok(vec![Token::Number(digits.to_owned())])
}

/// Reads a run of letters, which may be several names with nothing between, as in `xy` or `sqrtk`.
fn word(rest: &mut &str, variables: &[&str]) -> Result<Vec<Token>, Fault> {
    let mut word = take(rest, |c| c.is_alphabetic() || c == '_').to_owned();
    if word.trim_end_matches('_').eq_ignore_ascii_case("log") {
        word = format!("log{}", take(rest, |c| c.is_ascii_digit()));
    }
    let letters: Vec<char> = word.chars().collect();
    let (mut names, mut start) = (Vec::new(), 0);
    while start < letters.len() {
        let longest = (start + 1..=letters.len()).rev().find_map(|end| {
            Some((end, meaning(&String::from_iter(&letters[start..end]), variables)?))
        });
        let Some((end, name)) = longest.filter(|_| names.len() < MAX_JOINED_NAMES) else {
            return Err(Fault::Name { name: word, known: variables.join(", ") });
        };
        names.extend(name);
        start = end;
    }
    Ok(names)
}

/// Returns the tokens that a known name stands for. TeX's `\left` and `\right` stand for none.
fn meaning(name: &str, variables: &[&str]) -> Option<Vec<Token>> {
    let lower = name.to_lowercase();
    let variable = variables.iter().find(|&&variable| variable == name);
    if let Some(variable) = variable.or(variables.iter().find(|v| v.to_lowercase() == lower)) {
        return Some(vec![Token::Variable((*variable).to_owned())]);
    }
    let usual = match lower.as_str() {
        "φ" | "ϕ" | "𝜑" | "𝜙" | "varphi" => "phi",
        "π" => "pi",
        "log" => "ln",
        "ceiling" => "ceil",
        other => other,
    };
    Some(vec![match usual {
        "left" | "right" => return Some(Vec::new()),
        "min" => Token::MinOrMax("min"),
        "max" => Token::MinOrMax("max"),
        "mod" | "bmod" => Token::Mod,
        "frac" | "dfrac" | "tfrac" => Token::Fraction,
        "cdot" | "times" => Token::Operator('*'),
        "lfloor" => Token::Open('⌊'),
        "rfloor" => Token::Close('⌋'),
        "lceil" => Token::Open('⌈'),
        "rceil" => Token::Close('⌉'),
        _ => match CONSTANTS.iter().find(|(name, _)| *name == usual) {
            Some((name, _)) => Token::Constant(name),
            None => Token::Function(FUNCTIONS.iter().find(|(name, _)| *name == usual)?.0),
        },
    }])
}
