//! Decides whether pdflatex can set a formula. The typesetter on screen accepts much that LaTeX
//! does not, and a title must never run commands in someone's paper, so a formula is parsed against
//! a short list of safe commands and written out afresh.

use std::iter::Peekable;
use std::str::Chars;

use super::{symbols, words};

const MAX_DEPTH: usize = 24;

/// Returns the formula as LaTeX that is sure to compile, if it uses only known commands.
pub fn rewritten(source: &str) -> Option<String> {
    let mut parser = Parser { rest: source.chars().peekable(), out: String::new(), depth: 0 };
    while parser.rest.peek().is_some() {
        parser.atom()?;
    }
    Some(parser.out.trim_end_matches(' ').to_owned())
}

struct Parser<'a> {
    rest: Peekable<Chars<'a>>,
    out: String,
    depth: usize,
}

impl Parser<'_> {
    fn skip_spaces(&mut self) {
        while self.rest.next_if(char::is_ascii_whitespace).is_some() {}
    }

    fn atom(&mut self) -> Option<()> {
        self.depth += 1;
        (self.depth < MAX_DEPTH).then_some(())?;
        match self.rest.next()? {
            '\\' => self.command()?,
            '{' => self.group()?,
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

    /// The opening brace has been read.
    fn group(&mut self) -> Option<()> {
        self.out.push('{');
        while self.rest.next_if_eq(&'}').is_none() {
            self.atom()?;
        }
        self.out.push('}');
        Some(())
    }

    /// An argument is always written in braces, without which LaTeX fails on `x^\sqrt2`.
    fn argument(&mut self) -> Option<()> {
        self.skip_spaces();
        if self.rest.next_if_eq(&'{').is_some() {
            return self.group();
        }
        self.out.push('{');
        self.atom()?;
        self.out.push('}');
        Some(())
    }

    /// Reads an argument that holds only words.
    fn words(&mut self) -> Option<String> {
        self.skip_spaces();
        if self.rest.next_if_eq(&'{').is_none() {
            return self.rest.next_if(char::is_ascii_alphanumeric).map(String::from);
        }
        let words = std::iter::from_fn(|| self.rest.next_if(|&c| !r"{}\$%~".contains(c))).collect();
        self.rest.next_if_eq(&'}').map(|_| words)
    }

    /// The backslash has been read.
    fn name(&mut self) -> Option<String> {
        let name: String =
            std::iter::from_fn(|| self.rest.next_if(char::is_ascii_alphabetic)).collect();
        if name.is_empty() { self.rest.next().map(String::from) } else { Some(name) }
    }

    fn command(&mut self) -> Option<()> {
        let name = self.name()?;
        let is_accent = matches!(&*name, "hat" | "bar" | "tilde" | "vec" | "dot");
        // TeX drops braces around a lone accent, which can leave it with two superscripts.
        if is_accent && self.out.ends_with('{') {
            self.out.push_str("{}");
        }
        self.out.extend(["\\", &name]);
        match &*name {
            "{" | "}" | "|" | "," | ":" | ";" | "!" | "#" | "%" | "&" | "_" => {}
            " " => self.out.push_str("{}"),
            "frac" | "tfrac" | "dfrac" | "binom" | "tbinom" | "overset" | "underset" => {
                self.argument()?;
                self.argument()?;
            }
            "sqrt" => {
                self.skip_spaces();
                (self.rest.peek() != Some(&'[')).then(|| self.argument())??;
            }
            "mathrm" | "mathbf" | "mathit" | "mathsf" | "mathtt" | "overline" | "underline"
            | "pmod" | "boxed" => self.argument()?,
            _ if is_accent => self.argument()?,
            "mathbb" | "mathcal" | "operatorname" => {
                let fits = |c: char| {
                    c.is_ascii_uppercase() || name == "operatorname" && c.is_ascii_lowercase()
                };
                let letters = self.words().filter(|letters| letters.chars().all(fits))?;
                self.out.extend(["{", &letters, "}"]);
            }
            "text" | "textrm" | "textbf" | "textit" | "textsf" | "texttt" => {
                let words: String =
                    self.words()?.chars().map(words::letter).collect::<Option<_>>()?;
                self.out.extend(["{", &words, "}"]);
            }
            // The typesetter has already checked that these pair up.
            "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" => {
                self.delimiter()?
            }
            _ => symbols::is_plain(&name).then_some(())?,
        }
        Some(())
    }

    fn delimiter(&mut self) -> Option<()> {
        self.skip_spaces();
        match self.rest.next()? {
            '\\' => {
                let known = |name: &String| "{}|".contains(name) || symbols::is_delimiter(name);
                let name = self.name().filter(known)?;
                self.out.extend(["\\", &name]);
            }
            plain => self.out.push(Some(plain).filter(|&c| "()[]|./".contains(c))?),
        }
        Some(())
    }
}
