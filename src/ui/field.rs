//! These text fields hold values that must be parsed. Half-typed text stays in the field with its
//! error beneath, and the value stays as it was.

use std::fmt::Display;

use egui::text_edit::TextEditState;
use egui::{Context, Margin, Response, TextEdit, Ui};

use super::{form, text};
use crate::engine::size::Size;
use crate::figure::grouped;
use crate::typeset;

/// This leaves room for a 10,000-digit number with separators.
const MAX_LETTERS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Apply {
    AsTyped,
    /// The field may take more than its own value, so once it is left it shows just that again.
    AsTypedThenShown,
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

    let (response, refusal) =
        add_field(ui, name, &mut draft.text, MAX_LETTERS, |text| TextEdit::singleline(text));
    let changed = response.changed() && refusal.is_none();
    draft.edited |= changed;
    let entered = response.lost_focus()
        && (draft.edited || ui.input(|input| input.key_pressed(egui::Key::Enter)));
    let mut accepted = None;
    if if apply == Apply::OnEnter { entered } else { changed } {
        let outcome = accept(&draft.text).map_err(|error| error.to_string());
        (draft.just_applied, draft.edited) = (outcome.is_ok(), false);
        draft.error = outcome.map(|value| accepted = Some(value)).err();
        ui.ctx().request_repaint();
    }
    let error = refusal.or_else(|| draft.error.clone());
    if apply == Apply::AsTypedThenShown && response.lost_focus() && error.is_none() {
        draft = Draft::default();
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, draft));
    (accepted, error)
}

/// Edits free text on one line.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, max_letters: usize) -> Response {
    free_text(ui, name, text, max_letters, |text| TextEdit::singleline(text).hint_text(name))
}

/// Edits free text on several lines, with a warning for each formula that cannot be typeset.
pub fn prose(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    rows: usize,
    max_letters: usize,
) -> Response {
    let response = free_text(ui, name, text, max_letters, |text| {
        TextEdit::multiline(text).hint_text(name).desired_rows(rows)
    });
    warn_of_bad_tex(ui, text);
    response
}

/// Edits free text in a field that is at least `height` high, and shows `hint` while it is empty.
pub fn page(
    ui: &mut Ui,
    name: &str,
    hint: &str,
    text: &mut String,
    height: f32,
    max_letters: usize,
) -> Response {
    free_text(ui, name, text, max_letters, |text| {
        TextEdit::multiline(text).hint_text(hint).desired_rows(1).min_size(egui::vec2(0.0, height))
    })
}

pub fn warn_of_bad_tex(ui: &mut Ui, text: &str) {
    for problem in typeset::problems(text).into_iter().take(3) {
        text::error(ui, problem);
    }
}

fn free_text(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    max_letters: usize,
    style: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> Response {
    let (response, refusal) = add_field(ui, name, text, max_letters, style);
    if let Some(refusal) = refusal {
        text::error(ui, refusal);
    }
    response
}

/// An edit that would pass `max_letters` is refused whole. The reason is returned for as long as the
/// text stays as it was.
fn add_field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    max_letters: usize,
    style: impl FnOnce(&mut String) -> TextEdit<'_>,
) -> (Response, Option<String>) {
    let (id, width) = (ui.make_persistent_id(name), ui.available_size_before_wrap().x);
    let (before, selection) = (text.clone(), TextEditState::load(ui.ctx(), id));
    // Text from a file may be longer than could be typed, and can still be shortened.
    let room = max_letters.max(before.chars().count());
    // One letter too many shows that the limit was passed, without laying out all of a huge paste.
    let edit = style(text).id(id).char_limit(room + 1);
    let response =
        ui.add(edit.desired_width(width).margin(Margin::symmetric(8, 4))).accessible_name(name);
    let mut refusal = None;
    if text.chars().count() > room {
        *text = before;
        selection.unwrap_or_default().store(ui.ctx(), id);
        let limit = grouped(max_letters);
        refusal = Some(format!(
            "that would pass the limit of {limit} characters, so none of it was added"
        ));
    }
    (response, form::standing_refusal(ui, id, &*text, refusal))
}

/// Shows a row for a board's size, and returns a new size when Enter is pressed.
pub fn size(ui: &mut Ui, current: Size, max_side: usize) -> Option<Size> {
    let read = |typed: &str| typed.parse::<Size>()?.within(max_side);
    row(ui, "Size", &current.to_string(), Apply::OnEnter, read).filter(|&size| size != current)
}
