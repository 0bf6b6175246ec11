//! Choosing the graph, and walking it.

use std::sync::Arc;

use egui::Ui;

use super::{Graph, MAX_N};
use crate::engine::zeckendorf::rules::Move;
use crate::explorer::{Edit, Gesture, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::zeckendorf::{self, play, variant};
use crate::ui::form;

impl Graph {
    fn node_at(&self, spot: Spot) -> Option<usize> {
        self.map.node_at(spot.board).filter(|_| spot.in_pane)
    }

    fn moves_so_far(&self, edit: &Edit) -> Vec<Move> {
        self.history.moves().iter().copied().take(edit.step()).collect()
    }

    /// Follows the path if the node is on it, adds a move if it is next, or else takes a new route.
    fn go_to(&mut self, node: usize, edit: &mut Edit) {
        if let Some(step) = self.path(usize::MAX).iter().position(|&on_path| on_path == node) {
            return edit.show_step(step);
        }
        let moves = match self.current(edit.step()).options.iter().find(|(_, next)| *next == node) {
            Some(&(name, _)) => [self.moves_so_far(edit), vec![name]].concat(),
            None => self.map.nodes[node].shortest_route(),
        };
        if edit.report(self.change(|setup| setup.moves = Arc::new(moves))) {
            edit.show_step(self.history.steps());
        }
    }
}

impl Panel for Graph {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let before = self.setup();
        let mut setup = before.clone();
        form::number(ui, "Pieces $n$", &mut setup.n, 1..=MAX_N);
        form::toggle(ui, "Show odd and even routes", &mut setup.routes);
        let (clear, play) = form::buttons(ui, |ui| {
            let clear = form::button_if(ui, self.history.steps() > 0, "Clear moves");
            (clear, form::button(ui, "Play from here").clicked())
        });
        form::fold(ui, "Rules", |ui| variant::controls(ui, &mut setup.k, &mut setup.direction));
        if clear || (setup.n, setup.k, setup.direction) != (before.n, before.k, before.direction) {
            setup.moves = Arc::default();
            edit.rest();
            edit.fit();
        }
        self.adopt(setup, edit);
        if play {
            let moves = Arc::new(self.moves_so_far(edit));
            let setup = play::Setup { moves, ..play::Setup::of(self.game) };
            self.handover = Some(zeckendorf::Setup::Play(setup));
        }
    }

    fn play_again(&mut self, edit: &mut Edit) {
        edit.report(self.change(|setup| setup.moves = Arc::default()));
        edit.rest();
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.hovered = spot.and_then(|spot| self.node_at(spot)),
            Gesture::Click(spot) => {
                if let Some(node) = self.node_at(spot) {
                    self.go_to(node, edit);
                }
            }
            _ => {}
        }
    }
}
