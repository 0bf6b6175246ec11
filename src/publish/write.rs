//! Carries out a request: to a file, or to pixels for a preview or the clipboard.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use egui::ColorImage;
use itertools::Itertools;

use super::board::{self, BoardPage};
use super::run::Replay;
use super::source::stopped_work_notes;
use super::{Format, Options, Outcome, PublishError, Source, Subject, slides};
use crate::document::Preamble;
use crate::engine::work::Work;
use crate::export::{self, Animation, Canvas, Notes, Pdf};
use crate::figure::{Figure, Purpose};
use crate::files;
use crate::typeset::Macros;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExportRequest {
    pub subject: Subject,
    pub format: Format,
    pub options: Options,
}

#[derive(Clone, Debug, Default)]
pub struct Written {
    /// A file of data has no canvas.
    pub canvas: Option<Canvas>,
    /// Only a whole talk has a count of pages.
    pub pages: Option<usize>,
    pub notes: Notes,
}

fn nth<T>(all: Vec<T>, index: usize) -> Outcome<T> {
    all.into_iter().nth(index).ok_or(PublishError::NotOffered)
}

impl Source {
    fn run(&self, options: &Options) -> Outcome<Replay> {
        let source = self.switched(options.switches);
        Ok(Replay::new(&source, source.explorer().ok_or(PublishError::NotOffered)?, options))
    }

    /// Draws what the file will show, or one frame or page of it.
    pub fn figure(&self, request: &ExportRequest, work: &Work) -> Outcome<Figure> {
        let options = &request.options;
        let source = self.switched(options.switches);
        match (request.subject, source.explorer(), &self.talk) {
            (Subject::Talk, _, Some(talk)) => slides::first_page(talk, options, work),
            (Subject::Slide, ..) => Ok(source.live_slide.still("")),
            (Subject::Board, Some(explorer), _) => {
                let page =
                    BoardPage::for_board(explorer, &[explorer.step()], &self.words(), options);
                let purpose = if options.bare { Purpose::Bare } else { Purpose::Still };
                Ok(page.board(explorer, 1.0, purpose, ""))
            }
            (Subject::Cells, Some(explorer), _) => {
                let cells = explorer.activity().cells(explorer.step());
                let cells = cells.ok_or(PublishError::NotOffered)?;
                let mut figure = Figure::new(cells.rect.width(), cells.rect.height());
                figure.cells(cells);
                Ok(figure)
            }
            (Subject::Run, ..) => Ok(self.run(options)?.frame(1.0)),
            (Subject::Plot(index), Some(explorer), _) => {
                let mut chart = nth(self.charts(), index)?;
                chart.cursor.take_if(|&mut x| options.bare && x == explorer.step() as f64);
                Ok(board::plot(chart, &self.words()[0], options))
            }
            _ => Err(PublishError::NotOffered),
        }
    }

    /// Works out what is known of a request's file before it is drawn.
    fn plan(&self, request: &ExportRequest, work: &Work) -> Outcome<(Figure, Canvas, Notes)> {
        let figure = self.figure(request, work)?;
        let canvas = match request.subject {
            Subject::Cells => request.options.pixel_to_a_point(&figure),
            Subject::Talk => slides::canvas(&figure, &request.options)?,
            _ => request.options.canvas(&figure, request.format)?,
        };
        let mut notes = stopped_work_notes();
        match request.subject {
            Subject::Run => notes.extend(self.run(&request.options)?.notes()),
            Subject::Slide => {
                let Preamble { macros, decks, .. } = self.live_slide.preamble();
                notes.extend(self.slide().problems(&Macros::new(macros), decks));
            }
            _ => {}
        }
        Ok((figure, canvas, notes))
    }

    /// Draws a picture as it will be written, but fitted to `room` pixels.
    pub fn preview(
        &self,
        request: &ExportRequest,
        room: [f32; 2],
        work: &Work,
    ) -> Outcome<(ColorImage, Written)> {
        let (figure, canvas, notes) = self.plan(request, work)?;
        let sides = [canvas.width as f32, canvas.height as f32];
        let scale = (room[0] / sides[0]).min(room[1] / sides[1]);
        let [width, height] = sides.map(|side| (side * scale).round().max(1.0) as u32);
        let image = image(&figure, Canvas { width, height, ..canvas }, work)?;
        Ok((image, Written { canvas: Some(canvas), pages: None, notes }))
    }

