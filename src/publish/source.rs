//! An explorer or a talk, and the list of what it can export.

use std::sync::Arc;

use itertools::Itertools;

use super::{Format, Options, Outcome, PublishError};
use crate::document::{Slide, Talk};
use crate::engine::text::is_digits;
use crate::engine::work::{Cancelled, Work};
use crate::explorer::Attachment;
use crate::export::{Notes, ascii_signs, plain};
use crate::figure::{Chart, Datum, Layer, Switches, Table};
use crate::games::{Explorer, Scenario};
use crate::store;
use crate::talk::{self, Answers, LiveSlide, Pose};
use crate::typeset::{Macros, Prose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// This means every slide that is not skipped.
    Talk,
    /// This means the talk's current slide, or the board with its title, caption and monovariant.
    Slide,
    Board,
    /// This means a dense board alone, with exactly one pixel for each cell.
    Cells,
    /// A run is the board's steps, animated.
    Run,
    Plot(usize),
    Table(usize),
    Attachment(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub subject: Subject,
    /// The name is plain text.
    pub name: String,
    pub formats: Vec<Format>,
}

/// An explorer is taken as a slide of its own, so both kinds of file offer the same things.
#[derive(Clone)]
pub struct Source {
    pub(super) live_slide: LiveSlide,
    pub(super) talk: Option<Arc<Talk>>,
    /// A run stops at this step, if one was asked for.
    pub(super) chosen_step: Option<usize>,
}

impl Source {
    pub fn of_explorer(explorer: Explorer) -> Self {
        let live_slide = LiveSlide::of_explorer(&talk::slide_of(&explorer), explorer);
        Self { live_slide, talk: None, chosen_step: None }
    }

    /// The current slide is the one at `index`, at the step that stands for it.
    pub fn of_talk(talk: Talk, index: usize) -> Outcome<Self> {
        let slide = talk.slides.get(index).ok_or(match talk.slides.len() {
            0 => PublishError::NoSlides,
            count => PublishError::NoSuchSlide { number: index.saturating_add(1), count },
        })?;
        let live_slide = LiveSlide::posed(slide, &talk.preamble, Pose::Chosen, Answers::Shown);
        Ok(Self { live_slide, talk: Some(Arc::new(talk)), chosen_step: None })
    }

    /// Takes one slide of a talk, just as it is being shown.
    pub fn of_live_slide(live_slide: LiveSlide) -> Self {
        let (preamble, slides) = (live_slide.preamble().clone(), vec![live_slide.slide().clone()]);
        let talk = Talk { title: String::new(), preamble, slides };
        Self { live_slide, talk: Some(Arc::new(talk)), chosen_step: None }
    }

    /// Waits for the board, and brings it to the step that the slide asks for. Call it before all
    /// else.
    pub fn computed(mut self, work: &Work) -> Result<Self, Cancelled> {
        store::wait(work, || self.live_slide.prepare());
        work.check().map(|()| self)
    }

    /// Moves to a step of an explorer, or that many presses into a talk's slide.
    pub fn at_step(mut self, step: usize, work: &Work) -> Outcome<Self> {
        let board = self.explorer().filter(|_| self.talk.is_none()).cloned();
        let last =
            board.as_ref().map_or(self.live_slide.presses(), |board| board.activity().steps());
        if step > last {
            return Err(PublishError::PastLastStep { step, last });
        }
        match board {
            Some(mut explorer) => {
                explorer.seek(step);
                self = Self::of_explorer(explorer);
            }
            None => self.live_slide.jump_to(step),
        }
        self = self.computed(work)?;
        Ok(Self { chosen_step: self.explorer().map(Explorer::step), ..self })
    }

    pub fn talk(&self) -> Option<&Talk> {
        self.talk.as_deref()
    }

    /// Returns the board's switches, if there is a board.
    pub fn switches(&self) -> Option<Switches> {
        self.explorer().map(|explorer| explorer.switches)
    }

    pub fn layers(&self) -> Vec<(Layer, &'static str)> {
        self.explorer().map(Explorer::layers).unwrap_or_default()
    }

    /// Sets the switches of the current board. The other slides of a talk keep their own.
    pub(super) fn switched(&self, switches: Option<Switches>) -> Self {
        let mut source = self.clone();
        if let Some((explorer, switches)) = source.live_slide.explorer_mut().zip(switches) {
            explorer.switches = switches;
        }
        source
    }

    pub(super) fn explorer(&self) -> Option<&Explorer> {
        self.live_slide.explorer()
    }

    pub(super) fn slide(&self) -> &Slide {
        self.live_slide.slide()
    }

    /// Returns the slide's title and caption as text with TeX, without their emphasis.
    pub(super) fn words(&self) -> [String; 2] {
        match self.explorer().filter(|_| self.talk.is_none()) {
            Some(explorer) => [explorer.heading().to_owned(), explorer.caption.clone()],
            None => {
                let macros = Macros::new(&self.live_slide.preamble().macros);
                [self.slide().heading(&macros), Prose::new(&self.slide().caption, &macros).text()]
            }
        }
    }

    /// Returns the board as a scenario, for a figure in someone's own PDF to link to.
    pub fn scenario(&self, options: &Options) -> Option<Scenario> {
        let [title, caption] = self.words();
        Some(Scenario { title, caption, ..self.switched(options.switches).explorer()?.scenario() })
    }

    /// The title is plain text, for a file's name and its properties.
    pub fn title(&self, subject: Subject) -> String {
        match &self.talk {
            Some(talk) if subject == Subject::Talk => plain(&talk.title),
            _ => plain(&self.words()[0]),
        }
    }

    /// The most likely offer comes first.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        let mut offer = |subject, name: &str, formats: &[Format]| {
            offers.push(Offer { subject, name: plain(name), formats: formats.to_vec() });
        };
        if self.talk.is_some() {
            offer(Subject::Talk, "The whole talk", &[Format::Pdf]);
            offer(Subject::Slide, "This slide", &Format::PICTURES);
        }
        if let Some(explorer) = self.explorer() {
            offer(Subject::Board, "The board", &Format::PICTURES);
            if self.talk.is_none() {
                offer(Subject::Slide, "The board as a slide", &Format::PICTURES);
            }
            if explorer.activity().steps() > 0 {
                offer(Subject::Run, "The run, animated", &[Format::Gif]);
            }
            if explorer.activity().cells(explorer.step()).is_some() {
                offer(Subject::Cells, "The cells, a pixel each", &[Format::Png]);
            }
        }
        for (index, chart) in self.charts().iter().enumerate() {
            let name = named("Plot", &chart.title, chart.series.iter().map(|series| &series.name));
            offer(Subject::Plot(index), &name, &Format::PICTURES);
        }
        for (index, table) in self.tables().iter().enumerate() {
            let name = named("Table", &table.name, table.columns.iter().skip(1));
            offer(Subject::Table(index), &name, &[Format::Csv, Format::Tabular]);
        }
        for (index, file) in self.attachments().iter().enumerate() {
            offer(Subject::Attachment(index), &file.name, &[Format::Attached(file.extension)]);
        }
        offers
    }

    pub(super) fn charts(&self) -> Vec<Chart> {
        self.explorer().map(Explorer::charts).unwrap_or_default()
    }

    pub fn tables(&self) -> Vec<Table> {
        let mut tables = self.explorer().map(Explorer::tables).unwrap_or_default();
        tables.push(self.summary());
        tables
    }

    pub(super) fn attachments(&self) -> Vec<Attachment> {
        self.explorer().map(|board| board.activity().attachments(board.step())).unwrap_or_default()
    }

    /// Lists what the window says of the position, so that there is always something to tabulate.
    fn summary(&self) -> Table {
        let [title, caption] = &self.words();
        let prose = |text: &str| (!text.is_empty()).then(|| Datum::Prose(text.to_owned()));
        let mut facts = vec![("Title".into(), prose(title)), ("Caption".into(), prose(caption))];
        if let Some(explorer) = self.explorer() {
            let (activity, step) = (explorer.activity(), explorer.step());
            // Whoever asks for the data wants the number, even if the picture leaves it out.
            let told = explorer.switches.with(Layer::Number, true);
            facts.push((activity.about().step.to_owned(), Some(step.into())));
            facts.extend(
                activity.readout(step, told).map(|it| (it.label, Some(quantity(&it.value)))),
            );
            facts
                .extend(activity.verdict(step, told).map(|it| ("Verdict".into(), prose(&it.text))));
        }
        let rows = facts.into_iter().filter_map(|(item, value)| Some(vec![prose(&item)?, value?]));
        Table::of_rows("Summary", ["Item", "Value"], rows.collect())
    }
}

