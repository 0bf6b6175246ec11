//! The fields under the preview, where a slide's words are written.

use egui::{ScrollArea, Ui};

use super::EditorPage;
use crate::document::{Layout, Slide};
use crate::explorer::{MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS};
use crate::figure::Colour;
use crate::talk::Part;
use crate::talk::puzzle::Preview;
use crate::typeset::{Macros, Prose, literal};
use crate::ui::{field, form, text};

const MAX_PROBLEMS_SHOWN: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    Caption,
    Hints,
    Answer,
    Notes,
    Macros,
}

impl Field {
    fn text<'a>(self, slide: &'a mut Slide, macros: &'a mut String) -> &'a mut String {
        match (self, &mut slide.puzzle) {
            (Self::Hints, Some(puzzle)) => &mut puzzle.hints,
            (Self::Caption | Self::Hints, _) => &mut slide.caption,
            (Self::Answer, _) => &mut slide.answer,
            (Self::Notes, _) => &mut slide.notes,
            (Self::Macros, _) => macros,
        }
    }

    /// A puzzle's preview shows the words that are being written.
    pub fn preview(self) -> Preview {
        match self {
            Self::Hints => Preview::LastHint,
            Self::Answer => Preview::Explanation,
            _ => Preview::Start,
        }
    }

    /// Returns the name of its tab, its own name, and what it says while it is empty.
    fn words(self, is_puzzle: bool) -> [&'static str; 3] {
        match self {
            Self::Caption if is_puzzle => {
                ["Rule", "The puzzle's rule", "With nothing here, the game states its own rule."]
            }
            Self::Hints => ["Hints", "Hints, one to a line", "Write one hint on each line."],
            Self::Answer if is_puzzle => {
                ["Explanation", "The puzzle's explanation", "This opens when the puzzle is solved."]
            }
            Self::Caption => [
                "Words",
                "Caption",
                "- an item\n**bold**, *italic*, \\alert{accent}, $x^2$, \\pause\n\\begin{theorem} … \\end{theorem}",
            ],
            Self::Answer => {
                ["Answer", "Answer, revealed last", "The answer comes last, a line to a press."]
            }
            Self::Notes => {
                ["Notes", "Speaker's notes", "Only you see these, in the presenter's window."]
            }
            Self::Macros => [
                "Macros",
                "Macros for the whole talk",
                "These work on every slide:\n\\newcommand{\\N}{\\mathbb{N}}",
            ],
        }
    }
}

impl EditorPage<'_> {
    pub(super) fn writing(&mut self, ui: &mut Ui, index: usize) {
        let (slide, macros) = (&mut self.talk.slides[index], &mut self.talk.preamble.macros);
        let wanted = self.editor.wanted.take();
        let shows_words = slide.pdf.is_none() && slide.layout() != Layout::Full;
        let is_puzzle = slide.puzzle.is_some();
        let fields: &[Field] = match (shows_words, is_puzzle) {
            (false, _) => &[Field::Notes, Field::Macros],
            (true, false) => &[Field::Caption, Field::Answer, Field::Notes, Field::Macros],
            (true, true) => {
                &[Field::Caption, Field::Hints, Field::Answer, Field::Notes, Field::Macros]
            }
        };
        let mut chosen = match wanted {
            Some(Part::Caption | Part::Title) => Field::Caption,
            Some(Part::Answer) => Field::Answer,
            _ => self.editor.field,
        };
        self.editor.field = chosen;
        chosen = if fields.contains(&chosen) { chosen } else { fields[0] };
        let mut takes_keys = matches!(wanted, Some(Part::Caption | Part::Answer));

        ui.spacing_mut().item_spacing = egui::vec2(2.0, 4.0);
        // The tabs come first, so that Tab leads from the title straight to the words.
        ui.horizontal(|ui| {
            for &field in fields {
                let (words, name) = (field.text(slide, macros), field.words(is_puzzle)[0]);
                let label = if words.trim().is_empty() { name } else { &format!("{name} •") };
                if form::tab(ui, label, field == chosen).accessible_name(name).clicked() {
                    (chosen, self.editor.field, takes_keys) = (field, field, true);
                }
            }
        });
        if slide.pdf.is_none() {
            let title = field::line(ui, "Title", &mut slide.title, MAX_TITLE_LETTERS);
            if wanted == Some(Part::Title) {
                title.request_focus();
            }
            takes_keys |= title.lost_focus()
                && ui.input_mut(|it| it.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        }

        let known = Macros::new(macros);
        let brought =
            slide.pdf.as_ref().map(|it| Prose::new(&it.notes, &known).text().replace('\n', " "));
        let problems =
            [known.problems.clone(), slide.problems(&known, &self.talk.preamble.decks)].concat();
        let words = chosen.text(slide, macros);
        let remarks = problems.iter().take(MAX_PROBLEMS_SHOWN).map(|problem| {
            text::styled(literal(&text::sentence(problem))).small().colour(Colour::BAD)
        });
        let brought = brought.filter(|notes| !notes.is_empty());
        let remarks = remarks
            .chain(brought.map(|notes| text::styled(format!("From the PDF: {notes}")).small()));
        let remarks: Vec<_> = remarks
            .map(|it| it.wrap(ui.available_width().floor().into()).fit_height(38.0))
            .collect();
        let beneath: f32 = remarks.iter().map(|it| it.bounds().height() as f32 + 4.0).sum();
        let height = (ui.available_height() - beneath).max(32.0);
        let [_, name, hint] = chosen.words(is_puzzle);
        ScrollArea::vertical()
            .id_salt((index, name))
            .max_height(height)
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                let response =
                    field::page(ui, name, hint, words, height - 2.0, MAX_CAPTION_LETTERS);
                if takes_keys {
                    response.request_focus();
                }
            });
        remarks.iter().for_each(|remark| drop(text::show(ui, remark)));
    }
}
