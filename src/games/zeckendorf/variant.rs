//! What the tabs about the game have in common: `n`, `k` and `direction`, and their searches.

use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::rules::{Direction, Game, MAX_K};
use crate::engine::zeckendorf::search::SearchError;
use crate::engine::zeckendorf::search::watcher::{Quiet, Watcher};
use crate::explorer::Invalid;
use crate::store::Sink;
use crate::ui::{form, text};

pub fn fibonacci() -> usize {
    1
}

/// Checks a file's game against a tab's own limit on n.
pub fn checked(n: u32, k: usize, direction: Direction, limit: u32) -> Result<Game, Invalid> {
    if !(1..=limit).contains(&n) {
        return Err(Invalid::at("n", format!("n must be from 1 to {limit} here, not {n}")));
    }
    Game::new(n, k, direction).map_err(|error| Invalid::at("k", error))
}

/// The tab has already checked the search's limit, so only cancelling can make it fail.
pub fn within_limit<T>(outcome: Result<T, SearchError>) -> Result<T, Cancelled> {
    outcome.map_err(|error| match error {
        SearchError::Cancelled(cancelled) => cancelled,
        SearchError::Refused(refusal) => unreachable!("the limit was checked: {refusal}"),
    })
}

/// Names a game as in "Zeckendorf game" or "Reversed k-nacci game, k = 2".
pub fn name(game: Game) -> String {
    let reversed = if game.direction() == Direction::Reversed { "Reversed " } else { "" };
    match game.k() {
        1 => format!("{reversed}Zeckendorf game"),
        k => format!("{reversed}$k$-nacci game, $k = {k}$"),
    }
}

pub fn name_with_n(game: Game) -> String {
    format!("{}, $n = {}$", name(game), game.n())
}

/// Searches n = 1, 2, … up to `last`, handing on the results so far after each.
pub fn survey<T: Clone>(
    last: Game,
    work: &Work,
    show: Sink<Vec<T>>,
    search: impl Fn(Game, &dyn Watcher) -> Result<T, SearchError>,
) -> Result<Vec<T>, Cancelled> {
    let mut results = Vec::new();
    for game in last.and_smaller() {
        // The time spent so far grows roughly as the sixth power of n.
        let share = (results.len() as f64 / f64::from(last.n())).powi(6);
        work.advance((1000.0 * share) as usize, 1000)?;
        results.push(within_limit(search(game, &Quiet(work)))?);
        show(results.clone());
    }
    Ok(results)
}

pub fn controls(ui: &mut egui::Ui, k: &mut usize, direction: &mut Direction) {
    let directions = [(Direction::Forward, "Forward"), (Direction::Reversed, "Reversed")];
    form::choice(ui, "Direction", direction, &directions);
    form::number(ui, "$k$", k, 1..=MAX_K);
    text::note(ui, "Each term is the sum of the $k + 1$ before it, so $k = 1$ is Fibonacci.");
}
