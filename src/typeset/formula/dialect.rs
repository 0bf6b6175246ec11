//! Rewrites common TeX into what the layout crates read rightly, and within bounds.

use std::borrow::Cow;

use ratex_parser::environments::ENVIRONMENTS;
use ratex_types::color::Color;

use super::marks;
use crate::typeset::tokens::{self, Reader};

/// The crates make room for every column that `alignat` announces.
const MAX_COLUMN_PAIRS: usize = 100;
/// The crates read a length again for each of its digits, so long numbers are cut into groups.
const MAX_DIGITS: usize = 50;

/// The crates lack these environments. Each has the TeX that begins and ends one like it.
const STAND_INS: [(&str, &str, &str); 6] = [
    ("flalign", r"\begin{align}", r"\end{align}"),
    ("flalign*", r"\begin{align*}", r"\end{align*}"),
    ("multline", r"\begin{equation}\begin{gathered}", r"\end{gathered}\end{equation}"),
    ("multline*", r"\begin{gather*}", r"\end{gather*}"),
    ("eqnarray", r"\begin{darray}{rcl}", r"\end{darray}"),
    ("eqnarray*", r"\begin{darray}{rcl}", r"\end{darray}"),
];

/// These commands move or hide tokens, so what the crates went on to read could not be checked.
const REFUSED: [&str; 4] = [r"\TextOrMath", r"\noexpand", r"\futurelet", r"\verb"];

pub fn has_environment(name: &str) -> bool {
    ENVIRONMENTS.contains_key(name) || STAND_INS.iter().any(|&(known, ..)| known == name)
}

/// Returns the TeX for the crates, and a warning for each colour that is left out.
pub fn rewritten(formula: &[&str]) -> Result<(String, Vec<String>), String> {
    let mut rewriter = Rewriter {
        reader: Reader::new(formula.to_vec()),
        out: Vec::new(),
        groups: Vec::new(),
        tag: None,
        digits: 0,
        warnings: Vec::new(),
    };
    while let Some(token) = rewriter.reader.next() {
        rewriter.token(token)?;
    }
    rewriter.end_row();
    Ok((tokens::spelled(&rewriter.out), rewriter.warnings))
}

#[derive(PartialEq)]
enum Group {
    Braces,
    Environment,
}

/// A tag or `\notag` may stand anywhere in its row, but the crates want it last.
struct Tag<'a> {
    depth: usize,
    tokens: Vec<Cow<'a, str>>,
}

struct Rewriter<'a> {
    reader: Reader<'a>,
    out: Vec<Cow<'a, str>>,
    groups: Vec<Group>,
    tag: Option<Tag<'a>>,
    digits: usize,
    warnings: Vec<String>,
}

impl<'a> Rewriter<'a> {
    fn token(&mut self, token: &'a str) -> Result<(), String> {
        let is_digit = token.starts_with(|c: char| c.is_ascii_digit());
        self.digits = if is_digit { self.digits + 1 } else { 0 };
        if self.digits > MAX_DIGITS {
            self.out.push("{}".into());
            self.digits = 1;
        }
        match token {
            _ if REFUSED.contains(&token) => return Err(format!("{token} cannot be used so")),
            r"\begin" => return self.begin(),
            r"\end" => return self.end(),
            r"\tag" | r"\notag" | r"\nonumber" => return self.hold_tag(token),
            r"\color" | r"\textcolor" => return self.colours(token, &["black"]),
            r"\colorbox" => return self.colours(token, &["transparent"]),
            r"\fcolorbox" => return self.colours(token, &["black", "transparent"]),
            // These mean nothing outside a web page, and the crates would spell their text backwards.
            r"\htmlClass" | r"\htmlData" | r"\htmlId" => return self.reader.argument().map(drop),
            "{" => self.groups.push(Group::Braces),
            "}" => {
                self.end_row();
                self.groups.pop();
            }
            r"\\" | r"\cr" => self.end_row(),
            // The crates would drop a whole last row for ending in an empty cell.
            "&" if self.reader.upcoming() == Some(r"\end") => self.reader.put_back(vec!["{", "}"]),
            _ => {}
        }
        self.out.push(token.into());
        Ok(())
    }

