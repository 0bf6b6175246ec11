//! Choosing the rules, and opening a square as a game.

use egui::Ui;

use super::WinnersByN;
use crate::engine::zeckendorf::search::alliances::{MAX_N, MAX_PLAYERS};
use crate::explorer::players::Seat;
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::Frame;
use crate::games::zeckendorf::{self, play, variant};
use crate::ui::form;

impl Panel for WinnersByN {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        form::slider(ui, "Up to $n$", &mut setup.n, 2..=MAX_N);
        form::number(ui, "Players", &mut setup.players, 2..=MAX_PLAYERS);
        variant::controls(ui, &mut setup.k, &mut setup.direction);
        self.adopt(setup, edit);
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, _edit: &mut Edit) {
        let Gesture::Click(spot) = gesture else { return };
        let mut games = self.last.and_smaller().filter(|_| spot.in_pane);
        if let Some(game) = games.find(|game| self.square(game.n()).contains(spot.board)) {
            let mut setup = play::Setup::of(game);
            setup.players.seats.resize(self.players, Seat::Perfect);
            self.handover = Some(zeckendorf::Setup::Play(setup));
        }
    }
}
