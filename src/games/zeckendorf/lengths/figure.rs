//! The four plots, and what each shows.

use itertools::Itertools;

use super::queries::{LengthRange, Results};
use super::{Lengths, Plot};
use crate::engine::zeckendorf::search::distribution::Distribution;
use crate::engine::zeckendorf::search::lengths::upper_bound;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{Chart, Colour, Figure, Frame, Series, Stage, Switches, Table, Trace};
use crate::games::zeckendorf::variant;
use crate::store::Query;

const IDEA: &str = "Combining removes a piece and splitting removes none. Play goes from $n$ \
pieces to the $Z(n)$ summands of the decomposition, so no game is shorter than $n - Z(n)$ moves, and \
a game with no splits is that short. Miller's bound of $n \\log_\\varphi(n\\sqrt{5} + \\frac{1}{2})$ \
moves holds with much to spare.\n\
In a random game each move is drawn uniformly from the legal ones. Does its length tend to a \
Gaussian as $n$ grows? Miller leaves that open. A sample can only hint, so the exact chances are \
also worked out, over all possible games.\n\
The distance is the largest gap between the chance of at most $m$ moves and the same chance for \
the Gaussian with that mean and variance, rounded to whole moves. It is evidence, and no proof.";

/// The tails run far past what can be seen. The table of chances keeps them.
const MIN_DRAWN: f64 = 1e-6;

fn against_n<T>(results: &[T], value: impl Fn(u32, &T) -> Option<f64>) -> Vec<(f64, f64)> {
    let points = (1..).zip(results);
    points.filter_map(|(n, result)| Some((n.into(), value(n, result)?))).collect()
}

fn histogram(heading: &str, lengths: &Distribution) -> Chart {
    let drawn = lengths.chances().filter(|&(_, chance)| chance >= MIN_DRAWN);
    let bars = drawn.map(|(length, chance)| (length as f64, chance)).collect_vec();
    let ends = bars.first().zip(bars.last()).map(|(first, last)| (first.0 - 1.0, last.0 + 1.0));
    let chart = Chart::new(heading, "Moves");
    let chart = chart.with(Series::new("Games", Colour::ACCENT.tint(0.55), Trace::Bars, bars));
    let Some((gaussian, (low, high))) = lengths.gaussian().zip(ends) else { return chart };
    let xs = (0..=200).map(|at| low + (high - low) * f64::from(at) / 200.0);
    let name =
        format!(r"Gaussian, $\mu = {:.2}$, $\sigma = {:.2}$", gaussian.mean, gaussian.deviation);
    let curve = xs.map(|x| (x, gaussian.density(x)));
    chart.with(Series::new(name, Colour::HIGHLIGHT, Trace::Line, curve))
}

impl Lengths {
    /// The axis reaches the last n from the start, so that it holds still while results arrive.
    fn chart_against_n(&self, statistic: &str) -> Chart {
        let mut chart = Chart::new(format!("{}: {statistic}", variant::name(self.game)), "$n$");
        chart.x.include = vec![1.0, self.game.n().into()];
        chart.including_y(0.0)
    }

    fn ranges(&self, ranges: &[LengthRange]) -> Chart {
        let series = |name: &str, colour, trace, value: fn(u32, &LengthRange) -> f64| {
            Series::new(name, colour, trace, against_n(ranges, |n, range| Some(value(n, range))))
        };
        let mut chart = self.chart_against_n("the number of moves");
        chart.series = vec![
            series("Longest", Colour::HIGHLIGHT, Trace::Line, |_, range| range.span.longest.into()),
            series("Mean if random", Colour::series(2), Trace::Dashed, |_, range| range.mean),
            series("Shortest", Colour::ACCENT, Trace::Dots, |_, range| range.span.shortest.into()),
        ];
        if self.game.k() == 1 {
            let least = |n: u32, range: &LengthRange| (n - range.summands).into();
            let bound = r"Upper bound $n\log_\varphi(n\sqrt{5} + 1/2)$";
            let least = series("$n - Z(n)$", Colour::ACCENT.tint(0.5), Trace::Line, least);
            let bound = series(bound, Colour::MUTED, Trace::Dashed, |n, _| upper_bound(n));
            chart.series.insert(2, least);
            chart.series.insert(0, bound);
        }
        chart
    }

    fn statistic(&self, all: &[Distribution], name: &str, value: Statistic) -> Chart {
        let points = against_n(all, |_, lengths| value(lengths));
        self.chart_against_n(name).with(Series::new(name, Colour::ACCENT, Trace::Line, points))
    }
}

