//! These labels have typeset formulas. Screen readers and tests see their source.

use egui::{Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{glyphs, theme};
use crate::figure::{Anchor, Colour, Point, Text};
use crate::typeset;

/// Makes body text, to restyle and hand to [`wrapped`] or [`line`].
pub fn styled(text: impl Into<String>) -> Text {
    Text::new(text, Point::ZERO).size(theme::BODY.into()).anchor(Anchor::TOP_LEFT)
}

/// Wraps at the width that is left.
pub fn wrapped(ui: &mut Ui, text: Text) -> Response {
    let width = ui.available_width().floor();
    show(ui, &text.wrap(width.into()))
}

/// Shows one line, made smaller if it would not fit.
pub fn line(ui: &mut Ui, text: Text) -> Response {
    let width = ui.available_width().max(8.0);
    show(ui, &text.fit(width.into()))
}

pub fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, styled(text))
}

/// A note is small and muted.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, styled(text).small())
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    line(ui, styled(text).size(theme::HEADING.into()).bold())
}

/// Shows an error beside its cause. It may quote what someone typed, so it is not read as TeX.
pub fn error(ui: &mut Ui, error: impl ToString) -> Response {
    let message = sentence(&error.to_string());
    wrapped(ui, styled(typeset::literal(&message)).small().colour(Colour::BAD))
}

/// Errors are written in lower case for the command line, and may quote any amount of input.
pub fn sentence(message: &str) -> String {
    const MAX_LETTERS: usize = 600;
    let ellipsis = message.chars().nth(MAX_LETTERS).map(|_| '…');
    let mut letters = message.chars().take(MAX_LETTERS).chain(ellipsis);
    let first = letters.next().unwrap_or(' ');
    let opening = message.split(' ').next().unwrap_or_default();
    let is_word = opening.len() > 1 && opening.chars().all(char::is_alphabetic);
    let first =
        if is_word || message.starts_with("a ") { first.to_ascii_uppercase() } else { first };
    std::iter::once(first).chain(letters).collect()
}

/// Returns what a screen reader is given for some text.
pub fn spoken(text: &str) -> String {
    typeset::plain(text).replace('\u{2060}', "")
}

/// Shows text that has been wrapped or fitted already.
pub fn show(ui: &mut Ui, text: &Text) -> Response {
    let size = text.bounds().size();
    let (rect, response) =
        ui.allocate_exact_size(vec2(size.width as f32, size.height as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(&text.text)));
    paint(ui, text, rect.min);
    response
}

/// Paints `text` with its top left at `corner`, taking no room.
pub fn paint(ui: &Ui, text: &Text, corner: egui::Pos2) {
    if ui.is_visible() {
        let (size, colour) = (text.size as f32, theme::colour(ui, text.colour));
        glyphs::paint(ui.painter(), [glyphs::Placed { block: text.block(), corner, size, colour }]);
    }
}

/// Paints `text` so that its anchor is at `at`, taking no room.
pub fn paint_at(ui: &Ui, text: Text, at: egui::Pos2) {
    let text = Text { at: super::paint::point(at), ..text };
    paint(ui, &text, super::paint::to_screen(text.bounds()).min);
}
