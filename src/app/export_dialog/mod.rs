//! The Export dialog: what to export and how, beside a preview drawn by the exporter itself.

mod choices;
mod live_figure;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context, Rect, StrokeKind, TextureHandle, Ui, pos2, vec2};
use itertools::Itertools;

use super::dialogs::{ask, choice_buttons, show_message};
use super::notices::Notices;
use crate::document::Talk;
use crate::engine::work::{Cancelled, Work};
use crate::figure::{Anchor, Colour};
use crate::files;
use crate::games::Scenario;
use crate::publish::{
    ExportRequest, Offer, Options, Outcome, Pages, PublishError, Source, Subject, Written,
};
use crate::store::{Query, Same, Sink, Task, with_cause};
use crate::typeset::literal;
use crate::ui::file_prompt::{Answer, FilePrompt};
use crate::ui::{child, form, text, theme};
use live_figure::LiveFigure;

const WIDTH: f32 = 900.0;
const CONTROLS_WIDTH: f32 = 356.0;
const HEIGHT: f32 = 400.0;
const BAR_WIDTH: f32 = 160.0;
const MAX_PREVIEW_SIDE: f32 = 2048.0;

enum Preview {
    Picture(Arc<ColorImage>, Written),
    /// A file of data is previewed by its first lines.
    Lines(String),
}

/// This source has computed all that it shows, so its offers are known.
struct Ready {
    source: Source,
    offers: Vec<Offer>,
}

#[derive(Clone, PartialEq)]
struct DrawPreview {
    ready: Same<Ready>,
    request: ExportRequest,
    /// The room is measured in pixels.
    room: [f32; 2],
}

impl Query for DrawPreview {
    type Answer = Outcome<Preview>;

    const WORTH_KEEPING: bool = false;

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Self { ready, request, room } = self;
        let preview = if request.format.is_picture() {
            let drawn = ready.source.preview(request, *room, work);
            drawn.map(|(image, written)| Preview::Picture(image.into(), written))
        } else {
            ready.source.excerpt(request, work).map(Preview::Lines)
        };
        work.check().map(|()| preview)
    }

    fn resembles(&self, earlier: &Self) -> bool {
        self.ready == earlier.ready
    }
}

#[derive(Default)]
pub struct ExportDialog {
    computing: Option<Task<Outcome<Ready>>>,
    ready: Option<Same<Ready>>,
    request: Option<ExportRequest>,
    texture: Option<(Arc<ColorImage>, TextureHandle)>,
    prompt: Option<FilePrompt>,
    writing: Option<(PathBuf, Task<Outcome<Written>>)>,
    problem: Option<String>,
    /// The board's scenario is saved beside its figure.
    is_live: bool,
    step: Option<LiveStep>,
}

/// A live figure takes a second file, which may need asking about, and ends with what to type.
enum LiveStep {
    WouldReplace(PathBuf),
    Saved(LiveFigure),
}

impl ExportDialog {
    pub fn new(source: Outcome<Source>) -> Self {
        let computing = Task::start(|work| {
            let source = source?.computed(work)?;
            Ok(Ready { offers: source.offers(), source })
        });
        Self { computing: Some(computing), ..Self::default() }
    }

    /// Returns whether the dialog stays up.
    pub fn show(&mut self, ctx: &Context, notices: &mut Notices) -> bool {
        if let Some(message) = self.collect_file() {
            notices.post(message);
            if self.step.is_none() {
                return false;
            }
        }
        if let Some(step) = self.step.take() {
            return self.show_live_step(ctx, step);
        }
        match Task::collect(&mut self.computing).map(with_cause) {
            Some(Ok(ready)) => self.ready = Some(Same(ready.into())),
            Some(Err(cause)) => self.problem = Some(cause),
            None => {}
        }
        let ready = self.ready.clone();
        if let Some((prompt, ready)) = self.prompt.as_mut().zip(ready.as_ref()) {
            if let Some(answer) = prompt.show(ctx) {
                self.prompt = None;
                if let Answer::Chosen(path) = answer {
                    match self.scenario(&ready.source) {
                        Some(scenario) if live_figure::would_replace(&path, &scenario) => {
                            self.step = Some(LiveStep::WouldReplace(path))
                        }
                        _ => self.start_writing(&ready.source, path),
                    }
                }
                ctx.request_repaint();
            }
            return true;
        }
        let (cancelled, dismissed) = form::dialog(ctx, "Export", WIDTH, |ui| match &ready {
            Some(ready) => self.body(ui, ready),
            None => self.waiting(ui),
        });
        // A stray click must not throw away a long export.
        !(cancelled || dismissed && self.writing.is_none())
    }

