//! Reaching the target as a puzzle. The score counts the soldiers that take part.

use itertools::Itertools;

use super::Play;
use super::gestures::Tool;
use super::setup::Weights;
use crate::engine::size::Size;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::reachability::{Obstacle, Reachability};
use crate::engine::soldiers::rules::{Over, Removal, Rules};
use crate::engine::soldiers::solver::{self, Answer, DEFAULT_BUDGET, Problem};
use crate::engine::soldiers::weight::Base;
use crate::engine::work::{Cancelled, Work};
use crate::explorer::puzzle::{Aim, Goal, Judgement, Puzzling, Truth, Wording};
use crate::explorer::{Edit, Stored};
use crate::figure::{Mark, Sketch, counted, with_minus};
use crate::games::soldiers::words;

/// The columns of a sketch are lettered, and its rows must be large enough for a pencil.
const MAX_SKETCHED: usize = 26;

/// This is the part of the plane that a sketch shows.
struct Window {
    left: i32,
    top: i32,
    size: Size,
}

impl Window {
    fn place(&self, cell: Cell) -> (usize, usize) {
        ((self.top - cell.height) as usize, (cell.x() - self.left) as usize)
    }

    fn letter(column: usize) -> char {
        char::from(b'a' + column as u8)
    }

    fn name(&self, cell: Cell) -> String {
        format!("{}{}", Self::letter(self.place(cell).1), with_minus(cell.height))
    }
}

impl Play {
    pub(super) fn used(&self, step: usize) -> Vec<Cell> {
        self.timeline.start().position.used_by(self.survey.jumps[..step].iter().copied())
    }

    fn window(&self) -> Option<Window> {
        let start = &self.timeline.start().position;
        let (half, depth) = match start.is_infinite() {
            true => (self.target.height.clamp(2, 5), self.target.height.clamp(2, 4)),
            false => (2, 1),
        };
        let least = [-half, half].map(|aside| Cell::new(self.target.x() + aside, -depth));
        let touched = self.survey.jumps.iter().flat_map(|jump| [jump.from, jump.to]);
        let cells = touched.chain(start.extras()).chain(least).chain([self.target]).collect_vec();
        let (left, right) = cells.iter().map(|cell| cell.x()).minmax().into_option()?;
        let (bottom, top) = cells.iter().map(|cell| cell.height).minmax().into_option()?;
        let size = Size::new((top - bottom + 1) as usize, (right - left + 1) as usize);
        let is_square = [Lattice::SQUARE, Lattice::DIAGONAL].contains(&self.rules.lattice);
        Some(Window { left, top, size: size.within(MAX_SKETCHED).ok().filter(|_| is_square)? })
    }

    /// Returns the weight of the `count` heaviest soldiers, if that is clearly short of 1.
    fn too_light(&self, count: usize) -> Option<f64> {
        let (x, heaviest) = (Base::of(self.rules).value(), self.heaviest(0));
        let weight = |&cell: &Cell| x.powi(self.distance(cell) as i32);
        let total: f64 = heaviest.get(..count)?.iter().map(weight).sum();
        (self.rules.removal == Removal::Always && total < 0.9995).then_some(total)
    }
}

impl Puzzling for Play {
    fn goals(&self) -> Vec<(Goal, &'static str)> {
        vec![(Goal::Fewest, "Reach the target")]
    }

