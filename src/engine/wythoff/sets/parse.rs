//! The grammar of sets and of triples of sets. Unions and differences apply from left to right.

use std::ops::Range;

use super::expression::{Expression, Operator};
use super::family::Family;
use super::tokens::{MAX_TEXT_LENGTH, Symbol, Token, tokens};
use super::{MoveSet, Problem, SetError, list};

/// Brackets count as terms too, so this also bounds the nesting.
pub const MAX_TERMS: usize = 64;

pub fn one_set(text: &str) -> Result<MoveSet, SetError> {
    set(&tokens(text, MAX_TEXT_LENGTH)?)
}

/// Reads `(S1,S2,S3)`, or one set that stands for all three.
pub fn three_sets(text: &str) -> Result<[MoveSet; 3], SetError> {
    let tokens = tokens(text, 3 * MAX_TEXT_LENGTH + "(, , )".len())?;
    let mut inside = &tokens[..];
    for _ in 0..MAX_TERMS {
        match inside {
            [first, rest @ .., _]
                if first.symbol == Symbol::Open('(')
                    && closing_bracket(inside)? == inside.len() - 1 =>
            {
                inside = rest;
            }
            _ => break,
        }
    }
    let bracketed = inside.len() < tokens.len();
    let mut depth = 0;
    let mut parts: Vec<&[Token]> = inside
        .split(|token| {
            depth += nesting(token.symbol);
            depth == 0 && token.symbol == Symbol::Comma
        })
        .collect();
    parts.pop_if(|last| last.is_empty());
    let whole = 0..text.chars().count();
    let is_list = |part: &&[Token]| part.iter().all(|token| belongs_in_a_list(token.symbol));
    let is_number = |part: &&[Token]| matches!(part, [Token { symbol: Symbol::Number(_), .. }]);
    // In 1,2,3 | 5N the commas belong to one list.
    let one_list = parts.iter().all(is_list) || !bracketed && parts.iter().take(1).any(is_number);
    match parts[..] {
        [_, _, _] if bracketed && parts.iter().all(is_number) => Err(Problem::Ambiguous.at(whole)),
        [first, second, third] if !one_list || bracketed && !parts.iter().any(is_number) => {
            Ok([set(first)?, set(second)?, set(third)?])
        }
        [_, _, ..] if !one_list => Err(Problem::NotThree(parts.len()).at(whole)),
        _ => set(inside).map(|set| [set.clone(), set.clone(), set]),
    }
}

/// Refuses a set that would be past the limits once written out, since it would not read back.
fn set(typed: &[Token]) -> Result<MoveSet, SetError> {
    let read = |tokens: &[Token]| Reader { tokens, end: 0, terms: &mut 0 }.expression();
    let set = MoveSet::new(read(typed)?);
    match tokens(&set.to_string(), MAX_TEXT_LENGTH).and_then(|written| read(&written)) {
        Ok(_) => Ok(set),
        Err(_) => Err(Problem::TooLong.at(typed[0].place.clone())),
    }
}

fn nesting(symbol: Symbol) -> isize {
    isize::from(matches!(symbol, Symbol::Open(_))) - isize::from(matches!(symbol, Symbol::Close(_)))
}

fn belongs_in_a_list(symbol: Symbol) -> bool {
    use Symbol::{Comma, Dash, Dots, Number, Through};
    matches!(symbol, Number(_) | Comma | Dash | Dots | Through)
}

/// Finds where the bracket that `tokens` starts with closes.
fn closing_bracket(tokens: &[Token]) -> Result<usize, SetError> {
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.symbol {
            Symbol::Open(bracket) => open.push((bracket, token)),
            Symbol::Close(bracket) if open.pop_if(|(last, _)| *last == bracket).is_none() => break,
            _ => {}
        }
        if open.is_empty() {
            return Ok(index);
        }
    }
    let (bracket, token) = open.pop().unwrap_or(('(', &tokens[0]));
    Err(Problem::Unclosed(bracket).at(token.place.clone()))
}

struct Reader<'a> {
    tokens: &'a [Token],
    /// The last token taken ends before this character, so anything missing is reported here.
    end: usize,
    terms: &'a mut usize,
}

impl<'a> Reader<'a> {
    fn peek(&self, ahead: usize) -> Option<Symbol> {
        self.tokens.get(ahead).map(|token| token.symbol)
    }