    /// Returns whether the dialog stays up.
    fn show_live_step(&mut self, ctx: &Context, step: LiveStep) -> bool {
        match &step {
            LiveStep::Saved(figure) => {
                let stays = ask(ctx, "A live figure", 620.0, |ui| figure.show_saved(ui));
                self.step = Some(step);
                return stays;
            }
            LiveStep::WouldReplace(path) => {
                let (choice, dismissed) = form::dialog(ctx, "Replace the scenario?", 480.0, |ui| {
                    let name = files::name(&live_figure::scenario_path(path));
                    show_message(ui, &format!("{name} is there already, and is not this board."));
                    choice_buttons(ui, &["Replace it"])
                });
                match (choice, self.ready.clone()) {
                    (Some(0), Some(ready)) => self.start_writing(&ready.source, path.clone()),
                    (None, _) if !dismissed => self.step = Some(step),
                    _ => {}
                }
            }
        }
        true
    }

    fn wants_live_figure(&self) -> bool {
        self.is_live && self.request.as_ref().is_some_and(live_figure::is_possible)
    }

    fn scenario(&self, source: &Source) -> Option<Scenario> {
        source.scenario(&self.request.filter(|_| self.wants_live_figure())?.options)
    }

    fn start_writing(&mut self, source: &Source, path: PathBuf) {
        let Some(request) = self.request else { return };
        let (scenario, source, target) = (self.scenario(source), source.clone(), path.clone());
        let write = move |work: &Work| {
            let written = source.write(&request, &target, work)?;
            scenario.map(|scenario| live_figure::save(&target, scenario)).transpose()?;
            Ok(written)
        };
        self.writing = Some((path, Task::start(write)));
    }

    /// Returns the notice, once the file has been written.
    fn collect_file(&mut self) -> Option<String> {
        let (path, task) = self.writing.take_if(|(_, task)| !task.is_running())?;
        self.problem = match task.take()? {
            Ok(Ok(written)) => {
                self.step =
                    self.wants_live_figure().then(|| LiveStep::Saved(LiveFigure::at(&path)));
                let done = format!("Exported {}.", files::name(&path));
                return Some(std::iter::once(&done).chain(&written.notes).join(" "));
            }
            Ok(Err(PublishError::Cancelled(_))) => None,
            Ok(Err(error)) => Some(error.to_string()),
            Err(_) => Some("the export failed, and nothing was written".to_owned()),
        };
        None
    }

    /// Returns whether Cancel was pressed.
    fn waiting(&self, ui: &mut Ui) -> bool {
        if let Some(task) = &self.computing {
            ui.horizontal(|ui| form::progress(ui, "Computing", task.progress(), BAR_WIDTH));
        }
        if let Some(problem) = &self.problem {
            text::error(ui, problem);
        }
        form::button(ui, "Cancel").clicked()
    }

