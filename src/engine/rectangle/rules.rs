//! The rules of the rectangle game.
//!
//! Two players take turns to break one piece of a bar in two along a line between its squares.
//! Whoever makes the last break wins. Every break adds one piece, so the number of pieces is a
//! monovariant that fixes the length of the game, and the winner, before it starts.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::size::{Size, SizeError};

/// No longer side can be played, though the solver takes larger bars.
pub const MAX_SIDE: usize = 40;

/// A break is a move, named by the row and column of any square beside the line. It runs right
/// across the piece that holds that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Break {
    /// The line is the square's lower edge.
    Below(usize, usize),
    /// The line is the square's right edge.
    RightOf(usize, usize),
}

impl Break {
    pub fn square(self) -> (usize, usize) {
        let (Self::Below(row, column) | Self::RightOf(row, column)) = self;
        (row, column)
    }
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Below(row, column) => write!(f, "below ({row}, {column})"),
            Self::RightOf(row, column) => write!(f, "right of ({row}, {column})"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalBreak {
    #[error("the line {0} is off the bar")]
    OffTheBar(Break),
    #[error("the line {0} is already the edge of a piece")]
    AlreadyAnEdge(Break),
}

/// A piece keeps the place that it had in the whole bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    pub top: usize,
    pub left: usize,
    pub size: Size,
}

impl Piece {
    pub fn holds(self, row: usize, column: usize) -> bool {
        (self.top..self.top + self.size.rows).contains(&row)
            && (self.left..self.left + self.size.columns).contains(&column)
    }

    /// Lists each line of this piece once.
    pub fn breaks(self) -> impl Iterator<Item = Break> {
        let Self { top, left, size } = self;
        let across = (top..top + size.rows - 1).map(move |row| Break::Below(row, left));
        across.chain((left..left + size.columns - 1).map(move |column| Break::RightOf(top, column)))
    }

    /// Breaks this piece beside one of its squares, and returns the upper or left part first.
    pub(super) fn parts(self, line: Break) -> [Self; 2] {
        let (mut first, mut second) = (self, self);
        match line {
            Break::Below(row, _) => {
                second.top = row + 1;
                first.size.rows = second.top - self.top;
                second.size.rows -= first.size.rows;
            }
            Break::RightOf(_, column) => {
                second.left = column + 1;
                first.size.columns = second.left - self.left;
                second.size.columns -= first.size.columns;
            }
        }
        [first, second]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    size: Size,
    /// The pieces are sorted, so that equal positions compare equal.
    pieces: Vec<Piece>,
}

impl Bar {
    pub fn whole(size: Size) -> Result<Self, SizeError> {
        Ok(Self { size, pieces: vec![Piece { top: 0, left: 0, size: size.within(MAX_SIDE)? }] })
    }

    /// Returns the size of the unbroken bar.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pieces come in reading order of their first squares.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece_at(&self, row: usize, column: usize) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.holds(row, column))
    }

    /// Lists each legal move once.
    pub fn breaks(&self) -> impl Iterator<Item = Break> + '_ {
        self.pieces.iter().flat_map(|piece| piece.breaks())
    }

    /// The game ends when nothing can be broken, and the player to move has then lost.
    pub fn is_finished(&self) -> bool {
        self.breaks().next().is_none()
    }

    /// Returns the piece that a move breaks and its two parts, the upper or left first.
    pub fn split(&self, line: Break) -> Result<(Piece, [Piece; 2]), IllegalBreak> {
        let (row, column) = line.square();
        let piece = self.piece_at(row, column).ok_or(IllegalBreak::OffTheBar(line))?;
        let parts = piece.parts(line);
        if parts[0] == piece { Err(IllegalBreak::AlreadyAnEdge(line)) } else { Ok((piece, parts)) }
    }

    /// Makes a move in place.
    pub fn snap(&mut self, line: Break) -> Result<(), IllegalBreak> {
        let (whole, [first, second]) = self.split(line)?;
        let place = self.pieces.partition_point(|&piece| piece < whole);
        self.pieces[place] = first;
        self.pieces.insert(self.pieces.partition_point(|&piece| piece < second), second);
        Ok(())
    }

    pub fn after(&self, line: Break) -> Result<Self, IllegalBreak> {
        let mut bar = self.clone();
        bar.snap(line).map(|()| bar)
    }
}