type Statistic = fn(&Distribution) -> Option<f64>;

impl Activity for Lengths {
    fn about(&self) -> About {
        About {
            tab: "Lengths",
            title: "How long is a game?",
            hint: "Raise $n$, and see whether the lengths of random games become Gaussian.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        let (name, n) = (variant::name(self.game), self.game.n());
        match self.setup.plot {
            Plot::Range | Plot::Distance => format!("{:?} for {name}", self.setup.plot),
            Plot::Exact => format!("All games of {n} for {name}"),
            Plot::Sample => format!("{} games of {n} for {name}", self.setup.games),
        }
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let chart = match &self.results {
            Results::Ranges(query) => self.ranges(&query.latest().unwrap_or_default()),
            Results::Histogram(query) => match query.shown() {
                Some(shown) => histogram(&shown.0, &shown.1),
                None => Chart::new(variant::name_with_n(self.game), "Moves"),
            },
            Results::Distributions(query) => {
                let distance = Distribution::distance_from_gaussian;
                let all = query.latest().unwrap_or_default();
                self.statistic(&all, "distance from the Gaussian", distance)
            }
        };
        let mut figure = frame.figure();
        figure.chart(frame.page.inset(-12.0).abs(), chart);
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let (label, found) = match &self.results {
            Results::Ranges(query) => ("Shortest and longest game", {
                let ranges = query.latest().unwrap_or_default();
                ranges.last().map(|LengthRange { span, mean, .. }| {
                    let detail = format!("At $n = {}$; the mean is {mean:.3}", ranges.len());
                    (format!("{} to {}", span.shortest, span.longest), detail)
                })
            }),
            Results::Histogram(query) => ("Mean number of moves", {
                query.finished().map(|found| {
                    let detail = format!("Standard deviation {:.3}", found.1.deviation());
                    (format!("{:.3}", found.1.mean()), detail)
                })
            }),
            Results::Distributions(query) => ("Distance from the Gaussian", {
                let all = query.latest().unwrap_or_default();
                let distance = all.last().and_then(Distribution::distance_from_gaussian);
                distance
                    .map(|distance| (format!("{distance:.4}"), format!("At $n = {}$", all.len())))
            }),
        };
        let (value, detail) = found.unwrap_or(("–".to_owned(), String::new()));
        Some(Readout::new(label, value, detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        Some(Verdict::neutral(match &self.results {
            Results::Ranges(query) => {
                let ranges = query.finished().filter(|_| self.game.k() == 1)?;
                let agrees = |(n, range): (u32, &LengthRange)| {
                    n - range.summands == u32::from(range.span.shortest)
                };
                let agreeing = (1..).zip(ranges.iter()).take_while(|&pair| agrees(pair)).count();
                format!(
                    "The shortest game found has $n - Z(n)$ moves for each $n$ up to {agreeing}."
                )
            }
            Results::Histogram(query) => {
                let lengths = &query.finished()?.1;
                let Some(distance) = lengths.distance_from_gaussian() else {
                    return Some(Verdict::neutral("All these games have the same length."));
                };
                let (shortest, longest) =
                    lengths.chances().map(|(moves, _)| moves).minmax().into_option()?;
                let is_exact = self.setup.plot == Plot::Exact;
                let games = if is_exact { "Games last" } else { "These games lasted" };
                format!(
                    "{games} from {shortest} to {longest} moves. The distance from the Gaussian is {distance:.4}."
                )
            }
            Results::Distributions(query) => format!(
                "Exact for each $n$ up to {}. A distance that falls towards 0 is evidence for a \
                 Gaussian limit, and no proof.",
                query.latest()?.len()
            ),
        }))
    }

    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        let Results::Distributions(query) = &self.results else { return Vec::new() };
        let all = query.latest().unwrap_or_default();
        let chart = self.statistic(&all, "skewness", Distribution::skewness);
        vec![Chart { title: "Skewness, which is 0 for a Gaussian".to_owned(), ..chart }]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Results::Histogram(query) = &self.results else { return Vec::new() };
        let Some(found) = query.finished() else { return Vec::new() };
        let rows = found.1.chances().map(|(moves, chance)| vec![moves.into(), chance.into()]);
        vec![Table::of_rows("Lengths of games", ["Moves", "Share"], rows.collect())]
    }
}
