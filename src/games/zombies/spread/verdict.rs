//! The large number, and the sentence on how things stand.

use super::Spread;
use crate::explorer::{Readout, Verdict};
use crate::figure::grouped;
use crate::games::zombies::drawing::Perimeter;
use crate::games::zombies::history::History;
use crate::games::zombies::outbreak::Census;
use crate::games::zombies::rules::Rules;
use crate::games::zombies::words::{argument, counted, enough, shape, signed};

fn infected(history: &History, step: usize) -> usize {
    history.census(step).infected as usize
}

impl Spread {
    pub(super) fn read_out(&self, history: Option<&History>, step: usize) -> Readout {
        let Some(history) = history else { return Readout::new("Perimeter", "…", "") };
        let (placed, cells) = (grouped(infected(history, 0)), grouped(history.size().cells()));
        let count = format!("{} of {cells} cells infected", grouped(infected(history, step)));
        match self.setup.challenge.filter(|_| self.perimeter() == Perimeter::Hidden) {
            Some(allowed) => {
                Readout::new("Zombies placed", format!("{placed} of {}", grouped(allowed)), count)
            }
            None => {
                Readout::new("Perimeter", grouped(history.census(step).perimeter as usize), count)
            }
        }
    }

    pub(super) fn judge(&self, history: &History, step: usize) -> Verdict {
        let (placed, rules) = (infected(history, 0), history.rules());
        let (army, has_ended) = (self.army(history), step >= history.steps());
        if let Some(allowed) = self.setup.challenge.filter(|&allowed| placed > allowed) {
            let (placed, allowed) = (counted(placed, "zombie"), grouped(allowed));
            return Verdict::bad(format!(
                "There are {placed}, and the challenge allows {allowed}."
            ));
        }
        if self.perimeter() == Perimeter::Hidden {
            return challenge(history, step, army);
        }
        if history.victim(step).is_some() && !(has_ended && self.setup.argument) {
            let ending = match (has_ended, history.takes_the_board()) {
                (false, _) => String::new(),
                (true, true) => " Every cell has now fallen.".to_owned(),
                (true, false) => format!(" No healthy cell now has {}.", enough(rules)),
            };
            return Verdict::neutral(infection(history, step) + &ending);
        }
        if army == 0 {
            Verdict::neutral("There are no zombies. Click or drag on the board to add some.")
        } else if self.setup.argument || (step == 0 && !has_ended && rules != Rules::default()) {
            Verdict::neutral(argument(rules, history.size(), army))
        } else if has_ended {
            ending(history)
        } else {
            Verdict::neutral(generation(history, step))
        }
    }
}

fn challenge(history: &History, step: usize, allowed: usize) -> Verdict {
    let placed = infected(history, 0);
    if step >= history.steps() && history.takes_the_board() {
        ending(history)
    } else if step == 0 && placed < allowed {
        Verdict::neutral(format!("Click the board to place {} more.", grouped(allowed - placed)))
    } else if step >= history.steps() {
        Verdict::bad(format!("{} Drag a zombie elsewhere and try again.", stopped(history)))
    } else if step == 0 {
        Verdict::neutral("All are placed. Release them, or drag one to move it.")
    } else {
        Verdict::neutral("The zombies are spreading.")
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
            "The start: {zombies} with perimeter {perimeter}. The full board's is {full}."
        );
    }
    let fallen = counted(infected(history, step) - infected(history, step - 1), "cell");
    let trend = ["falls to", "stays at", "rises to"][(history.change(step).signum() + 1) as usize];
    format!("This generation infects {fallen}, and the perimeter {trend} {perimeter}.")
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
        let (shape, zombies) = (shape(rules.topology), counted(placed, "zombie"));
        let time = match history.steps() {
            0 => "at once".to_owned(),
            steps if history.is_by_cell() => format!("in {}", counted(steps, "infection")),
            steps => format!("in {}", counted(steps, "generation")),
        };
        let fewest = if needed == Some(placed) { " Fewer could not take it." } else { "" };
        return Verdict::good(format!("The whole {shape} falls to {zombies} {time}.{fewest}"));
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
    Verdict::bad(stopped(history) + &reason)
}
