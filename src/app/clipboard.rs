//! Copying text and pictures, which are made off the UI thread.

use egui::{ColorImage, Context};

use super::notices::Notices;
use crate::publish::{Outcome, Source, clipboard_image};
use crate::store::{self, Task, with_cause};

enum Content {
    Text(Task<String>),
    /// The flag says that some work had been stopped, so the picture is not whole.
    Image(Task<Outcome<(ColorImage, bool)>>),
}

/// This holds the last thing that was asked for, until it is ready.
#[derive(Default)]
pub struct Clipboard(Option<Content>);

impl Clipboard {
    pub fn copy_text(&mut self, text: Task<String>) {
        self.0 = Some(Content::Text(text));
    }

    pub fn copy_image(&mut self, source: Source) {
        let draw = move |work: &_| {
            Ok((clipboard_image(&source, work)?, !store::stopped_work().is_empty()))
        };
        self.0 = Some(Content::Image(Task::start(draw)));
    }

    pub fn deliver(&mut self, ctx: &Context, notices: &mut Notices) {
        let outcome = match &self.0 {
            Some(Content::Text(task)) => task.take().map(|text| {
                text.map(|text| ctx.copy_text(text)).map_err(|failed| failed.to_string())
            }),
            Some(Content::Image(task)) => task.take().map(|image| {
                let (image, is_partial) = with_cause(image)?;
                ctx.copy_image(image);
                let warning =
                    if is_partial { " It shows only what the stopped work had found." } else { "" };
                notices.post(format!("Copied as an image.{warning}"));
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
