//! The moves, controls and picture of the rectangle game.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::layout;
use super::play::{Play, SOLUTION, Winners};
use super::winners::WinnersTable;
use crate::engine::rectangle::rules::{Bar, Break, MAX_SIDE, Piece};
use crate::explorer::players::{Outlook, Players, Seat};
use crate::explorer::{About, Edit, Gesture, Readout, Spot, TurnBased};
use crate::figure::{
    Chart, Colour, Figure, Frame, Layer, Lens, Orientation, Rect, Stage, Stroke, Table, Text, Vec2,
    counted, grouped,
};
use crate::ui::{field, form};

/// Squares of this many points have room for a number.
const MIN_COUNTED: f64 = 28.0;
const WINNERS: [(Winners, &str); 3] =
    [(Winners::Hidden, "Hide"), (Winners::Played, "Played"), (Winners::All, "Reveal")];

const IDEA: &str =
    "Take turns to break any one piece along any line. Whoever makes the last break \
wins. Play a few sizes and try to guess the pattern before you read on.

Count the pieces. Each break turns one piece into two, so the count rises by exactly 1, whatever \
you choose. It starts at 1, and the game is over when it reaches $mn$.

So every game on an $m \\times n$ bar lasts $mn - 1$ moves. Player 1 wins when $mn$ is even and \
Player 2 when it is odd, and skill has nothing to do with it.";

fn draw_piece(figure: &mut Figure, lens: &Lens, piece: Piece, shift: Vec2) {
    let (place, unit) = (lens.rect(layout::place(piece) + shift), lens.scale);
    if !place.overlaps(lens.pane) {
        return;
    }
    for (row, column) in iproduct!(0..piece.size.rows, 0..piece.size.columns) {
        let corner = place.origin() + Vec2::new(column as f64, row as f64) * unit;
        let square = Rect::from_origin_size(corner, (unit, unit));
        if square.overlaps(lens.pane) {
            figure.chocolate(square);
        }
    }
}

/// Numbers the pieces in reading order, so that the last number is their count.
fn count_pieces(figure: &mut Figure, lens: &Lens, bar: &Bar) {
    let pieces = bar.pieces().iter().sorted_by_key(|piece| (piece.top, piece.left));
    for (index, &piece) in pieces.enumerate().filter(|_| lens.scale >= MIN_COUNTED) {
        let at = lens.rect(layout::place(piece)).origin() + Vec2::splat(lens.scale / 2.0);
        let number = Text::new((index + 1).to_string(), at).size(0.36 * lens.scale).bold();
        figure.text(number.colour(Colour::CHOCOLATE.label()).fit(0.62 * lens.scale));
    }
}

fn draw_line(figure: &mut Figure, lens: &Lens, bar: &Bar, line: Break, stroke: Stroke) {
    if let Ok((piece, _)) = bar.split(line) {
        let ends = layout::ends(piece, line).map(|end| lens.at(end));
        figure.line(ends, Stroke::new(1.7 * stroke.width, Colour::PAPER));
        figure.line(ends, stroke);
    }
}

impl Play {
    pub(super) fn table(&self, step: usize) -> Option<WinnersTable<'_>> {
        (self.own.winners != Winners::Hidden).then(|| WinnersTable::new(self, step))
    }

    fn draw_bar(&self, figure: &mut Figure, frame: &Frame) {
        let (lens, step) = (frame.lens(), frame.step());
        let bar = self.timeline.at(step);
        let last = self.timeline.move_into(step);
        let parting = last.and_then(|&line| self.timeline.at(step - 1).split(line).ok());
        for &piece in bar.pieces() {
            let from = parting.filter(|(_, parts)| parts.contains(&piece));
            let to_go =
                from.map_or(Vec2::ZERO, |(whole, _)| layout::drift(whole) - layout::drift(piece));
            draw_piece(figure, lens, piece, to_go * (1.0 - frame.moment.phase));
        }
        if frame.moment.phase < 1.0 {
            return;
        }
        if frame.shows(Layer::Marks) {
            count_pieces(figure, lens, &bar);
        }
        let width = (0.05 * lens.scale).clamp(1.0, 5.0);
        if self.marks_winning_moves(step) {
            let hint = Stroke::new(0.6 * width, Colour::GOOD).dashed();
            for line in SOLUTION.winning_breaks(&bar).unwrap_or_default() {
                draw_line(figure, lens, &bar, line, hint);
            }
        }
        if let Some(line) = self.aim(frame) {
            let colour = Players::colour(self.players.to_move(step));
            draw_line(figure, lens, &bar, line, Stroke::new(width + 1.0, colour));
        }
    }
}

