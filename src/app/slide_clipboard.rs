//! Copies slides as the text of a talk, so that they can be pasted into another, in any window.

use egui::{Context, Event};

use super::App;
use super::documents::DocumentId;
use crate::document::{Document, Talk};
use crate::figure::counted;
use crate::games::Explorer;
use crate::store::{Task, with_cause};
use crate::talk;

fn slides_in(text: &str) -> Result<Talk, String> {
    if !["Talk(", "Scenario("].iter().any(|opening| text.contains(opening)) {
        return Err(
            "only slides and pictures can be pasted here. Click a field to paste words".into()
        );
    }
    match Document::parse(text).map_err(|fault| fault.to_string())? {
        Document::Talk(talk) => Ok(talk),
        Document::Scenario(scenario) => {
            let explorer = Explorer::open(scenario).map_err(|invalid| invalid.message)?;
            Ok(Talk { slides: vec![talk::slide_of(&explorer)], ..Talk::default() })
        }
    }
}

impl App {
    pub(super) fn copy_slides(&mut self) {
        let talk = &self.documents.talk;
        let mut excerpt = talk.excerpt(&talk.slides[self.editor.selection(talk)]);
        excerpt.preamble.decks.iter_mut().for_each(|deck| deck.source = None);
        self.notices.post(format!("Copied {}.", counted(excerpt.slides.len(), "slide")));
        self.clipboard.copy_text(Task::start(|_| Document::Talk(excerpt).text()));
    }

    /// A picture goes on the slide even while a field has the keyboard, as no field can take it.
    pub(super) fn paste_into_talk(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PasteImage(image) => self.add_pasted_picture(image),
                Event::Paste(text) if !ctx.text_edit_focused() => self.paste_slides(text),
                _ => {}
            }
        }
    }

    fn paste_slides(&mut self, text: String) {
        self.queue_file_action(
            move || slides_in(&text),
            |app, read| {
                let talk = &mut app.documents.talk;
                match with_cause(read).and_then(|other| app.editor.paste(talk, other)) {
                    Ok(count) => app.notices.post(format!("Pasted {}.", counted(count, "slide"))),
                    Err(cause) => app.notices.post(format!("Nothing was pasted: {cause}.")),
                }
                let action = app.action_counter.apart();
                app.observe(DocumentId::Talk, action);
            },
        );
    }
}
