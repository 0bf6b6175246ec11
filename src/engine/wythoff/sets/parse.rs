//! The grammar of sets and of triples of sets. Unions and differences apply from left to right.

use std::ops::Range;

use itertools::Itertools;

use super::expression::{Expression, Operator};
use super::family::Family;
use super::tokens::{MAX_TEXT_LENGTH, Token, tokens};
use super::vocabulary::Symbol;
use super::{MoveSet, Problem, SetError, list};

/// Brackets count as terms too, so this also bounds the nesting.
pub const MAX_TERMS: usize = 64;

pub fn one_set(text: &str) -> Result<MoveSet, SetError> {
    set(&tokens(text, MAX_TEXT_LENGTH)?)
}

/// Reads a set typed for the place with this number in a triple. Returns it with the numbers of all
/// the places that it is for, which labels such as `S1 = S2 =` may add to.
pub fn set_for(place: usize, text: &str) -> Result<(MoveSet, Vec<usize>), SetError> {
    let tokens = tokens(text, MAX_TEXT_LENGTH)?;
    let set = set(&tokens)?;
    let mut places = labels(&tokens).map(|(number, _)| number).collect_vec();
    if !places.contains(&place) {
        check_labels(place, &tokens)?;
        places.push(place);
    }
    Ok((set, places))
}

/// Reads `(S1,S2,S3)`, or one set that stands for all three.
pub fn three_sets(text: &str) -> Result<[MoveSet; 3], SetError> {
    let tokens = tokens(text, 3 * MAX_TEXT_LENGTH + "(, , )".len())?;
    let (mut inside, mut bracketed) = (&tokens[..], false);
    for _ in 0..MAX_TERMS {
        match inside {
            [first, rest @ ..] if first.symbol == Symbol::Label(None) => inside = rest,
            [first, rest @ .., _]
                if first.symbol == Symbol::Open('(')
                    && closing_bracket(inside)? == inside.len() - 1 =>
            {
                (inside, bracketed) = (rest, true);
            }
            _ => break,
        }
    }
    let (mut depth, mut separators) = (0, Vec::new());
    let mut parts: Vec<&[Token]> = inside
        .split(|token| {
            depth += nesting(token.symbol);
            let separates = depth == 0 && token.symbol == Symbol::Comma;
            separators.extend(separates.then(|| token.text == ";"));
            separates
        })
        .collect();
    parts.pop_if(|last| last.is_empty());
    let whole = 0..text.chars().count();
    let is_list = |part: &&[Token]| unlabelled(part).iter().all(|it| belongs_in_a_list(it.symbol));
    let is_number = |part: &&[Token]| matches!(symbols(unlabelled(part))[..], [Symbol::Number(_)]);
    let is_labelled = |part: &&[Token]| unlabelled(part).len() < part.len();
    // In 1,2,3 | 5N the commas belong to one list.
    let one_list = parts.iter().all(is_list) || !bracketed && parts.iter().take(1).any(is_number);
    let one_list = one_list && !parts.iter().skip(1).any(is_labelled);
    match parts[..] {
        [_, ..] if is_pair(&tokens) || parts.iter().all(|part| is_pair(part)) => {
            Err(Problem::Pairs.at(whole))
        }
        [_, _, _] if one_list && bracketed && parts.iter().all(is_number) => {
            Err(Problem::Ambiguous.at(whole))
        }
        [first, second, third] if !one_list || bracketed && !parts.iter().any(is_number) => {
            Ok([numbered_set(1, first)?, numbered_set(2, second)?, numbered_set(3, third)?])
        }
        [_, _, ..] if !one_list => Err(Problem::NotThree(parts.len()).at(whole)),
        // In 1,2; 3,4; 5 the semicolons may part three lists.
        _ if !separators.iter().all_equal() => Err(Problem::Ambiguous.at(whole)),
        _ => set(inside).map(|set| [set.clone(), set.clone(), set]),
    }
}

fn symbols(tokens: &[Token]) -> Vec<Symbol> {
    tokens.iter().map(|token| token.symbol).collect()
}

fn is_pair(tokens: &[Token]) -> bool {
    use Symbol::{Close, Comma, Number, Open};
    matches!(symbols(tokens)[..], [Open('('), Number(_), Comma, Number(_), Close('(')])
}

fn unlabelled(tokens: &[Token]) -> &[Token] {
    &tokens[tokens.iter().take_while(|token| matches!(token.symbol, Symbol::Label(_))).count()..]
}

/// Lists the labels before a set that name a place in a triple.
fn labels(typed: &[Token]) -> impl Iterator<Item = (usize, &Token)> {
    typed[..typed.len() - unlabelled(typed).len()].iter().filter_map(|token| match token.symbol {
        Symbol::Label(number) => Some((number.filter(|number| (1..=3).contains(number))?, token)),
        _ => None,
    })
}

fn check_labels(place: usize, typed: &[Token]) -> Result<(), SetError> {
    match labels(typed).find(|&(number, _)| number != place) {
        Some((number, label)) => Err(Problem::Misplaced(number, place).at(label.place.clone())),
        None => Ok(()),
    }
}

/// Reads the set that stands in a triple's place with this number.
fn numbered_set(place: usize, typed: &[Token]) -> Result<MoveSet, SetError> {
    check_labels(place, typed).and_then(|()| set(typed))
}

/// Refuses a set that would be past the limits once written out, since it would not read back.
pub(super) fn set(typed: &[Token]) -> Result<MoveSet, SetError> {
    let read = |tokens: &[Token]| Reader { tokens, end: 0, terms: &mut 0 }.expression();
    let set = MoveSet::new(read(unlabelled(typed))?);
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
pub(super) fn closing_bracket(tokens: &[Token]) -> Result<usize, SetError> {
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
            (Some(Symbol::Number(step)), Some(Symbol::Times))
                if self.peek(2) == Some(Symbol::Naturals) =>
            {
                return self.multiples(step, 3);
            }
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
            (_, _, Some(Symbol::Naturals | Symbol::Times | Symbol::Through)) => None,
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
            (Some(Symbol::Number(_)), Some(Symbol::Times)) => {
                self.peek(index + 2) != Some(Symbol::Naturals)
            }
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
