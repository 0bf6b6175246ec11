//! What a game of Chomp shows at each step.

use itertools::Itertools;

use super::Play;
use crate::engine::chomp::rules::Bite;
use crate::explorer::players::Players;
use crate::explorer::{About, Activity, Readout, Stored, Verdict};
use crate::figure::{Chart, Colour, Figure, Frame, Rect, Series, Stage, Swatch, Table, grouped};
use crate::games::chomp::bar_figure::{self, BarFigure};
use crate::jobs::Handle;

const IDEA: &str = "Choose a square and eat it, with everything below it and to its right. The \
square $(0, 0)$ is poisoned: whoever is left with nothing else loses.

Every move eats at least one square, so the number of squares is a monovariant and the game must \
end. With no draws, one player can force a win. On any bar larger than $1 \\times 1$ it is Player 1, \
though the proof names no move: see the Steal tab.

The computer finds its moves by deciding every position inside the bar, smallest first. A position \
is lost when every bite from it leaves one that is won.";

impl Play {
    fn hints(&self, step: usize) -> Vec<Bite> {
        self.players.hints.then(|| self.winning_bites(step)).flatten().unwrap_or_default()
    }
}

impl Activity for Play {
    fn about(&self) -> About {
        About {
            tab: "Play",
            title: "Chomp",
            hint: "Click a square to eat it and all below and to its right. Leave your opponent the poison.",
            idea: IDEA,
            step: "Move",
        }
    }

    fn premise(&self) -> String {
        self.size().to_string()
    }

    fn steps(&self) -> usize {
        self.timeline.steps()
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(Stage::new(bar_figure::extent(self.size())).margins(32.0, 24.0, 16.0, 34.0))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, step) = (frame.figure(), frame.lens(), frame.step());
        let (size, phase, bar) = (self.size(), frame.moment.phase, self.timeline.at(step));
        let hints = self.hints(step);
        figure.clipped(lens.pane.inset(2.0), |figure| {
            BarFigure { size, bites: &self.timeline.moves()[..step], phase }.draw(figure, lens);
            let invited = frame.is_live() && !self.players.is_computer_turn(step);
            if let Some(bite) = self.hover.filter(|&bite| invited && bar.after(bite).is_ok()) {
                let colour = Players::colour(self.players.to_move(step));
                bar_figure::preview(figure, lens, &bar, bite, colour);
            }
            for &bite in hints.iter().filter(|_| phase == 1.0) {
                bar_figure::winning_mark(figure, lens, bite);
            }
        });
        bar_figure::axes(&mut figure, lens, size, 0);

        let mut keys = (0..2).map(bar_figure::player_key).collect_vec();
        if self.players.hints {
            keys.push((Swatch::Dot(Colour::GOOD.into()), "Winning bite".to_owned()));
        }
        let shown = lens.rect(bar_figure::extent(size)).intersect(lens.pane);
        let left = shown.x0.min(frame.page.x1 - 400.0).max(4.0);
        figure.legend(Rect::new(left, shown.y1 + 8.0, frame.page.x1, frame.page.y1), keys);
        figure
    }

    fn readout(&self, step: usize) -> Option<Readout> {
        let detail = match self.hints(step).as_slice() {
            [] => format!("of {}, with the poison", grouped(self.size().cells())),
            [bite] => format!("Winning bite: {bite}"),
            bites => format!("Winning bites: {}", bites.iter().join(", ")),
        };
        Some(Readout::new("Squares left", grouped(self.timeline.at(step).area()), detail))
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        Some(if self.timeline.at(step).is_finished() {
            self.players.win(self.players.last_mover(step), "only the poison is left")
        } else {
            self.players.turn(step, self.outlook(step))
        })
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let areas = self.areas.get(self.setup(), |_| {
            let areas = self.timeline.measure(|bar| bar.area() as f64);
            Series::per_step("Squares left", Colour::ACCENT, areas)
        });
        vec![Chart::new("Squares left", "Move").with(areas).including_y(0.0).cursor(step as f64)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let (timeline, players) = (self.timeline.clone(), self.players.clone());
        let columns = ["Move", "Player", "Row", "Column", "Squares left"];
        vec![Table::new("Moves", columns, self.steps(), move |index| {
            let (Bite { row, column }, left) = (timeline.moves()[index], timeline.at(index + 1));
            [index + 1, players.to_move(index) + 1, row, column, left.area()].map(Into::into).into()
        })]
    }

    fn jobs(&self, step: usize) -> Vec<Handle> {
        self.search(step).map(|job| job.handle()).into_iter().collect()
    }
}
