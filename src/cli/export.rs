//! The `export` subcommand.

use std::fmt::Display;
use std::fs;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use itertools::Itertools;
use serde_json::json;

use super::output::{Outcome, Output, with_progress};
use crate::document::{self, Document};
use crate::engine::work::Work;
use crate::figure::{Layer, Palette, Switches, counted};
use crate::files;
use crate::games::{Explorer, Scenario, Setup};
use crate::publish::{
    Dimensions, ExportRequest, Format, Offer, Options, Pages, Paper, Source, Subject,
};
use crate::store;
use crate::talk::Answers;

#[derive(clap::Parser)]
pub struct Command {
    /// A scenario, talk, PDF or pattern
    file: PathBuf,
    /// The file to write: .png, .svg, .pdf, .tex (TikZ), .gif, .csv, or a game's own format
    #[arg(long, short, required_unless_present = "list")]
    out: Option<PathBuf>,
    /// Say what the file offers, and write nothing
    #[arg(long, conflicts_with = "out")]
    list: bool,
    /// The step to show, or to end a GIF at; in a talk, the presses made on the slide
    #[arg(long, value_name = "K")]
    step: Option<usize>,
    /// One slide of a talk, or a scenario as a slide
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = ordinal)]
    slide: Option<NonZeroUsize>,
    /// The board alone, from a talk's slide or as a still GIF
    #[arg(long, group = "subject")]
    board: bool,
    /// A grid's or a zombie board's cells alone, as a .png with exactly one pixel for each
    #[arg(long, group = "subject", conflicts_with_all = ["size", "detail"])]
    cells: bool,
    /// A plot rather than the board
    #[arg(long, group = "subject", value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = ordinal)]
    plot: Option<NonZeroUsize>,
    /// A table, as .csv or as a .tex tabular
    #[arg(long, group = "subject", value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(value_parser = ordinal)]
    table: Option<NonZeroUsize>,
    /// One of the game's own files, where several share an extension
    #[arg(long, group = "subject", value_name = "N")]
    #[arg(value_parser = ordinal)]
    attachment: Option<NonZeroUsize>,
    /// What a talk's PDF has a page for [default: slides]
    #[arg(long, conflicts_with_all = ["subject", "slide", "step"])]
    pages: Option<Pages>,
    /// The size of the sheets, for a handout, notes, a worksheet or a key
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The slides on each sheet of a handout
    #[arg(long, value_name = "N", default_value_t = Options::default().per_sheet, value_parser = within(Options::PER_SHEET))]
    per_sheet: usize,
    /// Leave the answers out of a whole talk's PDF
    #[arg(long, conflicts_with_all = ["subject", "slide", "step"])]
    no_answers: bool,
    /// In pixels for PNG and GIF, and otherwise in points
    #[arg(long, value_name = "WIDTH[xHEIGHT]")]
    size: Option<Dimensions>,
    #[arg(long, default_value = "print", ignore_case = true)]
    palette: Palette,
    /// Leave out the title, the caption, the line under the board and the timeline's cursor
    #[arg(long)]
    bare: bool,
    /// Hide these layers of every board, whatever the file says
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', ignore_case = true)]
    hide: Vec<Layer>,
    /// Show these layers of every board, whatever the file says
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', ignore_case = true)]
    show: Vec<Layer>,
    /// Fit this many times more on the page, in smaller type
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, value_parser = within(Options::DETAIL))]
    detail: f64,
    /// The most frames in a GIF; a longer run is thinned
    #[arg(long, value_name = "N", default_value_t = Options::default().max_frames, value_parser = within(Options::FRAMES))]
    frames: usize,
    /// A GIF's steps a second [default: to suit the run]
    #[arg(long, value_name = "STEPS", value_parser = within(Options::SPEED))]
    speed: Option<f64>,
}

fn ordinal(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "it must be a whole number, counting from 1")
}

pub(super) fn within<N: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<N>,
) -> impl Fn(&str) -> Result<N, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be from {} to {}", range.start(), range.end()))
    }
}

