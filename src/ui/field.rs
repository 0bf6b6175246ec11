//! These text fields hold values that must be parsed. Half-typed text stays in the field with its
//! error beneath, and the value stays as it was.

use std::fmt::Display;

use egui::{Context, Margin, Response, TextEdit, Ui};

use super::{form, text};
use crate::engine::size::Size;
use crate::typeset;

/// This leaves room for a 10,000-digit number with separators.
const MAX_LETTERS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Apply {
    AsTyped,
    /// Leaving the field applies it too. This suits sizes, where a half-typed one would lose work.
    OnEnter,
}

#[derive(Clone, Default)]
struct Draft {
    text: String,
    /// This is the value's text when last seen. A change from elsewhere replaces the draft.
    seen: String,
    just_applied: bool,
    edited: bool,
    error: Option<String>,
    epoch: u64,
}

#[derive(Default)]
struct Epoch(u64);

/// Drops all half-typed text, after an undo or a load.
pub fn forget_drafts(ctx: &Context) {
    super::with_window_state(ctx, |Epoch(epoch): &mut Epoch| *epoch += 1);
}

/// Shows a labelled row. `accept` gets the typed text, and either takes it or says why not.
pub fn row<T, E: Display>(
    ui: &mut Ui,
    label: &str,
    current: &str,
    apply: Apply,
    accept: impl FnOnce(&str) -> Result<T, E>,
) -> Option<T> {
    let (accepted, error) =
        form::row(ui, label, |ui| bare(ui, &typeset::plain(label), current, apply, accept));
    if let Some(error) = error {
        text::error(ui, error);
    }
    accepted
}

/// Shows the field alone, as wide as the room left, and returns any error for the caller to show.
pub fn bare<T, E: Display>(
    ui: &mut Ui,
    name: &str,
    current: &str,
    apply: Apply,
    accept: impl FnOnce(&str) -> Result<T, E>,
) -> (Option<T>, Option<String>) {
    let id = ui.make_persistent_id(name);
    let epoch = super::with_window_state(ui.ctx(), |Epoch(epoch): &mut Epoch| *epoch);
    let mut draft: Draft = ui.data_mut(|data| data.get_temp(id)).unwrap_or_default();
    if draft.epoch != epoch || (draft.seen != current && !draft.just_applied) {
        draft = Draft { text: current.to_owned(), epoch, ..Draft::default() };
    }
    (draft.seen, draft.just_applied) = (current.to_owned(), false);

    let edit = TextEdit::singleline(&mut draft.text).char_limit(MAX_LETTERS + 1);
    let response = add_field(ui, name, edit);
    draft.edited |= response.changed();
    let entered = response.lost_focus()
        && (draft.edited || ui.input(|input| input.key_pressed(egui::Key::Enter)));
    let mut accepted = None;
    if if apply == Apply::AsTyped { response.changed() } else { entered } {
        let outcome = if draft.text.chars().count() > MAX_LETTERS {
            Err(format!("the text is past the limit of {MAX_LETTERS} characters"))
        } else {
            accept(&draft.text).map_err(|error| error.to_string())
        };
        (draft.just_applied, draft.edited) = (outcome.is_ok(), false);
        draft.error = outcome.map(|value| accepted = Some(value)).err();
        ui.ctx().request_repaint();
    }
    let error = draft.error.clone();
    ui.data_mut(|data| data.insert_temp(id, draft));
    (accepted, error)
}

/// Edits free text on one line.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, max_letters: usize) -> Response {
    add_field(ui, name, TextEdit::singleline(text).hint_text(name).char_limit(max_letters))
}

/// Edits free text on several lines, with a warning for each formula that cannot be typeset.
pub fn prose(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    rows: usize,
    max_letters: usize,
) -> Response {
    let edit = TextEdit::multiline(text).hint_text(name).desired_rows(rows);
    let response = add_field(ui, name, edit.char_limit(max_letters));
    warn_of_bad_tex(ui, text);
    response
}

pub fn warn_of_bad_tex(ui: &mut Ui, text: &str) {
    for problem in typeset::problems(text).into_iter().take(3) {
        text::error(ui, problem);
    }
}

fn add_field(ui: &mut Ui, name: &str, edit: TextEdit) -> Response {
    let (id, width) = (ui.make_persistent_id(name), ui.available_size_before_wrap().x);
    ui.add(edit.id(id).desired_width(width).margin(Margin::symmetric(8, 4))).accessible_name(name)
}

/// Shows a row for a board's size, and returns a new size when Enter is pressed.
pub fn size(ui: &mut Ui, current: Size, max_side: usize) -> Option<Size> {
    let read = |typed: &str| typed.parse::<Size>()?.within(max_side);
    row(ui, "Size", &current.to_string(), Apply::OnEnter, read).filter(|&size| size != current)
}
