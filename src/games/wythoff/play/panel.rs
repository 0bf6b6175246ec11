//! The game's controls, gestures and computer player.

use egui::Ui;

use super::{Play, Setup};
use crate::engine::wythoff::rules::{Position, Source};
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::players::{Outlook, Seat};
use crate::explorer::{Activity, Edit, Gesture, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::wythoff::{self, board, grid, panel};
use crate::ui::{form, text};

impl Play {
    fn play(&mut self, to: Position, edit: &mut Edit) {
        match self.timeline.play(edit.step(), to) {
            Ok(step) => edit.show_step(step),
            Err(refusal) => edit.notify(refusal),
        }
        self.aim = None;
    }

    /// A person's move, which waits while the computer has the turn.
    fn attempt(&mut self, to: Position, edit: &mut Edit) {
        if edit.step() >= self.steps() && self.computer_to_move() {
            edit.notify("It is the computer's turn.");
        } else {
            self.play(to, edit);
        }
    }

    fn restart(&mut self, edit: &mut Edit, change: impl FnOnce(&mut Setup)) {
        let outcome = self.change(|setup| {
            setup.moves = Default::default();
            change(setup);
        });
        if edit.report(outcome) {
            edit.rest();
        }
    }

    fn cell_at(&self, spot: Spot) -> Option<Position> {
        board::cell_at(spot.board, self.size()).filter(|_| spot.in_pane)
    }

    fn target(&self, spot: Spot, frame: &Frame) -> Option<Position> {
        self.cell_at(spot).or_else(|| self.token_target(spot, frame))
    }

    /// A move with no pointer, and on piles too large to click.
    fn move_by_number(&mut self, ui: &mut Ui, edit: &mut Edit) {
        form::number(ui, "Take", &mut self.take, 1..=MAX_SIDE - 1);
        let at = self.at(edit.step());
        form::row(ui, "From", |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (source, name) in Source::ALL.into_iter().zip(["$m$", "$n$", "Both"]) {
                let to = at
                    .after(source, self.take)
                    .filter(|&to| self.rules().check_move(at, to).is_ok());
                let clicked =
                    ui.add_enabled_ui(to.is_some(), |ui| form::button(ui, name)).inner.clicked();
                if let Some(to) = to.filter(|_| clicked) {
                    self.attempt(to, edit);
                }
            }
        });
        text::note(
            ui,
            "Shift-click a token to take from both piles. Right-click a cell to start there.",
        );
        if form::button(ui, "Open in Grid").clicked() {
            let (rules, size) = (self.rules().clone(), self.size());
            let setup = grid::Setup { rules, size, cell: Some(at), ..Default::default() };
            self.handover = Some(wythoff::Setup::Grid(setup));
        }
    }
}

impl Panel for Play {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        self.players.show(ui, Seat::USUAL);
        self.colouring = panel::colouring_menu(ui, self.colouring).unwrap_or(self.colouring);
        if let Some(start) = panel::position_field(ui, "Start", Some(self.at(0))) {
            self.restart(edit, |setup| setup.start = start);
            edit.fit();
        }
        if ui.add_enabled_ui(self.steps() > 0, |ui| form::button(ui, "Clear moves")).inner.clicked()
        {
            self.restart(edit, |setup| setup.players.seed = setup.players.seed.wrapping_add(1));
        }
        form::fold(ui, "Rules", |ui| {
            if let Some(rules) =
                panel::rules_editor(ui, "", self.rules()).filter(|new| new != self.rules())
            {
                self.restart(edit, |setup| setup.rules = rules);
            }
        });
        form::fold(ui, "More", |ui| self.move_by_number(ui, edit));
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        let piece = self.at(edit.step());
        match gesture {
            Gesture::Hover(spot) => self.aim = spot.and_then(|spot| self.target(spot, frame)),
            Gesture::DragStart(spot) | Gesture::Drag(spot) => self.aim = self.cell_at(spot),
            Gesture::Click(spot) | Gesture::DragEnd(spot) => {
                if let Some(to) = self.target(spot, frame).filter(|&to| to != piece) {
                    self.attempt(to, edit);
                }
            }
            Gesture::SecondaryClick(spot) => {
                if let Some(start) = self.cell_at(spot) {
                    self.restart(edit, |setup| setup.start = start);
                    edit.fit();
                }
            }
        }
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        self.cell_at(spot) == Some(self.at(frame.step()))
    }

    fn computer_to_move(&self) -> bool {
        self.players.is_computer_turn(self.steps()) && !self.options(self.steps()).is_empty()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        let step = self.steps();
        if self.players.seat_to_move(step) == Seat::Perfect
            && self.outlook(step) == Outlook::Thinking
        {
            return;
        }
        let winning = self.winning_options(step).unwrap_or_default();
        if let Some(to) = self.players.choose(step, &self.options(step), &winning) {
            self.play(to, edit);
        }
    }
}
