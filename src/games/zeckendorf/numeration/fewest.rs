//! A decomposition with the fewest summands, for any signature.
//!
//! The search fixes digits from the top term down and keeps, for each remainder, the cheapest way
//! to reach it. A narrow pass finds a good sum. A full pass then looks for a better one, and proves
//! the answer if it ends within the budget. Three things keep the full pass small:
//!
//! - Patterns of digits that can be traded for better ones are learnt and then avoided.
//! - Where d copies of a term can always be traded for at most d others, no digit need reach d.
//! - Otherwise a rough pass, which treats close remainders as one, bounds the cost still to come.
//!
//! That is enough when the recurrence's other roots lie inside the unit circle, or on it with a
//! whole largest root. For others, such as (1, 3), the remainders multiply from digit to digit and
//! long numbers use up the budget.

use std::cmp::Reverse;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;

use super::bounds::{Bounds, Budget, Stop};
use super::patterns::{Patterns, Recent};
use super::signature::{Digits, Signature, quotient};
use crate::math::work::{Cancelled, Work};

/// Numbers of more than 1,000 digits are not searched.
const MOST_BITS: u64 = 3322;
/// The default budget, in machine words of remainders examined: a few seconds' work.
pub const BUDGET: u64 = 120_000_000;
/// The remainders kept per digit by a narrow pass.
const NARROW: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fewest {
    /// No sum has fewer summands.
    Proved(Digits),
    /// The best sum met before the budget ran out.
    BestFound(Digits),
}

impl Fewest {
    pub fn digits(&self) -> &Digits {
        let (Self::Proved(digits) | Self::BestFound(digits)) = self;
        digits
    }

    pub fn proved_count(&self) -> Option<u32> {
        matches!(self, Self::Proved(_)).then(|| self.digits().summands())
    }
}

