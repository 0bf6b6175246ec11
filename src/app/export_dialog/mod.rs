//! The Export dialog: what to export and how, beside a preview drawn by the exporter itself.

mod choices;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Align, ColorImage, Context, Layout, Rect, StrokeKind, TextureHandle, Ui, pos2, vec2};
use itertools::Itertools;

use crate::document::Talk;
use crate::engine::work::Work;
use crate::figure::{Anchor, Colour};
use crate::files;
use crate::games::Explorer;
use crate::jobs::{Handle, Job, Status};
use crate::publish::{ExportRequest, Offer, Options, PublishError, Source, Written};
use crate::typeset::literal;
use crate::ui::file_prompt::{Answer, FilePrompt};
use crate::ui::{form, text, theme};

const WIDTH: f32 = 900.0;
const CONTROLS_WIDTH: f32 = 356.0;
const HEIGHT: f32 = 400.0;

pub enum Progress {
    Open,
    Closed,
    /// With the message for the notice.
    Done(String),
}

type Outcome<T> = Result<T, PublishError>;

enum Preview {
    Picture(Arc<ColorImage>, Written),
    /// The first lines of a file of data.
    Lines(String),
}

pub struct ExportDialog {
    /// The source once it has computed all that it shows, and what it offers.
    stock: Job<Result<(Source, Vec<Offer>), String>>,
    order: Option<ExportRequest>,
    preview: Option<(ExportRequest, Job<Outcome<Preview>>)>,
    texture: Option<(Arc<ColorImage>, TextureHandle)>,
    prompt: Option<FilePrompt>,
    writing: Option<(PathBuf, Job<Outcome<Written>>)>,
    problem: Option<String>,
}

impl ExportDialog {
    pub fn of_explorer(explorer: Explorer) -> Self {
        Self::of(Ok(Source::of_explorer(explorer)))
    }

    pub fn of_talk(talk: Talk, current_slide: usize) -> Self {
        Self::of(Source::of_talk(talk, current_slide).map_err(|error| error.to_string()))
    }

