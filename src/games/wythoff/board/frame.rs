//! The heading and axes around a board, which follow the part of it that is in view.

use crate::engine::size::Size;
use crate::engine::wythoff::rules::Rules;
use crate::figure::{Anchor, Figure, Legend, Lens, Point, Stage, Text, cell_extent};

const MAX_RAYS_NAMED: usize = 6;

pub fn stage(size: Size, legend_lines: usize) -> Stage {
    let bottom = 8.0 + Legend::LINE_PITCH * legend_lines as f64;
    Stage::new(cell_extent(size)).margins(42.0, 50.0, 14.0, bottom)
}

pub fn heading(figure: &mut Figure, lens: &Lens, size: Size, rules: &Rules) {
    heading_of("S", figure, lens, size, rules);
}

/// `name` is the TeX for the sets, without their numbers.
pub fn heading_of(name: &str, figure: &mut Figure, lens: &Lens, size: Size, rules: &Rules) {
    let [s1, s2, s3] = rules.sets().map(|set| set.brief_tex());
    let words = if s1 == s2 && s2 == s3 {
        format!("${name}_1 = {name}_2 = {name}_3 = {s1}$")
    } else {
        format!(r"${name}_1 = {s1},\quad {name}_2 = {s2},\quad {name}_3 = {s3}$")
    };
    let has_sets = rules.sets().iter().any(|set| set.as_finite() != Some(&[]));
    let words = match (rules.also.tex(MAX_RAYS_NAMED), has_sets) {
        _ if rules.also.is_empty() => words,
        (rays, true) => format!("{words}, also ${rays}$"),
        (rays, false) => format!("Moves ${rays}$"),
    };
    let words = if rules.misere { words + ", misère" } else { words };
    figure.heading(lens, size, Text::new(words, Point::ZERO).size(16.0), 35.0);
}

pub fn axes(figure: &mut Figure, lens: &Lens, size: Size) {
    if !lens.is_furnished {
        return;
    }
    figure.axes(lens, size, 0, (lens.scale * 0.3).clamp(12.0, 15.0));
    let corner = lens.in_view(size).origin() - (7.0, 5.0);
    figure.text(Text::new(r"$m \backslash n$", corner).size(14.0).anchor(Anchor::BOTTOM_RIGHT));
}