/// Gives the legal decomposition itself unless some sum beats it.
pub fn fewest(
    signature: &Signature,
    number: &BigUint,
    budget: u64,
    work: &Work,
) -> Result<Fewest, Cancelled> {
    let mut best = signature.legal(number, work)?.digits;
    if number.bits() > MOST_BITS {
        return Ok(Fewest::BestFound(best));
    }
    match improve(&mut best, signature, number, &mut Budget::new(budget, work)) {
        Ok(()) => Ok(Fewest::Proved(best)),
        Err(Stop::Spent) => Ok(Fewest::BestFound(best)),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

fn improve(
    best: &mut Digits,
    signature: &Signature,
    number: &BigUint,
    budget: &mut Budget,
) -> Result<(), Stop> {
    if best.summands() <= 1 {
        return Ok(());
    }
    let terms = signature.terms().take(best.0.len()).collect_vec();
    // For a small number, finding a cap costs more than it saves.
    let cap = if number.bits() > 16 { Cap::find(signature, budget)? } else { None };
    let mut search = Search::narrow(signature, &terms, cap);
    let beat = |search: &mut Search, best: &mut Digits, budget: &mut Budget| {
        if let Some(better) = search.run(number, best.summands() - 1, budget)? {
            *best = better;
        }
        Ok::<_, Stop>(())
    };
    beat(&mut search, best, budget)?;
    if cap.is_none() {
        // The full pass may manage without them, and it notices a cancellation or an empty budget.
        search.bounds = Bounds::new(&terms, number, best.summands() - 1, budget).ok();
        beat(&mut search, best, budget)?;
    }
    search.width = None;
    beat(&mut search, best, budget)
}

/// Some best sum has no digit above `digit` at any level from `from` upwards.
#[derive(Clone, Copy, Debug)]
struct Cap {
    digit: u32,
    from: usize,
}

impl Cap {
    /// Looks for a way to write d copies of a term with at most d summands, one of them larger.
    /// Making that trade never adds summands and cannot go on for ever.
    fn find(signature: &Signature, budget: &mut Budget) -> Result<Option<Self>, Stop> {
        const LEVEL: usize = 48;
        let entries = signature.entries();
        let terms = signature.terms().take(3 * LEVEL).collect_vec();
        let first = entries[0] + 1;
        for copies in first..first + 30 {
            let number = &terms[LEVEL] * copies;
            let length = terms.partition_point(|term| *term <= number).min(2 * LEVEL);
            let cap = Some(Self { digit: copies - 1, from: LEVEL });
            let mut search = Search::narrow(signature, &terms[..length], cap);
            let Some(Digits(digits)) = search.run(&number, copies, budget)? else { continue };
            // What holds at t consecutive shifts holds at all, by the recurrence.
            let holds = |shift: usize| {
                let sum = digits.iter().zip(&terms[shift..]).map(|(digit, term)| term * digit);
                sum.sum::<BigUint>() == &terms[LEVEL + shift] * copies
            };
            if (1..entries.len()).all(holds) {
                let lowest = digits.iter().take_while(|&&digit| digit == 0).count();
                return Ok(Some(Self { digit: copies - 1, from: LEVEL.saturating_sub(lowest) }));
            }
        }
        Ok(None)
    }
}

struct Search<'a> {
    terms: &'a [BigUint],
    cap: Option<Cap>,
    bounds: Option<Bounds>,
    patterns: Patterns<'a>,
    /// How many remainders to keep per digit, if not all.
    width: Option<usize>,
}

#[derive(Default)]
struct State {
    rest: BigUint,
    cost: u32,
    /// The cost with a lower bound on what is still to pay.
    outlook: u32,
    parent: u32,
    digit: u32,
    recent: Recent,
}

impl<'a> Search<'a> {
    fn narrow(signature: &'a Signature, terms: &'a [BigUint], cap: Option<Cap>) -> Self {
        Self { terms, cap, bounds: None, patterns: Patterns::new(signature), width: Some(NARROW) }
    }

    fn largest_digit(&self, level: usize, ceiling: u32) -> u32 {
        self.cap.filter(|cap| level >= cap.from).map_or(ceiling, |cap| cap.digit)
    }

    /// The best sum met with at most `ceiling` summands.
    fn run(
        &mut self,
        number: &BigUint,
        ceiling: u32,
        budget: &mut Budget,
    ) -> Result<Option<Digits>, Stop> {
        // The most that the terms below each level can add up to.
        let mut reach = vec![BigUint::zero()];
        for (level, term) in self.terms.iter().enumerate() {
            reach.push(&reach[level] + term * self.largest_digit(level, ceiling));
        }
        let mut states = vec![State { rest: number.clone(), ..State::default() }];
        let mut choices: Vec<Vec<(u32, u32)>> = Vec::new();
        for level in (0..self.terms.len()).rev() {
            states = self.extend(&states, level, ceiling, &reach[level], budget)?;
            states.sort_by(|a, b| (&a.rest, a.cost).cmp(&(&b.rest, b.cost)));
            states.dedup_by(|later, kept| {
                let meet = later.rest == kept.rest;
                if meet {
                    self.patterns.learn(&later.recent, &kept.recent);
                }
                meet
            });
            if let Some(width) = self.width {
                states.sort_by_key(|state| state.outlook);
                states.truncate(width);
            }
            // With larger leading digits first, ties go to the sum that the patterns call best.
            states.sort_unstable_by_key(|state| (state.parent, Reverse(state.digit)));
            choices.push(states.iter().map(|state| (state.parent, state.digit)).collect());
        }
        // Nothing can be left below H₀, so at most one state has survived.
        let mut at = 0;
        let digits = choices.iter().rev().map(|level| {
            let &(parent, digit) = level.get(at)?;
            at = parent as usize;
            Some(digit)
        });
        Ok(digits.collect::<Option<_>>().map(Digits))
    }

    /// Every choice of the digit at `level` that could still lead to a sum within the ceiling.
    fn extend(
        &self,
        states: &[State],
        level: usize,
        ceiling: u32,
        reach: &BigUint,
        budget: &mut Budget,
    ) -> Result<Vec<State>, Stop> {
        let (term, below) = (&self.terms[level], &self.terms[level.saturating_sub(1)]);
        let mut next = Vec::new();
        for (state, parent) in states.iter().zip(0..) {
            let most = quotient(&state.rest, term).min(self.largest_digit(level, ceiling));
            let mut rest = &state.rest - term * most;
            for digit in (0..=most).rev() {
                budget.spend(term, next.len())?;
                if rest > *reach {
                    break;
                }
                let cost = state.cost + digit;
                // A lower digit never lowers this estimate, so the first to fail ends the loop.
                let at_least = if rest.is_zero() {
                    0
                } else {
                    quotient(&(&rest - 1u32), below).saturating_add(1)
                };
                if cost.saturating_add(at_least) > ceiling {
                    break;
                }
                let bound = self.bounds.as_ref().map_or(0, |bounds| bounds.to_pay(level, &rest));
                let outlook = cost.saturating_add(at_least.max(bound));
                let recent = state.recent.then(digit);
                if outlook <= ceiling && !self.patterns.forbid(&recent, level) {
                    next.push(State { rest: rest.clone(), cost, outlook, parent, digit, recent });
                }
                rest += term;
            }
        }
        Ok(next)
    }
}