    fn unit(&self, _: Goal) -> &'static str {
        "soldier"
    }

    fn wording(&self, aim: Aim) -> Wording {
        let Rules { lattice, over, removal } = self.rules;
        let jumped = match over {
            Over::One => "a neighbour",
            Over::Two => "two neighbours in line",
            Over::OneOrTwo => "one or two neighbours in line",
        };
        let way = match lattice {
            Lattice::SQUARE => ", along a row or column,",
            Lattice::DIAGONAL => ", straight or diagonally,",
            _ => "",
        };
        let fate = if removal == Removal::Always { "is removed" } else { "may stay" };
        let rule = format!(
            "A soldier jumps over {jumped}{way} into an empty cell, and whoever was jumped {fate}."
        );
        let goal = format!("Get a soldier to the star, using {}.", aim.amount("soldier"));
        let how = match self.setup.army {
            Some(_) => "The rings are your soldiers.",
            None => "Draw your army below the heavy line.",
        };
        Wording { rule, pencil: format!("{how} {goal} Number your jumps."), goal }
    }

    fn begin(&mut self, aim: Aim, edit: &mut Edit) {
        self.pointer.tool = Tool::Jump;
        edit.report(self.change(|setup| {
            std::sync::Arc::make_mut(&mut setup.jumps).truncate(aim.given);
            setup.weights = Weights::Hidden;
        }));
    }

    fn judge(&self, aim: Aim, step: usize) -> Judgement {
        let (standing, used) = (self.standing(step), self.used(step).len());
        let landings = self.survey.jumps[..step].iter().map(|jump| jump.to);
        let nearest = landings.map(|cell| self.distance(cell)).min();
        let near = nearest.map_or(String::new(), |steps| {
            format!(" You came within {} of the star.", counted(steps as usize, "step"))
        });
        if standing.reachability == Reachability::Reached {
            Judgement::Solved(used)
        } else if standing.is_stuck {
            Judgement::Missed(format!("No soldier can jump.{near}"))
        } else if !aim.allows(used) {
            let allowed = aim.amount("soldier");
            Judgement::Missed(format!("{used} have taken part, and you may use {allowed}.{near}"))
        } else if step == aim.given {
            Judgement::Going("Click a soldier, and then the cell to jump to.".to_owned())
        } else {
            Judgement::Going(format!("{} used so far.{near}", counted(used, "soldier")))
        }
    }

    fn solve(&mut self, aim: Aim, work: &Work) -> Result<Truth, Cancelled> {
        if aim.limit.is_some_and(|limit| self.too_light(limit).is_some()) {
            return Ok(Truth::Impossible);
        }
        let position = self.timeline.at(aim.given).position.clone();
        let problem = Problem { rules: self.rules, target: self.target, position };
        Ok(match problem.solve(solver::Goal::SmallestArmy, DEFAULT_BUDGET, work)? {
            Answer::Found(solution) if self.play(aim.given, &solution.jumps).is_ok() => {
                let used = self.used(self.timeline.steps()).len();
                // The search does not know which soldiers the given jumps have counted already.
                if solution.minimum && aim.given == 0 {
                    Truth::Best(used)
                } else {
                    Truth::Found(used)
                }
            }
            Answer::Impossible(_) => Truth::Impossible,
            _ => Truth::NotKnown,
        })
    }

    fn solution(&self, aim: Aim) -> String {
        let window = self.window();
        let name = |cell| {
            window.as_ref().map_or_else(|| self.rules.lattice.name(cell), |it| it.name(cell))
        };
        let jumps = self.survey.jumps[aim.given..].iter();
        let mut jumps = jumps.map(|jump| format!("{} to {}", name(jump.from), name(jump.to)));
        format!("The jumps: {}.", jumps.join(", "))
    }

    fn expose(&mut self, _: Aim, edit: &mut Edit) {
        edit.report(self.change(|setup| setup.weights = Weights::Powers));
    }

    fn proof(&self, aim: Aim) -> String {
        let start = self.standing(aim.given.min(self.timeline.steps()));
        let weights = format!(
            r"A soldier $d$ steps from the star weighs $x^d$, where $x \approx {:.3}$. No jump adds weight, and the star needs 1.",
            Base::of(self.rules).value()
        );
        match (start.reachability, aim.limit.and_then(|it| Some((it, self.too_light(it)?)))) {
            (Reachability::Impossible(Obstacle::TooLight), _) => {
                format!("{weights} This army weighs only {}.", start.weight.decimal())
            }
            (Reachability::Impossible(Obstacle::SoldiersLeftBehind), _) => {
                format!("{weights} The whole army weighs exactly 1, and some must stay behind.")
            }
            (Reachability::Impossible(obstacle), _) => obstacle.reason().to_owned(),
            (_, Some((limit, total))) => {
                format!("{weights} The {limit} heaviest weigh only {total:.3}.")
            }
            _ => "The army is heavy enough, but a search of every way to play finds that too much \
                  weight is always wasted."
                .to_owned(),
        }
    }

    fn sketch(&self, aim: Aim) -> Option<Sketch> {
        let (window, position) = (self.window()?, &self.timeline.at(aim.given).position);
        // A sketch leaves an infinite army for the student to draw, so it cannot show gaps in one.
        if position.is_infinite() && aim.given > 0 {
            return None;
        }
        let Window { left, top, size } = window;
        let mut sketch = Sketch {
            line_above: Some(top as usize),
            rows: (0..size.rows).map(|row| with_minus(top - row as i32)).collect(),
            columns: (0..size.columns).map(|column| Window::letter(column).into()).collect(),
            ..Sketch::new(size)
        };
        let used = self.used(self.timeline.steps());
        let army = if position.is_infinite() { used } else { position.extras().collect() };
        sketch.mark(army.iter().map(|&cell| window.place(cell)), &Mark::Ring);
        sketch.mark([window.place(self.target)], &Mark::Star);
        let cells = itertools::iproduct!(0..size.rows as i32, 0..size.columns as i32);
        for cell in cells.map(|(row, column)| Cell::new(left + column, top - row)) {
            if self.setup.weights == Weights::Powers && position.holds(cell) {
                let distance = self.distance(cell);
                sketch.label(window.place(cell), words::power(distance));
            }
        }
        Some(sketch)
    }
}
