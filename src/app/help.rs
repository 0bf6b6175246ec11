//! These show the shortcut sheet and the credits. Each returns whether it was closed.

use egui::{Key, Ui, vec2};
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::command::Command;
use super::presenting::keys::KEYS;
use crate::figure::{Anchor, Colour};
use crate::ui::{form, text};

const GUTTER: f32 = 28.0;
const GESTURES: [(&str, &str); 3] =
    [("Zoom", "Wheel or pinch"), ("Pan", "Right drag"), ("Scrub", "Click a plot")];

fn rows<'a>(ui: &mut Ui, heading: &str, rows: impl IntoIterator<Item = (&'a str, String)>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(8.0);
    text::line(ui, text::styled(heading).bold().colour(Colour::ACCENT));
    for (action, keys) in rows {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 23.0));
        let row = row.with_max_x(row.right() - GUTTER);
        let keys = text::styled(keys).small().anchor(Anchor::RIGHT);
        let room = f64::from(row.width()) - keys.bounds().width() - 6.0;
        let action = text::styled(action).anchor(Anchor::LEFT).fit(room.max(20.0));
        text::paint_at(ui, action, row.left_center());
        text::paint_at(ui, keys, row.right_center());
    }
}

pub fn shortcuts(ui: &mut Ui) -> bool {
    let ctx = ui.ctx().clone();
    let keys = |of_board: bool| {
        let board = Command::StepForward as usize..=Command::Fit as usize;
        let chosen =
            Command::iter().filter(move |&command| board.contains(&(command as usize)) == of_board);
        chosen.filter_map(|command| Some((command.label(), command.shortcut_text(&ctx)?)))
    };
    let gestures = GESTURES.map(|(action, how)| (action, how.to_owned()));
    let name = |key: &Key| match key {
        Key::Period | Key::Questionmark => key.symbol_or_name(),
        _ => key.name(),
    };
    let talk_keys =
        KEYS.map(|(_, action, keys)| (action, keys.iter().take(2).map(name).join(", ")));
    egui::ScrollArea::vertical().max_height(ctx.content_rect().height() - 170.0).show(ui, |ui| {
        ui.columns_const(|[window, board, talk]| {
            rows(window, "Anywhere", keys(false));
            rows(board, "On a board", keys(true).chain(gestures));
            let jump = ("To a slide", "Its number, Enter".to_owned());
            rows(talk, "While presenting", talk_keys.into_iter().chain([jump]));
        });
    });
    form::default_button(ui, "Close").clicked()
}

pub fn about(ui: &mut Ui) -> bool {
    text::note(ui, concat!("Version ", env!("CARGO_PKG_VERSION")));
    text::body(
        ui,
        "The games come from Shin-ichi Katayama and Tomoya Kubo, “On Restricted Wythoff's Nim” (2018), and Steven J. Miller, \
         “Why I love Monovariants: From Zombies to Conway's Soldiers via the Golden Mean” (2020).",
    );
    text::body(ui, "The typefaces are Inter, Noto Sans Math and those of KaTeX.");
    form::fold(ui, "Their licence", |ui| {
        let licence = include_str!("../../assets/fonts/OFL.txt");
        egui::ScrollArea::vertical().max_height(240.0).show(ui, |ui| text::note(ui, licence));
    });
    form::default_button(ui, "Close").clicked()
}
