//! Browsing the sets.

use std::num::NonZeroUsize;
use std::sync::Arc;

use egui::Ui;

use super::figure::{PER_PAGE, SetsPage};
use super::{Sets, Setup};
use crate::engine::size::Size;
use crate::engine::zombies::minimal::{LARGEST, SmallSide};
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::Frame;
use crate::games::zombies;
use crate::games::zombies::drawing::Colouring;
use crate::games::zombies::spread::{self, Start};
use crate::store::Query;
use crate::ui::form;

impl Sets {
    fn show(&mut self, setup: Setup, edit: &mut Edit) {
        if self.adopt(setup, edit) {
            edit.rest();
        }
    }

    fn show_index(&mut self, index: usize, edit: &mut Edit) {
        self.show(Setup { set: NonZeroUsize::MIN.saturating_add(index), ..self.setup }, edit);
    }

    fn browse(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let Some(list) = self.list.finished() else { return };
        let (index, last) = (self.setup.index_in(&list), list.sets.len() - 1);
        let mut number = index + 1;
        if form::number(ui, "Set", &mut number, 1..=last + 1) {
            self.show_index(number - 1, edit);
        }
        let (previous, next) = (index.saturating_sub(PER_PAGE), last.min(index + PER_PAGE));
        let pages = [("Previous page", previous), ("Next page", next)];
        for pair in [pages, [("Slowest", 0), ("Fastest", last)]] {
            form::buttons(ui, |ui| {
                for (name, target) in pair {
                    if form::button_if(ui, target != index, name) {
                        self.show_index(target, edit);
                    }
                }
            });
        }
    }
}

impl Panel for Sets {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let (mut n, mut permutations) = (usize::from(self.setup.n), self.setup.permutations);
        if form::number(ui, "Size", &mut n, 1..=LARGEST)
            | form::toggle(ui, "One in each row and column", &mut permutations)
            && let Ok(n) = SmallSide::try_from(n)
        {
            self.show(Setup { n, permutations, ..Setup::default() }, edit);
        }
        self.browse(ui, edit);
        if let Some(set) = self.chosen()
            && form::button(ui, "Open in Spread").clicked()
        {
            self.to_watch = Some(zombies::Setup::Spread(spread::Setup {
                infected: Arc::new(set.cells().collect()),
                colouring: Colouring::Time,
                ..spread::Setup::new(Size::square(n), Start::Empty)
            }));
        }
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        let (Gesture::Click(spot), Some(list)) = (gesture, self.list.finished()) else { return };
        let page = SetsPage::around(self.setup.index_in(&list), list.sets.len(), frame);
        if let Some(index) = page.sets.clone().find(|&index| page.rect(index).contains(spot.page)) {
            self.show_index(index, edit);
        }
    }
}