/// Takes a readout such as "2,876" or "−1.5 × 10⁻⁷" back to the number that it shows.
fn quantity(shown: &str) -> Datum {
    let is_grouped = |word: &str| word.split(',').all(is_digits);
    let ungrouped = |word: &str| if is_grouped(word) { word.replace(',', "") } else { word.into() };
    let shown = shown.split(' ').map(ungrouped).join(" ");
    let number = ascii_signs(&shown).replace(" x 10^", "e");
    match (number.parse::<i64>(), number.parse::<f64>()) {
        (Ok(whole), _) => Datum::Whole(whole),
        _ if is_digits(&number) => Datum::Digits(number),
        (_, Ok(real)) if real.is_normal() || real == 0.0 && !number.contains('e') => real.into(),
        // A dash or a question mark stands for no value.
        _ if !shown.contains(char::is_alphanumeric) => Datum::Empty,
        _ => Datum::Prose(shown),
    }
}

/// Something with no title goes by its first few parts.
fn named<'a>(kind: &str, title: &str, parts: impl Iterator<Item = &'a String>) -> String {
    if title.is_empty() {
        format!("{kind}: {}", parts.take(3).format(", "))
    } else {
        format!("{kind}: {title}")
    }
}

/// Returns a warning for each computation that the export needed and that had ended early.
pub(super) fn stopped_work_notes() -> Notes {
    let warning = |label| format!("“{label}” was stopped, so this shows only what it had found.");
    store::stopped_work().into_iter().map(warning).collect()
}
