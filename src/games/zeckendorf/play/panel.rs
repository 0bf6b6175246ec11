//! Seats, rules, and making moves.

use egui::Ui;
use itertools::Itertools;

use super::Play;
use crate::engine::zeckendorf::rules::{MAX_PIECES, Move};
use crate::engine::zeckendorf::search::alliances::MAX_PLAYERS;
use crate::explorer::players::Seat;
use crate::explorer::{Edit, Gesture, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::zeckendorf::bins::{Bins, WINNING_MARK};
use crate::games::zeckendorf::{self, graph, variant_panel};
use crate::ui::{form, text};

impl Play {
    fn make(&mut self, step: usize, chosen: Move, edit: &mut Edit) {
        match self.history.play(step, chosen) {
            Ok(next) => edit.show_step(next),
            Err(refusal) => edit.notify(refusal),
        }
    }

    fn person_makes(&mut self, chosen: Move, edit: &mut Edit) {
        if self.players.is_computer_turn(edit.step()) {
            edit.notify("It is the computer's turn. To move for it, give its seat to a person.");
        } else {
            self.make(edit.step(), chosen, edit);
        }
    }

    /// The legal move on the button at a spot, or all those that take from the bin there.
    fn moves_at(&self, spot: Spot, step: usize) -> Vec<Move> {
        let bin = self.bins().bin_at(spot.board);
        let legal = self.history.legal(step).into_iter().filter(|trade| {
            let takes_from_bin = bin.is_some_and(|bin| trade.takes.contains(&bin));
            spot.in_pane && (takes_from_bin || Bins::button(trade).contains(spot.board))
        });
        legal.map(|trade| trade.name).collect()
    }

    fn move_buttons(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let (legal, hinted) = (self.history.legal(edit.step()), self.hinted(edit.step()));
        if legal.is_empty() {
            text::note(ui, "No move is left.");
        }
        let mut chosen = None;
        form::buttons(ui, |ui| {
            for trade in legal {
                let mark = if hinted.contains(&trade.name) { WINNING_MARK } else { "" };
                let label = format!("{mark}{}", self.history.rules().describe(trade));
                chosen = chosen.or(form::button(ui, &label).clicked().then_some(trade.name));
            }
        });
        if let Some(chosen) = chosen {
            self.person_makes(chosen, edit);
        }
    }

    fn show_in_graph(&mut self, edit: &mut Edit) {
        if self.game.n() > graph::MAX_N {
            return edit.notify(format!("The graph is drawn up to n = {}.", graph::MAX_N));
        }
        let setup = graph::Setup::of(self.game, self.history.moves().clone());
        self.handover = Some(zeckendorf::Setup::Graph(setup));
    }
}

impl Panel for Play {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let before = self.setup();
        let mut setup = before.clone();
        form::number(ui, "Pieces $n$", &mut setup.n, 1..=MAX_PIECES);
        setup.players.show(ui, Seat::ALL);
        let (clear, graph) = form::buttons(ui, |ui| {
            (form::button(ui, "Clear moves").clicked(), form::button(ui, "See the graph").clicked())
        });
        form::fold(ui, "Rules", |ui| {
            let mut players = setup.players.seats.len();
            form::number(ui, "Players", &mut players, 2..=MAX_PLAYERS);
            setup.players.seats.resize(players, Seat::Person);
            variant_panel::show(ui, &mut setup.k, &mut setup.direction);
            form::number(ui, "Seed", &mut setup.players.seed, 0..=999_999);
        });
        if clear || (setup.n, setup.k, setup.direction) != (before.n, before.k, before.direction) {
            setup.moves = Default::default();
            edit.rest();
            edit.fit();
        }
        if setup != before {
            edit.report(self.change(|old| *old = setup));
        }
        form::fold(ui, "Moves", |ui| self.move_buttons(ui, edit));
        if graph {
            self.show_in_graph(edit);
        }
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, edit: &mut Edit) {
        let step = edit.step();
        match gesture {
            Gesture::Hover(spot) => {
                let moves = spot.map(|spot| self.moves_at(spot, step)).unwrap_or_default();
                self.hovered = moves.into_iter().exactly_one().ok();
            }
            Gesture::Click(spot) => match self.moves_at(spot, step)[..] {
                [] => {}
                [only] => self.person_makes(only, edit),
                _ => edit.notify("Several moves use that bin. Click one of them below the bins."),
            },
            _ => {}
        }
    }

    fn computer_to_move(&self) -> bool {
        let step = self.history.steps();
        self.players.is_computer_turn(step) && !self.history.legal(step).is_empty()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        if self.adviser.is_thinking(&self.players) {
            return;
        }
        let step = self.history.steps();
        let legal = self.history.legal(step).iter().map(|trade| trade.name).collect_vec();
        let seat = self.players.seat_to_move(step);
        let best = self.adviser.best_moves(seat, self.history.rules(), &self.history.at(step));
        if let Some(chosen) = self.players.choose(step, &legal, &best) {
            self.make(step, chosen, edit);
        }
    }
}