    /// Returns whether Cancel was pressed.
    fn body(&mut self, ui: &mut Ui, ready: &Same<Ready>) -> bool {
        let Ready { source, offers } = &**ready;
        let Offer { subject, formats, .. } = &offers[0];
        let is_puzzle_set = source.talk().is_some_and(Talk::is_puzzle_set);
        let pages = if is_puzzle_set { Pages::Worksheet } else { Pages::Slides };
        let options = Options { pages, ..Options::default() };
        let first = ExportRequest { subject: *subject, format: formats[0], options };
        let mut request = *self.request.get_or_insert(first);
        let height = HEIGHT.min(ui.ctx().content_rect().height() - 200.0).max(120.0);
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let split = (whole.right() - CONTROLS_WIDTH).max(whole.left() + 96.0);
        let (left, right) = whole.split_left_right_at_x(split);
        let room = left.with_max_x(split - 20.0);

        let pixels = (room.shrink(8.0).size() * ui.pixels_per_point()).round();
        let pixels = pixels.min(egui::Vec2::splat(MAX_PREVIEW_SIDE)).into();
        let shown = DrawPreview { ready: ready.clone(), request, room: pixels }.shown();
        let mut side = child(ui, right);
        if self.writing.is_some() {
            side.disable();
        }
        egui::ScrollArea::vertical().show(&mut side, |ui| {
            choices::controls(ui, &mut request, offers, source);
            if live_figure::is_possible(&request) {
                form::toggle(ui, "Playable in my own PDF talk", &mut self.is_live);
            }
            if self.wants_live_figure() {
                text::note(
                    ui,
                    "Its scenario is saved beside it. You then get the line that links the two.",
                );
            }
            match shown.as_deref() {
                Some(Ok(Preview::Picture(_, written))) => choices::describe(ui, &request, written),
                Some(Err(error)) => drop(text::error(ui, error)),
                _ => {}
            }
            if let Some(problem) = &self.problem {
                text::error(ui, problem);
            }
        });
        if self.request.replace(request) != Some(request) {
            self.problem = None;
            ui.ctx().request_repaint();
        }
        let preview = shown.as_deref().and_then(|shown| shown.as_ref().ok());
        self.paint_preview(ui, room, preview);

        ui.add_space(4.0);
        let refused = matches!(shown.as_deref(), Some(Err(_)));
        form::row_from_right(ui, |ui| self.buttons(ui, source, refused))
    }

    /// Returns whether Cancel was pressed with no export under way.
    fn buttons(&mut self, ui: &mut Ui, source: &Source, refused: bool) -> bool {
        let cancelled = form::button(ui, "Cancel").clicked();
        if let Some((_, task)) = &self.writing {
            form::progress(ui, "Exporting", task.progress(), BAR_WIDTH);
            if cancelled {
                task.cancel();
            }
            return false;
        }
        let Some(ExportRequest { subject, format, options }) = self.request else {
            return cancelled;
        };
        let label = format!("Save as {format}…");
        if ui.add_enabled_ui(!refused, |ui| form::primary(ui, &label)).inner.clicked() {
            let mut name = source.title(subject);
            if subject == Subject::Talk && options.pages.is_on_paper() {
                name += &format!(" {:?}", options.pages);
            }
            let name = files::name_for(&name);
            let title = format!("Export as {format}");
            self.prompt = Some(FilePrompt::save(&title, Path::new(&name), format.extension()));
            self.problem = None;
        }
        cancelled
    }

    fn paint_preview(&mut self, ui: &mut Ui, room: Rect, preview: Option<&Preview>) {
        let edge = (1.0, theme::colour(ui, Colour::RULE));
        ui.painter().rect_filled(room, theme::RADIUS, theme::colour(ui, Colour::SURFACE));
        match preview {
            Some(Preview::Picture(image, _)) => {
                self.texture.take_if(|(loaded, _)| !Arc::ptr_eq(loaded, image));
                let load = || ui.ctx().load_texture("export", image.clone(), Default::default());
                let (_, texture) = self.texture.get_or_insert_with(|| (image.clone(), load()));
                let size = texture.resolution_vec2() / ui.pixels_per_point();
                let size = size * (room.size() / size).min_elem().min(1.0);
                let rect = Rect::from_min_size((room.center() - size / 2.0).round(), size);
                let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(texture.id(), rect, all, egui::Color32::WHITE);
                ui.painter().rect_stroke(rect, 0, edge, StrokeKind::Outside);
            }
            Some(Preview::Lines(lines)) => {
                let mut inner = child(ui, room);
                inner.shrink_clip_rect(room.shrink(10.0));
                let words = text::styled(literal(lines)).size(13.0).anchor(Anchor::TOP_LEFT);
                text::paint_at(&inner, words, room.shrink(12.0).min);
            }
            None => {}
        }
    }
}
