//! When jumped soldiers may stay, a queue of them leapfrogs along a line as far as it likes.

use super::{Problem, Solution};
use crate::engine::soldiers::lattice::Cell;
use crate::engine::soldiers::rules::{Jump, Jumped, Removal};

/// Leapfrogs the nearest queue that is in line with the target, if there is one.
pub fn solve(problem: &Problem) -> Option<Solution> {
    let Problem { rules, target, position } = problem;
    if rules.removal == Removal::Always {
        return None;
    }
    let length = rules.over.lengths()[0];
    let nearest_queue = |step: Cell| {
        let cell = |steps: i32| *target + step * steps;
        (1..)
            .take_while(|&front| cell(front + length - 1).is_on_board())
            .find(|&front| (front..front + length).all(|steps| position.holds(cell(steps))))
            .map(|front| (front, step))
    };
    let (mut front, step) = rules.lattice.steps().filter_map(nearest_queue).min()?;
    let cell = |steps: i32| *target + step * steps;
    let (mut position, mut jumps) = (position.clone(), Vec::new());
    while front > 0 {
        // A soldier already in the way simply becomes the head of the queue.
        if !position.holds(cell(front - 1)) {
            let (from, to) = (cell(front + length - 1), cell(front - 1));
            let jump = Jump { from, to, jumped: Jumped::Kept };
            position.flip(jump);
            jumps.push(jump);
        }
        front -= 1;
    }
    let solution = problem.solution(jumps);
    // Fewer soldiers than one jump needs have no move at all.
    Some(Solution { minimum: solution.army.len() == length as usize, ..solution })
}
