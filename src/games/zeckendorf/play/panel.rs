//! Seats, rules, and making moves.

use egui::Ui;

use super::{Play, Setup};
use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::engine::zeckendorf::rules::{MAX_PIECES, Move};
use crate::engine::zeckendorf::search::alliances::MAX_PLAYERS;
use crate::explorer::players::{MAX_SEED, Seat};
use crate::explorer::{Edit, Spot, Stored};
use crate::games::zeckendorf::bins::{Bins, WINNING_MARK};
use crate::games::zeckendorf::{self, graph, variant};
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

impl Play {
    /// Returns the legal move on the button at a spot, or all those that take from the bin there.
    pub(super) fn moves_at(&self, spot: Spot, step: usize) -> Vec<Move> {
        let bin = self.bins().bin_at(spot.board);
        let legal = self.timeline.legal(step).into_iter().filter(|trade| {
            let takes_from_bin = bin.is_some_and(|bin| trade.takes.contains(&bin));
            spot.in_pane && (takes_from_bin || Bins::button(trade).contains(spot.board))
        });
        legal.map(|trade| trade.name).collect()
    }

    fn move_buttons(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let (legal, hinted) = (self.timeline.legal(edit.step()), self.hinted(edit.step()));
        if legal.is_empty() {
            text::note(ui, "No move is left.");
        }
        let mut chosen = None;
        form::buttons(ui, |ui| {
            for trade in legal {
                let mark = if hinted.contains(&trade.name) { WINNING_MARK } else { "" };
                let label = format!("{mark}{}", self.timeline.rules().describe(trade));
                chosen = chosen.or(form::button(ui, &label).clicked().then_some(trade.name));
            }
        });
        if let Some(chosen) = chosen {
            self.attempt(chosen, edit);
        }
    }

    fn show_in_graph(&mut self, edit: &mut Edit) {
        if self.own.game.n() > graph::MAX_N {
            return edit.notify(format!("The graph is drawn up to n = {}.", graph::MAX_N));
        }
        let setup = graph::Setup::of(self.own.game, self.timeline.moves().clone());
        self.own.handover = Some(zeckendorf::Setup::Graph(setup));
    }

    /// An empty field stands for the game's own start.
    fn start_field(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let current = self.own.start.as_ref().map(Sum::to_string).unwrap_or_default();
        let k = self.own.game.k();
        let read = |text: &str| (!text.trim().is_empty()).then(|| Sum::read(text, k)).transpose();
        let typed = field::row(ui, "Start", &current, Apply::OnEnter, read);
        if let Some(sum) = typed.filter(|sum| *sum != self.own.start) {
            self.start_over(edit, |setup| {
                let total = |sum: &Sum| sum.total().try_into().unwrap_or(u32::MAX);
                setup.n = sum.as_ref().map_or(setup.n, total);
                setup.start = sum.as_ref().map(Sum::to_string);
            });
        }
        text::note(ui, "Start from any sum, such as 5 + 3 + 1 + 1.");
    }

    pub(super) fn show_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let (game, Setup { mut n, mut k, mut direction, .. }) = (self.own.game, self.setup());
        form::number(ui, "Pieces $n$", &mut n, 1..=MAX_PIECES);
        self.show_players(ui);
        form::buttons(ui, |ui| {
            self.show_clear_button(ui, edit);
            if form::button_if(ui, self.own.start.is_none(), "See the graph") {
                self.show_in_graph(edit);
            }
        });
        form::fold(ui, "Rules", |ui| {
            self.start_field(ui, edit);
            let mut players = self.players.seats.len();
            form::number(ui, "Players", &mut players, 2..=MAX_PLAYERS);
            self.players.seats.resize(players, Seat::Person);
            variant::controls(ui, &mut k, &mut direction);
            form::number(ui, "Seed", &mut self.players.seed, 0..=MAX_SEED);
        });
        if (n, k, direction) != (game.n(), game.k(), game.direction()) {
            self.start_over(edit, |setup| {
                setup.start.take_if(|_| (n, k) != (game.n(), game.k()));
                (setup.n, setup.k, setup.direction) = (n, k, direction);
            });
        }
        form::fold(ui, "Moves", |ui| self.move_buttons(ui, edit));
    }
}
