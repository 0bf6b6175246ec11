//! Text in a figure.

use std::sync::Arc;

use super::{Colour, Point, Rect};
use crate::typeset::{self, Align, Block, Emphases, Weight};

/// An anchor says which point of a text's box stands at its position. Lines align as `across` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    pub across: Align,
    pub down: Align,
}

impl Anchor {
    pub const TOP_LEFT: Self = Self { across: Align::Start, down: Align::Start };
    pub const TOP: Self = Self { across: Align::Centre, down: Align::Start };
    pub const TOP_RIGHT: Self = Self { across: Align::End, down: Align::Start };
    pub const LEFT: Self = Self { across: Align::Start, down: Align::Centre };
    pub const CENTRE: Self = Self { across: Align::Centre, down: Align::Centre };
    pub const RIGHT: Self = Self { across: Align::End, down: Align::Centre };
    pub const BOTTOM_LEFT: Self = Self { across: Align::Start, down: Align::End };
    pub const BOTTOM: Self = Self { across: Align::Centre, down: Align::End };
    pub const BOTTOM_RIGHT: Self = Self { across: Align::End, down: Align::End };
}

/// Text may hold `$TeX$`, so pass what a user typed as data through [`typeset::literal`].
#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub emphases: Emphases,
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub weight: Weight,
    pub colour: Colour,
    pub wrap: Option<f64>,
}

impl Text {
    pub const BODY: f64 = 15.0;
    pub const SMALL: f64 = 13.0;

    pub fn new(text: impl Into<String>, at: Point) -> Self {
        Self {
            text: text.into(),
            emphases: Emphases::default(),
            at,
            anchor: Anchor::CENTRE,
            size: Self::BODY,
            weight: Weight::Regular,
            colour: Colour::TEXT,
            wrap: None,
        }
    }

    pub fn size(self, size: f64) -> Self {
        Self { size, ..self }
    }

    /// Axes and legends use this small, muted style.
    pub fn small(self) -> Self {
        self.size(Self::SMALL).colour(Colour::MUTED)
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn wrap(self, width: f64) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Shrinks the text if it would be wider than `width`.
    pub fn fit(self, width: f64) -> Self {
        let size = self.size.min(width / self.block().width);
        self.size(size)
    }

    /// Shrinks wrapped text until it is no taller than `height`.
    pub fn fit_height(mut self, height: f64) -> Self {
        while self.bounds().height() > height && self.size > 4.0 {
            self.size *= (height / self.bounds().height()).sqrt().clamp(0.5, 0.94);
        }
        self
    }

    /// The block is in ems, so multiply by `size` and add the corner of [`Text::bounds`].
    pub fn block(&self) -> Arc<Block> {
        let wrap = self.wrap.map(|width| width / self.size);
        typeset::layout_with(&self.text, &self.emphases, self.weight, self.anchor.across, wrap)
    }

    pub fn bounds(&self) -> Rect {
        self.bounds_of(&self.block())
    }

    pub fn bounds_of(&self, block: &Block) -> Rect {
        let (width, height) = (block.width * self.size, block.height * self.size);
        let left = self.at.x - width * self.anchor.across.share();
        let top = self.at.y - height * self.anchor.down.share();
        Rect::new(left, top, left + width, top + height)
    }
}

/// Writes a count for people to read, as in "1,234,567".
pub fn grouped(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}

/// Writes a count with its noun, as in "1 move" or "1,200 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Writes a number with a true minus sign in place of the hyphen.
pub fn with_minus(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}
