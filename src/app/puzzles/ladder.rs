//! The bar above a set that is being played: its rungs, and the best attempt at this one.

use egui::{Panel, Ui};

use super::progress::{Best, Progress};
use crate::app::command::{Command, Commands};
use crate::app::presenting::Presentation;
use crate::app::presenting::keys::TalkCommand;
use crate::figure::{Colour, counted};
use crate::talk::Cue;
use crate::ui::icon::Icon;
use crate::ui::{form, theme};

/// A longer set shows only the rungs around the present one.
const MAX_RUNGS: usize = 14;

#[derive(Clone, Copy)]
pub enum LadderRequest {
    Leave,
    Edit,
    Forget,
}

pub fn show(
    ui: &mut Ui,
    playing: &mut Presentation,
    progress: &Progress,
    commands: &mut Commands,
) -> Option<LadderRequest> {
    let mut request = None;
    let panel = Panel::top("ladder").resizable(false);
    panel.frame(theme::frame(ui, Colour::PAPER, 12, 6)).show(ui, |ui| {
        form::buttons(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if form::button(ui, "All puzzles").clicked() {
                request = Some(LadderRequest::Leave);
            }
            ui.add_space(8.0);
            rungs(ui, playing, progress);
            ui.add_space(8.0);
            best_attempt(ui, playing, progress);
            form::from_right(ui, |ui| {
                ui.menu_button("For teachers", |ui| {
                    commands.item(ui, Command::PresentFromStart, "Play with the room");
                    commands.item(ui, Command::Export, "Worksheet and key…");
                    for (label, asked) in [
                        ("Edit this set", LadderRequest::Edit),
                        ("Forget its results", LadderRequest::Forget),
                    ] {
                        request = request.or(ui.button(label).clicked().then_some(asked));
                    }
                });
            });
        });
    });
    request
}

fn rungs(ui: &mut Ui, playing: &mut Presentation, progress: &Progress) {
    let (talk, current) = (playing.running.talk(), playing.running.cue().slide);
    let puzzles = talk.puzzles();
    let here = puzzles.partition_point(|&slide| slide < current);
    let first = here.saturating_sub(MAX_RUNGS / 2).min(puzzles.len().saturating_sub(MAX_RUNGS));
    let (mut chosen, mut command) = (None, None);
    if Icon::Back.button(ui, "Back").clicked() {
        command = Some(TalkCommand::Back);
    }
    for (index, &slide) in puzzles.iter().enumerate().skip(first).take(MAX_RUNGS) {
        let (number, rung) = (index + 1, &talk.slides[slide]);
        let is_on_par = |score| rung.puzzle.as_ref().is_some_and(|puzzle| puzzle.meets_par(score));
        let (mark, state) = match progress.best(rung) {
            Some(best) if best.score.is_none_or(is_on_par) => (" ★", ", solved at par"),
            Some(_) => (" ✓", ", solved"),
            None => ("", ""),
        };
        let name = format!("Puzzle {number}{state}");
        let chip = form::chip(ui, &format!("{number}{mark}"), slide == current);
        if chip.accessible_name(&name).on_hover_text(name).clicked() && slide != current {
            chosen = Some(Cue { slide, press: 0 });
        }
    }
    if Icon::Forward.button_if(ui, !playing.running.is_at_end(), "Forward") {
        command = Some(TalkCommand::Forward);
    }
    chosen.into_iter().for_each(|cue| playing.jump(cue));
    command.into_iter().for_each(|command| playing.carry_out(ui.ctx(), command));
}

fn best_attempt(ui: &mut Ui, playing: &mut Presentation, progress: &Progress) {
    let live_slide = playing.running.live_slide_mut();
    let Some(Best { score: Some(score), attempt }) = progress.best(live_slide.slide()) else {
        return;
    };
    let Some((trial, board)) = live_slide.puzzle_mut() else { return };
    let unit = board.puzzling().map_or("", |board| board.unit(trial.aim().goal));
    let label = match trial.puzzle().par() {
        Some(_) => format!("Your best: {}", counted(*score, unit)),
        None => "Your solution".to_owned(),
    };
    if form::tab(ui, &label, false).on_hover_text("Show it again").clicked() {
        trial.recall(attempt.clone(), board);
    }
}
