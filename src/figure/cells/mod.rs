//! Dense blocks of coloured cells. Only the part in view is ever rasterised.
//!
//! A cell that covers many pixels gets one dot, which is enlarged with sharp edges. Smaller cells
//! are blended into dots that match the pixels, since picking some cells and skipping others would
//! show noise or stripes that the board does not have.

mod emphasis;
mod filter;
mod raster;
mod rim;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::{Colour, Rect, TranslateScale, cell_extent};
use crate::engine::size::Size;
pub use emphasis::Emphasis;
pub use raster::Dots;
pub use rim::Rim;

/// From this many pixels to a cell, it does not show that some cells get a pixel more than others.
const MIN_SHARP_CELL: f64 = 6.0;

/// Gives each cell of a board one of up to 256 opaque colours.
pub trait CellSource: Send + Sync {
    fn colours(&self) -> Vec<Colour>;

    /// Writes an index into [`CellSource::colours`] for each of these columns of a row. Every cell
    /// in view is asked for, so this must be quick.
    fn fill(&self, row: usize, columns: Range<usize>, indices: &mut [u8]);

    /// Lists the kinds of cell that must stay in sight however few they are. The last goes on top.
    fn emphases(&self) -> Vec<Emphasis> {
        Vec::new()
    }

    /// A rim edges the large patches of the first emphasis.
    fn rim(&self) -> Option<Rim> {
        None
    }
}

/// The part of a board to rasterise, and how finely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellWindow {
    /// This is measured in cells, with the columns along x.
    pub area: Rect,
    pub dots: Size,
}

impl CellWindow {
    /// Gives a dot to each cell that `area` touches.
    pub fn exact(area: Rect) -> Self {
        let area = area.expand();
        Self { area, dots: Size::new(area.height() as usize, area.width() as usize) }
    }

    pub fn is_exact(&self) -> bool {
        *self == Self::exact(self.area)
    }

    /// Counts the cells along one side of a dot.
    pub fn cells_per_dot(&self) -> f64 {
        self.area.width() / self.dots.columns as f64
    }

    /// Counts the cells read and the dots written, which is what rasterising costs.
    pub fn effort(&self) -> usize {
        self.area.area() as usize + self.dots.cells()
    }
}

#[derive(Clone)]
pub struct Cells {
    /// Where the whole board lies on the page, however much of that is out of view.
    pub rect: Rect,
    pub size: Size,
    pub source: Arc<dyn CellSource>,
    pub key: u64,
}

/// Two blocks are equal if they hold the same cells, wherever they lie.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Cells {
    /// The window keeps a texture until `key` changes, so it must cover all that the colours depend on.
    pub fn new(rect: Rect, size: Size, key: impl Hash, source: impl CellSource + 'static) -> Self {
        let mut hasher = DefaultHasher::new();
        (key, size, std::any::type_name_of_val(&source)).hash(&mut hasher);
        Self { rect, size, source: Arc::new(source), key: hasher.finish() }
    }

    /// Returns the side of a cell, in points.
    pub fn cell_side(&self) -> f64 {
        self.rect.width() / self.size.columns as f64
    }

    fn to_page(&self) -> TranslateScale {
        TranslateScale::new(self.rect.origin().to_vec2(), self.cell_side())
    }

    /// Returns where a window lies on the page.
    pub fn rect_of(&self, window: &CellWindow) -> Rect {
        self.to_page() * window.area
    }

    /// Returns the cells that show in `clip`, with a dot for each.
    pub fn exact_window(&self, clip: Rect) -> Option<CellWindow> {
        let seen = (self.to_page().inverse() * clip).intersect(cell_extent(self.size));
        (seen.area() > 0.0).then(|| CellWindow::exact(seen))
    }

    /// Returns the cells that show in `clip`, with a dot for each pixel.
    pub fn blended_window(&self, clip: Rect, to_pixels: TranslateScale) -> Option<CellWindow> {
        let seen = to_pixels * clip.intersect(self.rect);
        // A board of one long row still gets a pixel.
        let rounded = seen.round();
        let pixels = rounded.with_size((rounded.width().max(1.0), rounded.height().max(1.0)));
        let area = (to_pixels * self.to_page()).inverse() * pixels;
        let dots = Size::new(pixels.height() as usize, pixels.width() as usize);
        (seen.area() > 0.0).then_some(CellWindow { area, dots })
    }

    /// Returns the window that shows `clip` best, on a page that `to_pixels` enlarges.
    pub fn window(&self, clip: Rect, to_pixels: TranslateScale) -> Option<CellWindow> {
        let pixels = self.cell_side() * to_pixels.scale;
        let are_all_alike = pixels > 0.5 && (pixels - pixels.round()).abs() < 1e-6;
        if pixels >= MIN_SHARP_CELL || are_all_alike {
            self.exact_window(clip)
        } else {
            self.blended_window(clip, to_pixels)
        }
    }
}
