//! The large number, and the sentence on how things stand.

use super::Spread;
use crate::engine::zombies::history::History;
use crate::engine::zombies::outbreak::Census;
use crate::engine::zombies::rules::Rules;
use crate::explorer::{Readout, Verdict};
use crate::figure::{Switches, counted, grouped};
use crate::games::zombies::drawing::Perimeter;
use crate::games::zombies::words::{argument, enough, shape, signed, step_name};

fn infected(history: &History, step: usize) -> usize {
    history.census(step).infected as usize
}

impl Spread {
    pub(super) fn read_out(
        &self,
        history: Option<&History>,
        step: usize,
        perimeter: Perimeter,
    ) -> Readout {
        let Some(history) = history else {
            let is_shown = perimeter == Perimeter::Shown;
            return Readout::new(if is_shown { "Perimeter" } else { "Cells infected" }, "…", "");
        };
        let (now, cells) = (grouped(infected(history, step)), grouped(history.size().cells()));
        let (placed, count) = (infected(history, 0), format!("{now} of {cells} cells infected"));
        match (perimeter, self.setup.challenge) {
            (Perimeter::Shown, _) => {
                Readout::new("Perimeter", grouped(history.census(step).perimeter as usize), count)
            }
            (Perimeter::Hidden, Some(allowed)) if step == 0 => {
                let value = format!("{} of {}", grouped(placed), grouped(allowed));
                Readout::new("Zombies placed", value, count)
            }
            (Perimeter::Hidden, _) => {
                let detail = format!("from {}", counted(placed, "zombie"));
                Readout::new("Cells infected", format!("{now} of {cells}"), detail)
            }
        }
    }

    /// A board on which nothing spreads has not been played, unless a challenge's zombies are all
    /// there.
    pub(super) fn outcome(&self, history: &History, step: usize) -> Option<Verdict> {
        let was_played = step > 0 || self.setup.challenge == Some(infected(history, 0));
        (was_played && step >= history.steps()).then(|| match history.takes_the_board() {
            true => {
                Verdict::good(format!("The zombies take the {}.", shape(history.rules().topology)))
            }
            false => Verdict::neutral("The spread has stopped."),
        })
    }

    pub(super) fn judge(&self, history: &History, step: usize, switches: Switches) -> Verdict {
        let (placed, rules) = (infected(history, 0), history.rules());
        let (army, has_ended) = (self.army(history), step >= history.steps());
        if let Some(allowed) = self.setup.challenge.filter(|&allowed| placed > allowed) {
            let (placed, allowed) = (counted(placed, "zombie"), grouped(allowed));
            return Verdict::bad(format!(
                "There are {placed}, and the challenge allows {allowed}."
            ));
        }
        if army == 0 {
            return Verdict::neutral("There are no zombies.")
                .advising("Click or drag on the board to add some.");
        }
        if !switches.tells_all() {
            return without_perimeter(history, step, self.setup.challenge);
        }
        if history.victim(step).is_some() && !(has_ended && self.setup.argument) {
            let ending = match (has_ended, history.takes_the_board()) {
                (false, _) => String::new(),
                (true, true) => " Every cell has now fallen.".to_owned(),
                (true, false) => format!(" No healthy cell now has {}.", enough(rules)),
            };
            return Verdict::neutral(infection(history, step) + &ending);
        }
        // Once the spread is over, the argument has the last word only if it rules this army out.
        let is_ruled_out = rules.zombies_needed(history.size()).is_some_and(|needed| army < needed);
        let argues = self.setup.argument && (step == 0 || !has_ended || is_ruled_out);
        if argues && has_ended && step > 0 {
            Verdict::finding(format!(
                "The spread has stopped. {}",
                argument(rules, history.size(), army)
            ))
        } else if argues || (step == 0 && !has_ended && rules != Rules::default()) {
            Verdict::neutral(argument(rules, history.size(), army))
        } else if has_ended {
            ending(history)
        } else {
            Verdict::neutral(generation(history, step))
        }
    }
}

