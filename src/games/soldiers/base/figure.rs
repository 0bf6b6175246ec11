//! The two demands on the base, each plotted against it.

use super::{BASES, Bases};
use crate::figure::{Chart, Colour, Figure, Frame, Orientation, Rect, Series, Trace};
use crate::games::soldiers::kind::Kind;
use crate::games::soldiers::weight::{Base, Sum};

/// The army's weight soon leaves any scale on which 1 can be seen.
const HEAVIEST_SHOWN: f64 = 3.0;
const SAMPLES: u32 = 300;

fn curve(sum: &Sum) -> impl Iterator<Item = (f64, f64)> {
    let (least, most) = BASES.into_inner();
    let bases = (0..=SAMPLES)
        .map(move |index| least + (most - least) * f64::from(index) / f64::from(SAMPLES));
    bases.map(|x| (x, sum.at(x)))
}

impl Bases {
    pub(super) fn draw(&self, frame: &Frame) -> Figure {
        let (mut figure, room) = (frame.figure(), frame.page.inset(-8.0).abs());
        let middle = room.center();
        let (first, second) = if room.width() > 1.25 * room.height() {
            (Rect { x1: middle.x - 8.0, ..room }, Rect { x0: middle.x + 8.0, ..room })
        } else {
            (Rect { y1: middle.y - 4.0, ..room }, Rect { y0: middle.y + 4.0, ..room })
        };
        figure.chart(first.abs(), self.against_x(self.jumps()));
        figure.chart(second.abs(), self.against_x(self.whole_army()));
        figure
    }

    fn against_x(&self, mut chart: Chart) -> Chart {
        chart.x.include.extend([*BASES.start(), *BASES.end()]);
        let golden = Base::Golden.value();
        chart
            .guide(r"$\varphi - 1$", Orientation::Vertical, golden, Colour::MUTED)
            .cursor(self.setup.x)
    }

    fn jumps(&self) -> Chart {
        let mut chart =
            Chart::new("Change under each jump, in units of its heaviest cell", "Base $x$");
        for (kind, (colour, trace)) in
            Kind::ALL.into_iter().zip([(0, Trace::Line), (2, Trace::Dashed), (6, Trace::Line)])
        {
            chart = chart.with(Series::new(
                kind.name(),
                Colour::series(colour),
                trace,
                curve(&kind.change()),
            ));
        }
        let now = Kind::ALL.map(|kind| (self.setup.x, kind.change().at(self.setup.x)));
        let chart = chart.with(Series::new("Chosen $x$", Colour::TEXT, Trace::Dots, now));
        chart.guide("At most 0", Orientation::Horizontal, 0.0, Colour::HIGHLIGHT)
    }

    fn whole_army(&self) -> Chart {
        let shown = |&(_, weight): &(f64, f64)| weight <= HEAVIEST_SHOWN;
        let now = Some((self.setup.x, self.army.at(self.setup.x))).filter(shown);
        let (level, dimensions) = (self.setup.level, self.setup.dimensions);
        let space =
            if dimensions == 2 { String::new() } else { format!(", dimension {dimensions}") };
        Chart::new(format!("Weight of the whole army, level {level}{space}"), "Base $x$")
            .with(Series::new("Army", Colour::ACCENT, Trace::Line, curve(&self.army).filter(shown)))
            .with(Series::new("Chosen $x$", Colour::TEXT, Trace::Dots, now))
            .guide("At most 1", Orientation::Horizontal, 1.0, Colour::HIGHLIGHT)
            .including_y(0.0)
            .including_y(HEAVIEST_SHOWN)
    }
}
