//! The settings of the selected slide, of its board or picture, and of the talk.

use egui::Ui;

use super::{EditorPage, EditorRequest};
use crate::document::{Aspect, Board, Exhibit, Layout, Pace, Reveal, Slide};
use crate::explorer::{MAX_TITLE_LETTERS, show_switches};
use crate::figure::counted;
use crate::files;
use crate::games::Explorer;
use crate::typeset::literal;
use crate::ui::{field, form, text};

pub const PICTURE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

const LAYOUTS: [(Layout, &str); 7] = [
    (Layout::Title, "Title"),
    (Layout::Section, "Section"),
    (Layout::Words, "Words"),
    (Layout::Figure, "Words and a figure"),
    (Layout::Beneath, "Words under a figure"),
    (Layout::Two, "Two boards"),
    (Layout::Full, "Full page"),
];

const REVEALS: [(Reveal, &str); 3] = [
    (Reveal::AtOnce, "All at once"),
    (Reveal::ByLine, "A line to a press"),
    (Reveal::WithSteps, "A line with each step"),
];

impl EditorPage<'_> {
    pub(super) fn settings(&mut self, ui: &mut Ui) {
        form::row(ui, "Talk", |ui| {
            field::line(ui, "Title of the talk", &mut self.talk.title, MAX_TITLE_LETTERS)
        });
        let shapes = [(Aspect::Wide, "16:9"), (Aspect::Standard, "4:3")];
        form::choice(ui, "Shape", &mut self.talk.preamble.aspect, &shapes);
        let Some(index) = self.editor.selected(self.talk) else { return };
        ui.separator();
        let slide = &mut self.talk.slides[index];
        text::line(ui, text::styled(format!("Slide {}", index + 1)).bold());
        if slide.pdf.is_none() && slide.puzzle.is_none() {
            let mut layout = slide.layout();
            if form::menu(ui, "Layout", &mut layout, &LAYOUTS) {
                slide.layout = Some(layout);
            }
            if layout != Layout::Full {
                form::menu(ui, "Reveal", &mut slide.reveal, &REVEALS);
            }
        }
        form::toggle(ui, "Skip this slide", &mut slide.skipped);
        self.puzzle_settings(ui, index);
        ui.separator();
        self.slot_settings(ui, index);
        self.deck_settings(ui, index);
    }

    fn slot_settings(&mut self, ui: &mut Ui, index: usize) {
        let slide = &self.talk.slides[index];
        let mut slot = self.editor.slot(slide);
        if slide.slots() > 1 {
            let names: Vec<String> = match slide.pdf {
                None => vec!["Left".into(), "Right".into()],
                Some(_) => (1..=slide.slots()).map(|number| format!("Board {number}")).collect(),
            };
            let slots: Vec<(usize, &str)> = names.iter().map(String::as_str).enumerate().collect();
            if slots.len() == 2 {
                form::choice(ui, "Figure", &mut slot, &slots);
            } else {
                form::menu(ui, "Figure", &mut slot, &slots);
            }
            self.editor.slot = slot;
        }
        self.slot_buttons(ui, index, slot);
        let explorer = self.editor.preview(self.talk).and_then(|it| it.explorer_at(slot));
        let slide = &mut self.talk.slides[index];
        // A puzzle starts where its board was left, and decides for itself what is shown.
        let explorer = explorer.filter(|_| slide.puzzle.is_none());
        let Some((mut board, explorer)) = slide.board(slot).cloned().zip(explorer) else { return };
        if slide.pdf.is_none() && slide.layout() == Layout::Two {
            form::row(ui, "Label", |ui| {
                field::line(ui, "Label", &mut board.label, MAX_TITLE_LETTERS)
            });
        }
        board_fields(ui, &mut board, explorer);
        if Some(&board) != slide.board(slot) {
            slide.put(slot, Exhibit::Board(board));
        }
        placement(ui, slide, slot);
    }

    fn slot_buttons(&mut self, ui: &mut Ui, index: usize, slot: usize) {
        let slide = &mut self.talk.slides[index];
        let has_board = slide.board(slot).is_some();
        form::buttons(ui, |ui| {
            if has_board && form::button(ui, "Edit the board").clicked() {
                self.request = Some(EditorRequest::EditBoard(slot));
            }
            if (!has_board || slide.pdf.is_some()) && form::button(ui, "Add a board").clicked() {
                let free = slide.pdf.as_ref().map_or(slot, |overlays| overlays.boards.len());
                self.request = Some(EditorRequest::EditBoard(free));
            }
            let hint = "You can also paste one, or drop its file here";
            if slide.pdf.is_none() && form::button(ui, "Picture…").on_hover_text(hint).clicked() {
                self.request = Some(EditorRequest::ChoosePicture);
            }
            let removal = if has_board { "Remove the board" } else { "Remove the picture" };
            if (has_board || slide.exhibit(slot).is_some()) && form::button(ui, removal).clicked() {
                slide.clear(slot);
            }
        });
    }

    fn deck_settings(&mut self, ui: &mut Ui, index: usize) {
        let Some(overlays) = &self.talk.slides[index].pdf else { return };
        ui.separator();
        let deck = &self.talk.preamble.decks[overlays.deck];
        let pages = counted(deck.pdf.page_count(), "page");
        text::note(
            ui,
            literal(&match &deck.source {
                Some(source) => format!(
                    "{} has {pages}, and is read again whenever it changes.",
                    files::name(source)
                ),
                None => format!("The talk holds a PDF of {pages}."),
            }),
        );
        let hint = "Takes the pages from another version of the PDF, and keeps what you have added";
        if form::button(ui, "Replace the PDF…").on_hover_text(hint).clicked() {
            self.request = Some(EditorRequest::ChoosePdf(overlays.deck));
        }
    }
}

/// Shows how a board lies on the pages of a PDF.
fn placement(ui: &mut Ui, slide: &mut Slide, slot: usize) {
    let Some(overlays) = &mut slide.pdf else { return };
    let (count, placed) = (overlays.pages.len(), &mut overlays.boards[slot]);
    let mut first = 1 + placed.overlays.map_or(0, |(first, _)| first);
    match &placed.link {
        Some(link) => {
            let words = format!("This board follows {link}, until you change it here.");
            text::note(ui, literal(&words));
        }
        None if count > 1 && form::number(ui, "From overlay", &mut first, 1..=count) => {
            placed.overlays = (first > 1).then_some((first - 1, count - 1));
        }
        None => drop(text::note(ui, "Drag the board to move it, and its corner to resize it.")),
    }
}

fn board_fields(ui: &mut Ui, board: &mut Board, explorer: &Explorer) {
    let (activity, last) = (explorer.activity(), explorer.activity().steps());
    if last > 0 {
        let (mut from, mut to) = board.steps(activity).into_inner();
        if form::number(ui, "From step", &mut from, 0..=last)
            | form::number(ui, "To step", &mut to, from..=last)
        {
            (board.from, board.to) = (Some(from), Some(to.max(from)).filter(|&to| to < last));
        }
        let paces = [(Pace::Step, "One step"), (Pace::Run, "The whole run")];
        form::choice(ui, "A press", &mut board.pace, &paces);
    }
    form::fold(ui, "What is shown", |ui| {
        let mut switches = board.switches();
        if show_switches(ui, &mut switches, &explorer.layers()) {
            board.set_switches(switches);
        }
    });
}
