//! Rewrites mathematical notation so that exmex reads it as a mathematician would, and as TeX that
//! shows how it was read.
//!
//! Left alone, exmex takes `-k^2` for `(-k)^2` and `2^k^2` for `(2^k)^2`, and has no `2k`, `|x|`
//! or `⌊x⌋`. So products are spelt out, and every sign, power and bare function gets brackets that
//! last until the next weaker operator.

use std::ops::Range;

use super::formula::{Fault, FormulaError, MAX_NESTING};
use super::tokens::Token;

const PARENTHESES: [&str; 2] = [r"\left(", r"\right)"];
const PAIRS: [(char, char); 6] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('⌊', '⌋'), ('⌈', '⌉'), ('|', '|')];

#[derive(Default)]
pub struct Rewritten {
    pub exmex: String,
    pub tex: String,
}

/// This bracket is still open in the rewritten text.
struct Bracket {
    role: Role,
    /// This is the character that was typed and its place, unless the bracket is only implied.
    typed: Option<(char, usize)>,
    /// The bracket's contents start at this byte of the TeX.
    tex_start: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Group,
    Sign,
    Power,
    Function(&'static str),
    /// The bracket holds the arguments of `min` or `max`.
    MinOrMax(&'static str),
    /// The bracket of `mod` has this role until its comma, and the next role after it.
    Dividend,
    Divisor,
    Numerator,
    Denominator,
}

impl Role {
    fn exmex(self) -> (String, &'static str) {
        match self {
            Self::Group => ("(".to_owned(), ")"),
            Self::Sign => ("-(".to_owned(), ")"),
            Self::Power => ("^(".to_owned(), ")"),
            Self::Function(name) => (format!(" {name}("), ")"),
            Self::MinOrMax(_) | Self::Dividend | Self::Divisor => ("((".to_owned(), "))"),
            Self::Numerator => ("((".to_owned(), ")"),
            Self::Denominator => ("/(".to_owned(), "))"),
        }
    }

    fn tex(self) -> (String, &'static str) {
        let [left, right] = PARENTHESES;
        let named = |name: &str| (format!(r"\operatorname{{{name}}}{left}"), right);
        let (open, close) = match self {
            Self::Group => (left, right),
            Self::Sign => ("{-", "}"),
            Self::Power => ("^{", "}"),
            Self::Function("sqrt") => (r"{\sqrt{", "}}"),
            Self::Function("abs") => (r"\left|", r"\right|"),
            Self::Function("floor") => (r"\left\lfloor ", r"\right\rfloor "),
            Self::Function("ceil") => (r"\left\lceil ", r"\right\rceil "),
            Self::Function(name) | Self::MinOrMax(name) => return named(name),
            Self::Dividend | Self::Divisor => return named("mod"),
            Self::Numerator => (r"{\frac{", "}"),
            Self::Denominator => ("{", "}}"),
        };
        (open.to_owned(), close)
    }
}

#[derive(Default)]
struct Rewriter {
    output: Rewritten,
    open: Vec<Bracket>,
    after_operand: bool,
    /// After a word such as `max` a bracket must come next, and it will have this role.
    awaited: Option<Role>,
    /// The contents of the plain brackets that closed last are these bytes of the TeX.
    last_group: Range<usize>,
}

pub fn rewrite(tokens: &[(usize, Token)]) -> Result<Rewritten, FormulaError> {
    let mut rewriter = Rewriter::default();
    for (index, (place, token)) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map(|(_, token)| token);
        rewriter.push(token, next, *place).map_err(|fault| fault.at(*place))?;
    }
    let Some(&(last, _)) = tokens.last() else { return Err(FormulaError::Empty) };
    rewriter.end_operand().map_err(|_| Fault::Unfinished.at(last))?;
    match rewriter.open.pop().and_then(|bracket| bracket.typed) {
        Some((opener, place)) => Err(Fault::Unclosed(opener).at(place)),
        None => Ok(rewriter.output),
    }
}

fn opens_group(token: Option<&Token>) -> bool {
    matches!(token, Some(Token::Open('(' | '[' | '{')))
}

/// Writes a variable's name in TeX, with a letter in italics and a word upright.
pub fn variable_tex(name: &str) -> String {
    if name.chars().count() == 1 { name.to_owned() } else { format!(r"\mathrm{{{name}}}") }
}

impl Rewriter {
    fn push(&mut self, token: &Token, next: Option<&Token>, place: usize) -> Result<(), Fault> {
        if self.awaited.is_some() && !opens_group(Some(token)) {
            return Err(Fault::NeedsBracket);
        }
        match *token {
            Token::Number(_) if self.after_operand => Err(Fault::NeedsOperator),
            Token::Number(ref digits) => self.operand(digits, digits),
            Token::Constant("phi") => self.operand("phi", r"\varphi "),
            Token::Constant("pi") => self.operand("pi", r"\pi "),
            Token::Constant(name) => self.operand(name, name),
            Token::Variable(ref name) => self.operand(&format!("{{{name}}}"), &variable_tex(name)),
            Token::Function(name) if opens_group(next) => self.await_bracket(Role::Function(name)),
            Token::Function(name) => self.open(Role::Function(name), None),
            Token::MinOrMax(name) => self.await_bracket(Role::MinOrMax(name)),
            Token::Fraction => self.await_bracket(Role::Numerator),
            Token::Mod if self.after_operand => self.operator(" mod ", r"\bmod "),
            Token::Mod => self.await_bracket(Role::Dividend),
            Token::Operator('+') if !self.after_operand => Ok(()),
            Token::Operator('-') if !self.after_operand => self.open(Role::Sign, None),
            Token::Operator('^') if self.after_operand => {
                self.after_operand = false;
                self.open(Role::Power, None)
            }
            Token::Operator('*') => self.operator("*", r"\cdot "),
            Token::Operator(symbol) => self.operator(&symbol.to_string(), &symbol.to_string()),
            Token::Open('⌊') => self.open(Role::Function("floor"), Some(('⌊', place))),
            Token::Open('⌈') => self.open(Role::Function("ceil"), Some(('⌈', place))),
            Token::Open(opener) => {
                let role = self.awaited.take().unwrap_or(Role::Group);
                self.open(role, Some((opener, place)))
            }
            Token::Bar if self.after_operand && self.inside_bars() => self.close('|'),
            Token::Bar => self.open(Role::Function("abs"), Some(('|', place))),
            Token::Close(closer) => self.close(closer),
            Token::Comma => self.next_argument(),
        }
    }

