//! The tab with one board: paint zombies, watch them spread, and follow the perimeter.

mod figure;
mod invent;
mod painting;
mod panel;
mod plots;
mod puzzle;
mod queries;
mod reserve;
mod setup;
mod verdict;

use std::sync::Arc;

pub use setup::{Pace, Setup, Start};

use super::drawing::{self, Perimeter, SECONDS_FOR_ONE_CELL};
use super::gauge;
use super::pattern::Format;
use crate::engine::size::Size;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Cell;
use crate::explorer::{
    About, Activity, Attachment, Imported, Importer, Invalid, MOVE_SECONDS, Readout, Stored,
    Verdict,
};
use crate::figure::{Cells, Chart, Figure, Frame, Layer, Stage, Switches, Table, cell_extent};
use crate::games::zombies::texture;
use crate::store::{Query, Task};
use queries::OutbreakQuery;

const IDEA: &str = "A healthy cell that shares a side with two or more zombies becomes one, and nobody recovers. How few zombies can take the whole board?

Measure the perimeter of the infected region. A cell infected by $k$ neighbours covers $k$ edges and exposes $4 - k$, so for $k = 2, 3, 4$ the perimeter changes by $0, -2, -4$. It never rises: it is a monovariant. The Cases tab shows each kind of infection close up.

A full $n \\times n$ board has perimeter $4n$, and $n - 1$ zombies start with at most $4n - 4$. So it takes $n$, and the diagonal shows that $n$ are enough.";

#[derive(Clone)]
pub struct Spread {
    setup: Setup,
    hover: Option<Cell>,
    stroke: Option<painting::BrushStroke>,
    /// Clicks forbid and allow cells, in place of painting zombies.
    is_forbidding: bool,
    pasting: Option<Task<Result<Imported<Setup>, Invalid>>>,
}

impl Spread {
    fn history(&self) -> OutbreakQuery {
        OutbreakQuery(self.setup.clone())
    }
}

impl Stored for Spread {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::new(Size::square(8), Start::Diagonal)
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        setup.check()?;
        Ok(Self { setup, hover: None, stroke: None, is_forbidding: false, pasting: None })
    }

    fn carry_over(&mut self, before: &Self) {
        self.is_forbidding = before.is_forbidding;
        self.pasting.clone_from(&before.pasting);
        if (self.setup.size, &self.setup.start) == (before.setup.size, &before.setup.start) {
            (self.hover, self.stroke) = (before.hover, before.stroke);
        }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn opens_with_marks(setup: &Setup) -> bool {
        setup.argument || (setup.challenge.is_none() && setup.perimeter == Perimeter::Shown)
    }

    fn bulk(setup: &Setup) -> Option<&[u8]> {
        if let Start::Pattern(text) = &setup.start { Some(text.as_bytes()) } else { None }
    }

    fn importers() -> Vec<Importer<Setup>> {
        vec![Importer { extensions: &Format::EXTENSIONS, read: Box::new(Setup::import) }]
    }
}

impl Activity for Spread {
    fn about(&self) -> About {
        About {
            tab: "Spread",
            title: "Zombies",
            hint: match self.setup.challenge {
                Some(_) => {
                    "Click the board to place the zombies, then release them. Can they take it all?"
                }
                None => {
                    "Press Play. Then click cells to add and remove zombies: how few can take the board?"
                }
            },
            idea: IDEA,
            step: match self.setup.pace {
                Pace::Generation => "Generation",
                Pace::Cell => "Infection",
            },
        }
    }

    fn premise(&self) -> String {
        let Setup { size, start, challenge, .. } = &self.setup;
        // A pattern may run to megabytes.
        let start = match start {
            Start::Pattern(text) => {
                format!("{} {}", text.len(), &text[..text.floor_char_boundary(1024)])
            }
            other => format!("{other:?}"),
        };
        format!("{:?}", (size, self.setup.rules(), start, challenge))
    }

    fn steps(&self) -> usize {
        let steps = self.history().latest().map_or(0, |history| history.steps());
        steps.min(self.setup.stop_after.unwrap_or(steps))
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let mut stage = drawing::stage(self.setup.size)
            .gauge(gauge::width(2 + usize::from(self.setup.argument)));
        stage.margins.x1 += self.reserve().map_or(0.0, |_| reserve::WIDTH);
        Some(stage)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.draw(frame)
    }

    fn marks(&self) -> Option<&'static str> {
        Some("Perimeter")
    }

    fn seconds_into(&self, _step: usize, switches: Switches) -> f64 {
        match (switches.shows(Layer::Marks), self.setup.pace) {
            (false, _) => MOVE_SECONDS,
            (true, Pace::Generation) => 2.0 * MOVE_SECONDS,
            (true, Pace::Cell) => SECONDS_FOR_ONE_CELL,
        }
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        self.outcome(&*self.history().finished()?, step)
    }

    fn readout(&self, step: usize, switches: Switches) -> Option<Readout> {
        Some(self.read_out(self.history().shown().as_deref(), step, Perimeter::under(switches)))
    }

    fn verdict(&self, step: usize, switches: Switches) -> Option<Verdict> {
        self.history().finished().map(|history| self.judge(&history, step, switches))
    }

    fn charts(&self, step: usize, switches: Switches) -> Vec<Chart> {
        plots::charts(self.history().shown().as_deref(), step, Perimeter::under(switches))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        self.history().finished().map(plots::table).into_iter().collect()
    }

    fn cells(&self, step: usize) -> Option<Cells> {
        let (history, colouring) = (self.history().shown()?, self.setup.colouring);
        let rect = cell_extent(history.size());
        Some(texture::cells(rect, &history, step, colouring, Perimeter::Hidden))
    }

    fn attachments(&self, step: usize) -> Vec<Attachment> {
        self.history().finished().map_or_else(Vec::new, |history| pattern_files(&history, step))
    }

    fn setup_bytes(&self) -> usize {
        1024 + 24
            * (self.setup.infected.len() + self.setup.healthy.len() + self.setup.forbidden.len())
    }
}

pub(super) fn pattern_files(history: &Arc<History>, step: usize) -> Vec<Attachment> {
    let attachment = |(format, name): (Format, &str)| {
        let history = history.clone();
        Attachment::new(name, format.extension(), move |file| {
            file.write_all(format.write(&history.board_at(step), history.rules()).as_bytes())
        })
    };
    Format::ALL.into_iter().zip(["Golly RLE", "Plaintext cells"]).map(attachment).collect()
}
