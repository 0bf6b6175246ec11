//! The board's controls and gestures.

use std::mem::discriminant;

use egui::Ui;

use super::painting::{Brush, BrushStroke};
use super::{Pace, Setup, Spread, Start};
use crate::engine::zombies::board::MAX_SIDE;
use crate::engine::zombies::rules::{Cell, Rules};
use crate::explorer::puzzle::Puzzling;
use crate::explorer::{Edit, Gesture, Imported, Invalid, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::zombies::drawing::{Colouring, cell_at};
use crate::games::zombies::pattern::Format;
use crate::games::zombies::{panel, words};
use crate::store::{Query, Task};
use crate::ui::{field, form, text};

/// Cells smaller than this many points cannot be aimed at, so there a drag pans.
const MIN_PAINTED: f64 = 4.0;
/// The length of a board's RLE follows its perimeter; this much is a few megabytes.
const MAX_PERIMETER_COPIED: u32 = 4_000_000;

impl Panel for Spread {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        if setup.challenge.is_some() {
            attempt(ui, &mut setup, edit);
        }
        let goes_on = |stop| self.history().latest().is_some_and(|it| it.steps() > stop);
        if setup.stop_after.is_some_and(goes_on)
            && form::button(ui, "Let it spread to the end").clicked()
        {
            setup.stop_after = None;
        }
        if let Some(size) = field::size(ui, setup.size, MAX_SIDE) {
            setup.resize(size);
            edit.fit();
        }
        if setup.challenge.is_none() {
            start(ui, &mut setup);
        }
        let paces = [(Pace::Generation, "Generation"), (Pace::Cell, "One cell")];
        form::choice(ui, "Step by", &mut setup.pace, &paces);
        challenge(ui, &mut setup);
        form::fold(ui, "Rules", |ui| {
            panel::rules(ui, &mut setup.threshold, &mut setup.topology);
            form::toggle(ui, "Clicks forbid cells to start on", &mut self.is_forbidding);
            if setup.rules() != Rules::default() {
                text::note(ui, words::argument(setup.rules(), setup.size, 0));
            }
        });
        form::fold(ui, "Golly patterns", |ui| {
            if form::button(ui, "Copy as RLE").clicked() {
                self.copy(edit);
            }
            text::note(
                ui,
                "Open, drop or paste a .rle or .cells pattern. Export saves the board at this step as one.",
            );
        });
        let before = self.history();
        if self.adopt(setup, edit) && self.history() != before {
            edit.rest();
        }
    }

    fn display_controls(&mut self, ui: &mut Ui, _edit: &mut Edit) {
        if self.setup.challenge.is_none() {
            form::toggle(ui, "Show the perimeter argument", &mut self.setup.argument);
        }
        let colourings = [(Colouring::Plain, "Plain"), (Colouring::Time, "By time")];
        form::choice(ui, "Colour", &mut self.setup.colouring, &colourings);
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.hover = spot.and_then(|spot| self.aim(spot, frame)),
            Gesture::DragStart(spot) if self.has_zombie_waiting_at(spot.page, frame) => {
                let off_the_board = (self.setup.size.rows, 0);
                self.stroke = Some(BrushStroke { brush: Brush::Fetch, last: off_the_board });
            }
            Gesture::Click(_) if frame.lens().scale < MIN_PAINTED => {
                edit.notify("Zoom in to paint: the cells are too small to aim at.");
            }
            Gesture::Click(spot) | Gesture::SecondaryClick(spot) | Gesture::DragStart(spot) => {
                let Some(cell) = self.aim(spot, frame) else { return };
                let brush = match (gesture, self.brush_for(cell), self.setup.challenge) {
                    (Gesture::SecondaryClick(_), ..) => Brush::Cure,
                    (Gesture::DragStart(_), Brush::Cure, Some(_)) => Brush::Carry,
                    (_, brush, _) => brush,
                };
                self.stroke_to(BrushStroke { brush, last: cell }, cell, edit);
            }
            Gesture::Drag(spot) => {
                if let Some((stroke, cell)) = self.stroke.zip(self.aim(spot, frame))
                    && cell != stroke.last
                {
                    self.stroke_to(stroke, cell, edit);
                }
            }
            Gesture::DragEnd(_) => self.stroke = None,
        }
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        // Someone who just misses a zombie must not shove a challenge's board off the screen.
        let board = frame.lens().outline(self.setup.size);
        let is_pinned = self.setup.challenge.is_some() && frame.lens().pane.contains_rect(board);
        let is_aimed =
            self.aim(spot, frame).is_some() || self.has_zombie_waiting_at(spot.page, frame);
        !spot.shift && (is_aimed || is_pinned)
    }

    /// A failed attempt stays, to be improved on, unless it never got going.
    fn play_again(&mut self, edit: &mut Edit) {
        let has_won = self.history().finished().is_some_and(|history| history.takes_the_board());
        if self.setup.challenge.is_some() && (has_won || edit.step() == 0) {
            edit.report(self.change(|setup| setup.restart(Start::Empty)));
        }
        edit.rest();
    }

    fn copy(&self, edit: &mut Edit) {
        let Some(history) = self.history().shown() else { return };
        if history.census(edit.step()).perimeter > MAX_PERIMETER_COPIED {
            return edit.notify("This board is too intricate for the clipboard. Export it as RLE.");
        }
        let step = edit.step();
        edit.copy(move || Format::Rle.write(&history.board_at(step), history.rules()));
    }

    fn paste(&mut self, text: &str, _edit: &mut Edit) {
        let text = text.to_owned();
        // Checking it here leaves its board in the store, so the window need not read it again.
        let read =
            move |_: &_| Setup::import(&text).and_then(|read| read.setup.check().map(|()| read));
        self.pasting = Some(Task::start(read));
    }

    fn puzzling(&self) -> Option<&dyn Puzzling> {
        Some(self)
    }

    fn puzzling_mut(&mut self) -> Option<&mut dyn Puzzling> {
        Some(self)
    }

    fn poll(&mut self, edit: &mut Edit) {
        let Some(read) = Task::collect(&mut self.pasting) else { return };
        let pasted =
            read.map_err(Invalid::new).flatten().and_then(|Imported { setup: pasted, notes }| {
                self.change(|setup| {
                    setup.restart(pasted.start);
                    setup.resize(pasted.size);
                    (setup.threshold, setup.topology) = (pasted.threshold, pasted.topology);
                })?;
                Ok(notes)
            });
        match pasted {
            Ok(notes) => {
                if !notes.is_empty() {
                    edit.notify(notes.join("\n"));
                }
                edit.rest();
                edit.fit();
            }
            Err(error) => edit.notify(format!("Nothing was pasted: {error}")),
        }
    }
}

