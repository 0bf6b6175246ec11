//! Panels are made of these controls. Labels may hold `$TeX$`, and are the controls' accessible
//! names without the dollars. Those that edit a value return whether it changed.

use std::cell::Cell;
use std::hash::Hash;
use std::ops::RangeInclusive;

use egui::collapsing_header::CollapsingState;
use egui::emath::Numeric;
use egui::{Align, ComboBox, Layout, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::icon::Icon;
use super::text;
use super::theme::{self, CONTROL_HEIGHT, RADIUS};
use crate::figure::{Anchor, Colour};
use crate::typeset;

const LABEL_WIDTH: f32 = 86.0;

/// Puts a label in the left column and controls to its right.
pub fn row<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let label = text::styled(label).colour(Colour::MUTED).anchor(Anchor::LEFT);
    let width = (label.bounds().width() as f32).max(LABEL_WIDTH);
    let laid_out = ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(width, CONTROL_HEIGHT));
        text::paint_at(ui, label, rect.left_center());
        let room = vec2(ui.available_width(), CONTROL_HEIGHT);
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(room, layout, controls).inner
    });
    laid_out.inner
}

/// Puts buttons side by side, wrapping when the panel is full.
pub fn buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal_wrapped(buttons).inner
}

/// Fills the rest of a row from its right end.
pub fn from_right<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), controls).inner
}

/// Begins a row, and fills it from its right end.
pub fn row_from_right<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let room = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), controls).inner
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// This marks the one action that a panel or dialog is for.
    Primary,
    /// The button has no frame until it is pointed at.
    Quiet,
    Selected,
}

pub fn button(ui: &mut Ui, label: &str) -> Response {
    button_as(ui, label, Look::Plain)
}

/// Shows a button that is greyed out unless `enabled`, and returns whether it was clicked.
pub fn button_if(ui: &mut Ui, enabled: bool, label: &str) -> bool {
    ui.add_enabled_ui(enabled, |ui| button(ui, label)).inner.clicked()
}

/// Says whether a button that cannot be undone was clicked. The second half of a double click does
/// not count, since the first half may be what brought the button under the pointer.
pub fn clicked_on_purpose(button: &Response) -> bool {
    button.clicked() && !button.double_clicked() && !button.triple_clicked()
}

/// Shows a bar that is `share` full, then the name of the work.
pub fn progress(ui: &mut Ui, label: &str, share: f32, width: f32) {
    let bar = egui::ProgressBar::new(share).desired_width(width).desired_height(6.0);
    ui.visuals_mut().extreme_bg_color = theme::colour(ui, Colour::RULE);
    ui.add(bar.fill(theme::colour(ui, Colour::ACCENT))).accessible_name("Progress");
    text::line(ui, text::styled(label).small());
}

pub fn primary(ui: &mut Ui, label: &str) -> Response {
    button_as(ui, label, Look::Primary)
}

/// Shows a dialog's primary button, which Enter presses.
pub fn default_button(ui: &mut Ui, label: &str) -> Response {
    let response = primary(ui, label);
    if ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

/// A chip is a button that stays down, for numbers and tools.
pub fn chip(ui: &mut Ui, label: &str, selected: bool) -> Response {
    button_as(ui, label, if selected { Look::Selected } else { Look::Plain })
}

/// A tab is a frameless chip, for navigation.
pub fn tab(ui: &mut Ui, label: &str, selected: bool) -> Response {
    button_as(ui, label, if selected { Look::Selected } else { Look::Quiet })
}

fn button_as(ui: &mut Ui, label: &str, look: Look) -> Response {
    let words = text::styled(label).anchor(Anchor::CENTRE);
    let width = words.bounds().width().ceil() as f32 + 2.0 * ui.spacing().button_padding.x;
    let (response, ink) = button_face(ui, width.max(CONTROL_HEIGHT), &typeset::plain(label), look);
    text::paint_at(ui, words.colour(ink), response.rect.center());
    response
}

/// Shows an empty button, and returns the colour for what goes on it.
pub(super) fn button_face(ui: &mut Ui, width: f32, name: &str, look: Look) -> (Response, Colour) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::click());
    let selected = look == Look::Selected;
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name));
    let lit = response.hovered() || response.has_focus();
    let (accent, clear) = (Colour::ACCENT, Colour::PAPER.faded(0.0));
    let (fill, border, ink) = match (look, lit) {
        (Look::Primary, _) => (accent.tint(if lit { 0.85 } else { 1.0 }), clear, accent.label()),
        (Look::Selected, true) => (accent.tint(0.16), accent.tint(1.0), accent),
        (Look::Selected, false) => (accent.tint(0.16), accent.tint(0.6), accent),
        (_, true) => (accent.tint(0.08), accent.tint(0.5), Colour::TEXT),
        (Look::Plain, false) => (Colour::PAPER, Colour::RULE, Colour::TEXT),
        (Look::Quiet, false) => (clear, clear, Colour::TEXT),
    };
    let (fill, border) = (theme::colour(ui, fill), theme::colour(ui, border));
    ui.painter().rect(rect, RADIUS, fill, (1.0, border), StrokeKind::Inside);
    (response, ink)
}

