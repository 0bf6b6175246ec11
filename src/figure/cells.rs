//! Dense blocks of coloured cells. Only the part in view is ever rasterised.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::{Colour, Palette, Rect};
use crate::engine::size::Size;

/// Gives each cell of a board one of up to 256 colours.
pub trait CellSource: Send + Sync {
    fn colours(&self) -> Vec<Colour>;

    /// Writes an index into [`CellSource::colours`] for each texel of the window, row by row.
    /// Large windows are filled off the UI thread, so a source may look at every cell.
    fn fill(&self, window: &CellWindow, texels: &mut [u8]);
}

/// The cells to rasterise. A texel stands for `stride` × `stride` cells, or fewer at the far edges,
/// and the ranges start at multiples of `stride`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellWindow {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub stride: usize,
}

impl CellWindow {
    pub fn texels(&self) -> Size {
        Size::new(self.rows.len().div_ceil(self.stride), self.columns.len().div_ceil(self.stride))
    }

    /// Fills `texels` from the rows and columns of cells that each stands for.
    pub fn fill_with(
        &self,
        texels: &mut [u8],
        mut texel: impl FnMut(Range<usize>, Range<usize>) -> u8,
    ) {
        let spans = |range: Range<usize>| {
            let end = range.end;
            range.step_by(self.stride).map(move |start| start..end.min(start + self.stride))
        };
        let lines = texels.chunks_mut(self.texels().columns.max(1));
        for (line, rows) in lines.zip(spans(self.rows.clone())) {
            for (slot, columns) in line.iter_mut().zip(spans(self.columns.clone())) {
                *slot = texel(rows.clone(), columns);
            }
        }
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

    /// The cells that show in `clip`, with no more than `texels_per_point` along a point and no
    /// more than `longest_side` along a side.
    pub fn window(
        &self,
        clip: Rect,
        texels_per_point: f64,
        longest_side: usize,
    ) -> Option<CellWindow> {
        let span = |low: f64, high: f64, start: f64, length: f64, count: usize| {
            let cell = |at: f64| ((at - start) / length * count as f64).clamp(0.0, count as f64);
            cell(low).floor() as usize..cell(high).ceil() as usize
        };
        let rows = span(clip.y0, clip.y1, self.rect.y0, self.rect.height(), self.size.rows);
        let columns = span(clip.x0, clip.x1, self.rect.x0, self.rect.width(), self.size.columns);
        if rows.is_empty() || columns.is_empty() {
            return None;
        }
        let cells_per_texel = self.size.columns as f64 / self.rect.width() / texels_per_point;
        let to_fit = rows.len().max(columns.len()).div_ceil(longest_side.saturating_sub(2).max(1));
        let stride = ((cells_per_texel - 1e-6).ceil() as usize).clamp(1, 1 << 24).max(to_fit);
        let aligned = |range: Range<usize>, count: usize| {
            range.start / stride * stride..range.end.next_multiple_of(stride).min(count)
        };
        let (rows, columns) = (aligned(rows, self.size.rows), aligned(columns, self.size.columns));
        Some(CellWindow { rows, columns, stride })
    }

    /// The part in `clip` as a small block of its own, which does not hold on to the board.
    pub fn reduced(&self, clip: Rect, texels_per_point: f64) -> Option<Self> {
        const LONGEST_SIDE: usize = 512;
        let mut window = self.window(clip, texels_per_point, LONGEST_SIDE)?;
        let aligned = window.stride * Reduced::COMMON_MULTIPLE;
        window.rows.start -= window.rows.start % aligned;
        window.columns.start -= window.columns.start % aligned;
        let levels = Reduced::FACTORS.map(|factor| {
            let level = CellWindow { stride: window.stride * factor, ..window.clone() };
            (level.texels().columns, self.texels(&level))
        });
        let source = Reduced { colours: self.source.colours(), levels };
        Some(Self::new(self.rect_of(&window), window.texels(), (self.key, &window), source))
    }

    /// Where a window lies on the page.
    pub fn rect_of(&self, window: &CellWindow) -> Rect {
        let x = |column: usize| {
            self.rect.x0 + self.rect.width() * column as f64 / self.size.columns as f64
        };
        let y = |row: usize| self.rect.y0 + self.rect.height() * row as f64 / self.size.rows as f64;
        let CellWindow { rows, columns, .. } = window;
        Rect::new(x(columns.start), y(rows.start), x(columns.end), y(rows.end))
    }

    /// The window's texels, as indices into [`Cells::rgba`].
    pub fn texels(&self, window: &CellWindow) -> Vec<u8> {
        let mut texels = vec![0; window.texels().cells()];
        self.source.fill(window, &mut texels);
        texels
    }

    pub fn rgba(&self, palette: Palette) -> [[u8; 4]; 256] {
        let colours = self.source.colours();
        std::array::from_fn(|index| {
            colours.get(index).map_or([0; 4], |&colour| palette.rgba(colour))
        })
    }
}

/// The board draws each scale itself, since picking from a finer one would break its thin lines.
struct Reduced {
    colours: Vec<Colour>,
    /// Each factor has a width and its texels.
    levels: [(usize, Vec<u8>); 6],
}

impl Reduced {
    const FACTORS: [usize; 6] = [1, 2, 3, 4, 5, 6];
    const COMMON_MULTIPLE: usize = 60;
}

impl CellSource for Reduced {
    fn colours(&self) -> Vec<Colour> {
        self.colours.clone()
    }

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        let factor = window.stride.min(self.levels.len());
        let (width, known) = &self.levels[factor - 1];
        window.fill_with(texels, |rows, columns| {
            known[rows.start / factor * width + columns.start / factor]
        });
    }
}
