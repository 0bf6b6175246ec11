//! A pile drawn as tokens in a box, for Play and Piles.

use std::ops::Range;

use crate::figure::{Colour, Figure, Paint, Point, Rect, Stroke, Vec2};

/// Smaller tokens merge into a bar.
const MIN_TOKEN: f64 = 4.0;
const FILES: [usize; 6] = [1, 2, 3, 4, 5, 10];

pub const GONE: Stroke = Stroke::new(1.0, Colour::RULE);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    Upward,
    Rightward,
}

/// Tokens fill ranks across the box, one rank after another along it.
pub struct TokenLayout {
    /// The first rank starts at this corner.
    origin: Point,
    along: Vec2,
    across: Vec2,
    files: usize,
    rank_depth: f64,
    file_width: f64,
}

impl TokenLayout {
    /// Makes room for `count` tokens, each no wider than `largest`.
    pub fn new(room: Rect, growth: Growth, count: usize, largest: f64) -> Self {
        let middle = room.center();
        let (foot, along, length, breadth) = match growth {
            Growth::Upward => ((middle.x, room.y1), (0.0, -1.0), room.height(), room.width()),
            Growth::Rightward => ((room.x0, middle.y), (1.0, 0.0), room.width(), room.height()),
        };
        let count = count.max(1);
        let pitch = |files: usize| {
            (length / count.div_ceil(files) as f64).min(breadth / files as f64).min(largest)
        };
        let files =
            FILES.into_iter().rev().max_by(|&a, &b| pitch(a).total_cmp(&pitch(b))).unwrap_or(1);
        let (files, rank_depth, file_width) = match pitch(files) {
            pitch @ MIN_TOKEN.. => (files, pitch, pitch),
            _ => (1, (length / count as f64).min(largest), largest.min(breadth)),
        };
        let (along, across) = (Vec2::from(along), Vec2::from(along).turn_90());
        let origin = Point::from(foot) - across * (file_width * files as f64 / 2.0);
        Self { origin, along, across, files, rank_depth, file_width }
    }

    fn at(&self, rank: f64, file: f64) -> Point {
        self.origin + self.along * (rank * self.rank_depth) + self.across * (file * self.file_width)
    }

    pub fn token_at(&self, page: Point) -> Option<usize> {
        let rank = (page - self.origin).dot(self.along) / self.rank_depth;
        let file = (page - self.origin).dot(self.across) / self.file_width;
        (rank >= 0.0 && (0.0..self.files as f64).contains(&file))
            .then(|| (rank as usize).saturating_mul(self.files).saturating_add(file as usize))
    }

    pub fn draw(&self, figure: &mut Figure, tokens: Range<usize>, paint: impl Into<Paint>) {
        let paint = paint.into();
        if self.rank_depth >= MIN_TOKEN {
            for token in tokens {
                let (rank, file) = ((token / self.files) as f64, (token % self.files) as f64);
                figure.circle(self.at(rank + 0.5, file + 0.5), self.rank_depth * 0.41, paint);
            }
        } else if !tokens.is_empty() {
            let (from, to) = (self.at(tokens.start as f64, 0.1), self.at(tokens.end as f64, 0.9));
            figure.rect(Rect::from_points(from, to), paint);
        }
    }
}
