//! The sets of puzzles to choose from.

use egui::{ScrollArea, Ui, vec2};

use super::progress::Progress;
use crate::app::command::{Command, Commands};
use crate::app::start::card::{self, Card, GAP, LABEL_HEIGHT};
use crate::app::thumbnails::Thumbnails;
use crate::document::Talk;
use crate::document::gallery::gallery;
use crate::figure::{Colour, counted};
use crate::ui::{form, text, theme};

const MAX_COLUMNS: usize = 4;

fn tally(talk: &Talk, progress: &Progress) -> String {
    let puzzles = talk.puzzles();
    match puzzles.iter().filter(|&&index| progress.best(&talk.slides[index]).is_some()).count() {
        0 => counted(puzzles.len(), "puzzle"),
        solved => format!("{solved} of {} solved", puzzles.len()),
    }
}

/// `own` is the open talk, if it has puzzles. Returns the set that was chosen.
pub fn show<'a>(
    ui: &mut Ui,
    own: Option<&'a Talk>,
    progress: &Progress,
    thumbnails: &mut Thumbnails,
    commands: &mut Commands,
) -> Option<&'a Talk> {
    let mut chosen = None;
    theme::central(ui, Colour::PAPER, 32, 16, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            text::line(ui, text::styled("Some of these can’t be done").size(28.0).bold());
            let words = "Try each one. If you think that it is impossible, say so, and see why.";
            text::wrapped(ui, text::styled(words).size(17.0).colour(Colour::MUTED));
            ui.add_space(8.0);
            let room = ui.available_width() - GAP;
            let columns = card::columns(room, MAX_COLUMNS);
            let width = card::width(room, columns);
            let size = vec2(width, (0.55 * width).round() + LABEL_HEIGHT);
            for row in gallery().ladders().collect::<Vec<_>>().chunks(columns) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = GAP;
                    for &(picture, talk) in row {
                        let blurb = tally(talk, progress);
                        let card = Card { name: &talk.title, blurb: Some(&blurb), picture };
                        chosen = chosen.or(card.show(ui, size, thumbnails).then_some(talk));
                    }
                });
                ui.add_space(GAP - ui.spacing().item_spacing.y);
            }
            form::buttons(ui, |ui| {
                if let Some(talk) = own {
                    let label = format!("Play the open set: {}", tally(talk, progress));
                    chosen = chosen.or(form::primary(ui, &label).clicked().then_some(talk));
                }
                commands.button(ui, Command::Open, "Open a set…");
                let how = Command::AddPuzzle.label();
                text::note(
                    ui,
                    format!("To write your own, set up any game and choose Edit, {how}."),
                );
            });
        });
    });
    chosen
}
