//! Decides whether pdflatex can set a formula. The typesetter on screen accepts much that LaTeX
//! does not, and a title must never run commands in someone's paper, so a formula is parsed against
//! a short list of safe commands and written out afresh.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::{symbols, words};
use crate::typeset;

const MAX_DEPTH: usize = 24;

/// Returns the formula as LaTeX that is sure to compile, if it uses only known commands.
pub fn rewritten(source: &str) -> Option<String> {
    let tex = typeset::common_tex(source)?;
    let rest = typeset::tokens(&tex).collect::<Vec<_>>().into_iter().peekable();
    let mut parser = Parser { rest, out: String::new(), depth: 0 };
    while parser.rest.peek().is_some() {
        parser.atom()?;
    }
    Some(parser.out.trim_end_matches(' ').to_owned())
}

struct Parser<'a> {
    rest: Peekable<IntoIter<&'a str>>,
    out: String,
    depth: usize,
}

impl Parser<'_> {
    fn skip_spaces(&mut self) {
        while self.rest.next_if(|token| token.trim_ascii().is_empty()).is_some() {}
    }

    /// Reads the brace that opens an argument, if it has one.
    fn opens_group(&mut self) -> bool {
        self.skip_spaces();
        self.rest.next_if_eq(&"{").is_some()
    }

    fn atom(&mut self) -> Option<()> {
        self.depth += 1;
        (self.depth < MAX_DEPTH).then_some(())?;
        let token = self.rest.next()?;
        match token.chars().next()? {
            '\\' => self.command(&token[1..])?,
            '{' => self.enclosed('{', "}")?,
            script @ ('^' | '_') => {
                self.out.push(script);
                self.argument()?;
            }
            // To TeX, a space between a prime and a superscript makes two superscripts.
            '\'' => {
                self.out.push('\'');
                self.skip_spaces();
            }
            space if space.is_ascii_whitespace() => self.out.push(' '),
            plain if plain.is_ascii_alphanumeric() || "+-*/=<>()[]|.,:;!?~".contains(plain) => {
                self.out.push(plain);
            }
            sign => self.out.extend([symbols::in_formula(sign)?, " "]),
        }
        self.depth -= 1;
        Some(())
    }

    /// Writes what stands between `open`, which has been read, and `close`.
    fn enclosed(&mut self, open: char, close: &str) -> Option<()> {
        self.out.push(open);
        while self.rest.next_if(|&token| token == close).is_none() {
            self.atom()?;
        }
        self.out.push_str(close);
        Some(())
    }

    /// An argument is always written in braces, without which LaTeX fails on `x^\sqrt2`.
    fn argument(&mut self) -> Option<()> {
        if self.opens_group() {
            return self.enclosed('{', "}");
        }
        self.out.push('{');
        self.atom()?;
        self.out.push('}');
        Some(())
    }

    /// Reads an argument that holds only letters that `fit`.
    fn letters(&mut self, fit: impl Fn(char) -> bool) -> Option<String> {
        let fits = |token: &&str| token.chars().all(&fit);
        if !self.opens_group() {
            return self.rest.next_if(fits).map(String::from);
        }
        let letters = std::iter::from_fn(|| self.rest.next_if(fits)).collect();
        self.rest.next_if_eq(&"}").map(|_| letters)
    }

    /// Writes an argument that holds words, and perhaps formulas among them.
    fn words(&mut self) -> Option<()> {
        self.opens_group().then_some(())?;
        self.out.push('{');
        loop {
            match self.rest.next()? {
                "}" => break,
                "$" => self.enclosed('$', "$")?,
                "{" => return None,
                kept @ ("~" | r"\%" | r"\&" | r"\#" | r"\_" | r"\{" | r"\}" | r"\," | r"\ ") => {
                    self.out.push_str(kept);
                }
                space if space.trim_ascii().is_empty() => self.out.push(' '),
                letter => self.out.push_str(&words::letter(letter.parse().ok()?)?),
            }
        }
        self.out.push('}');
        Some(())
    }

    fn command(&mut self, name: &str) -> Option<()> {
        let is_accent = matches!(name, "hat" | "bar" | "tilde" | "vec" | "dot");
        // TeX drops braces around a lone accent, which can leave it with two superscripts.
        if is_accent && self.out.ends_with('{') {
            self.out.push_str("{}");
        }
        self.out.extend(["\\", name]);
        match name {
            "{" | "}" | "|" | "," | ":" | ";" | "!" | "#" | "%" | "&" | "_" => {}
            " " => self.out.push_str("{}"),
            "frac" | "tfrac" | "dfrac" | "binom" | "tbinom" | "overset" | "underset" => {
                self.argument()?;
                self.argument()?;
            }
            "sqrt" => {
                self.skip_spaces();
                (self.rest.peek() != Some(&"[")).then(|| self.argument())??;
            }
            "mathrm" | "mathbf" | "mathit" | "mathsf" | "mathtt" | "overline" | "underline"
            | "pmod" | "boxed" => self.argument()?,
            _ if is_accent => self.argument()?,
            "mathbb" | "mathcal" | "operatorname" => {
                let fits = |c: char| {
                    c.is_ascii_uppercase() || name == "operatorname" && c.is_ascii_lowercase()
                };
                let letters = self.letters(fits)?;
                self.out.extend(["{", &letters, "}"]);
            }
            "text" | "textrm" | "textbf" | "textit" | "textsf" | "texttt" => self.words()?,
            // The typesetter has already checked that these pair up.
            "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" => {
                self.delimiter()?
            }
            _ => symbols::is_plain(name).then_some(())?,
        }
        Some(())
    }

    fn delimiter(&mut self) -> Option<()> {
        self.skip_spaces();
        let known = |token: &&str| match token.strip_prefix('\\') {
            Some(name) => matches!(name, "{" | "}" | "|") || symbols::is_delimiter(name),
            None => "()[]|./".contains(token),
        };
        self.out.push_str(self.rest.next().filter(known)?);
        Some(())
    }
}
