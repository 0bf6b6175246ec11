//! Cuts TeX into tokens: a command with its backslash, or one character.

use crate::engine::text::leading;

/// The tokens add up to `tex`, so spaces and comments are among them.
pub fn tokens(mut tex: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token = first(tex)?;
        tex = &tex[token.len()..];
        Some(token)
    })
}

pub fn first(tex: &str) -> Option<&str> {
    let letter = |text: &str| text.chars().next().map(char::len_utf8);
    let length = match tex.strip_prefix('\\') {
        None => letter(tex)?,
        Some(rest) => match leading(rest, |c| c.is_ascii_alphabetic()) {
            "" => 1 + letter(rest).unwrap_or(0),
            name @ "verb" => 1 + name.len() + verbatim_length(&rest[name.len()..]).unwrap_or(0),
            name => 1 + name.len(),
        },
    };
    Some(&tex[..length])
}

/// What `\verb` quotes is part of its token, since nothing in it has a meaning.
fn verbatim_length(tex: &str) -> Option<usize> {
    let quoted = tex.strip_prefix('*').unwrap_or(tex);
    let quote = quoted.chars().next().filter(|&c| c.is_ascii_punctuation() && c != '@')?;
    let end = 1 + quoted[1..].find([quote, '\n'])?;
    quoted[end..].starts_with(quote).then_some(tex.len() - quoted.len() + end + 1)
}

pub fn is_space(token: &str) -> bool {
    token.trim_ascii().is_empty()
}

/// A word is a command that is named by letters.
pub fn is_word(token: &str) -> bool {
    let name = token.strip_prefix('\\').unwrap_or_default();
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Joins tokens into TeX that is cut into the same tokens again, but for spaces after commands.
pub fn spelled(tokens: &[impl AsRef<str>]) -> String {
    let (mut tex, mut after_word) = (String::new(), false);
    for token in tokens.iter().map(AsRef::as_ref) {
        if after_word && token.starts_with(|c: char| c.is_ascii_alphabetic() || c == '@') {
            tex.push(' ');
        }
        tex.push_str(token);
        after_word = is_word(token);
    }
    tex
}

/// Hands out tokens one at a time or as arguments, and takes back what a command expands to.
pub struct Reader<'a> {
    reversed: Vec<&'a str>,
}

impl<'a> Iterator for Reader<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.reversed.pop()
    }
}

impl<'a> Reader<'a> {
    pub fn new(mut tokens: Vec<&'a str>) -> Self {
        tokens.reverse();
        Self { reversed: tokens }
    }

    pub fn put_back(&mut self, tokens: Vec<&'a str>) {
        self.reversed.extend(tokens.into_iter().rev());
    }

    /// Skips spaces, and shows the token after them.
    pub fn upcoming(&mut self) -> Option<&'a str> {
        while self.reversed.pop_if(|token| is_space(token)).is_some() {}
        self.reversed.last().copied()
    }

    /// Reads `token` if it is the next after any spaces.
    pub fn accept(&mut self, token: &str) -> bool {
        self.upcoming() == Some(token) && self.next().is_some()
    }

    /// Reads one token, or a group without its braces.
    pub fn argument(&mut self) -> Result<Vec<&'a str>, String> {
        if self.accept("{") {
            return self.until("}");
        }
        let token = self.next().filter(|&token| token != "}");
        Ok(vec![token.ok_or("a command lacks an argument")?])
    }

    /// Reads an argument in square brackets, if there is one.
    pub fn option(&mut self) -> Result<Option<Vec<&'a str>>, String> {
        self.accept("[").then(|| self.until("]")).transpose()
    }

    fn until(&mut self, close: &str) -> Result<Vec<&'a str>, String> {
        let (mut inside, mut depth) = (Vec::new(), 0);
        for token in self {
            match token {
                _ if token == close && depth == 0 => return Ok(inside),
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
            inside.push(token);
        }
        Err(format!("a {close} is missing"))
    }
}
