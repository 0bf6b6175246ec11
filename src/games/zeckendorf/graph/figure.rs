//! The graph, coloured by who wins, with the path and the two routes on it.

use itertools::Itertools;
use kurbo::{ParamCurve, QuadBez};

use super::map::Node;
use super::{Graph, edges};
use crate::explorer::{About, Activity, Attachment, Readout, Verdict};
use crate::figure::{
    Colour, Datum, Figure, Frame, Key, Legend, Lens, Paint, Point, Rect, Stage, Stroke, Switches,
    Table, Text, Vec2, counted,
};
use crate::games::zeckendorf::bins;
use crate::games::zeckendorf::variant;

const IDEA: &str = "Each box is a position: $5\\;2\\;1^3$ is a five, a two and three ones. A \
position is a win for the player to move exactly when some arrow leads to a loss.\n\
Combining goes down a row and splitting stays in its row, so one position can be reached after an \
odd or an even number of moves, with either player to face it. Whoever faces it has the same \
moves and the same fate.\n\
That is what lets Player 2 steal. Suppose that Player 1 had a winning strategy. Following what it \
forces over the first few rows, one position turns out to be both a win and a loss for the player \
to move. So there is no such strategy, and Player 2 has one, though the argument does not find it.";

const PATH: Stroke = Stroke::new(2.5, Colour::TEXT);
/// The first stroke is for an even number of moves, and the second for an odd number.
const ROUTES: [Stroke; 2] = [
    Stroke::new(10.0, Colour::series(2).faded(0.45)),
    Stroke { width: 10.0, colour: Colour::series(3).faded(0.7), dash: Some(4.0) },
];

const WINS: Colour = Colour::ACCENT.tint(0.13);
const LOSES: Colour = Colour::HIGHLIGHT.tint(0.5);

fn paint(mover_wins: bool) -> Paint {
    if mover_wins {
        (WINS, Stroke::new(1.0, Colour::ACCENT)).into()
    } else {
        (LOSES, Stroke::new(1.5, Colour::HIGHLIGHT)).into()
    }
}

fn edge(lens: &Lens, from: &Node, to: &Node) -> Vec<Point> {
    let (a, b) = (from.rect, to.rect);
    let apart = b.center() - a.center();
    let (start, end, bend) = if apart.y == 0.0 && apart.x < 2.0 * a.width() {
        (Point::new(a.x1, a.center().y), Point::new(b.x0, b.center().y), Vec2::ZERO)
    } else if apart.y == 0.0 {
        (Point::new(a.x1 - 0.3, a.y1), Point::new(b.x0 + 0.3, b.y1), Vec2::new(0.0, 0.4))
    } else {
        // Leaning towards the other box keeps arrows apart, and bending avoids skipped rows.
        let lean = (apart.x * 0.2).clamp(-0.8, 0.8);
        let bend =
            if apart.y > 2.0 * a.height() { Vec2::new(a.width() * 1.2, 0.0) } else { Vec2::ZERO };
        (Point::new(a.center().x + lean, a.y1), Point::new(b.center().x - lean, b.y0), bend)
    };
    let curve = QuadBez::new(start, start.midpoint(end) + bend, end);
    let pieces = if bend == Vec2::ZERO { 1 } else { 16 };
    (0..=pieces).map(|at| lens.at(curve.eval(f64::from(at) / f64::from(pieces)))).collect()
}

impl Graph {
    pub(super) fn path(&self, step: usize) -> Vec<usize> {
        self.map.walk(&self.history.moves()[..step.min(self.history.steps())])
    }

    pub(super) fn current(&self, step: usize) -> &Node {
        &self.map.nodes[self.path(step).pop().unwrap_or(0)]
    }

    /// Writes a position as in `$5\;2\;1^{3}$`.
    fn label(&self, node: &Node) -> String {
        let held = node.position.0.iter().zip(self.history.rules().terms()).rev();
        let mut parts = held.filter(|(count, _)| **count > 0).map(|(count, term)| match count {
            1 => term.to_string(),
            _ => format!("{term}^{{{count}}}"),
        });
        format!("${}$", parts.join(r"\;\,"))
    }

    fn edges_along(&self, lens: &Lens, path: &[usize]) -> Vec<Vec<Point>> {
        let nodes = &self.map.nodes;
        path.windows(2).map(|pair| edge(lens, &nodes[pair[0]], &nodes[pair[1]])).collect()
    }

    fn traced_routes(&self, step: usize) -> Vec<(Vec<usize>, Stroke)> {
        let node = self.current(step);
        let routes = node.routes.iter().flatten().zip(ROUTES);
        let shown = routes.filter(|_| self.routes && node.has_both_parities());
        shown.map(|(route, stroke)| (self.map.walk(route), stroke)).collect()
    }

    fn draw_node(&self, figure: &mut Figure, lens: &Lens, node: &Node) {
        let rect = lens.rect(node.rect);
        let radius = rect.height() * if node.mover_wins { 0.5 } else { 0.1 };
        figure.rounded(rect, radius, paint(node.mover_wins));
        let ink = if node.mover_wins { WINS } else { LOSES }.label();
        if self.routes && node.has_both_parities() {
            let dot = lens.at((node.rect.x1 - 0.22, node.rect.center().y));
            figure.circle(dot, 0.09 * lens.scale, ink);
        }
        if lens.scale >= 8.0 {
            let label = Text::new(self.label(node), rect.center()).size(0.56 * lens.scale);
            figure.text(label.colour(ink).fit(0.74 * rect.width()));
        }
    }

