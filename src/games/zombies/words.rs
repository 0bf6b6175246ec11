//! Phrases that the tabs share, and what each set of rules leaves of the perimeter argument.

use crate::engine::size::Size;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::{Rules, Topology};
use crate::figure::{counted, grouped};

/// Writes a change as "0", "−2" or "+2".
pub fn signed(change: i64) -> String {
    let sign = ["−", "", "+"][(change.signum() + 1) as usize];
    format!("{sign}{}", grouped(change.unsigned_abs() as usize))
}

pub fn shape(topology: Topology) -> &'static str {
    match topology {
        Topology::Plane => "board",
        Topology::Torus => "torus",
    }
}

pub fn step_name(history: &History) -> &'static str {
    if history.is_by_cell() { "Infection" } else { "Generation" }
}

/// Writes the threshold as in "2 infected neighbours".
pub fn enough(rules: Rules) -> String {
    counted(rules.threshold.get() as usize, "infected neighbour")
}

/// Returns what the perimeter proves about taking a board with so many zombies.
pub fn argument(rules: Rules, size: Size, zombies: usize) -> String {
    let change = rules.greatest_change();
    let Some(needed) = rules.zombies_needed(size) else {
        return if change > 0 {
            "With threshold 1 an infection can add 2 to the perimeter, so it is no monovariant and \
             proves nothing: one zombie takes any board."
        } else {
            "On a torus the perimeter still never rises, but a full torus has perimeter 0, so the \
             bound is gone: $n - 1$ zombies take $n \\times n$."
        }
        .to_owned();
    };
    let (army, most) = (counted(zombies, "zombie"), grouped(4 * zombies));
    let (shape, full) = (shape(rules.topology), grouped(rules.topology.full_perimeter(size)));
    if change < 0 {
        format!(
            "A zombie brings at most 4 to the perimeter, and now each infection takes at least {} \
             away. So the argument is stronger: this {shape} needs at least {}.",
            -change,
            counted(needed, "zombie")
        )
    } else if zombies < needed {
        format!(
            "The perimeter of {army} is at most 4 × {} = {most}, and it never rises. The full \
             board's is {full}, so {army} can never take it.",
            grouped(zombies)
        )
    } else {
        format!(
            "The perimeter never rises and the full board's is {full}. A zombie brings at most 4, \
             so it takes at least {}; {} is not ruled out.",
            counted(needed, "zombie"),
            grouped(zombies)
        )
    }
}
