//! One cell's options, picked out on the board by kind of move, and its mex worked out.

use itertools::Itertools;

use super::{Board, Colouring, MIN_DRAWN_CELL, colour_of};
use crate::engine::wythoff::rules::{Position, Route, Rules};
use crate::figure::{Colour, Figure, Key, Lens, Point, Stroke};

impl Board {
    /// Fills the cells that `from` reaches with the colour of the move.
    pub fn draw_options(&self, figure: &mut Figure, lens: &Lens, rules: &Rules, from: Position) {
        figure.clipped(lens.pane, |figure| {
            if lens.scale < MIN_DRAWN_CELL {
                return draw_far_options(figure, lens, rules, from);
            }
            let shows_values = self.shading.colouring != Colouring::Hidden;
            let width = (lens.scale * 0.06).clamp(1.2, 3.0);
            let mut pick_out = |at: Position, fill: Colour, edge: Colour| {
                let cell = lens.cell(at.m, at.n);
                if cell.overlaps(lens.pane) {
                    figure.rounded(cell.inset(-width), width, (fill, Stroke::new(width, edge)));
                    self.label(figure, lens, at, fill);
                }
            };
            let zero = |at: Position| {
                (shows_values && self.value(at) == Some(0)).then(|| self.shading.colour(at.n, 0))
            };
            for route in rules.routes() {
                let colour = colour_of(route);
                for option in rules.options(from, route) {
                    pick_out(option, zero(option).unwrap_or(colour.tint(0.22)), colour);
                }
            }
            pick_out(from, zero(from).unwrap_or(Colour::PAPER), Colour::TEXT);
        });
    }

    /// Returns the values among the options as TeX.
    pub fn option_values(&self, from: Position, most: usize) -> String {
        let reach = self.solved.as_ref().map(|solved| solved.reach(from));
        let lists = reach.iter().flat_map(|reach| reach.iter());
        let values = lists.map(|list| &list.values).kmerge().copied().dedup().collect_vec();
        let mut items = values.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!(r"{first}\text{{–}}{last}")],
            _ => run.iter().map(u16::to_string).collect(),
        });
        let shown = items.by_ref().take(most).join(",");
        format!(r"\{{{shown}{}\}}", if items.next().is_some() { r",\ldots" } else { "" })
    }

    pub fn winning_options(&self, from: Position) -> Vec<Position> {
        let Some(solved) = &self.solved else { return Vec::new() };
        solved.reach(from).iter().flat_map(|reach| &reach.zeros).copied().unique().collect()
    }
}

pub fn option_key(route: Route, name: String) -> Key {
    let colour = colour_of(route);
    Key::square((colour.tint(0.22), Stroke::new(1.5, colour)), name)
}

/// On small cells, options that are close on the page join into one stroke.
fn draw_far_options(figure: &mut Figure, lens: &Lens, rules: &Rules, from: Position) {
    let width = lens.scale.max(2.5);
    let centre = |at: Position| lens.cell(at.m, at.n).center();
    for route in rules.routes() {
        let points = rules.options(from, route).map(centre);
        let near = lens.pane.inset(width);
        let points = points.filter(|&point| near.contains(point)).collect_vec();
        // Each ray leads away from the cell, so a step back towards it begins another ray.
        let is_outward = |a: &Point, b: &Point| b.x <= a.x && b.y <= a.y;
        let joins = |a: &Point, b: &Point| a.distance(*b) <= 1.5 * width && is_outward(a, b);
        let runs = || points.chunk_by(joins);
        for (width, colour) in [(width + 2.0, Colour::PAPER), (width * 0.8, colour_of(route))] {
            for run in runs() {
                let ends = [run[0], run[run.len() - 1]];
                if ends[0].distance(ends[1]) > width {
                    figure.line(ends, Stroke::new(width, colour));
                } else {
                    // The dot is larger, or it would be lost among the cells around it.
                    figure.circle(ends[0].midpoint(ends[1]), width / 2.0 + 1.5, colour);
                }
            }
        }
    }
    figure.circle(centre(from), width / 2.0 + 3.0, Stroke::new(4.0, Colour::PAPER));
    figure.circle(centre(from), width / 2.0 + 3.0, Stroke::new(2.0, Colour::TEXT));
}
