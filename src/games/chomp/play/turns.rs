//! The moves and picture of a game of Chomp.

use itertools::Itertools;

use super::{Play, first_solvable};
use crate::engine::chomp::rules::Bite;
use crate::engine::chomp::solver::USUAL_MEGABYTES;
use crate::explorer::players::{Outlook, Players, Seat};
use crate::explorer::{About, Edit, Readout, Spot, TurnBased};
use crate::figure::{
    Chart, Colour, Figure, Frame, Key, Layer, Legend, Stage, Table, Text, cell_extent, grouped,
};
use crate::games::chomp::bar_figure::{self, BarFigure};
use crate::games::chomp::solving::losing_table;
use crate::store::Query;

const IDEA: &str = "Choose a square and eat it, with everything below it and to its right. The \
square $(0, 0)$ is poisoned: whoever is left with nothing else loses.

Every move eats at least one square, so the number of squares is a monovariant and the game must \
end. With no draws, one player can force a win. On any bar larger than $1 \\times 1$ it is Player 1, \
though the proof names no move: see the Steal tab.

The computer finds its moves by deciding every position inside the bar, smallest first. A position \
is lost when every bite from it leaves one that is won.";

impl Play {
    fn hints(&self, step: usize) -> Vec<Bite> {
        self.marks_winning_moves(step)
            .then(|| self.winning_bites(step))
            .flatten()
            .unwrap_or_default()
    }
}

impl TurnBased for Play {
    type Move = Bite;

    const ABOUT: About = About {
        tab: "Play",
        title: "Chomp",
        hint: "Click a square to eat it and all below and to its right. Leave your opponent the poison.",
        idea: IDEA,
        step: "Move",
    };
    const MARKS: Option<&str> = Some("Numbers of the bites");

    fn legal_moves(&self, step: usize) -> Vec<Bite> {
        self.timeline.at(step).bites().collect()
    }

    fn outlook(&self, step: usize) -> Outlook {
        let unsolved = Outlook::unsolved(self.search(step).map(|search| search.status()));
        self.winning_bites(step).map_or(unsolved, |bites| Outlook::solved(!bites.is_empty()))
    }

    /// With no win in sight it eats one square, which leaves the most room for a mistake.
    fn best_moves(&self, step: usize, _: Seat) -> Vec<Bite> {
        let winning = self.winning_bites(step).filter(|bites| !bites.is_empty());
        winning.unwrap_or_else(|| self.timeline.at(step).corners().collect())
    }

    fn why_over(&self, _step: usize) -> String {
        "only the poison is left".to_owned()
    }

    fn update_from_history(&mut self) {
        self.own.from = first_solvable(&self.timeline, self.own.memory.unwrap_or(USUAL_MEGABYTES));
    }

    fn move_at(&self, spot: Spot, frame: &Frame) -> Option<Bite> {
        bar_figure::square_at(spot).filter(|&square| self.timeline.at(frame.step()).holds(square))
    }

    fn controls(&mut self, ui: &mut egui::Ui, edit: &mut Edit) {
        self.show_controls(ui, edit);
    }

    fn premise(&self) -> String {
        self.timeline.start().to_string()
    }

    fn stage(&self, _step: usize) -> Stage {
        Stage::new(cell_extent(self.size())).margins(32.0, 24.0, 16.0, 34.0)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, step) = (frame.figure(), frame.lens(), frame.step());
        let (size, phase, bar) = (self.size(), frame.moment.phase, self.timeline.at(step));
        let (hints, is_numbered) = (self.hints(step), frame.shows(Layer::Marks));
        figure.clipped(lens.pane.inset(2.0), |figure| {
            let bites = &self.timeline.moves()[..step];
            BarFigure { start: self.timeline.start(), bites, phase, is_numbered }
                .draw(figure, lens);
            if let Some(bite) = self.aim(frame) {
                let colour = Players::colour(self.players.to_move(step));
                bar_figure::preview(figure, lens, &bar, bite, colour);
            }
            for &bite in hints.iter().filter(|_| phase == 1.0) {
                bar_figure::winning_mark(figure, lens, bite);
            }
        });
        figure.axes(lens, size, 0, Text::SMALL);
        let winning =
            self.marks_winning_moves(step).then(|| Key::dot(Colour::GOOD, "Winning bite"));
        let keys =
            (0..step.min(2)).filter(|_| is_numbered).map(bar_figure::player_key).chain(winning);
        Legend::new(keys).draw_under(&mut figure, lens, size, 0);
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let detail = match self.hints(step).as_slice() {
            [] => format!("of {}, with the poison", grouped(self.timeline.start().area())),
            [bite] => format!("Winning bite: {bite}"),
            bites => format!("Winning bites: {}", bites.iter().join(", ")),
        };
        Readout::new("Squares left", grouped(self.timeline.at(step).area()), detail)
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let areas = self.timeline.monovariant();
        vec![Chart::new("Squares left", "Move").with(areas).including_y(0.0).cursor(step as f64)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let (timeline, players) = (self.timeline.clone(), self.players.clone());
        let columns = ["Move", "Player", "Row", "Column", "Squares left"];
        let moves = Table::new("Moves", columns, self.timeline.steps(), move |index| {
            let (Bite { row, column }, left) = (timeline.moves()[index], timeline.at(index + 1));
            [index + 1, players.to_move(index) + 1, row, column, left.area()].map(Into::into).into()
        });
        let losing = self.search(0).and_then(|search| search.finished()).map(losing_table);
        [moves].into_iter().chain(losing).collect()
    }
}
