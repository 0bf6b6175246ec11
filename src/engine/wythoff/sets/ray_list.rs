//! The grammar of further moves: `(a,b)`, `(a,b)SET` and `(c,d)+(a,b)SET`, in a list.

use super::parse::{closing_bracket, set};
use super::tokens::{MAX_TEXT_LENGTH, Token, tokens};
use super::vocabulary::Symbol::{
    self, Close, Comma, Dash, Empty, Number, Open, Plus, Times, Union,
};
use super::{Cycle, MAX_MOVE, MoveSet, Problem, SetError, Shape};
use crate::engine::wythoff::rays::{MAX_RAYS, Move, Ray};

const PAIR_LENGTH: usize = 5;

pub fn rays(text: &str) -> Result<Vec<Ray>, SetError> {
    let tokens = tokens(text, MAX_TEXT_LENGTH)?;
    let mut rest = match &tokens[..] {
        [only] if only.symbol == Empty => &[],
        [first, inside @ .., _]
            if matches!(first.symbol, Open('{' | '['))
                && closing_bracket(&tokens)? == tokens.len() - 1 =>
        {
            inside
        }
        all => all,
    };
    let (mut rays, mut listed) = (Vec::new(), 0);
    while let Some(first) = rest.first() {
        if rays.len() == MAX_RAYS {
            return Err(Problem::TooManyRays.at(first.place.clone()));
        }
        let ray = ray(&mut rest)?;
        listed += match ray.multiples.shape() {
            Shape::Periodic(Cycle { from, period }) => from + period - 1,
            _ => ray.multiples.as_finite().map_or(0, <[usize]>::len),
        };
        if listed > MAX_MOVE {
            return Err(Problem::TooManyMultiples.at(first.place.clone()));
        }
        rays.push(ray);
    }
    Ok(rays)
}

fn ray(rest: &mut &[Token]) -> Result<Ray, SetError> {
    let start = rest[0].place.start;
    let (mut offset, mut step) = (Move::NONE, pair(rest, start)?);
    if let [sign, after @ ..] = *rest
        && sign.symbol == Plus
    {
        *rest = after;
        (offset, step) = (step, pair(rest, sign.place.end)?);
    }
    if step == Move::NONE {
        return Err(Problem::Standstill.at(start..start + 1));
    }
    let next = (0..rest.len()).find(|&at| starts_a_pair(&rest[at..])).unwrap_or(rest.len());
    let mut multiples = rest.split_off(..next).unwrap_or_default();
    if multiples.last().is_some_and(|last| matches!(last.symbol, Comma | Union)) {
        multiples.split_off_last();
    }
    Ok(match multiples {
        [] => Ray { offset, step, multiples: MoveSet::finite([1]) },
        // A comma ends the ray, so what follows it should have been the next.
        [comma, stray, ..] if comma.symbol == Comma => {
            return Err(Problem::NoPair.at(stray.place.clone()));
        }
        // After a bracket, the backslash of TeX's opening brace reads as a difference.
        [sign, typed @ ..] if (sign.symbol == Times || sign.text == "\\") && !typed.is_empty() => {
            Ray { offset, step, multiples: set(typed)? }
        }
        typed => Ray { offset, step, multiples: set(typed)? },
    })
}

fn symbols(tokens: &[Token]) -> [Option<Symbol>; PAIR_LENGTH] {
    std::array::from_fn(|at| tokens.get(at).map(|token| token.symbol))
}

/// A set has no list in parentheses, so this much can only begin a pair.
fn starts_a_pair(tokens: &[Token]) -> bool {
    matches!(
        symbols(tokens),
        [Some(Open('(')), Some(Number(_)), Some(Comma), ..] | [Some(Open('(')), Some(Dash), ..]
    )
}

/// Takes a pair from the front of `rest`. If there is nothing left, the error is at `end`.
fn pair(rest: &mut &[Token], end: usize) -> Result<Move, SetError> {
    let place = rest.first().map_or(end..end, |first| first.place.clone());
    match symbols(rest) {
        [Some(Open('(')), Some(Number(m)), Some(Comma), Some(Number(n)), Some(Close('('))] => {
            *rest = &rest[PAIR_LENGTH..];
            Ok(Move::new(m, n))
        }
        [_, Some(Dash), ..] | [_, _, _, Some(Dash), _] => Err(Problem::Negative.at(place)),
        _ => Err(Problem::NoPair.at(place)),
    }
}