/// Writes a board that has no file: as a scenario if `out` ends in .ron, and otherwise as `export`
/// would with no flags. CSV takes the table with this number.
pub fn write_board(game: Setup, table: NonZeroUsize, out: &Path, output: &mut Output) -> Outcome {
    let scenario = Scenario::untitled(game);
    let extension = files::extension(out);
    if extension == "ron" {
        Explorer::open(scenario.clone())?;
        Document::Scenario(scenario).save(out)?;
        let (path, bytes) = (out.display().to_string(), fs::metadata(out)?.len());
        let json =
            json!({ "out": path, "subject": "The scenario", "format": "RON", "bytes": bytes });
        return output.print(json, format!("Wrote {path}: the scenario"));
    }
    let usual = <Command as clap::Parser>::parse_from(["export", "this board", "--list"]);
    let table = (extension == "csv").then_some(table);
    let command = Command { out: Some(out.to_owned()), table, ..usual };
    command.write(Document::Scenario(scenario), Vec::new(), output)
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let loaded = document::load(&self.file)?;
        output.repeat_inputs(json!({ "file": self.file.display().to_string() }));
        self.write(loaded.document, loaded.notes, output)
    }

    fn write(self, document: Document, notes: Vec<String>, output: &mut Output) -> Outcome {
        let source = with_progress("Computing", |work| self.source(document, work))?;
        let offers = source.offers();
        let Some(out) = &self.out else { return self.list(&offers, output) };
        let path = out.display().to_string();
        let is_input = |out: PathBuf| fs::canonicalize(&self.file).is_ok_and(|file| file == out);
        if fs::canonicalize(out).is_ok_and(is_input) {
            return Err(format!("{path} is the file being exported; choose another name").into());
        }
        let (offer, format) = self.choose(&offers, out)?;
        let request = ExportRequest { subject: offer.subject, format, options: self.options() };
        let written = with_progress("Exporting", |work| {
            store::wait(work, || source.write(&request, out, work))
        })?;
        let is_talk = offers[0].subject == Subject::Talk;
        let assumed = is_talk && self.slide.is_none() && offer.subject != Subject::Talk;
        let assumed = assumed.then(|| "This is slide 1; choose another with --slide.".to_owned());
        let notes = notes.into_iter().chain(assumed).chain(written.notes).collect_vec();
        let bytes = fs::metadata(out)?.len();

        let mut text = format!("Wrote {path}: {}, {format}", offer.name);
        if let Some(canvas) = written.canvas {
            text += &format!(", {}×{}", canvas.width, canvas.height);
        }
        if let Some(pages) = written.pages {
            text += &format!(", {}", counted(pages, "page"));
        }
        text += &format!(", {}", indicatif::DecimalBytes(bytes));
        text.extend(notes.iter().map(|note| format!("\n{note}")));
        let json = json!({
            "out": path,
            "subject": offer.name,
            "format": format.to_string(),
            "bytes": bytes,
            "width": written.canvas.map(|canvas| canvas.width),
            "height": written.canvas.map(|canvas| canvas.height),
            "pages": written.pages,
            "notes": notes,
        });
        output.print(json, text)
    }

    fn list(&self, offers: &[Offer], output: &mut Output) -> Outcome {
        let (mut entries, mut lines) = (Vec::new(), Vec::new());
        for Offer { name, subject, formats, .. } in offers {
            let flags = self.flags(*subject);
            let extensions = formats.iter().map(|format| format.extension()).collect_vec();
            lines.push(format!("{flags:16}{:22}{name}", extensions.join(" ")));
            entries.push(json!({ "name": name, "flags": flags, "extensions": extensions }));
        }
        output.print(json!({ "offers": entries }), lines.join("\n"))
    }

    fn source(&self, document: Document, work: &Work) -> Outcome<Source> {
        let slide = self.slide.map_or(0, |number| number.get() - 1);
        let source = match document {
            Document::Talk(mut talk) => {
                for slide in &mut talk.slides {
                    for slot in 0..slide.slots() {
                        let Some(board) = slide.board_mut(slot) else { continue };
                        board.set_switches(self.switched(board.switches()));
                    }
                }
                Source::of_talk(talk, slide)?
            }
            Document::Scenario(_) if slide > 0 || self.pages.is_some() => {
                let file = self.file.display();
                return Err(format!("{file} is a scenario, not a talk: it makes one slide").into());
            }
            Document::Scenario(scenario) => {
                let mut explorer = Explorer::open(scenario)?;
                explorer.switches = self.switched(explorer.switches);
                Source::of_explorer(explorer)
            }
        };
        let source = source.computed(work)?;
        Ok(match self.step {
            Some(step) => source.at_step(step, work)?,
            None => source,
        })
    }

    fn switched(&self, own: Switches) -> Switches {
        let shown = self.show.iter().fold(own, |switches, &layer| switches.with(layer, true));
        shown.hiding(self.hide.iter().copied())
    }

    fn options(&self) -> Options {
        Options {
            size: self.size,
            palette: self.palette,
            bare: self.bare,
            switches: None,
            detail: self.detail,
            pages: self.pages.unwrap_or(Pages::Slides),
            paper: self.paper,
            per_sheet: self.per_sheet,
            answers: if self.no_answers { Answers::Withheld } else { Answers::Shown },
            max_frames: self.frames,
            speed: self.speed,
        }
    }

    /// The subject that a flag names.
    fn named(&self) -> Option<Subject> {
        let index = |number: NonZeroUsize| number.get() - 1;
        (self.board.then_some(Subject::Board))
            .or(self.cells.then_some(Subject::Cells))
            .or(self.plot.map(index).map(Subject::Plot))
            .or(self.table.map(index).map(Subject::Table))
            .or(self.attachment.map(index).map(Subject::Attachment))
            .or(self.pages.map(|_| Subject::Talk))
    }

    /// What the flags name, or else the likeliest thing that can have `out`'s extension.
    fn choose<'a>(&self, offers: &'a [Offer], out: &Path) -> Outcome<(&'a Offer, Format)> {
        let named = self.named();
        let is_talk = offers[0].subject == Subject::Talk;
        let one_slide = self.slide.is_some() || self.step.is_some();
        let candidates = offers.iter().filter(|offer| match named {
            Some(subject) => offer.subject == subject,
            None => !(offer.subject == Subject::Talk && one_slide),
        });
        let candidates = candidates.sorted_by_key(|offer| match offer.subject {
            Subject::Slide if self.slide.is_some() && !is_talk => 0,
            Subject::Run => 1,
            _ => 2,
        });
        let choices = candidates
            .flat_map(|offer| offer.formats.iter().map(move |&format| (offer, format)))
            .collect_vec();
        let extension = files::extension(out);
        if let Some(&choice) = choices.iter().find(|(_, format)| format.has_extension(&extension)) {
            return Ok(choice);
        }
        let known = choices.iter().map(|(_, format)| format!(".{}", format.extension()));
        let (file, out, known) = (self.file.display(), out.display(), known.unique().join(", "));
        let error = match named.map(|subject| self.flags(subject)) {
            Some(flags) if choices.is_empty() => {
                format!("{file} has nothing for {flags}; --list says what it has")
            }
            Some(_) => format!("“{}” cannot be written to {out}: use {known}", choices[0].0.name),
            None => format!("the extension of {out} names no format for this file: use {known}"),
        };
        Err(error.into())
    }

    fn flags(&self, subject: Subject) -> String {
        match subject {
            Subject::Talk => "--pages slides".to_owned(),
            Subject::Slide => format!("--slide {}", self.slide.map_or(1, NonZeroUsize::get)),
            Subject::Board => "--board".to_owned(),
            Subject::Cells => "--cells".to_owned(),
            Subject::Run => String::new(),
            Subject::Plot(index) => format!("--plot {}", index + 1),
            Subject::Table(index) => format!("--table {}", index + 1),
            Subject::Attachment(index) => format!("--attachment {}", index + 1),
        }
    }
}
