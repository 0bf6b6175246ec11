//! A board or a plot on a page of its own, under its title.

use itertools::Itertools;

use super::Options;
use crate::figure::{
    Anchor, Chart, Colour, Figure, Moment, Point, Purpose, Rect, Text, Vec2, grouped,
};
use crate::games::Explorer;

const MAX_BOARD: Vec2 = Vec2::new(720.0, 640.0);
const MIN_BOARD: Vec2 = Vec2::new(520.0, 320.0);
/// This size is for figures that fill whatever page they are given.
const PLAIN_BOARD: Vec2 = Vec2::new(720.0, 480.0);
const PLOT: Vec2 = Vec2::new(560.0, 360.0);
const MARGIN: f64 = 12.0;
const STATUS_HEIGHT: f64 = 26.0;

/// This holds a board's place on its page, and the words that do not change from step to step.
pub struct BoardPage {
    page: Figure,
    room: Rect,
    /// `None` leaves out the line under the board.
    status: Option<StatusLine>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StatusLine {
    Monovariant,
    StepAndMonovariant,
}

impl StatusLine {
    /// Writes a line such as "Jump 3 of 19 · Weight: 1".
    fn of(self, explorer: &Explorer) -> String {
        let (activity, step) = (explorer.activity(), explorer.step());
        let place = (self == Self::StepAndMonovariant).then(|| {
            format!("{} {} of {}", activity.about().step, grouped(step), grouped(activity.steps()))
        });
        let readout = explorer.readout().map(|it| format!("{}: {}", it.label, it.value));
        let ending = explorer.ending().map(|it| it.text.trim_end_matches('.').to_owned());
        place.into_iter().chain(readout).chain(ending).join("  ·  ")
    }
}

impl BoardPage {
    /// The page suits the board at each of `steps`.
    pub fn for_board(
        explorer: &Explorer,
        steps: &[usize],
        [title, caption]: &[String; 2],
        options: &Options,
    ) -> Self {
        let sizes = steps.iter().map(|&step| snug_size(explorer, step, options.detail));
        let size = sizes.fold(Vec2::ZERO, |a, b| Vec2::new(a.x.max(b.x), a.y.max(b.y)));
        // A finished grid is just the grid, not "Cell 54 of 54".
        let (last, resting) = (explorer.activity().steps(), explorer.activity().resting_step());
        let finished = resting == last && steps.iter().all(|&step| step == last);
        let status =
            if finished { StatusLine::Monovariant } else { StatusLine::StepAndMonovariant };
        let status = Some(status).filter(|status| !options.bare && !status.of(explorer).is_empty());
        Self::new(size, title, caption, status, options)
    }

    fn new(
        size: Vec2,
        title: &str,
        caption: &str,
        status: Option<StatusLine>,
        options: &Options,
    ) -> Self {
        let arrange = |width: f64| {
            let words = |text: &str, style: fn(Text) -> Text, tallest: f64| {
                let text =
                    Text::new(text, Point::ZERO).anchor(Anchor::TOP).wrap(width - 4.0 * MARGIN);
                (!options.bare && !text.text.trim().is_empty())
                    .then(|| style(text).fit_height(tallest))
            };
            let title = words(title, |text| text.size(21.0).bold(), 90.0);
            let caption = words(caption, |text| text.size(14.0).colour(Colour::MUTED), 240.0);
            let height = |text: &Option<Text>| {
                text.as_ref().map_or(0.0, |text| text.bounds().height().ceil() + MARGIN)
            };
            let below = height(&caption) + if status.is_some() { STATUS_HEIGHT } else { 0.0 };
            (height(&title), title, below, caption)
        };
        let (above, _, below, _) = arrange(size.x);
        let page = options.page(size + Vec2::new(0.0, above + below));
        let (above, title, below, caption) = arrange(page.x);

        let mut page = Figure::new(page.x, page.y.max(above + below + MIN_BOARD.y / 2.0));
        let (middle, foot) = (page.width / 2.0, page.height - MARGIN);
        if let Some(title) = title {
            page.text(Text { at: Point::new(middle, MARGIN), ..title });
        }
        if let Some(caption) = caption {
            page.text(Text { at: Point::new(middle, foot), ..caption.anchor(Anchor::BOTTOM) });
        }
        let room = Rect::new(0.0, above, page.width, page.height - below);
        Self { page, room, status }
    }

    /// Draws the explorer's board, part of the way to its current step. `remark` joins the line
    /// beneath.
    pub fn board(&self, explorer: &Explorer, phase: f64, purpose: Purpose, remark: &str) -> Figure {
        let moment = Moment { step: explorer.step(), phase };
        let frame = explorer.frame(self.room.size().to_vec2(), moment, purpose);
        let mut figure = self.page.clone();
        figure.place(explorer.activity().figure(&frame), self.room);
        if let Some(status) = self.status {
            let at = Point::new(self.room.center().x, self.room.y1 + STATUS_HEIGHT / 2.0 - 3.0);
            let line = Text::new(status.of(explorer) + remark, at);
            figure.text(line.fit(figure.width - 2.0 * MARGIN));
        }
        figure
    }
}

pub fn plot(chart: Chart, title: &str, options: &Options) -> Figure {
    let BoardPage { mut page, room, .. } =
        BoardPage::new(PLOT * options.detail, title, "", None, options);
    page.chart(room.inset(-MARGIN), chart);
    page
}

/// Returns the largest page, less the room that the board would leave empty there.
fn snug_size(explorer: &Explorer, step: usize, detail: f64) -> Vec2 {
    let Some(stage) = explorer.activity().stage(step) else { return PLAIN_BOARD * detail };
    let largest = MAX_BOARD * detail;
    let frame = explorer.frame(largest, Moment::at_rest(step), Purpose::Still);
    let lens = frame.lens();
    let shown = explorer.view.map_or(stage.extent.size(), |view| view.span.into()) * lens.scale;
    let spare = (lens.pane.size() - shown).to_vec2();
    let columns = frame.lenses.iter().filter(|other| other.pane.y0 == lens.pane.y0).count().max(1);
    let rows = frame.lenses.len().div_ceil(columns);
    let width = (largest.x - spare.x.max(0.0) * columns as f64).max(MIN_BOARD.x);
    let height = (largest.y - spare.y.max(0.0) * rows as f64).max(MIN_BOARD.y);
    Vec2::new(width, height).ceil()
}