    fn write(&mut self, exmex: &str, tex: &str) {
        self.output.exmex += exmex;
        self.output.tex += tex;
    }

    fn multiply_if_adjacent(&mut self) -> Result<(), Fault> {
        if self.after_operand { self.operator("*", r"\,") } else { Ok(()) }
    }

    fn operand(&mut self, exmex: &str, tex: &str) -> Result<(), Fault> {
        self.multiply_if_adjacent()?;
        self.write(exmex, tex);
        self.after_operand = true;
        Ok(())
    }

    fn end_operand(&mut self) -> Result<(), Fault> {
        if !self.after_operand {
            return Err(Fault::NeedsOperand);
        }
        while let Some(bracket) = self.open.pop_if(|bracket| bracket.typed.is_none()) {
            self.finish(&bracket);
        }
        Ok(())
    }

    fn operator(&mut self, exmex: &str, tex: &str) -> Result<(), Fault> {
        self.end_operand()?;
        self.write(exmex, tex);
        self.after_operand = false;
        Ok(())
    }

    fn await_bracket(&mut self, role: Role) -> Result<(), Fault> {
        self.awaited = Some(role);
        self.multiply_if_adjacent()
    }

    fn open(&mut self, role: Role, typed: Option<(char, usize)>) -> Result<(), Fault> {
        self.multiply_if_adjacent()?;
        if self.open.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        self.write(&role.exmex().0, &role.tex().0);
        self.open.push(Bracket { role, typed, tex_start: self.output.tex.len() });
        Ok(())
    }

    fn close(&mut self, closer: char) -> Result<(), Fault> {
        self.end_operand()?;
        let pairs = |bracket: &mut Bracket| {
            bracket.typed.is_some_and(|(opener, _)| PAIRS.contains(&(opener, closer)))
        };
        let bracket = self.open.pop_if(pairs).ok_or(Fault::Unopened(closer))?;
        match bracket.role {
            Role::Dividend => return Err(Fault::ModArguments),
            Role::Numerator => {
                (self.awaited, self.after_operand) = (Some(Role::Denominator), false);
            }
            _ => {}
        }
        self.finish(&bracket);
        Ok(())
    }

    fn finish(&mut self, &Bracket { role, tex_start, .. }: &Bracket) {
        let ([left, right], tex) = (PARENTHESES.map(str::len), &mut self.output.tex);
        let group = std::mem::take(&mut self.last_group);
        // An exponent is set apart by being raised, so its own brackets are dropped.
        if role == Role::Power && (group.start, group.end + right) == (tex_start + left, tex.len())
        {
            tex.truncate(group.end);
            tex.replace_range(tex_start..group.start, "");
        } else if role == Role::Group {
            self.last_group = tex_start..tex.len();
        }
        self.write(role.exmex().1, role.tex().1);
    }

    fn next_argument(&mut self) -> Result<(), Fault> {
        self.end_operand()?;
        let name = match self.open.last_mut().map(|bracket| &mut bracket.role) {
            Some(Role::MinOrMax(name)) => *name,
            Some(role @ Role::Dividend) => {
                *role = Role::Divisor;
                "mod"
            }
            Some(Role::Divisor) => return Err(Fault::ModArguments),
            _ => return Err(Fault::Comma),
        };
        self.operator(&format!(") {name} ("), ",")
    }

    fn inside_bars(&self) -> bool {
        matches!(self.open.iter().rev().find_map(|bracket| bracket.typed), Some(('|', _)))
    }
}