    fn of(source: Result<Source, String>) -> Self {
        let stock = Job::new("Computing", move |work, _| match source.clone() {
            Ok(source) => source.settled(work).map(|source| Ok((source.clone(), source.offers()))),
            Err(problem) => Ok(Err(problem)),
        });
        Self {
            stock,
            order: None,
            preview: None,
            texture: None,
            prompt: None,
            writing: None,
            problem: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        let previewing =
            self.preview.as_ref().is_some_and(|(_, job)| job.status() == Status::Running);
        self.stock.status() == Status::Running || previewing || self.writing.is_some()
    }

    pub fn show(&mut self, ctx: &Context) -> Progress {
        if let Some(message) = self.collect_file() {
            return Progress::Done(message);
        }
        let stock = self.stock.finished();
        let ready = stock.as_deref().and_then(|stock| stock.as_ref().ok());
        let mut closed = false;
        if let Some((prompt, (source, _))) = self.prompt.as_mut().zip(ready) {
            if let Some(answer) = prompt.show(ctx) {
                self.prompt = None;
                if let Answer::Chosen(path) = answer {
                    self.start_writing(source, path);
                }
                ctx.request_repaint();
            }
        } else {
            let (cancelled, dismissed) = form::dialog(ctx, "Export", WIDTH, |ui| match ready {
                Some((source, offers)) => self.body(ui, source, offers),
                None => self.waiting(ui),
            });
            // A stray click must not throw away a long export.
            closed = cancelled || dismissed && self.writing.is_none();
        }
        if self.is_busy() {
            ctx.request_repaint_after(Duration::from_millis(40));
        }
        if closed { Progress::Closed } else { Progress::Open }
    }

    fn start_writing(&mut self, source: &Source, path: PathBuf) {
        let Some(order) = self.order else { return };
        let (source, target) = (source.clone(), path.clone());
        let job = Job::new("Exporting", move |work, _| Ok(source.write(&order, &target, work)));
        self.writing = Some((path, job));
    }

    /// The notice, once the file has been written.
    fn collect_file(&mut self) -> Option<String> {
        let (path, job) = self.writing.take_if(|(_, job)| job.status() != Status::Running)?;
        self.problem = match job.finished().as_deref() {
            Some(Ok(written)) => {
                let done = format!("Exported {}.", files::name(&path));
                return Some(std::iter::once(&done).chain(&written.notes).join(" "));
            }
            Some(Err(PublishError::Cancelled(_))) => None,
            Some(Err(error)) => Some(error.to_string()),
            None => Some("the export failed, and nothing was written".to_owned()),
        };
        None
    }

    /// Returns whether Cancel was pressed.
    fn waiting(&self, ui: &mut Ui) -> bool {
        match (self.stock.status(), self.stock.finished().as_deref()) {
            (_, Some(Err(problem))) => drop(text::error(ui, problem)),
            (Status::Failed, _) => drop(text::error(ui, "the board could not be computed")),
            _ => drop(ui.horizontal(|ui| progress(ui, &self.stock.handle()))),
        }
        form::button(ui, "Cancel").clicked()
    }

    /// Returns whether Cancel was pressed.
    fn body(&mut self, ui: &mut Ui, source: &Source, offers: &[Offer]) -> bool {
        let Offer { subject, formats, .. } = &offers[0];
        let first =
            ExportRequest { subject: *subject, format: formats[0], options: Options::default() };
        let mut order = *self.order.get_or_insert(first);
        let height = HEIGHT.min(ui.ctx().content_rect().height() - 200.0).max(120.0);
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let split = (whole.right() - CONTROLS_WIDTH).max(whole.left() + 96.0);
        let (left, right) = whole.split_left_right_at_x(split);
        let room = left.with_max_x(split - 20.0);

        let shown = self.preview.as_ref().and_then(|(_, job)| job.shown());
        let mut side = ui.new_child(egui::UiBuilder::new().max_rect(right));
        if self.writing.is_some() {
            side.disable();
        }
        egui::ScrollArea::vertical().show(&mut side, |ui| {
            choices::controls(ui, &mut order, offers);
            match shown.as_deref() {
                Some(Ok(Preview::Picture(_, written))) => choices::describe(ui, &order, written),
                Some(Err(error)) => drop(text::error(ui, error)),
                _ => {}
            }
            if let Some(problem) = &self.problem {
                text::error(ui, problem);
            }
        });
        if self.order.replace(order) != Some(order) {
            self.problem = None;
        }
        self.refresh_preview(
            source,
            order,
            (room.shrink(8.0).size() * ui.pixels_per_point()).into(),
        );
        let preview = shown.as_deref().and_then(|shown| shown.as_ref().ok());
        self.paint_preview(ui, room, preview);

        ui.add_space(4.0);
        let refused = matches!(shown.as_deref(), Some(Err(_)));
        let row = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
        let layout = Layout::right_to_left(Align::Center);
        ui.allocate_ui_with_layout(row, layout, |ui| self.buttons(ui, source, order, refused)).inner
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        source: &Source,
        order: ExportRequest,
        refused: bool,
    ) -> bool {
        let cancelled = form::button(ui, "Cancel").clicked();
        if let Some((_, job)) = &self.writing {
            progress(ui, &job.handle());
            if cancelled {
                job.handle().cancel();
            }
            return false;
        }
        let label = format!("Save as {}…", order.format);
        if ui.add_enabled_ui(!refused, |ui| form::primary(ui, &label)).inner.clicked() {
            let name = files::name_for(&source.title(order.subject));
            let title = format!("Export as {}", order.format);
            self.prompt =
                Some(FilePrompt::save(&title, Path::new(&name), order.format.extension()));
            self.problem = None;
        }
        cancelled
    }

    fn refresh_preview(&mut self, source: &Source, order: ExportRequest, room: [f32; 2]) {
        if self.preview.as_ref().is_some_and(|(previewed, _)| *previewed == order) {
            return;
        }
        let source = source.clone();
        let job = Job::new("Drawing", move |work, _| {
            let preview = draw_preview(&source, &order, room.map(|side| side.min(2048.0)), work);
            work.check().map(|()| preview)
        });
        let job = match &self.preview {
            Some((_, previous)) => job.after(previous),
            None => job,
        };
        self.preview = Some((order, job));
    }

    fn paint_preview(&mut self, ui: &mut Ui, room: Rect, preview: Option<&Preview>) {
        let edge = (1.0, theme::colour(ui, Colour::RULE));
        ui.painter().rect_filled(room, theme::RADIUS, theme::colour(ui, Colour::SURFACE));
        match preview {
            Some(Preview::Picture(image, _)) => {
                self.texture.take_if(|(loaded, _)| !Arc::ptr_eq(loaded, image));
                let (_, texture) = self.texture.get_or_insert_with(|| {
                    (
                        image.clone(),
                        ui.ctx().load_texture("export", image.clone(), Default::default()),
                    )
                });
                let size = texture.resolution_vec2() / ui.pixels_per_point();
                let size = size * (room.size() / size).min_elem().min(1.0);
                let rect = Rect::from_min_size((room.center() - size / 2.0).round(), size);
                let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(texture.id(), rect, all, egui::Color32::WHITE);
                ui.painter().rect_stroke(rect, 0, edge, StrokeKind::Outside);
            }
            Some(Preview::Lines(lines)) => {
                let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(room));
                inner.shrink_clip_rect(room.shrink(10.0));
                let words = text::styled(literal(lines)).size(13.0).anchor(Anchor::TOP_LEFT);
                text::paint_at(&inner, words, room.shrink(12.0).min);
            }
            None => {}
        }
    }
}

fn draw_preview(
    source: &Source,
    order: &ExportRequest,
    room: [f32; 2],
    work: &Work,
) -> Outcome<Preview> {
    if order.format.is_picture() {
        let (image, written) = source.preview(order, room, work)?;
        Ok(Preview::Picture(image.into(), written))
    } else {
        source.excerpt(order, work).map(Preview::Lines)
    }
}

fn progress(ui: &mut Ui, job: &Handle) {
    let bar = egui::ProgressBar::new(job.progress()).desired_width(160.0).desired_height(6.0);
    ui.visuals_mut().extreme_bg_color = theme::colour(ui, Colour::RULE);
    ui.add(bar.fill(theme::colour(ui, Colour::ACCENT))).accessible_name("Progress");
    text::line(ui, text::styled(job.label()).small());
}
