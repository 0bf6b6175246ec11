//! Takes the formulas and LaTeX commands out of some words, so that Markdown does not see them.

use unicode_normalization::UnicodeNormalization;

use super::{Scope, signs};
use crate::engine::text::leading;
use crate::typeset::{formulas, literal, tokens};

/// A command's placeholder is this private letter plus its index. Markdown takes it for a letter.
const FIRST_PLACEHOLDER: u32 = 0xf0000;

const BOXED: [&str; 13] = [
    "theorem",
    "lemma",
    "proposition",
    "corollary",
    "conjecture",
    "claim",
    "definition",
    "example",
    "remark",
    "question",
    "problem",
    "exercise",
    "fact",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    Bold,
    Italic,
    /// Italics within italics are upright.
    Contrast,
    Accent,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Environment {
    Bullets,
    Numbers,
    /// The box is headed by this word, unless it is empty.
    Boxed(String),
    Proof,
    Centre,
}

pub enum Command {
    /// This is text with TeX, to be shown as it is.
    Text(String),
    OpenGroup,
    CloseGroup,
    /// The stress lasts to the end of the group.
    Stress(Stress),
    LineBreak,
    NewParagraph,
    Pause,
    /// With a name, the words up to [`Command::EndName`] are that name.
    Begin {
        environment: Environment,
        has_name: bool,
    },
    EndName,
    /// Each item of the list that has just begun takes a press.
    OneByOne,
    End,
    Item(Option<String>),
}

pub fn index_of(placeholder: char) -> Option<usize> {
    u32::from(placeholder).checked_sub(FIRST_PLACEHOLDER).map(|index| index as usize)
}

struct Scanner<'a> {
    source: &'a str,
    at: usize,
    markdown: String,
    commands: Vec<Command>,
    problems: &'a mut Vec<String>,
    /// Each open brace or bracket is kept with its closing sign and what that does.
    open: Vec<(&'static str, Command)>,
    environments: Vec<&'a str>,
    /// The Markdown list that is under way is indented this far.
    list_indent: Option<usize>,
    is_in_quotes: bool,
}

/// Returns the Markdown, and the commands that its placeholders stand for.
pub fn take_out(source: &str, scope: Scope, problems: &mut Vec<String>) -> (String, Vec<Command>) {
    let mut scanner = Scanner {
        source,
        at: 0,
        markdown: String::new(),
        commands: Vec::new(),
        problems,
        open: Vec::new(),
        environments: Vec::new(),
        list_indent: None,
        is_in_quotes: false,
    };
    let mut formulas = formulas(source).into_iter().map(|(range, _)| range).peekable();
    scanner.begin_line(scope);
    while let Some(token) = tokens::first(scanner.rest()) {
        // A formula in an argument that was read whole has been passed already.
        while formulas.next_if(|range| range.start < scanner.at).is_some() {}
        if let Some(range) = formulas.next_if(|range| range.start == scanner.at) {
            scanner.at = range.end;
            scanner.push(Command::Text(source[range].to_owned()));
            continue;
        }
        scanner.at += token.len();
        scanner.token(token);
        if token == "\n" {
            scanner.begin_line(scope);
        }
    }
    if let Some(name) = scanner.environments.last() {
        scanner.problems.push(format!(r"\begin{{{name}}} has no \end."));
    } else if !scanner.open.is_empty() {
        scanner.problems.push("A brace or a bracket is never closed.".into());
    }
    (scanner.markdown, scanner.commands)
}

fn starts_item(line: &str) -> bool {
    let digits = leading(line, |c| c.is_ascii_digit()).len();
    let signs: &[char] = if digits > 0 { &['.', ')'] } else { &['-', '*', '+'] };
    line[digits..].strip_prefix(signs).is_some_and(|after| after.starts_with([' ', '\t']))
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn push(&mut self, command: Command) {
        self.markdown.extend(char::from_u32(FIRST_PLACEHOLDER + self.commands.len() as u32));
        self.commands.push(command);
    }

    fn as_typed(&mut self, words: &str) {
        self.push(Command::Text(literal(words)));
    }

    fn accept(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    fn skip_spaces(&mut self) -> usize {
        let spaces = leading(self.rest(), |c| c == ' ' || c == '\t');
        self.at += spaces.len();
        spaces.len() + 3 * spaces.matches('\t').count()
    }

    /// Reads what stands between two signs on this line, if the first comes next.
    fn between(&mut self, open: char, close: char) -> Option<&'a str> {
        let (inside, _) = self.rest().lines().next()?.strip_prefix(open)?.split_once(close)?;
        self.at += inside.len() + 2;
        Some(inside)
    }

    /// Indenting means something only within a list, where Markdown would see code anywhere else.
    /// A line that is not indented ends the list, where Markdown would add it to the last item.
    fn begin_line(&mut self, scope: Scope) {
        let indent = self.skip_spaces();
        let line = self.rest().lines().next().unwrap_or_default();
        if scope == Scope::Line {
            return self.as_typed("");
        }
        let stays_in_list = line.is_empty() || line.trim_end() == r"\pause";
        match self.list_indent {
            None if starts_item(line) => {
                self.list_indent = Some(indent);
                self.markdown.push('\n');
            }
            Some(least) if indent > least || starts_item(line) || stays_in_list => {
                self.markdown += &" ".repeat(indent.saturating_sub(least));
            }
            Some(_) => {
                self.list_indent = None;
                self.markdown.push('\n');
            }
            None => {}
        }
    }

    fn token(&mut self, token: &'a str) {
        match token {
            "{" => self.open_group(None),
            _ if let Some((_, closing)) = self.open.pop_if(|(sign, _)| *sign == token) => {
                self.push(closing)
            }
            "~" => self.as_typed("\u{a0}"),
            "-" if self.accept("--") => self.as_typed("—"),
            "-" if self.accept("-") => self.as_typed("–"),
            "`" if self.accept("`") => self.markdown.push('“'),
            "'" if self.accept("'") => self.markdown.push('”'),
            "`" if self.rest().chars().find(|c| "`'\n".contains(*c)) == Some('\'') => {
                self.is_in_quotes = true;
                self.markdown.push('‘');
            }
            "'" if self.is_in_quotes => {
                self.is_in_quotes = self.rest().starts_with(char::is_alphabetic);
                self.markdown.push('’');
            }
            // Markdown would take "a<b and c>d" for a tag, and "&c;" for a sign.
            "<" | "&" => self.as_typed(token),
            "$" | r"\[" | r"\(" => {
                if !(token == "$" && self.rest().starts_with(|c: char| c.is_ascii_digit())) {
                    self.problems.push(format!("A formula opened with {token} is never closed."));
                }
                self.as_typed(token);
            }
            "\r" => {}
            _ if token.starts_with('\\') => self.command(token),
            _ => self.markdown.extend(token.chars().filter(|&it| index_of(it).is_none())),
        }
    }

    fn open_group(&mut self, stress: Option<Stress>) {
        self.open.push(("}", Command::CloseGroup));
        self.push(Command::OpenGroup);
        stress.into_iter().for_each(|stress| self.push(Command::Stress(stress)));
    }

    fn command(&mut self, name: &'a str) {
        match name {
            r"\textbf" if self.accept("{") => self.open_group(Some(Stress::Bold)),
            r"\textit" if self.accept("{") => self.open_group(Some(Stress::Italic)),
            r"\emph" if self.accept("{") => self.open_group(Some(Stress::Contrast)),
            r"\alert" if self.accept("{") => self.open_group(Some(Stress::Accent)),
            r"\text" | r"\textrm" | r"\mbox" if self.accept("{") => self.open_group(None),
            r"\bf" | r"\bfseries" | r"\it" | r"\itshape" | r"\em" => {
                self.skip_spaces();
                let stress = if name.starts_with(r"\b") { Stress::Bold } else { Stress::Italic };
                self.push(Command::Stress(stress));
            }
            r"\\" | r"\newline" => self.push(Command::LineBreak),
            r"\par" => self.push(Command::NewParagraph),
            r"\pause" => self.push(Command::Pause),
            r"\item" => self.item(),
            r"\begin" if let Some(name) = self.between('{', '}') => self.begin(name),
            r"\end" if let Some(name) = self.between('{', '}') => self.end(name),
            r"\TeX" | r"\LaTeX" => self.push(Command::Text(format!(r"\({name}\)"))),
            r"\ensuremath" if let Some(formula) = self.group() => {
                self.push(Command::Text(format!(r"\({formula}\)")))
            }
            _ if let Some(sign) = signs::sign(name) => {
                // TeX needs a space to end a letter's name, as in "S\o ren".
                if tokens::is_word(name) && matches!(name.len(), 2 | 3) {
                    self.accept(" ");
                }
                self.as_typed(sign)
            }
            _ if let Some(letter) = self.accented(name) => self.as_typed(&letter),
            _ if tokens::is_word(name) => self.unknown(name),
            // Markdown's way to keep a sign as it is, as in "1\.", is a backslash before it.
            _ if name[1..].starts_with(|c: char| c.is_ascii_punctuation()) => {
                self.as_typed(&name[1..])
            }
            _ => self.as_typed(name),
        }
    }

    /// Reads a group whole, and returns what is between its braces.
    fn group(&mut self) -> Option<&'a str> {
        let (inside, mut depth, mut length) = (self.rest().strip_prefix('{')?, 0, 0);
        for token in tokens::tokens(inside) {
            depth += i32::from(token == "{") - i32::from(token == "}");
            if depth < 0 {
                self.at += length + 2;
                return Some(&inside[..length]);
            }
            length += token.len();
        }
        None
    }

    fn unknown(&mut self, name: &str) {
        let advice = match name {
            r"\newcommand" | r"\def" | r"\DeclareMathOperator" => "it belongs with the macros",
            _ if crate::typeset::is_command(name) => "it works only in a formula",
            _ => "slides do not have this command",
        };
        self.problems.push(format!("{name} is shown as typed: {advice}."));
        self.as_typed(name);
        if self.accept("{") {
            self.open.push(("}", Command::Text("}".into())));
            self.as_typed("{");
        }
    }

    fn accented(&mut self, command: &str) -> Option<String> {
        let mark = signs::accent(command)?;
        let rest = if tokens::is_word(command) { self.rest().trim_start() } else { self.rest() };
        let inside = rest.strip_prefix('{');
        let letter = tokens::first(inside.unwrap_or(rest))?;
        let after = &inside.unwrap_or(rest)[letter.len()..];
        let after = if inside.is_some() { after.strip_prefix('}')? } else { after };
        // The dotless i is there only to make room for the accent.
        let letter = if letter == r"\i" { 'i' } else { letter.parse().ok()? };
        letter.is_alphabetic().then(|| {
            self.at = self.source.len() - after.len();
            [letter, mark].into_iter().nfc().collect()
        })
    }

    fn item(&mut self) {
        if !self.environments.iter().any(|&name| matches!(name, "itemize" | "enumerate")) {
            self.problems.push(r"\item stands outside itemize and enumerate.".into());
        }
        if let Some(overlay) = self.between('<', '>') {
            if overlay != "+-" {
                self.problems.push(format!(r"\item<{overlay}> is read as \pause\item."));
            }
            self.push(Command::Pause);
        }
        let label = self.between('[', ']').map(str::to_owned);
        self.push(Command::Item(label));
    }

    fn begin(&mut self, name: &'a str) {
        let environment = match name.trim_end_matches('*') {
            "itemize" => Environment::Bullets,
            "enumerate" => Environment::Numbers,
            "proof" => Environment::Proof,
            "center" => Environment::Centre,
            "block" => Environment::Boxed(String::new()),
            name if BOXED.contains(&name) => {
                Environment::Boxed(name[..1].to_uppercase() + &name[1..])
            }
            _ => {
                let begin = format!(r"\begin{{{name}}}");
                self.problems.push(format!("{begin} is shown as typed: slides do not have it."));
                return self.as_typed(&begin);
            }
        };
        let (open, close) = if name == "block" { ("{", "}") } else { ("[", "]") };
        let is_list = matches!(environment, Environment::Bullets | Environment::Numbers);
        let has_name = !is_list && environment != Environment::Centre && self.accept(open);
        self.environments.push(name);
        self.open.extend(has_name.then_some((close, Command::EndName)));
        self.push(Command::Begin { environment, has_name });
        match is_list.then(|| self.between('[', ']')).flatten() {
            Some("<+->") => self.push(Command::OneByOne),
            Some(option) => self.problems.push(format!("[{option}] after {name} is passed over.")),
            None => {}
        }
    }

    fn end(&mut self, name: &str) {
        if self.environments.pop_if(|open| *open == name).is_some() {
            return self.push(Command::End);
        }
        let end = format!(r"\end{{{name}}}");
        if !self.problems.iter().any(|problem| problem.starts_with(&format!(r"\begin{{{name}}}"))) {
            self.problems.push(format!("{end} is shown as typed: it ends nothing that is open."));
        }
        self.as_typed(&end);
    }
}
