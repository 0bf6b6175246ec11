//! The two demands on the base, each plotted against it.

use super::{BASES, Bases};
use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::weight::{Base, Sum};
use crate::figure::{Chart, Colour, Figure, Frame, Orientation, Rect, Series, Trace};

/// The army's weight soon leaves any scale on which 1 can be seen.
const MAX_WEIGHT_SHOWN: f64 = 3.0;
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
        chart.cursor(self.setup.x)
    }

    fn jumps(&self) -> Chart {
        let mut chart = Chart::new("Change in a jump: at most 0?", "Base $x$");
        let looks = [(0, Trace::Line), (2, Trace::Dashed), (6, Trace::Line)];
        for (kind, (colour, trace)) in Kind::ALL.into_iter().zip(looks) {
            let colour = Colour::series(colour);
            chart = chart.with(Series::new(kind.name(), colour, trace, curve(&kind.change())));
        }
        let now = Kind::ALL.map(|kind| (self.setup.x, kind.change().at(self.setup.x)));
        chart
            .with(Series::new("", Colour::TEXT, Trace::Dots, now))
            .guide("", Orientation::Horizontal, 0.0, Colour::HIGHLIGHT)
            .guide("", Orientation::Vertical, Base::Golden.value(), Colour::MUTED)
    }

    /// In many dimensions the curve leaps past the top edge between samples, so this finds where.
    fn leaves_plot(&self) -> Option<(f64, f64)> {
        let (mut low, mut high) = BASES.into_inner();
        let too_heavy = |x| self.army.at(x) > MAX_WEIGHT_SHOWN;
        if too_heavy(low) || !too_heavy(high) {
            return None;
        }
        while high - low > 1e-9 {
            let middle = low.midpoint(high);
            if too_heavy(middle) { high = middle } else { low = middle }
        }
        Some((high, MAX_WEIGHT_SHOWN))
    }

    fn whole_army(&self) -> Chart {
        let shown = |&(_, weight): &(f64, f64)| weight <= MAX_WEIGHT_SHOWN;
        let now = Some((self.setup.x, self.army.at(self.setup.x))).filter(shown);
        let (level, dimensions) = (self.setup.level, self.setup.dimensions);
        let space = if dimensions == 2 { String::new() } else { format!(", $d = {dimensions}$") };
        let name = format!("Level {level}{space}");
        let weights = curve(&self.army).filter(shown).chain(self.leaves_plot());
        Chart::new("Whole army: at most 1?", "Base $x$")
            .with(Series::new(name, Colour::ACCENT, Trace::Line, weights))
            .with(Series::new("", Colour::TEXT, Trace::Dots, now))
            .guide("", Orientation::Horizontal, 1.0, Colour::HIGHLIGHT)
            .guide(r"$\varphi - 1$", Orientation::Vertical, Base::Golden.value(), Colour::MUTED)
            .including_y(0.0)
            .including_y(MAX_WEIGHT_SHOWN)
    }
}
