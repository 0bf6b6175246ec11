//! Copying text and pictures, which are made off the UI thread.

use egui::{ColorImage, Context, Event, ViewportCommand};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::notices::Notices;
use crate::publish::{Outcome, Source, clipboard_image};
use crate::store::{self, Task, with_cause};

/// A desktop gets this long to pass a picture from X11's clipboard to Wayland's.
const HANDOVER_SECONDS: f64 = 0.3;
/// A paste that is asked for takes two frames to arrive, and an empty clipboard sends nothing.
const ANSWER_FRAMES: u64 = 4;

/// This is a picture that was handed to the system, and what to say if it arrived.
struct Sent {
    size: [usize; 2],
    message: String,
}

enum Content {
    Text(Task<String>),
    /// The flag says that some work had been stopped, so the picture is not whole.
    Image(Task<Outcome<(ColorImage, bool)>>),
    /// The picture will be asked for at this time.
    Unconfirmed(Sent, f64),
    /// The picture was asked for in this frame, and comes back as a paste if the system has it.
    Returning(Sent, u64),
}

#[derive(Default)]
pub struct Clipboard {
    /// This is the last thing that was asked for, until it has been delivered.
    content: Option<Content>,
    /// Wayland may refuse a picture, and egui does not pass that on.
    confirms_pictures: bool,
}

impl Clipboard {
    pub fn of(window: &impl HasWindowHandle) -> Self {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        Self { content: None, confirms_pictures: matches!(handle, Ok(RawWindowHandle::Wayland(_))) }
    }

    pub fn copy_text(&mut self, text: Task<String>) {
        self.content = Some(Content::Text(text));
    }

    pub fn copy_image(&mut self, source: Source) {
        let draw = move |work: &_| {
            Ok((clipboard_image(&source, work)?, !store::stopped_work().is_empty()))
        };
        self.content = Some(Content::Image(Task::start(draw)));
    }

    /// Call this before anything else reads the input, which might take the answer for a paste.
    pub fn confirm(&mut self, ctx: &Context, notices: &mut Notices) {
        match self.content.take() {
            Some(Content::Unconfirmed(sent, due)) if ctx.input(|input| input.time) >= due => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.content = Some(Content::Returning(sent, ctx.cumulative_frame_nr()));
            }
            Some(Content::Returning(sent, asked)) => {
                let is_paste =
                    |it: &mut Event| matches!(it, Event::Paste(_) | Event::PasteImage(_));
                match ctx.input_mut(|input| input.events.extract_if(.., is_paste).last()) {
                    Some(Event::PasteImage(image)) if image.resolution() == sent.size => {
                        notices.post(sent.message)
                    }
                    None if ctx.cumulative_frame_nr() < asked + ANSWER_FRAMES => {
                        self.content = Some(Content::Returning(sent, asked))
                    }
                    _ => notices.post(
                        "Nothing was copied: this desktop took no picture. Export a PNG instead.",
                    ),
                }
            }
            other => self.content = other,
        }
        if matches!(self.content, Some(Content::Unconfirmed(..) | Content::Returning(..))) {
            ctx.request_repaint();
        }
    }

    pub fn deliver(&mut self, ctx: &Context, notices: &mut Notices) {
        let outcome = match &self.content {
            Some(Content::Text(task)) => task.take().map(|text| {
                ctx.copy_text(text.map_err(|failed| failed.to_string())?);
                Ok(None)
            }),
            Some(Content::Image(task)) => task.take().map(|image| {
                let (image, is_partial) = with_cause(image)?;
                let warning =
                    if is_partial { " It shows only what the stopped work had found." } else { "" };
                let message = format!("Copied as an image.{warning}");
                let sent = Sent { size: image.resolution(), message };
                ctx.copy_image(image);
                Ok::<_, String>(Some(sent))
            }),
            _ => None,
        };
        let Some(outcome) = outcome else { return };
        self.content = None;
        match outcome {
            Ok(Some(sent)) if self.confirms_pictures => {
                let due = ctx.input(|input| input.time) + HANDOVER_SECONDS;
                self.content = Some(Content::Unconfirmed(sent, due));
                ctx.request_repaint();
            }
            Ok(Some(sent)) => notices.post(sent.message),
            Ok(None) => {}
            Err(cause) => notices.post(format!("Nothing was copied: {cause}")),
        }
    }
}
