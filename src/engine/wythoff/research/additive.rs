//! Additive periods: g(n + p) = g(n) + saltus from some column on. They are only ever observed.

use super::survey::Pattern;
use crate::engine::wythoff::repeating::matching_tails;

/// A pattern is reported once it has come this many times and covers half of the values.
const MIN_REPEATS: usize = 4;

/// Finds the shortest additive period that the end of `values` shows convincingly.
pub fn observe(values: &[u16]) -> Option<Pattern> {
    // The values gain a constant over each period exactly when their steps repeat.
    let steps: Vec<u16> = values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    let matches = matching_tails(&steps);
    (1..=steps.len() / MIN_REPEATS).find_map(|period| {
        let covered = matches[period] as usize + period;
        let preperiod = steps.len() - covered;
        let saltus = values[preperiod + period].checked_sub(values[preperiod])?.into();
        let convincing = covered >= MIN_REPEATS * period && covered >= preperiod;
        convincing.then_some(Pattern { preperiod, period, saltus })
    })
}
