//! The fields of the selected slide.

use egui::{Response, Ui};

use super::{EditorPage, EditorRequest};
use crate::app::command::Command;
use crate::document::{Board, Exhibit, Pace, Reveal};
use crate::explorer::{MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS, show_switches};
use crate::games::{Explorer, Scenario};
use crate::ui::{field, form, text};

pub const PICTURE_EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

impl EditorPage<'_> {
    pub(super) fn slide_fields(&mut self, ui: &mut Ui) {
        let talk = &mut *self.talk;
        form::row(ui, "Talk", |ui| {
            field::line(ui, "Title of the talk", &mut talk.title, MAX_TITLE_LETTERS)
        });
        let Some(index) = self.editor.selected(talk) else { return };
        ui.separator();
        let slide = &mut talk.slides[index];
        text::line(ui, text::styled(format!("Slide {}", index + 1)).bold());
        let title = field::line(ui, "Title", &mut slide.title, MAX_TITLE_LETTERS);
        if std::mem::take(&mut self.editor.focus_title) {
            title.request_focus();
        }
        field::warn_of_bad_tex(ui, &slide.title);
        named_prose(ui, "Caption", &mut slide.caption, 4)
            .on_hover_text("$…$ is an inline formula, $$…$$ a displayed one");
        let reveals = [
            (Reveal::AtOnce, "All at once"),
            (Reveal::ByLine, "A line to a press"),
            (Reveal::WithSteps, "A line with each step"),
        ];
        form::menu(ui, "Reveal", &mut slide.reveal, &reveals);
        named_prose(ui, "Answer, revealed last", &mut slide.answer, 1);
        named_prose(ui, "Speaker's notes", &mut slide.notes, 2);
        form::toggle(ui, "Skip this slide", &mut slide.skipped);
        ui.separator();

        let shown = self.editor.preview(talk).and_then(|live_slide| live_slide.explorer());
        if let (Some(Exhibit::Board(board)), Some(explorer)) = (&mut talk.slides[index].show, shown)
        {
            board_fields(ui, board, explorer);
        }
        self.exhibit_buttons(ui, index);
    }

    fn exhibit_buttons(&mut self, ui: &mut Ui, index: usize) {
        let slide = self.talk.slides[index].clone();
        form::buttons(ui, |ui| {
            let hint = "Opens it in its explorer";
            if let Some(board) = slide.board()
                && form::button(ui, "Edit the board").on_hover_text(hint).clicked()
            {
                let scenario = Scenario { title: slide.title.clone(), ..board.scenario() };
                self.request = Some(EditorRequest::EditBoard { index, scenario: scenario.into() });
            }
            self.commands.button(ui, Command::UpdateSlide, "Use the current view");
            if form::button(ui, "Picture…").clicked() {
                self.request = Some(EditorRequest::ChoosePicture);
            }
            let removal =
                if slide.board().is_some() { "Remove the board" } else { "Remove the picture" };
            if slide.show.is_some() && form::button(ui, removal).clicked() {
                self.talk.slides[index].show = None;
            }
        });
        if let Some(explorer) = self.current_view {
            text::note(ui, format!("The current view is “{}”.", explorer.heading()));
        }
    }
}

/// A field's name stands inside it while it is empty, and above it after that.
fn named_prose(ui: &mut Ui, name: &str, words: &mut String, rows: usize) -> Response {
    let corner = ui.cursor().min - egui::vec2(0.0, 4.0);
    ui.add_space(15.0);
    if !words.is_empty() {
        text::paint(ui, &text::styled(name).small(), corner);
    }
    field::prose(ui, name, words, rows, MAX_CAPTION_LETTERS)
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