/// Offers two or three short options, all in view.
pub fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let mut changed = false;
        for (option, name) in options {
            if chip(ui, name, option == value).clicked() && option != value {
                (*value, changed) = (option.clone(), true);
            }
        }
        changed
    })
}

/// Offers many options in a drop-down. Their names are plain text.
pub fn menu<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, &str)],
) -> bool {
    row(ui, label, |ui| {
        let current =
            options.iter().find(|(option, _)| option == value).map_or("", |(_, name)| name);
        let list = ComboBox::from_id_salt(label).width(ui.available_width()).truncate();
        let mut changed = false;
        let shown = list.selected_text(current).show_ui(ui, |ui| {
            // The click that opens the list raises its dialog too, which could then cover it.
            ui.ctx().move_to_top(ui.layer_id());
            for (option, name) in options {
                changed |= ui.selectable_value(value, option.clone(), *name).changed();
            }
        });
        shown.response.accessible_name(typeset::plain(label));
        changed
    })
}

pub fn toggle(ui: &mut Ui, label: &str, value: &mut bool) -> bool {
    let words = text::styled(label).wrap(f64::from(ui.available_width().floor()) - 26.0);
    let size = words.bounds().size();
    let (rect, response) =
        ui.allocate_exact_size(vec2(size.width as f32 + 26.0, size.height as f32), Sense::click());
    *value ^= response.clicked();
    response.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *value, typeset::plain(label))
    });
    let tick_box = egui::Rect::from_center_size(rect.min + vec2(8.5, 9.5), vec2(17.0, 17.0));
    let fill = if *value { Colour::ACCENT } else { Colour::PAPER };
    let lit = *value || response.hovered() || response.has_focus();
    let border = theme::colour(ui, if lit { Colour::ACCENT } else { Colour::MUTED.tint(0.7) });
    ui.painter().rect(tick_box, 4, theme::colour(ui, fill), (1.0, border), StrokeKind::Inside);
    if *value {
        Icon::Tick.paint(ui, tick_box.center(), fill.label());
    }
    text::paint(ui, &words, rect.min + vec2(26.0, 0.0));
    response.clicked()
}

/// Returns why a field last refused an entry, until its `contents` change. `fresh` is this frame's
/// refusal.
pub(super) fn standing_refusal(
    ui: &Ui,
    field: egui::Id,
    contents: impl Hash,
    fresh: Option<String>,
) -> Option<String> {
    let (id, contents) = (field.with("refusal"), || egui::util::hash(&contents));
    if fresh.is_some() {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| {
        let earlier = data.remove_temp::<(u64, String)>(id).filter(|(of, _)| *of == contents());
        let refusal = fresh.or(earlier.map(|(_, refusal)| refusal))?;
        data.insert_temp(id, (contents(), refusal.clone()));
        Some(refusal)
    })
}

/// Leaves a file's value alone even if it is out of range, and a half-typed one until Enter. What
/// is typed is never rounded or brought into range; the reason for refusing it is returned.
fn number_field<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    speed: f64,
) -> Option<String> {
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let refused = Cell::new(false);
    let read = |typed: &str| {
        let plain = typed.replace(char::is_whitespace, "").replace('−', "-");
        let fits = |x: &f64| (least..=most).contains(x) && (!N::INTEGRAL || x.fract() == 0.0);
        let number = plain.parse().ok().filter(fits);
        refused.set(number.is_none());
        number
    };
    let field = egui::DragValue::new(value).range(range).clamp_existing_to_range(false);
    let field = field.max_decimals(if N::INTEGRAL { 0 } else { 4 }).update_while_editing(false);
    let id = ui.add(field.speed(speed).custom_parser(read)).accessible_name(name).id;
    let kind = if N::INTEGRAL { "a whole number" } else { "a number" };
    let refusal = refused.get().then(|| format!("type {kind} from {least} to {most}"));
    standing_refusal(ui, id, [value.to_f64(), least, most].map(f64::to_bits), refusal)
}

/// Shows a row whose controls may refuse an entry, with the reason beneath.
fn checked_row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> Option<String>) {
    if let Some(refusal) = row(ui, label, controls) {
        text::error(ui, refusal);
    }
}

