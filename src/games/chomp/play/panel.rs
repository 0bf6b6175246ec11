//! The controls of a game of Chomp.

use egui::Ui;
use itertools::Itertools;

use super::Play;
use crate::engine::chomp::rules::Bar;
use crate::engine::chomp::solver::{MEGABYTES, REACH, USUAL_MEGABYTES, megabytes};
use crate::explorer::{Edit, Stored};
use crate::figure::grouped;
use crate::store::Query;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

/// The panel lists this many P-positions, and Export has them all.
const MAX_LISTED: usize = 40;

impl Play {
    pub(super) fn show_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let start = self.timeline.start();
        let typed = field::row(ui, "Size", &start.to_string(), Apply::OnEnter, str::parse::<Bar>);
        if let Some(bar) = typed.filter(|bar| bar != start) {
            self.start_over(edit, |setup| setup.start_from(&bar));
        }
        text::note(ui, "A bar such as 4x7, or the lengths of its rows, as in 5,5,3.");
        let is_solvable = matches!(self.own.from, Some((0, _)));
        if !is_solvable {
            text::note(ui, format!("{REACH} It takes over once what is left is small enough."));
        }
        if !is_solvable || self.own.memory.is_some() {
            self.memory_field(ui, edit);
        }
        self.show_players(ui);
        self.show_clear_button(ui, edit);
        if let Some(bar) = form::fold(ui, "P-positions", |ui| self.losing_buttons(ui)).flatten() {
            self.start_over(edit, |setup| setup.start_from(&bar));
        }
    }

    fn memory_field(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut memory = self.own.memory.unwrap_or(USUAL_MEGABYTES);
        if form::number(ui, "Memory, MB", &mut memory, MEGABYTES) {
            edit.report(
                self.change(|setup| setup.memory = (memory != USUAL_MEGABYTES).then_some(memory)),
            );
        }
        let needed = megabytes(self.size());
        if MEGABYTES.contains(&needed) {
            text::note(ui, format!("This bar needs {} MB.", grouped(needed)));
        }
    }

    fn losing_buttons(&self, ui: &mut Ui) -> Option<Bar> {
        let Some((0, solvable)) = self.own.from else {
            text::note(ui, "The bar is past the solver’s limit.");
            return None;
        };
        let solution = solvable.finished()?;
        let count = grouped(solution.count_losing());
        text::note(
            ui,
            format!(
                "The player to move loses from {count} positions inside {}. Click one to play it.",
                self.size()
            ),
        );
        let chosen = form::buttons(ui, |ui| {
            let listed = solution.losing().take(MAX_LISTED);
            let mut is_clicked =
                |bar: &Bar| form::button(ui, &bar.rows().iter().join(",")).clicked();
            listed.filter(|bar| is_clicked(bar)).collect_vec().pop()
        });
        if solution.count_losing() > MAX_LISTED {
            text::note(ui, "With hints on, Export has the whole list.");
        }
        chosen
    }
}
