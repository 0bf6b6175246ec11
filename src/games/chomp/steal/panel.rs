//! The controls and gestures of the stealing argument.

use egui::Ui;

use super::figure::{ANSWER, CORNER};
use super::{Reply, Setup, Steal};
use crate::engine::chomp::rules::MAX_SIDE;
use crate::engine::chomp::solver::REACH;
use crate::explorer::{Activity, Edit, Gesture, Panel, Spot, Stored};
use crate::figure::{Colour, Frame};
use crate::games::chomp::bar_figure::square_at;
use crate::ui::{field, form, text};

const WITH_REPLY: [&str; 4] = [
    "Player 1 eats only the far corner.",
    "Suppose that Player 2 has a winning reply.",
    "Player 1 could have played that reply first.",
    "Then it is Player 2 who is lost.",
];
const WITHOUT_REPLY: [&str; 2] = [WITH_REPLY[0], "No reply wins, so Player 1 has won."];

impl Steal {
    fn outline(&self, ui: &mut Ui, step: usize) {
        let lines: &[&str] =
            if self.reply() == Reply::NoneWins { &WITHOUT_REPLY } else { &WITH_REPLY };
        for (number, line) in (1..=step).zip(lines) {
            let ink = if number == step { Colour::TEXT } else { Colour::MUTED };
            text::wrapped(ui, text::styled(format!("{number}. {line}")).colour(ink));
        }
    }
}

impl Panel for Steal {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        if let Some(size) = field::size(ui, self.setup.size, MAX_SIDE) {
            edit.report(self.change(|setup| *setup = Setup { size, reply: None }));
            edit.rest();
            edit.fit();
        }
        if self.winning_replies.is_none() {
            text::note(ui, format!("{REACH} The argument holds without it."));
        }
        form::buttons(ui, |ui| {
            let more = edit.step() < self.steps();
            if ui.add_enabled_ui(more, |ui| form::primary(ui, "Go on")).inner.clicked() {
                edit.show_step(edit.step() + 1);
            }
            self.wants_to_play |= form::button(ui, "Play this bar").clicked();
        });
        if self.setup.reply.is_some() && form::button(ui, "Clear my reply").clicked() {
            self.setup.reply = None;
        }
        self.outline(ui, edit.step());
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        let square = |spot: Spot| square_at(spot).filter(|_| spot.pane == 0);
        match gesture {
            Gesture::Hover(spot) => self.hover = spot.and_then(square),
            Gesture::Click(spot) => match square(spot) {
                Some(bite) if self.is_reply(bite) && frame.step() >= CORNER => {
                    self.setup.reply = Some(bite);
                    edit.show_step(ANSWER);
                }
                Some(bite) if self.is_reply(bite) || bite == self.corner => edit.show_step(CORNER),
                _ => {}
            },
            _ => {}
        }
    }
}