    /// Reads an environment's name, and returns the TeX that begins and ends it.
    fn environment(&mut self) -> Result<(String, String), String> {
        let name = self.reader.argument()?.concat();
        match STAND_INS.iter().find(|(known, ..)| *known == name) {
            Some(&(_, begin, end)) => Ok((begin.into(), end.into())),
            None if has_environment(&name) => {
                Ok((format!(r"\begin{{{name}}}"), format!(r"\end{{{name}}}")))
            }
            None => Err(format!("there is no environment {name}")),
        }
    }

    fn begin(&mut self) -> Result<(), String> {
        let (mut begin, _) = self.environment()?;
        if begin.contains("alignat") || begin.contains("alignedat") {
            let pairs = self.reader.argument()?.concat().trim().parse::<usize>().ok();
            let pairs = pairs.filter(|&pairs| pairs <= MAX_COLUMN_PAIRS).ok_or_else(|| {
                format!("{begin} takes a number of column pairs, at most {MAX_COLUMN_PAIRS}")
            })?;
            begin += &format!("{{{pairs}}}");
        }
        self.groups.push(Group::Environment);
        self.out.push(begin.into());
        Ok(())
    }

    fn end(&mut self) -> Result<(), String> {
        self.end_row();
        self.groups.pop();
        let (_, end) = self.environment()?;
        self.out.push(end.into());
        Ok(())
    }

    fn hold_tag(&mut self, command: &'a str) -> Result<(), String> {
        let in_environment = self.groups.last() == Some(&Group::Environment);
        let mut tag = vec![Cow::from(command)];
        if command == r"\tag" {
            if self.tag.as_ref().is_some_and(|held| held.tokens.len() > 1) {
                return Err(r"a row has more than one \tag".to_owned());
            }
            let star = if self.reader.accept("*") { "*" } else { "" };
            let words = self.reader.argument()?;
            if words.contains(&r"\tag") {
                return Err(r"a \tag holds another".to_owned());
            }
            let (words, warnings) = rewritten(&words)?;
            self.warnings.extend(warnings);
            tag.push(format!("{star}{{{words}}}").into());
            // An environment keeps a column for its tags.
            tag.splice(..0, (!in_environment).then_some(r"\qquad".into()));
        } else if !in_environment || self.tag.is_some() {
            return Ok(());
        }
        self.tag = Some(Tag { depth: self.groups.len(), tokens: tag });
        Ok(())
    }

    fn end_row(&mut self) {
        if let Some(tag) = self.tag.take_if(|tag| tag.depth == self.groups.len()) {
            self.out.extend(tag.tokens);
        }
    }

    /// Writes `command` with its colours, each of which has a stand-in should it be unknown.
    fn colours(&mut self, command: &'a str, stand_ins: &[&str]) -> Result<(), String> {
        self.out.push(command.into());
        let model = self.reader.option()?.map(|model| model.concat());
        for stand_in in stand_ins {
            let name = self.reader.argument()?.concat();
            let colour = match &model {
                Some(model) => Color::from_model(model.trim(), name.trim()),
                None => mixture(name.trim()),
            };
            let Some(bytes) = colour.map(marks::bytes) else {
                self.warnings.push(format!("The colour {name} is not known, so it is left out."));
                self.out.push(format!("{{{stand_in}}}").into());
                continue;
            };
            self.out.push(format!("{{#{:08x}}}", u32::from_be_bytes(bytes)).into());
        }
        Ok(())
    }
}

/// Reads a colour as xcolor does, where `red!30!blue` is 30% red and `red!30` is mixed with white.
fn mixture(name: &str) -> Option<Color> {
    let named = |name: &str| match name {
        "darkgray" => Some(Color::rgb(0.25, 0.25, 0.25)),
        "lightgray" => Some(Color::rgb(0.75, 0.75, 0.75)),
        "violet" => Some(Color::rgb(0.5, 0.0, 0.5)),
        _ => Color::from_name(name).or_else(|| Color::from_hex(name)),
    };
    let mut parts = name.split('!');
    let mut colour = named(parts.next()?)?;
    while let Some(percent) = parts.next() {
        let share = percent.parse::<f32>().ok().filter(|p| (0.0..=100.0).contains(p))? / 100.0;
        let other = parts.next().map_or(Some(Color::WHITE), named)?;
        let mix = |own: f32, other: f32| own * share + other * (1.0 - share);
        colour = Color::rgb(mix(colour.r, other.r), mix(colour.g, other.g), mix(colour.b, other.b));
    }
    Some(colour)
}
