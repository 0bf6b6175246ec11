//! The sweep's controls.

use std::path::Path;

use egui::Ui;

use super::{Column, Filter, ResultSource, Setup, Sweep};
use crate::engine::wythoff::research::sweep::family::{Family, MAX_MOVE};
use crate::engine::wythoff::research::sweep::parametric::{Parameter, Parametric};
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

/// Each field takes effect on Enter, since a sweep may be long.
fn parametric_editor(ui: &mut Ui, own: &mut Parametric) {
    let checked = |parametric: Parametric| {
        let family = Family { parametric: Some(parametric.clone()), ..Family::default() };
        family.check().map(|()| parametric).map_err(|error| error.to_string())
    };
    let read_rules =
        |text: &str| checked(Parametric { rules: text.trim().to_owned(), ..own.clone() });
    let typed = field::row(ui, "Rules", &own.rules, Apply::OnEnter, read_rules);
    let read_range = |text: &str| {
        let parameter = text.parse::<Parameter>().map_err(|error| error.to_string())?;
        checked(own.with(parameter))
    };
    let ranged = field::row(ui, "For", &own.parameter.to_string(), Apply::OnEnter, read_range);
    text::note(ui, "Write the parameter where a number goes, as in {k, 2k+1} or {1} also (1,k).");
    if let Some(edited) = typed.or(ranged) {
        *own = edited;
    }
}

/// Changes between subsets and a parameter, each with its own budget and order.
fn kind_choice(ui: &mut Ui, setup: &mut Setup) {
    let mut has_parameter = setup.family.parametric.is_some();
    form::choice(ui, "Family", &mut has_parameter, &[(false, "Subsets"), (true, "A parameter")]);
    if has_parameter != setup.family.parametric.is_some() {
        let parameter = Parameter { letter: 'k', first: 1, last: 30 };
        let parametric = Parametric { rules: "{1..k}".to_owned(), parameter };
        setup.family.parametric = has_parameter.then_some(parametric);
        let sort = if has_parameter { Column::Parameter } else { Column::S1 };
        let budget = setup.family.usual_budget();
        *setup = Setup { budget, sort, descending: false, show: Filter::All, ..setup.clone() };
    }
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
        kind_choice(ui, &mut setup);
        match &mut setup.family.parametric {
            Some(parametric) => parametric_editor(ui, parametric),
            None => family_editor(ui, &mut setup.family),
        }
        // The members of a parametric family are not compared with each other.
        let is_idle = setup.family.parametric.is_some() && setup.show != Filter::GridDiffers;
        let mut filters = Filter::NAMED.to_vec();
        filters.retain(|(filter, _)| !is_idle || *filter != Filter::GridDiffers);
        form::menu(ui, "Show", &mut setup.show, &filters);
        let tabs = [
            (Tab::Grid, "Its grid"),
            (Tab::Periods, "Its periods"),
            (Tab::Corollary, "The two tests"),
            (Tab::Compare, "A comparison"),
        ];
        form::menu(ui, "A row opens", &mut self.opens, &tabs);
        self.stream_controls(ui, edit);
        form::fold(ui, "More", |ui| {
            if setup.family.parametric.is_none() {
                form::toggle(ui, "Leave out the empty set", &mut setup.family.nonempty);
                form::toggle(ui, "One subset for all that range", &mut setup.family.same);
                form::toggle(ui, "Study the outcomes too", &mut setup.outcomes);
                panel::further_fields(ui, "", &mut setup.family.also, &mut setup.family.misere);
            }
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
