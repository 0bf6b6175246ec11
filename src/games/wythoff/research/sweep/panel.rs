//! The sweep's controls.

use std::path::Path;

use egui::Ui;

use super::{Filter, ResultSource, Sweep};
use crate::engine::wythoff::research::sweep::family::{Family, MAX_MOVE};
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::{Edit, Panel, Sheet, Stored};
use crate::games::wythoff::panel;
use crate::games::wythoff::research::links::Tab;
use crate::ui::field::{self, Apply};
use crate::ui::file_prompt::{Answer, FilePrompt};
use crate::ui::{form, text};
use crate::{files, typeset};

const RANGING: &str = "any";

/// Reads a set to hold fixed. "any", or nothing, lets the set range.
fn read_held(text: &str) -> Result<Option<MoveSet>, String> {
    let ranges = text.trim().is_empty() || text.trim().eq_ignore_ascii_case(RANGING);
    (!ranges).then(|| text.parse::<MoveSet>()).transpose().map_err(|error| error.to_string())
}

fn family_editor(ui: &mut Ui, family: &mut Family) {
    form::number(ui, "Moves up to", &mut family.up_to, 1..=MAX_MOVE);
    let fields: [fn(&mut Family) -> &mut Option<MoveSet>; 3] =
        [|family| &mut family.s1, |family| &mut family.s2, |family| &mut family.s3];
    for (number, held) in (1..).zip(fields) {
        let current = held(family).as_ref().map_or(RANGING.to_owned(), MoveSet::to_string);
        let read = |text: &str| {
            let mut edited = family.clone();
            *held(&mut edited) = read_held(text)?;
            edited.check().map(|()| edited).map_err(|error| error.to_string())
        };
        let name = format!("S{number}");
        let (edited, error) = form::row(ui, &format!("$S_{number}$"), |ui| {
            field::bare(ui, &name, &current, Apply::AsTyped, read)
        });
        if let Some(error) = error {
            text::error(ui, error);
        }
        if let Some(edited) = edited {
            *family = edited;
        }
    }
    text::note(ui, "Type a set to hold it, or “any” to let it range.");
}

impl Sweep {
    pub(super) fn streaming_to(&self) -> Option<&Path> {
        let ResultSource::Streamed(path, task) = &self.source else { return None };
        task.is_running().then_some(path)
    }

    fn stream_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let id = ui.make_persistent_id("stream");
        let mut prompt = ui.data_mut(|data| data.remove_temp::<Option<FilePrompt>>(id)).flatten();
        // A second stream would end the first, and could write over its file while it winds down.
        if form::button_if(ui, self.streaming_to().is_none(), "Stream to CSV…") {
            prompt =
                Some(FilePrompt::save("Stream the sweep to a file", Path::new("sweep"), "csv"));
        }
        match prompt.as_mut().and_then(|prompt| prompt.show(ui.ctx())) {
            Some(Answer::Chosen(path)) => _ = edit.report(self.stream_to(path)),
            Some(Answer::Cancelled) => {}
            None => {
                ui.data_mut(|data| data.insert_temp(id, prompt));
            }
        }
        if let Some(path) = self.streaming_to() {
            let name = typeset::literal(&files::name(path));
            text::note(ui, format!("Each triple goes to {name} as it is found."));
        }
    }
}

impl Panel for Sweep {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        family_editor(ui, &mut setup.family);
        form::menu(ui, "Show", &mut setup.show, &Filter::NAMED);
        let tabs = [
            (Tab::Grid, "Its grid"),
            (Tab::Periods, "Its periods"),
            (Tab::Corollary, "The two tests"),
            (Tab::Compare, "A comparison"),
        ];
        form::menu(ui, "A row opens", &mut self.opens, &tabs);
        self.stream_controls(ui, edit);
        form::fold(ui, "More", |ui| {
            form::toggle(ui, "Leave out the empty set", &mut setup.family.nonempty);
            form::toggle(ui, "One subset for all that range", &mut setup.family.same);
            form::number(ui, "Rows", &mut setup.rows, 1..=MAX_SIDE);
            panel::budget_field(ui, &mut setup.budget, "for each triple");
        });
        self.adopt(setup, edit);
    }

    fn poll(&mut self, edit: &mut Edit) {
        if std::mem::take(&mut self.ended_stream) {
            edit.notify("That ended the stream. Its file holds the triples found so far.");
        }
    }

    fn sheet(&mut self) -> Option<&mut dyn Sheet> {
        Some(self)
    }
}
