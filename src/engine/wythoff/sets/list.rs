//! Reads what stands between braces: numbers, ranges and progressions with dots.

use itertools::Itertools;

use super::expression::Progression;
use super::family::Family;
use super::tokens::Token;
use super::vocabulary::Symbol;
use super::{Problem, SetError};

pub fn runs(mut tokens: &[Token]) -> Result<Vec<Progression>, SetError> {
    use Symbol::{Comma, Dash, Dots, Number, Through};
    let mut runs = Vec::new();
    // These are the plain numbers since the last range, which dots would continue.
    let mut loose: Vec<usize> = Vec::new();
    while let Some(first) = tokens.first() {
        let symbol = |index: usize| tokens.get(index).map(|token| token.symbol);
        let span = |count: usize| first.place.start..tokens[count - 1].place.end;
        let used = match (first.symbol, symbol(1), symbol(2)) {
            (Comma, ..) => 1,
            (Number(0), ..) => return Err(Problem::Zero.at(span(1))),
            (Dash, Some(Number(_)), _) => return Err(Problem::Negative.at(span(2))),
            (Number(from), Some(Dash | Through), Some(Number(to))) => {
                if to < from {
                    return Err(Problem::Backwards(from, to).at(span(3)));
                }
                runs.extend(loose.drain(..).map(Progression::single));
                runs.push(Progression { first: from, step: 1, last: Some(to) });
                3
            }
            (Number(_), Some(Dash | Through), _) => return Err(Problem::HalfRange.at(span(2))),
            (Number(take), ..) => {
                loose.push(take);
                1
            }
            (Dots | Through, next, after) => {
                let (last, used) = match (next, after) {
                    (Some(Number(last)), _) => (Some(last), 2),
                    (Some(Comma), Some(Number(last))) => (Some(last), 3),
                    _ => (None, 1),
                };
                let run = progression(&loose, last).map_err(|problem| problem.at(span(used)))?;
                loose.clear();
                runs.push(run);
                used
            }
            _ => return Err(Problem::Unexpected(first.text.clone()).at(span(1))),
        };
        tokens = &tokens[used..];
    }
    runs.extend(loose.into_iter().map(Progression::single));
    Ok(runs)
}

/// Makes the run that dots ask for from the numbers before them.
fn progression(loose: &[usize], last: Option<usize>) -> Result<Progression, Problem> {
    let (latest, step) = match *loose {
        [] => return Err(Problem::HalfRange),
        [only] => (only, 1),
        [.., before, latest] if latest <= before => return Err(Problem::Backwards(before, latest)),
        [.., before, latest] => (latest, latest - before),
    };
    if loose.windows(2).any(|pair| pair[0] + step != pair[1]) {
        return Err(named(loose, last).map_or(Problem::NoProgression, Problem::Resembles));
    }
    match last {
        Some(last) if last < latest => Err(Problem::Backwards(latest, last)),
        Some(last) if (last - latest) % step != 0 => Err(Problem::MissedEnd(step, last)),
        _ => Ok(Progression { first: loose[0], step, last }),
    }
}

/// Writes the set that some numbers before dots seem to begin, if it has a name.
fn named(loose: &[usize], last: Option<usize>) -> Option<String> {
    // The Fibonacci numbers are often written with both of their ones.
    let (family, skipped) = Family::beginning_with(&loose.iter().copied().dedup().collect_vec())?;
    let skipped = (!skipped.is_empty()).then(|| format!("{{{}}}", skipped.iter().join(",")));
    let beyond = last.map(|last| format!("(N+{last})"));
    Some([Some(family.name()), skipped, beyond].into_iter().flatten().join(" - "))
}
