//! Fonts, spacing and colours of the window.

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Ui, vec2,
};

use crate::figure::{Colour, Palette};
use crate::typeset::fonts;

pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 13.0;
pub const HEADING: f32 = 20.0;
pub const CONTROL_HEIGHT: f32 = 26.0;
pub const RADIUS: u8 = 5;

pub fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in [("text", fonts::REGULAR), ("symbols", fonts::SYMBOLS)] {
        definitions.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            definitions.families.entry(family).or_default().push(name.to_owned());
        }
    }
    ctx.set_fonts(definitions);
    ctx.style_mut_of(Theme::Light, |style| apply_palette(style, Palette::Light));
    ctx.style_mut_of(Theme::Dark, |style| apply_palette(style, Palette::Dark));
}

pub fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { Palette::Dark } else { Palette::Light }
}

pub fn colour(ui: &Ui, colour: Colour) -> Color32 {
    in_palette(palette(ui), colour)
}

pub fn in_palette(palette: Palette, colour: Colour) -> Color32 {
    let [red, green, blue, opacity] = palette.rgba(colour);
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

/// Returns a panel's background, with margins `across` and `down`.
pub fn frame(ui: &Ui, fill: Colour, across: i8, down: i8) -> egui::Frame {
    egui::Frame::new().fill(colour(ui, fill)).inner_margin(Margin::symmetric(across, down))
}

/// Fills the room that the other panels have left, on a background like that of [`frame`].
pub fn central(ui: &mut Ui, fill: Colour, across: i8, down: i8, contents: impl FnOnce(&mut Ui)) {
    egui::CentralPanel::default().frame(frame(ui, fill, across, down)).show(ui, contents);
}

/// Draws the border of a card, which is bolder while the card is `lit`.
pub fn outline(ui: &Ui, rect: egui::Rect, radius: u8, lit: bool) {
    let (width, ink) = if lit { (2.0, Colour::ACCENT) } else { (1.0, Colour::RULE) };
    ui.painter().rect_stroke(rect, radius, (width, colour(ui, ink)), egui::StrokeKind::Inside);
}

fn apply_palette(style: &mut Style, palette: Palette) {
    let of = |colour| in_palette(palette, colour);
    let line = |colour| Stroke::new(1.0, of(colour));
    style.text_styles = [
        (TextStyle::Small, SMALL),
        (TextStyle::Body, BODY),
        (TextStyle::Button, BODY),
        (TextStyle::Monospace, BODY),
        (TextStyle::Heading, HEADING),
    ]
    .map(|(name, size)| (name, FontId::proportional(size)))
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.interact_size = vec2(40.0, CONTROL_HEIGHT);
    spacing.window_margin = Margin::same(16);
    spacing.menu_margin = Margin::same(8);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_rail_height = 4.0;
    spacing.combo_height = 480.0;
    spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.35, ..ScrollStyle::floating() };
    spacing.scroll.floating_width = 4.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = of(Colour::SURFACE);
    visuals.window_fill = of(Colour::PAPER);
    visuals.window_stroke = line(Colour::RULE);
    visuals.window_corner_radius = CornerRadius::same(8);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.extreme_bg_color = of(Colour::PAPER);
    visuals.faint_bg_color = of(Colour::SURFACE);
    visuals.weak_text_color = Some(of(Colour::MUTED));
    visuals.hyperlink_color = of(Colour::ACCENT);
    visuals.error_fg_color = of(Colour::BAD);
    visuals.warn_fg_color = of(Colour::HIGHLIGHT);
    visuals.selection.bg_fill = of(Colour::ACCENT.tint(0.22));
    visuals.selection.stroke = line(Colour::ACCENT);
    visuals.text_cursor.stroke = Stroke::new(1.5, of(Colour::ACCENT));
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.indent_has_left_vline = false;

    let widgets = &mut visuals.widgets;
    for (state, fill, border) in [
        (&mut widgets.noninteractive, Colour::SURFACE, Colour::RULE),
        (&mut widgets.inactive, Colour::PAPER, Colour::RULE),
        (&mut widgets.hovered, Colour::ACCENT.tint(0.1), Colour::ACCENT.tint(0.55)),
        (&mut widgets.active, Colour::ACCENT.tint(0.2), Colour::ACCENT),
        (&mut widgets.open, Colour::ACCENT.tint(0.1), Colour::RULE),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (of(fill), of(fill));
        state.bg_stroke = line(border);
        state.fg_stroke = Stroke::new(1.5, of(Colour::TEXT));
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}
