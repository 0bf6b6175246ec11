//! Turns text with TeX into plain text, for CSV, bookmarks and the names of things.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::latex::sign_for;
use crate::typeset::{self, Align, Content, Weight};

const MAX_DEPTH: usize = 24;

/// Returns `text` with each formula as one would type it in an email, such as `φ^2 ≤ sqrt(7)`.
pub fn plain(text: &str) -> String {
    let mut plain = typeset::plain(text).replace('\u{2060}', "");
    for run in &typeset::layout(text, Weight::Regular, Align::Start, None).runs {
        if let Content::Formula { source, .. } = &run.content {
            let tex = typeset::common_tex(source).unwrap_or_else(|| source.clone());
            let rest = typeset::tokens(&tex).collect::<Vec<_>>().into_iter().peekable();
            let words = Reader { rest, depth: 0 }.group();
            plain = plain.replacen(source, &words, 1);
        }
    }
    plain
}

struct Reader<'a> {
    rest: Peekable<IntoIter<&'a str>>,
    depth: usize,
}

impl Reader<'_> {
    /// Reads up to a closing brace, or to the end.
    fn group(&mut self) -> String {
        let (mut text, mut was_command) = (String::new(), false);
        while self.rest.next_if_eq(&"}").is_none()
            && let Some(token) = self.rest.peek()
        {
            let is_command = token.starts_with('\\');
            let atom = self.atom();
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let would_join = text.ends_with(is_letter) && atom.starts_with(is_letter);
            if would_join && (is_command || was_command) {
                text.push(' ');
            }
            text += &atom;
            was_command = is_command;
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn atom(&mut self) -> String {
        self.depth += 1;
        let text = match self.rest.next() {
            None => String::new(),
            Some(token) if self.depth > MAX_DEPTH => token.to_owned(),
            Some("{") => self.group(),
            Some(script @ ("^" | "_")) => format!("{script}{}", bracketed(self.argument())),
            Some("~" | "&") => " ".to_owned(),
            Some("$") => String::new(),
            Some(token) => token.strip_prefix('\\').map_or(token.to_owned(), |it| self.command(it)),
        };
        self.depth -= 1;
        text
    }

    fn argument(&mut self) -> String {
        while self.rest.next_if(|token| token.trim_ascii().is_empty()).is_some() {}
        self.atom()
    }

    fn command(&mut self, name: &str) -> String {
        match name {
            "frac" | "tfrac" | "dfrac" => {
                format!("{}/{}", bracketed(self.argument()), bracketed(self.argument()))
            }
            "binom" | "tbinom" => format!("C({}, {})", self.argument(), self.argument()),
            "pmod" => format!(" (mod {})", self.argument()),
            "sqrt" if self.rest.next_if_eq(&"[").is_some() => {
                let index: String = self.rest.by_ref().take_while(|&token| token != "]").collect();
                format!("{}^(1/{})", bracketed(self.argument()), bracketed(index))
            }
            "sqrt" | "hat" | "bar" | "tilde" | "vec" | "overline" => {
                format!("{name}({})", self.argument())
            }
            "mathbb" => {
                let letters = self.argument();
                sign_for(&format!("mathbb{{{letters}}}")).map_or(letters, str::to_owned)
            }
            // The argument of one of these is not something to read.
            "begin" | "end" | "color" | "textcolor" | "colorbox" | "hspace" => {
                self.argument();
                " ".to_owned()
            }
            "left" | "right" => {
                self.rest.next_if_eq(&".");
                String::new()
            }
            "operatorname" => self.argument(),
            "!" | "boxed" | "underline" | "limits" => String::new(),
            _ if ["math", "Big", "bigl", "bigr"].iter().any(|kind| name.starts_with(kind)) => {
                String::new()
            }
            "big" | "bigg" | "displaystyle" | "textstyle" => String::new(),
            // Words keep the spaces at their ends.
            _ if name.starts_with("text") => format!(" {} ", self.argument()),
            "," | ":" | ";" | "quad" | "qquad" => " ".to_owned(),
            "\\" => "; ".to_owned(),
            _ => sign_for(name).unwrap_or(name).to_owned(),
        }
    }
}

/// Brackets all but a single number or name.
fn bracketed(text: String) -> String {
    let is_one = |is: fn(char) -> bool| text.chars().all(is);
    if is_one(char::is_numeric) || is_one(|c| c.is_alphabetic() || c == '\'') {
        text
    } else {
        format!("({text})")
    }
}