/// Shows a whole number to type, drag, or step with − and +.
pub fn number<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    let (name, before) = (typeset::plain(label), *value);
    checked_row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().interact_size.x = 64.0;
        let nudge = |ui: &mut Ui, value: &mut N, icon: Icon, verb: &str, by: f64| {
            let next = value.to_f64() + by;
            let allowed = (range.start().to_f64()..=range.end().to_f64()).contains(&next);
            let button = |ui: &mut Ui| icon.button_as(ui, &format!("{verb} {name}"), Look::Plain);
            if ui.add_enabled_ui(allowed, button).inner.clicked() {
                *value = N::from_f64(next);
            }
        };
        nudge(ui, value, Icon::Minus, "Decrease", -1.0);
        let refusal = number_field(ui, &name, value, range.clone(), 0.1);
        nudge(ui, value, Icon::Plus, "Increase", 1.0);
        refusal
    });
    *value != before
}

/// Shows a slider with its value, which can also be typed.
pub fn slider<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    let (name, before) = (typeset::plain(label), *value);
    checked_row(ui, label, |ui| {
        ui.spacing_mut().interact_size.x = 72.0;
        let width = ui.available_width() - 82.0;
        rail(ui, &name, width, value, range.clone());
        let speed = (range.end().to_f64() - range.start().to_f64()) / 300.0;
        number_field(ui, &format!("{name} value"), value, range, speed)
    });
    *value != before
}

/// A rail is a slider with no label or value beside it.
pub fn rail<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    let shown = ui.scope(|ui| {
        let (track, passed) = (theme::colour(ui, Colour::RULE), theme::colour(ui, Colour::ACCENT));
        let style = ui.style_mut();
        style.spacing.slider_width = width.max(40.0);
        style.spacing.interact_size.y = 18.0;
        style.visuals.selection.bg_fill = passed;
        style.visuals.widgets.inactive.bg_fill = track;
        style.visuals.widgets.inactive.fg_stroke.color = passed;
        let slider = egui::Slider::new(value, range.clone()).show_value(false);
        ui.add(slider.clamping(egui::SliderClamping::Edits))
    });
    let mut response = shown.inner;
    // egui's slider senses only drags, and so misses a tap that begins and ends within one frame.
    let tapped =
        ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    if let Some(tap) = response.hover_pos().filter(|_| tapped && response.enabled()) {
        let track = response.rect.x_range().shrink(response.rect.height() / 2.5);
        let share = f64::from(egui::remap_clamp(tap.x, track, 0.0..=1.0));
        let chosen = egui::lerp(range.start().to_f64()..=range.end().to_f64(), share);
        *value =
            N::from_f64(if N::INTEGRAL { chosen.round() } else { (chosen * 1e3).round() / 1e3 });
        response.mark_changed();
    }
    response.accessible_name(name)
}

/// A fold is a section that starts folded away.
pub fn fold<R>(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let id = ui.make_persistent_id(title);
    let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, false);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT + 2.0), Sense::click());
    if response.clicked() {
        state.toggle(ui);
    }
    let open = state.is_open();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, open, typeset::plain(title)));
    let lit = response.hovered() || response.has_focus();
    let ink = if lit { Colour::ACCENT } else { Colour::TEXT };
    // A closed fold has a line under it too, or the controls that follow would seem to be inside it.
    let (end_of_last, next) = (ui.scope_id().with("end of fold"), ui.cursor().top());
    let follows_closed = ui.data(|data| data.get_temp(end_of_last)) == Some(rect.top());
    ui.data_mut(|data| data.insert_temp(end_of_last, if open { f32::NAN } else { next }));
    for (y, is_drawn) in [(rect.top() - 2.0, !follows_closed), (next - 4.0, !open)] {
        if is_drawn {
            ui.painter().hline(rect.x_range(), y, (1.0, theme::colour(ui, Colour::RULE)));
        }
    }
    let middle = rect.center().y;
    let words = text::styled(title).bold().colour(ink).anchor(Anchor::LEFT);
    text::paint_at(ui, words, egui::pos2(rect.left(), middle));
    let arrow = if open { Icon::Up } else { Icon::Down };
    arrow.paint(ui, egui::pos2(rect.right() - 8.0, middle), ink);
    state.store(ui.ctx());
    let shown = open.then(|| ui.push_id(title, body))?;
    if response.clicked() {
        ui.scroll_to_rect(rect.union(shown.response.rect), None);
    }
    Some(shown.inner)
}

/// Shows a dialog over the window, and also returns whether Esc or a click outside dismissed it.
pub fn dialog<R>(
    ctx: &egui::Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = egui::Frame::window(&ctx.global_style()).inner_margin(20);
    let shown = egui::Modal::new(egui::Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0).max(120.0));
        text::heading(ui, title);
        body(ui)
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}
