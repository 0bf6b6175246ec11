//! Packs small values one or two to a byte. A large table of them spends much of its time waiting
//! for fresh memory, so half the bytes is a good deal faster.

use crate::engine::size::Size;

/// Values are stored row after row. Cells that share a byte lie on anti-diagonals 2k and 2k + 1, so
/// an odd row starts with a spare half.
#[derive(Debug)]
pub struct Packed {
    pub bytes: Vec<u8>,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// This is 1 if two cells share a byte, and otherwise 0.
    pub halving: usize,
    /// Each row takes this many bytes.
    pub width: usize,
}

impl Layout {
    /// Lays out values from 0 to `largest`.
    pub fn new(size: Size, largest: usize) -> Self {
        let halving = usize::from(largest < 16);
        Self { halving, width: (size.columns >> halving) + halving }
    }

    /// Returns the bit at which the cells of an anti-diagonal start in their bytes.
    #[inline(always)]
    pub fn shift(self, diagonal: usize) -> usize {
        4 * (diagonal & self.halving)
    }
}

impl Packed {
    #[inline]
    pub fn get(&self, m: usize, n: usize) -> u16 {
        let Layout { halving, width } = self.layout;
        let byte = self.bytes[m * width + ((n + (m & halving)) >> halving)];
        ((byte >> self.layout.shift(m + n)) & (u8::MAX >> (4 * halving))).into()
    }

    /// Unpacks row `m` into `buffer`. A spare value may follow it.
    pub fn row<'a>(&self, m: usize, buffer: &'a mut Vec<u16>) -> &'a [u16] {
        let Layout { halving, width } = self.layout;
        let bytes = self.bytes[m * width..][..width].iter().map(|&byte| u16::from(byte));
        buffer.resize(width << halving, 0);
        if halving == 0 {
            buffer.iter_mut().zip(bytes).for_each(|(value, byte)| *value = byte);
        } else {
            let pairs = buffer.as_chunks_mut().0.iter_mut();
            pairs.zip(bytes).for_each(|(pair, byte)| *pair = [byte & 15, byte >> 4]);
        }
        &buffer[m & halving..]
    }
}
