//! Finds a decomposition with the fewest summands, for any signature. The digit at *level* i says
//! how many copies of the term Hᵢ a sum uses.
//!
//! The search fixes digits from the top term down and keeps, for each remainder, the cheapest way
//! to reach it. A narrow pass finds a good sum. A full pass then looks for a better one, and proves
//! the answer if it ends within the budget. Three things keep the full pass small:
//!
//! - Patterns of digits that can be traded for better ones are learnt and then avoided.
//! - Where d copies of a term can always be traded for at most d others, no digit need reach d.
//! - Where roots of unity prevent that, the terms without their ripple bound the cost still to come.
//!
//! That is enough when the recurrence's other roots lie inside the unit circle or are roots of
//! unity. A root outside it, as for (1, 3), multiplies the number of distinct remainders by its
//! size at every digit, and long numbers use up the budget.

use std::cmp::Reverse;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;

use super::budget::{StepBudget, Stop};
use super::patterns::{Patterns, RecentDigits};
use super::signature::{Digits, Signature, quotient};
use super::smooth::Smooth;
use crate::engine::work::{Cancelled, Work};

/// Numbers of more than 1,000 digits are not searched.
const MAX_BITS: u64 = 3322;
/// The default budget, in machine words of remainders examined, allows a few seconds' work.
pub const BUDGET: u64 = 120_000_000;
/// A narrow pass keeps this many remainders at each level.
const NARROW_WIDTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fewest {
    /// No sum has fewer summands.
    Proved(Digits),
    /// The budget ran out, and this is the best sum met until then.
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
    if number.bits() > MAX_BITS {
        return Ok(Fewest::BestFound(best));
    }
    match improve(&mut best, signature, number, &mut StepBudget::new(budget, work)) {
        Ok(()) => Ok(Fewest::Proved(best)),
        Err(Stop::Spent) => Ok(Fewest::BestFound(best)),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

fn improve(
    best: &mut Digits,
    signature: &Signature,
    number: &BigUint,
    budget: &mut StepBudget,
) -> Result<(), Stop> {
    if best.summands() <= 1 {
        return Ok(());
    }
    let length = best.0.len();
    let terms = signature.terms().take(length + DigitCap::TERMS_NEEDED).collect_vec();
    // For a small number, bounds and caps cost more than they save.
    let is_long = number.bits() > 16;
    if is_long && Smooth::suits(signature) {
        // The bounds are only cheap beneath a low ceiling, so a good sum comes first.
        let mut search = Search::narrow(signature, &terms[..length], None);
        search.try_to_beat(best, number, budget)?;
        search.smooth = Smooth::new(signature, length, best.summands() - 1, budget)?;
        if search.smooth.is_some() {
            match search.prove(best, number, budget) {
                Err(Stop::Spent) => budget.renew(),
                outcome => return outcome,
            }
        }
    }
    let cap = if is_long { DigitCap::find(signature, &terms, budget)? } else { None };
    Search::narrow(signature, &terms[..length], cap).prove(best, number, budget)
}

/// Some best sum has no digit above `digit` at any level from `from` upwards.
#[derive(Clone, Copy, Debug)]
pub(super) struct DigitCap {
    digit: u32,
    from: usize,
}

impl DigitCap {
    const LEVEL: usize = 48;
    pub const TERMS_NEEDED: usize = 3 * Self::LEVEL;

    /// Looks for a way to write d copies of a term with at most d summands, one of them larger.
    /// Making that trade never adds summands and cannot go on for ever.
    pub fn find(
        signature: &Signature,
        terms: &[BigUint],
        budget: &mut StepBudget,
    ) -> Result<Option<Self>, Stop> {
        let first = quotient(&(&terms[Self::LEVEL + 1] - 1u32), &terms[Self::LEVEL]).max(1) + 1;
        for copies in first..first + 30 {
            let number = &terms[Self::LEVEL] * copies;
            let length = terms.partition_point(|term| *term <= number).min(2 * Self::LEVEL);
            let cap = Some(Self { digit: copies - 1, from: Self::LEVEL });
            let mut search = Search::narrow(signature, &terms[..length], cap);
            let Some(Digits(digits)) = search.run(&number, copies, budget)? else { continue };
            let lowest = digits.iter().take_while(|&&digit| digit == 0).count().min(Self::LEVEL);
            let (trade, from) = (&digits[lowest..], Self::LEVEL - lowest);
            let holds = |terms: &[BigUint]| {
                let used = trade.iter().zip(terms).filter(|(digit, _)| **digit > 0);
                used.map(|(digit, term)| term * digit).sum::<BigUint>() == &terms[from] * copies
            };
            let rises = trade.iter().skip(from + 1).any(|&digit| digit > 0);
            if rises && terms.windows(trade.len()).all(holds) {
                return Ok(Some(Self { digit: copies - 1, from }));
            }
        }
        Ok(None)
    }

    pub fn at(self, level: usize) -> Option<u32> {
        (level >= self.from).then_some(self.digit)
    }
}

struct Search<'a> {
    terms: &'a [BigUint],
    cap: Option<DigitCap>,
    smooth: Option<Smooth>,
    patterns: Patterns<'a>,
    /// Only this many remainders are kept at each level, or all of them if it is `None`.
    width: Option<usize>,
}

#[derive(Default)]
struct State {
    rest: BigUint,
    cost: u32,
    /// This is the cost so far plus a lower bound on the summands still to come.
    lower_bound: u32,
    /// This adds up the ripples of the terms chosen so far, for [`Smooth`].
    ripple: i64,
    parent: u32,
    digit: u32,
    recent: RecentDigits,
}

impl<'a> Search<'a> {
    fn narrow(signature: &'a Signature, terms: &'a [BigUint], cap: Option<DigitCap>) -> Self {
        let patterns = Patterns::new(signature);
        Self { terms, cap, smooth: None, patterns, width: Some(NARROW_WIDTH) }
    }

    fn try_to_beat(
        &mut self,
        best: &mut Digits,
        number: &BigUint,
        budget: &mut StepBudget,
    ) -> Result<(), Stop> {
        if let Some(better) = self.run(number, best.summands() - 1, budget)? {
            *best = better;
        }
        Ok(())
    }

    /// Makes a narrow pass, and then a full one.
    fn prove(
        mut self,
        best: &mut Digits,
        number: &BigUint,
        budget: &mut StepBudget,
    ) -> Result<(), Stop> {
        self.try_to_beat(best, number, budget)?;
        self.width = None;
        self.try_to_beat(best, number, budget)
    }

    fn largest_digit(&self, level: usize, ceiling: u32) -> u32 {
        self.cap.and_then(|cap| cap.at(level)).unwrap_or(ceiling)
    }

    /// Returns the best sum met that has at most `ceiling` summands.
    fn run(
        &mut self,
        number: &BigUint,
        ceiling: u32,
        budget: &mut StepBudget,
    ) -> Result<Option<Digits>, Stop> {
        // Entry i is the most that the terms below level i can add up to.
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
                states.sort_by_key(|state| state.lower_bound);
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

    /// Tries each digit at `level` that could still lead to a sum within the ceiling.
    fn extend(
        &mut self,
        states: &[State],
        level: usize,
        ceiling: u32,
        reach: &BigUint,
        budget: &mut StepBudget,
    ) -> Result<Vec<State>, Stop> {
        let (term, below) = (&self.terms[level], &self.terms[level.saturating_sub(1)]);
        let (mut next, mut bounds) = (Vec::new(), Vec::new());
        for (state, parent) in states.iter().zip(0..) {
            let mut most = quotient(&state.rest, term).min(self.largest_digit(level, ceiling));
            bounds.clear();
            if let Some(smooth) = &mut self.smooth {
                // The bound allows every term, so once a digit fails so do all higher ones.
                for digit in 0..=most.min(ceiling - state.cost) {
                    budget.spend(term, next.len())?;
                    let ripple = state.ripple + smooth.ripple(level) * i64::from(digit);
                    let bound = smooth.to_pay(&(&state.rest - term * digit), ripple, budget)?;
                    if bound > ceiling - state.cost - digit {
                        break;
                    }
                    bounds.push((bound, ripple));
                }
                let Some(last) = bounds.len().checked_sub(1) else { continue };
                most = last as u32;
            }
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
                let (bound, ripple) = bounds.get(digit as usize).copied().unwrap_or_default();
                let lower_bound = cost.saturating_add(at_least.max(bound));
                let recent = state.recent.followed_by(digit);
                if lower_bound <= ceiling && !self.patterns.forbid(&recent, level) {
                    let rest = rest.clone();
                    next.push(State { rest, cost, lower_bound, ripple, parent, digit, recent });
                }
                rest += term;
            }
        }
        Ok(next)
    }
}
