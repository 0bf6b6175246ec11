//! The controls and gestures for several piles.

use std::sync::Arc;

use egui::Ui;

use super::{Piles, figure};
use crate::engine::wythoff::pile::{MAX_TOKENS, Pile, Take};
use crate::explorer::{Activity, Edit, Gesture, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::wythoff::panel::set_editor;
use crate::ui::form;

/// More piles are chosen by number.
const MAX_CHIPS: usize = 10;

impl Piles {
    fn play(&mut self, Take { pile, take }: Take, edit: &mut Edit) {
        match self.timeline.play(edit.step(), (pile, take)) {
            Ok(step) => edit.show_step(step),
            Err(refusal) => edit.notify(refusal),
        }
        self.aim = None;
    }

    /// Changes the piles that the game starts with, and clears its moves.
    fn restart(&mut self, edit: &mut Edit, change: impl FnOnce(&mut Vec<Pile>)) {
        let outcome = self.change(|setup| {
            setup.moves = Arc::default();
            change(Arc::make_mut(&mut setup.piles));
        });
        if edit.report(outcome) {
            edit.rest();
        }
    }

    fn pile_at(&self, spot: Spot) -> Option<usize> {
        Some(spot.board.y as usize)
            .filter(|&index| spot.board.y >= 0.0 && index < self.piles().len())
    }

    /// Returns the move that takes the token under the pointer and those after it.
    fn take_at(&self, spot: Spot, frame: &Frame) -> Option<Take> {
        let index = self.pile_at(spot)?;
        let kept = figure::heap(frame.lens(), index, &self.piles()[index]).token_at(spot.page)?;
        let take = self.timeline.at(frame.step()).tokens[index].checked_sub(kept)?;
        (take > 0).then_some(Take { pile: index + 1, take })
    }

    fn choose_pile(&mut self, ui: &mut Ui) {
        let count = self.piles().len();
        let mut number = self.chosen + 1;
        if count <= MAX_CHIPS {
            let names: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
            let options: Vec<_> = (1..).zip(names.iter().map(String::as_str)).collect();
            form::choice(ui, "Pile", &mut number, &options);
        } else {
            form::number(ui, "Pile", &mut number, 1..=count);
        }
        self.chosen = number - 1;
    }
}

impl Panel for Piles {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        self.choose_pile(ui);
        let (chosen, mut pile) = (self.chosen, self.piles()[self.chosen].clone());
        form::number(ui, "Tokens", &mut pile.tokens, 0..=MAX_TOKENS);
        let set = ui.push_id(chosen, |ui| set_editor(ui, "Set", "Set", &pile.set)).inner;
        pile.set = set.unwrap_or(pile.set);
        if pile != self.piles()[chosen] {
            self.restart(edit, |piles| piles[chosen] = pile.clone());
        }

        form::buttons(ui, |ui| {
            if form::button(ui, "Add pile").clicked() {
                self.restart(edit, |piles| piles.push(pile));
                self.chosen = self.piles().len() - 1;
            }
            if form::button_if(ui, self.piles().len() > 1, "Remove pile") {
                self.restart(edit, |piles| drop(piles.remove(chosen)));
            }
        });
        form::buttons(ui, |ui| {
            let winning =
                self.analysis(edit.step()).and_then(|analysis| analysis.winning.first().copied());
            let clicked = form::button_if(ui, winning.is_some(), "Winning move");
            if let Some(winning) = winning.filter(|_| clicked) {
                self.play(winning, edit);
            }
            if form::button_if(ui, self.steps() > 0, "Clear moves") {
                self.play_again(edit);
            }
        });
    }

    fn play_again(&mut self, edit: &mut Edit) {
        self.restart(edit, |_| {});
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => {
                let aim = spot.and_then(|spot| self.take_at(spot, frame));
                self.aim = aim.filter(|aim| self.piles()[aim.pile - 1].set.contains(aim.take));
            }
            Gesture::Click(spot) => match self.take_at(spot, frame) {
                Some(take) => self.play(take, edit),
                None => self.chosen = self.pile_at(spot).unwrap_or(self.chosen),
            },
            _ => {}
        }
    }
}
