//! Brings a formula down to common TeX: no comments, no synonyms, and no commands of its own. The
//! layout crates could expand definitions, but not within a bound that suits a frame of the window.

use rustc_hash::FxHashMap;

use crate::typeset::tokens::{self, Reader, is_space, tokens};

/// A formula may be this long, and expanding its commands may add as much again.
const MAX_BYTES: usize = 4000;

/// The layout crates lack these commands. Each has its number of arguments and its meaning.
const SYNONYMS: [(&str, usize, &str); 8] = [
    (r"\mex", 0, r"\operatorname{mex}"),
    (r"\mbox", 0, r"\text"),
    (r"\mathcolor", 0, r"\textcolor"),
    (r"\ensuremath", 1, "#1"),
    (r"\label", 1, ""),
    (r"\qedhere", 0, ""),
    (r"\protect", 0, ""),
    (r"\@", 0, ""),
];

pub fn is_synonym(command: &str) -> bool {
    SYNONYMS.iter().any(|&(name, ..)| name == command)
}

struct Definition<'a> {
    arguments: usize,
    body: Vec<&'a str>,
}

pub fn expanded(source: &str) -> Result<Vec<&str>, String> {
    if source.len() > MAX_BYTES {
        return Err(format!("it is longer than {MAX_BYTES} bytes"));
    }
    let mut defined = FxHashMap::default();
    for (name, arguments, body) in SYNONYMS.into_iter().filter(|(name, ..)| source.contains(name)) {
        defined.insert(name, Definition { arguments, body: tokens(body).collect() });
    }
    let (mut reader, mut out) = (Reader::new(uncommented(source)), Vec::new());
    // A caption can hold many short formulas, so each may grow only in proportion.
    let mut budget = MAX_BYTES.min(8 * source.len());
    while let Some(token) = reader.next() {
        if let Some(definition) = defined.get(token) {
            if tokens::is_word(token) {
                reader.upcoming();
            }
            definition.apply(&mut reader, &mut budget)?;
        } else if let Some((name, definition)) = Definition::read(token, &mut reader)? {
            // The layout of an array looks this one up for itself.
            let is_number = |body: &[&str]| body.len() < 8 && body.concat().parse::<f64>().is_ok();
            if name == r"\arraystretch" && is_number(&definition.body) {
                out.extend([&[r"\def", name, "{"], &definition.body[..], &["}"]].concat());
            }
            defined.insert(name, definition);
        } else if !matches!(token, r"\global" | r"\long") {
            out.push(token);
        }
    }
    // A line break at the very end starts no line.
    while out.pop_if(|token| is_space(token) || *token == r"\\").is_some() {}
    Ok(out)
}

/// A `%` on the last line cannot be a comment, which would have hidden the formula's end.
fn uncommented(source: &str) -> Vec<&str> {
    let mut breaks_left = source.matches('\n').count();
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
    fn read(command: &str, reader: &mut Reader<'a>) -> Result<Option<(&'a str, Self)>, String> {
        let is_def = matches!(command, r"\def" | r"\gdef" | r"\edef" | r"\xdef");
        let is_new = matches!(command, r"\newcommand" | r"\renewcommand" | r"\providecommand");
        if !(is_def || is_new || command == r"\let") {
            return Ok(None);
        }
        let unreadable = || format!("its {command} cannot be read");
        reader.accept("*");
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
        Ok(Some((name, Self { arguments, body: reader.argument()? })))
    }

    /// Replaces the arguments in `reader` with the body, and takes its bytes from `budget`.
    fn apply(&self, reader: &mut Reader<'a>, budget: &mut usize) -> Result<(), String> {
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