impl Spread {
    fn aim(&self, spot: Spot, frame: &Frame) -> Option<Cell> {
        let can_aim = spot.in_pane && frame.lens().scale >= MIN_PAINTED;
        cell_at(spot.board, self.setup.size).filter(|_| can_aim)
    }

    /// A refusal ends the stroke, so it is reported once, and leaves the timeline where it is.
    fn stroke_to(&mut self, stroke: BrushStroke, cell: Cell, edit: &mut Edit) {
        self.stroke = self.paint(stroke, cell, edit).map_err(|refusal| edit.notify(refusal)).ok();
        if self.stroke.is_some() {
            edit.rest();
        }
    }
}

/// Shows the controls that a class needs most during a challenge.
fn attempt(ui: &mut Ui, setup: &mut Setup, edit: &mut Edit) {
    form::buttons(ui, |ui| {
        if form::primary(ui, "Release the zombies").clicked() {
            edit.rest();
            edit.play();
        }
        if form::button(ui, "Clear board").clicked() {
            setup.restart(Start::Empty);
        }
    });
    form::toggle(ui, "Show the perimeter argument", &mut setup.argument);
}

fn start(ui: &mut Ui, setup: &mut Setup) {
    // A little above where half of such boards fall under the usual rules, so that most do.
    let side = (setup.size.cells() as f64).sqrt().max(4.0);
    let density = (280.0 / side.ln() + 1000.0 / side).round() / 1000.0;
    let starts = [
        ("Empty", Start::Empty),
        ("Diagonal", Start::Diagonal),
        ("Full", Start::Full),
        ("Random", Start::Random { density, seed: 1 }),
    ];
    let is_painted = !setup.infected.is_empty() || !setup.healthy.is_empty();
    form::buttons(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (name, start) in starts {
            let is_current = discriminant(&start) == discriminant(&setup.start);
            if form::chip(ui, name, is_current && !is_painted).clicked() {
                setup.restart(if is_current { setup.start.clone() } else { start });
            }
        }
    });
    if let Start::Random { density, seed } = &mut setup.start {
        panel::density(ui, "Density", density);
        panel::seed(ui, seed);
    }
}

fn challenge(ui: &mut Ui, setup: &mut Setup) {
    let mut is_on = setup.challenge.is_some();
    if form::toggle(ui, "Challenge: limit the zombies", &mut is_on) {
        let one_short = Rules::default().zombies_needed(setup.size).map_or(1, |needed| needed - 1);
        (setup.challenge, setup.argument) = (is_on.then_some(one_short.max(1)), false);
        if is_on {
            setup.restart(Start::Empty);
        }
    }
    if let Some(allowed) = &mut setup.challenge {
        form::number(ui, "Allowed", allowed, 1..=setup.size.cells());
    }
}