    fn take(&mut self, count: usize) -> &'a [Token] {
        let (taken, rest) = self.tokens.split_at(count);
        self.tokens = rest;
        self.end = taken.last().map_or(self.end, |last| last.place.end);
        taken
    }

    fn here(&self) -> Range<usize> {
        self.tokens.first().map_or(self.end..self.end, |token| token.place.clone())
    }

    fn unexpected(&self) -> SetError {
        let token = self.tokens.first();
        token.map_or(Problem::Missing, |it| Problem::Unexpected(it.text.clone())).at(self.here())
    }

    fn expression(mut self) -> Result<Expression, SetError> {
        let mut expression = self.term()?;
        while let Some(symbol) = self.peek(0) {
            let operator = match symbol {
                Symbol::Union => Operator::Union,
                Symbol::Dash | Symbol::Without => Operator::Minus,
                _ => return Err(self.unexpected()),
            };
            self.take(1);
            expression = expression.combined(operator, self.term()?);
        }
        Ok(expression)
    }

    fn term(&mut self) -> Result<Expression, SetError> {
        *self.terms += 1;
        if *self.terms > MAX_TERMS {
            return Err(Problem::TooLong.at(self.here()));
        }
        let (length, term) = match (self.peek(0), self.peek(1)) {
            (Some(Symbol::Naturals), _) => return self.multiples(1, 1),
            (Some(Symbol::Number(step)), Some(Symbol::Naturals)) => return self.multiples(step, 2),
            (Some(Symbol::Open(bracket)), _) => return self.bracketed(bracket),
            (Some(Symbol::Number(_) | Symbol::Dash), _) => return self.bare_list(),
            (Some(Symbol::Even), _) => (1, Expression::endless(2, 2)),
            (Some(Symbol::Odd), _) => (1, Expression::endless(1, 2)),
            (Some(Symbol::Empty), _) => (1, Expression::Runs(Vec::new())),
            (Some(Symbol::Family(family)), _) => (1, Expression::Family(family)),
            (Some(Symbol::Powers), Some(Symbol::Number(base @ 2..))) => {
                (2, Expression::Family(Family::Powers(base)))
            }
            (Some(Symbol::Powers), _) => return Err(Problem::Base.at(self.here())),
            _ => return Err(self.unexpected()),
        };
        self.take(length);
        Ok(term)
    }

    /// Reads aN, aN + b or aN − b, where aN is `length` tokens.
    fn multiples(&mut self, step: usize, length: usize) -> Result<Expression, SetError> {
        let start = self.here().start;
        self.take(length);
        let offset = match (self.peek(0), self.peek(1), self.peek(2)) {
            (_, _, Some(Symbol::Naturals | Symbol::Through)) => None,
            (Some(Symbol::Plus), Some(Symbol::Number(offset)), _) => Some(offset as isize),
            (Some(Symbol::Dash), Some(Symbol::Number(offset)), _) => Some(-(offset as isize)),
            _ => None,
        };
        self.take(if offset.is_some() { 2 } else { 0 });
        match step as isize + offset.unwrap_or(0) {
            _ if step == 0 => Err(Problem::Zero.at(start..self.end)),
            first @ ..1 => Err(Problem::StartsTooLow(first).at(start..self.end)),
            first => Ok(Expression::endless(first as usize, step)),
        }
    }

    fn bracketed(&mut self, bracket: char) -> Result<Expression, SetError> {
        let end = self.here().end;
        let close = closing_bracket(self.tokens)?;
        let inside = &self.take(close + 1)[1..close];
        let names_a_set = inside.iter().any(|token| !belongs_in_a_list(token.symbol));
        if bracket == '(' || names_a_set {
            Reader { tokens: inside, end, terms: self.terms }.expression()
        } else {
            list::runs(inside).map(Expression::Runs)
        }
    }

    /// Numbers with no braces run on until something that starts or joins another set.
    fn bare_list(&mut self) -> Result<Expression, SetError> {
        let is_item = |index| match (self.peek(index), self.peek(index + 1)) {
            (Some(Symbol::Number(_)), Some(Symbol::Naturals)) | (None, _) => false,
            (Some(symbol), _) => belongs_in_a_list(symbol),
        };
        let subtracts = |index| {
            self.peek(index) == Some(Symbol::Dash)
                && self.peek(index + 1).is_some()
                && !is_item(index + 1)
        };
        match (0..).take_while(|&index| is_item(index) && !subtracts(index)).count() {
            0 => Err(self.unexpected()),
            length => list::runs(self.take(length)).map(Expression::Runs),
        }
    }
}
