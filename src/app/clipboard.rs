//! Copying text and pictures, which are made off the UI thread.

use egui::{ColorImage, Context};

use super::notices::Notices;
use crate::publish::{Outcome, Source, clipboard_image};
use crate::store::{Task, with_cause};

enum Content {
    Text(Task<String>),
    Image(Task<Outcome<ColorImage>>),
}

/// This holds the last thing that was asked for, until it is ready.
#[derive(Default)]
pub struct Clipboard(Option<Content>);

impl Clipboard {
    pub fn copy_text(&mut self, text: Task<String>) {
        self.0 = Some(Content::Text(text));
    }

    pub fn copy_image(&mut self, source: Source) {
        self.0 = Some(Content::Image(Task::start(move |work| clipboard_image(&source, work))));
    }

    pub fn deliver(&mut self, ctx: &Context, notices: &mut Notices) {
        let outcome = match &self.0 {
            Some(Content::Text(task)) => task.take().map(|text| {
                text.map(|text| ctx.copy_text(text)).map_err(|failed| failed.to_string())
            }),
            Some(Content::Image(task)) => task.take().map(|image| {
                ctx.copy_image(with_cause(image)?);
                notices.post("Copied as an image.");
                Ok(())
            }),
            None => None,
        };
        if let Some(outcome) = outcome {
            self.0 = None;
            outcome.unwrap_or_else(|cause| notices.post(format!("Nothing was copied: {cause}")));
        }
    }
}