    fn draw(&self, figure: &mut Figure, frame: &Frame) {
        let (lens, nodes, path) = (frame.lens(), &self.map.nodes, self.path(frame.step()));
        for (route, stroke) in self.traced_routes(frame.step()) {
            let stroke = Stroke { width: stroke.width.min(0.3 * lens.scale), ..stroke };
            self.edges_along(lens, &route)
                .into_iter()
                .for_each(|points| figure.line(points, stroke));
        }
        let thin = Stroke::new((lens.scale / 40.0).min(1.0), Colour::MUTED.tint(0.75));
        for node in nodes {
            for next in node.options.iter().map(|&(_, next)| &nodes[next]) {
                if node.rect.union(next.rect).overlaps(lens.visible()) {
                    figure.arrow(edge(lens, node, next), thin);
                }
            }
        }
        self.edges_along(lens, &path).into_iter().for_each(|points| figure.arrow(points, PATH));
        for node in nodes.iter().filter(|node| node.rect.overlaps(lens.visible())) {
            self.draw_node(figure, lens, node);
        }
        let mut ring = |rect: Rect, stroke| {
            figure.rounded(lens.rect(rect.inflate(0.09, 0.09)), 0.16 * lens.scale, stroke);
        };
        if let Some(hovered) = self.hovered.filter(|_| frame.is_live()) {
            ring(nodes[hovered].rect, Stroke::new(1.5, Colour::MUTED).dashed());
        }
        let [from, to] = [2, 1].map(|back| nodes[path[path.len().saturating_sub(back)]].rect);
        ring(from.with_origin(from.origin().lerp(to.origin(), frame.moment.phase)), PATH);
    }
}

impl Activity for Graph {
    fn about(&self) -> About {
        About {
            tab: "Graph",
            title: "The game graph",
            hint: "Click any position to go there. Can both players be made to face it?",
            idea: IDEA,
            step: "Move",
        }
    }

    fn premise(&self) -> String {
        variant::name_with_n(self.game)
    }

    fn steps(&self) -> usize {
        self.history.steps()
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(Stage::new(self.map.extent).margins(8.0, 34.0, 8.0, 28.0))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        figure.clipped(frame.lens().pane, |figure| self.draw(figure, frame));
        bins::heading(
            &mut figure,
            frame,
            variant::name_with_n(self.game),
            String::new(),
            Colour::TEXT,
        );
        let mut keys = vec![
            Key::dot(paint(true), "Mover wins"),
            Key::square(paint(false), "Mover loses"),
            Key::line(PATH, "Path"),
        ];
        keys.extend(self.routes.then(|| Key::dot(Colour::TEXT, "Odd and even")));
        Legend::new(keys).draw_at_foot(&mut figure, frame.lens(), 4.0);
        let routes = self.traced_routes(frame.step()).into_iter();
        let keys =
            routes.map(|(route, stroke)| Key::line(stroke, counted(route.len() - 1, "move")));
        // The narrow top of the graph leaves this corner free.
        let corner = Rect::new(figure.width - 96.0, 10.0, figure.width, 50.0);
        if frame.lens().is_furnished {
            Legend::new(keys).draw(&mut figure, corner);
        }
        figure
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        let is_over = step > 0 && self.current(step).options.is_empty();
        is_over.then(|| Verdict::last_move_wins(step))
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let games = match usize::try_from(&self.map.games) {
            Ok(games) => counted(games, "possible game"),
            Err(_) => format!("{} possible games", self.map.games),
        };
        Some(Readout::new("Positions", self.map.nodes.len(), games))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        let (node, mover) = (self.current(step), step % 2 + 1);
        if node.options.is_empty() && step > 0 && !self.routes {
            return self.ending(step);
        }
        let fate = if node.mover_wins { "wins" } else { "loses" };
        Some(Verdict::neutral(match &node.routes {
            [Some(even), Some(odd)] if self.routes => format!(
                "Player 1 faces this position after {} and Player 2 after {}. Whoever faces it \
                 {fate}, so a plan from here can be stolen.",
                counted(even.len(), "move"),
                odd.len(),
            ),
            _ => format!("Player {mover} is to move, and with best play {fate}."),
        }))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let (map, rules) = (self.map.clone(), self.history.rules().clone());
        let columns = ["Position", "Player to move", "Shortest even route", "Shortest odd route"];
        let positions = Table::new("Game graph", columns, map.nodes.len(), move |row| {
            let node = &map.nodes[row];
            let fate = if node.mover_wins { "wins" } else { "loses" };
            let routes = node.routes.iter().map(|route| route.as_ref().map(Vec::len).into());
            let words = [Datum::formula(rules.sum(&node.position)), Datum::Text(fate.into())];
            words.into_iter().chain(routes).collect()
        });
        vec![positions, edges::table(&self.map, self.history.rules())]
    }

    fn attachments(&self, _step: usize) -> Vec<Attachment> {
        let dot = edges::dot(&self.map, self.history.rules());
        let write = move |file: &mut dyn std::io::Write| file.write_all(dot.as_bytes());
        vec![Attachment::new("The graph, for Graphviz", "dot", write)]
    }
}
