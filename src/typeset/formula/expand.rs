//! Brings a formula down to common TeX: no comments, no synonyms, and no commands of its own. The
//! layout crates could expand definitions, but not within a bound that suits a frame of the window.

use rustc_hash::FxHashMap;

use crate::typeset::macros::{Definition, uncommented};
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