    /// Returns the first lines that a file of data will have.
    pub fn excerpt(&self, request: &ExportRequest, work: &Work) -> Outcome<String> {
        const LINES: usize = 24;
        const LETTERS: usize = 120;
        let mut start = vec![0; 1 << 18];
        let mut unused = &mut start[..];
        let outcome = self.fill(request, work, &mut unused);
        let spare = unused.len();
        // Running out of room is what stops a long file early.
        if spare > 0 {
            outcome?;
        }
        let text = String::from_utf8_lossy(&start[..start.len() - spare]);
        let text = text.trim_start_matches('\u{feff}');
        let text = text.find(r"\begin{tabular}").map_or(text, |at| &text[at..]);
        let text = text.split_inclusive(r"\end{tabular}").next().unwrap_or_default();
        let lines = text.lines().take(LINES);
        Ok(lines.map(|line| line.chars().take(LETTERS).collect::<String>()).join("\n"))
    }

    /// Writes the whole file, or leaves `path` as it was.
    pub fn write(&self, request: &ExportRequest, path: &Path, work: &Work) -> Outcome<Written> {
        let mut written = Written::default();
        let mut refusal = None;
        // The file is opened first, so that a bad path is refused before any long work.
        let outcome = files::write(path, |out| {
            match self.fill(request, work, out) {
                Ok(filled) => written = filled,
                Err(PublishError::Drawing(cause)) => return Err(cause),
                Err(other) => return Err(io::Error::other(refusal.insert(other).to_string())),
            }
            Ok(work.check()?)
        });
        if outcome.is_err() {
            work.check()?;
        }
        refusal.map_or(outcome.map_err(PublishError::File), Err)?;
        Ok(Written { notes: written.notes.into_iter().unique().collect(), ..written })
    }

    fn fill(&self, request: &ExportRequest, work: &Work, out: &mut dyn Write) -> Outcome<Written> {
        let mut notes = Notes::new();
        match (request.subject, request.format, &self.talk) {
            (Subject::Table(index), Format::Csv, _) => {
                export::csv(&nth(self.tables(), index)?, work, out)?;
            }
            (Subject::Table(index), Format::Tabular, _) => {
                notes = export::tabular(&nth(self.tables(), index)?, out)?;
            }
            (Subject::Attachment(index), Format::Attached(_), _) => {
                (nth(self.attachments(), index)?.write)(out, work)?;
            }
            (Subject::Talk, Format::Pdf, Some(talk)) => {
                let pdf = slides::pdf(talk, &request.options, work)?;
                let pages = Some(pdf.pages());
                let (mut notes, problems) = (pdf.finish(out)?, talk.problems());
                // A problem that comes with its slide's number need not be told again without.
                notes.retain(|note| !problems.iter().any(|problem| problem.ends_with(note)));
                return Ok(Written { canvas: None, pages, notes: [problems, notes].concat() });
            }
            _ => return self.draw(request, work, out),
        }
        notes.extend(stopped_work_notes());
        Ok(Written { notes, ..Written::default() })
    }

    fn draw(&self, request: &ExportRequest, work: &Work, out: &mut dyn Write) -> Outcome<Written> {
        let (figure, canvas, mut notes) = self.plan(request, work)?;
        let title = self.title(request.subject);
        notes.extend(match request.format {
            Format::Png => export::png(&figure, canvas, work, out)?,
            Format::Svg => export::svg(&figure, canvas, &title, out)?,
            Format::Tikz => export::tikz(&figure, canvas, &title, work, out)?,
            Format::Pdf => {
                let mut pdf = Pdf::new(
                    &title,
                    self.slide()
                        .pdf
                        .iter()
                        .map(|it| &self.live_slide.preamble().decks[it.deck].pdf),
                );
                pdf.add(&figure, canvas)?;
                pdf.finish(out)?
            }
            Format::Gif if request.subject == Subject::Run => {
                self.run(&request.options)?.write(canvas, work, out)?
            }
            Format::Gif => {
                let mut still = Animation::new(canvas, out)?;
                still.add(&figure, Duration::from_secs(1), work)?;
                still.finish()?
            }
            Format::Csv | Format::Tabular | Format::Attached(_) => {
                return Err(PublishError::NotOffered);
            }
        });
        Ok(Written { canvas: Some(canvas), pages: None, notes })
    }
}

fn image(figure: &Figure, canvas: Canvas, work: &Work) -> io::Result<ColorImage> {
    let (bytes, _) = export::pixels(figure, canvas, work)?;
    Ok(ColorImage::from_rgba_premultiplied([canvas.width as usize, canvas.height as usize], &bytes))
}

/// Draws an explorer's board under its title, or a slide, as its usual PNG would show it.
pub fn clipboard_image(source: &Source, work: &Work) -> Outcome<ColorImage> {
    let source = source.clone().computed(work)?;
    let subject = if source.talk.is_some() { Subject::Slide } else { Subject::Board };
    let request = ExportRequest { subject, format: Format::Png, options: Options::default() };
    let (figure, canvas, _) = source.plan(&request, work)?;
    Ok(image(&figure, canvas, work)?)
}