/// These words are for an audience that has yet to think of the perimeter.
fn without_perimeter(history: &History, step: usize, challenge: Option<usize>) -> Verdict {
    let (placed, has_ended) = (infected(history, 0), step >= history.steps());
    match challenge {
        _ if has_ended && history.takes_the_board() => Verdict::good(conquest(history)),
        Some(allowed) if step == 0 && placed < allowed => {
            Verdict::neutral(format!("Place {} more.", grouped(allowed - placed)))
                .advising("Click the board.")
        }
        Some(_) if has_ended => {
            Verdict::neutral(stopped(history)).advising("Drag a zombie elsewhere and try again.")
        }
        Some(_) if step == 0 => Verdict::neutral("All are placed.")
            .advising("Press Space to let them spread, or drag one to move it."),
        None if has_ended => Verdict::neutral(stopped(history)),
        None if step == 0 => Verdict::neutral(format!("The start: {}.", counted(placed, "zombie"))),
        _ => Verdict::neutral(format!("{}.", newly_infected(history, step))),
    }
}

fn infection(history: &History, step: usize) -> String {
    let (size, topology) = (history.size(), history.rules().topology);
    let neighbours =
        history.victim(step).into_iter().flat_map(|cell| topology.neighbours(size, cell));
    let covered = neighbours.filter(|&cell| history.is_infected(cell, step - 1)).count();
    let change = history.change(step);
    format!(
        "With {}, this cell covers {} and exposes {}: the perimeter changes by {}.",
        counted(covered, "infected neighbour"),
        counted(covered, "edge"),
        covered as i64 + change,
        signed(change)
    )
}

fn generation(history: &History, step: usize) -> String {
    let perimeter = grouped(history.census(step).perimeter as usize);
    if step == 0 {
        let full = grouped(history.rules().topology.full_perimeter(history.size()));
        let zombies = counted(infected(history, 0), "zombie");
        return format!(
            "The start: {zombies}, with perimeter {perimeter}. A full {} has {full}.",
            shape(history.rules().topology)
        );
    }
    let trend = ["falls to", "stays at", "rises to"][(history.change(step).signum() + 1) as usize];
    format!("{}, and the perimeter {trend} {perimeter}.", newly_infected(history, step))
}

fn newly_infected(history: &History, step: usize) -> String {
    match infected(history, step) - infected(history, step - 1) {
        1 => "1 more cell is infected".to_owned(),
        cells => format!("{} more cells are infected", grouped(cells)),
    }
}

fn conquest(history: &History) -> String {
    let time = match history.steps() {
        0 => "at once".to_owned(),
        steps => format!("in {}", counted(steps, &step_name(history).to_lowercase())),
    };
    let zombies = counted(infected(history, 0), "zombie");
    format!("The whole {} falls to {zombies} {time}.", shape(history.rules().topology))
}

fn stopped(history: &History) -> String {
    let healthy = history.size().cells() - infected(history, history.steps());
    let (healthy, enough) = (counted(healthy, "cell"), enough(history.rules()));
    format!("The spread has stopped, with {healthy} healthy: none has {enough}.")
}

fn ending(history: &History) -> Verdict {
    let (size, rules, placed) = (history.size(), history.rules(), infected(history, 0));
    let needed = rules.zombies_needed(size);
    if history.takes_the_board() {
        let fewest = if needed == Some(placed) { " Fewer could not take it." } else { "" };
        return Verdict::good(conquest(history) + fewest);
    }
    let full = rules.topology.full_perimeter(size);
    let too_short = |census: &Census| (census.perimeter as usize) < full;
    let lost_at = history.censuses().iter().position(too_short);
    let reason = match (lost_at.filter(|_| rules.greatest_change() <= 0), needed) {
        (Some(0), _) => format!(" From the start the perimeter was short of the {} needed.", grouped(full)),
        (Some(step), _) => format!(" At step {} the perimeter fell below the {} needed.", grouped(step), grouped(full)),
        (None, Some(needed)) if placed < needed => {
            format!(" These rules need at least {}.", counted(needed, "zombie"))
        }
        _ if rules == Rules::default() => {
            " The perimeter is long enough, but the zombies stand in rectangles too far apart to join."
                .to_owned()
        }
        _ => String::new(),
    };
    Verdict::neutral(stopped(history) + &reason)
}
