//! Commands that a writer defines: for one formula, or for a whole talk.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::tokens::{self, Reader, tokens};

/// A talk's macros may add this much to one text.
const MAX_GROWTH: usize = 40_000;

/// These are the commands of a talk, which work in its words and in its formulas.
#[derive(Default)]
pub struct Macros<'a> {
    defined: FxHashMap<&'a str, Definition<'a>>,
    pub problems: Vec<String>,
}

impl<'a> Macros<'a> {
    /// Reads the definitions in `source`, and has a problem for each line with anything else.
    pub fn new(source: &'a str) -> Self {
        let mut macros = Self::default();
        let mut reader = Reader::new(without_comments(source, usize::MAX));
        while let Some(token) = reader.upcoming().and_then(|_| reader.next()) {
            let problem = match Definition::read(token, &mut reader) {
                Ok(Some((name, definition))) => {
                    macros.defined.insert(name, definition);
                    continue;
                }
                Ok(None) => {
                    let rest: String = reader.by_ref().take_while(|&token| token != "\n").collect();
                    format!(
                        r"{token}{rest:.30} is passed over: only \newcommand, \def and \DeclareMathOperator define macros."
                    )
                }
                Err(cause) => format!("A macro is passed over: {cause}."),
            };
            macros.problems.push(problem);
        }
        macros
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.defined.keys().copied()
    }

    /// Writes the definition of one of [`Macros::names`], to be read again.
    pub fn spelled(&self, name: &str) -> String {
        let Definition { arguments, body } = &self.defined[name];
        let count = if *arguments > 0 { format!("[{arguments}]") } else { String::new() };
        format!(r"\newcommand{{{name}}}{count}{{{}}}", tokens::spelled(body))
    }

    /// Spells out every use of a macro in `text`.
    pub(super) fn expanded<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, String> {
        if !tokens(text).any(|token| self.defined.contains_key(token)) {
            return Ok(text.into());
        }
        let (mut reader, mut out) = (Reader::new(tokens(text).collect()), Vec::new());
        let mut budget = MAX_GROWTH;
        while let Some(token) = reader.next() {
            match self.defined.get(token) {
                Some(definition) => definition.apply(&mut reader, &mut budget)?,
                None => out.push(token),
            }
        }
        Ok(tokens::spelled(&out).into())
    }
}

pub(super) struct Definition<'a> {
    pub arguments: usize,
    pub body: Vec<&'a str>,
}

/// A `%` on a formula's last line cannot be a comment, which would have hidden the formula's end.
pub(super) fn uncommented(source: &str) -> Vec<&str> {
    without_comments(source, source.matches('\n').count())
}

/// A `%` starts a comment only before this many line breaks have passed.
fn without_comments(source: &str, mut breaks_left: usize) -> Vec<&str> {
    let (mut kept, mut in_comment) = (Vec::new(), false);
    for token in tokens(source) {
        match token {
            _ if in_comment => {}
            "%" if breaks_left > 0 => in_comment = true,
            "%" => kept.push(r"\%"),
            _ => kept.push(token),
        }
        if token.ends_with('\n') {
            (breaks_left, in_comment) = (breaks_left - 1, false);
        }
    }
    kept
}

impl<'a> Definition<'a> {
    /// Reads a name and its definition, if `command` is one that defines.
    pub fn read(command: &str, reader: &mut Reader<'a>) -> Result<Option<(&'a str, Self)>, String> {
        let is_def = matches!(command, r"\def" | r"\gdef" | r"\edef" | r"\xdef");
        let is_new = matches!(command, r"\newcommand" | r"\renewcommand" | r"\providecommand");
        let is_operator = command == r"\DeclareMathOperator";
        if !(is_def || is_new || is_operator || command == r"\let") {
            return Ok(None);
        }
        let unreadable = || format!("its {command} cannot be read");
        let is_starred = reader.accept("*");
        let [name] = reader.argument()?[..] else { return Err(unreadable()) };
        let mut arguments = 0;
        if is_def {
            while reader.accept("#") && reader.next().is_some() {
                arguments += 1;
            }
        } else if !is_new {
            reader.accept("=");
        } else if let Some(count) = reader.option()? {
            arguments = count.concat().parse().map_err(|_| unreadable())?;
        }
        if arguments > 9 || (command != r"\let" && reader.upcoming() != Some("{")) {
            return Err(unreadable());
        }
        let mut body = reader.argument()?;
        if is_operator {
            let star = &["*"][..usize::from(is_starred)];
            body = [&[r"\operatorname"], star, &["{"], &body, &["}"]].concat();
        }
        Ok(Some((name, Self { arguments, body })))
    }

    /// Replaces the arguments in `reader` with the body, and takes its bytes from `budget`.
    pub fn apply(&self, reader: &mut Reader<'a>, budget: &mut usize) -> Result<(), String> {
        let arguments: Vec<_> =
            (0..self.arguments).map(|_| reader.argument()).collect::<Result<_, _>>()?;
        let numbered = |digit: &str| arguments.get(digit.parse::<usize>().ok()?.checked_sub(1)?);
        let (mut body, mut out) = (&self.body[..], Vec::new());
        while !body.is_empty() {
            let (piece, rest) = match body {
                ["#", digit, rest @ ..] if let Some(argument) = numbered(digit) => {
                    (&argument[..], rest)
                }
                ["#", "#", rest @ ..] => (&body[..1], rest),
                _ => body.split_at(1),
            };
            let bytes = piece.iter().map(|token| token.len()).sum::<usize>().max(1);
            *budget = budget.checked_sub(bytes).ok_or("its commands expand too far")?;
            out.extend(piece);
            body = rest;
        }
        reader.put_back(out);
        Ok(())
    }
}