impl TurnBased for Play {
    type Move = Break;

    const ABOUT: About = About {
        tab: "Play",
        title: "The rectangle game",
        hint: "Click a line to break a piece; the last break wins. Click the table for another size.",
        idea: IDEA,
        step: "Move",
    };
    const IS_FURNISHED: bool = false;
    const MARKS: Option<&str> = Some("Count of the pieces");

    fn legal_moves(&self, step: usize) -> Vec<Break> {
        self.timeline.at(step).breaks().collect()
    }

    fn outlook(&self, step: usize) -> Outlook {
        let grundy = SOLUTION.grundy(&self.timeline.at(step));
        grundy.map_or(Outlook::Unknown, |value| Outlook::solved(value != 0))
    }

    fn best_moves(&self, step: usize, _: Seat) -> Vec<Break> {
        SOLUTION.winning_breaks(&self.timeline.at(step)).unwrap_or_default()
    }

    fn why_over(&self, _step: usize) -> String {
        "there is nothing left to break".to_owned()
    }

    fn update_from_history(&mut self) {
        let bar = self.timeline.end();
        if bar.is_finished() {
            Arc::make_mut(&mut self.own.played).insert(bar.size());
        }
    }

    fn move_at(&self, spot: Spot, frame: &Frame) -> Option<Break> {
        layout::break_near(&self.timeline.at(frame.step()), spot.board).filter(|_| spot.in_pane)
    }

    fn other_gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        if let Gesture::Click(Spot { board, in_pane: true, .. }) = gesture
            && let Some(size) = self.table(frame.step()).and_then(|table| table.size_at(board))
        {
            self.start_over(edit, |setup| setup.size = size);
        }
    }

    fn controls(&mut self, ui: &mut egui::Ui, edit: &mut Edit) {
        if let Some(size) = field::size(ui, self.size(), MAX_SIDE) {
            self.start_over(edit, |setup| setup.size = size);
        }
        form::choice(ui, "Winners", &mut self.own.winners, &WINNERS);
        self.show_players(ui);
        form::buttons(ui, |ui| {
            let step = edit.step();
            if form::button_if(ui, !self.is_over(step), "Finish at random")
                && edit.report(self.finish(step))
            {
                edit.show_step(self.timeline.steps());
            }
            self.show_clear_button(ui, edit);
        });
        form::fold(ui, "More", |ui| {
            if form::button_if(ui, !self.own.played.is_empty(), "Clear the table") {
                self.start_over(edit, |setup| setup.played = Arc::default());
            }
        });
    }

    fn premise(&self) -> String {
        self.size().to_string()
    }

    fn stage(&self, step: usize) -> Stage {
        let bar = layout::extent(self.size());
        let extent = self.table(step).map_or(bar, |table| bar.union(table.extent()));
        Stage::new(extent).margins(4.0, 6.0, 4.0, 6.0)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        figure.clipped(frame.lens().pane, |figure| {
            self.draw_bar(figure, frame);
            if let Some(table) = self.table(frame.step()) {
                let pointer = self.pointer(frame).filter(|spot| spot.in_pane);
                table.draw(figure, frame.lens(), pointer.map(|spot| spot.board));
            }
        });
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let detail = format!("after {} on {}", counted(step, "move"), self.size());
        Readout::new("Pieces", grouped(self.timeline.at(step).pieces().len()), detail)
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let squares = self.size().cells() as f64;
        let chart = Chart::new("Pieces", "Move").with(self.timeline.monovariant()).guide(
            "All single squares",
            Orientation::Horizontal,
            squares,
            Colour::MUTED,
        );
        vec![chart.including_y(0.0).cursor(step as f64)]
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        self.table(step).iter().map(WinnersTable::data).collect()
    }
}
