//! One stack of snapshots, for scenarios and talks alike.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

const MAX_BYTES: usize = 128 << 20;
const MAX_ENTRIES: usize = 1000;

/// This is the memory that a state keeps alive.
#[derive(Clone, Default)]
pub struct Footprint {
    own: usize,
    /// Each block has an address and a length, and counts once however many states hold it.
    shared: Vec<(usize, usize)>,
}

impl Footprint {
    pub fn new<'a>(own: usize, shared: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let block = |bytes: &[u8]| (bytes.as_ptr().addr(), bytes.len());
        Self { own, shared: shared.into_iter().map(block).collect() }
    }
}

#[derive(Clone)]
struct Entry<T> {
    state: T,
    footprint: Footprint,
}

#[derive(Clone)]
pub struct Undo<T> {
    /// There is always at least one entry.
    entries: VecDeque<Entry<T>>,
    cursor: usize,
    last_action: Option<u64>,
}

impl<T> Undo<T> {
    pub fn new(state: T) -> Self {
        let first = Entry { state, footprint: Footprint::default() };
        Self { entries: [first].into(), cursor: 0, last_action: None }
    }

    pub fn current(&self) -> &T {
        &self.entries[self.cursor].state
    }

    /// Use this for changes that are not edits, such as moving the cursor.
    pub fn current_mut(&mut self) -> &mut T {
        &mut self.entries[self.cursor].state
    }

    /// Edits that come from the same `action` in a row are undone together; `None` stands alone.
    pub fn record(&mut self, state: T, footprint: Footprint, action: Option<u64>) {
        let continues = action.is_some() && action == self.last_action;
        self.entries.truncate(self.cursor + usize::from(!continues));
        self.entries.push_back(Entry { state, footprint });
        let kept = self.affordable().clamp(2, MAX_ENTRIES);
        self.entries.drain(..self.entries.len().saturating_sub(kept));
        (self.cursor, self.last_action) = (self.entries.len() - 1, action);
    }

    /// Counts the newest entries that fit the limit. The very newest is open, so its shared blocks
    /// would be in memory anyway.
    fn affordable(&self) -> usize {
        let footprints = self.entries.iter().rev().map(|entry| &entry.footprint);
        let mut counted: FxHashSet<_> =
            footprints.clone().take(1).flat_map(|open| &open.shared).collect();
        let totals = footprints.scan(0, |total, Footprint { own, shared }| {
            let uncounted = shared.iter().filter(|&block| counted.insert(block));
            *total += own + uncounted.map(|(_, length)| length).sum::<usize>();
            Some(*total)
        });
        totals.take_while(|&total| total <= MAX_BYTES).count()
    }

    /// Returns the action that the newest edit came from, unless an undo has happened since.
    pub fn last_action(&self) -> Option<u64> {
        self.last_action
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.entries.len()
    }

    pub fn undo(&mut self) -> &T {
        (self.cursor, self.last_action) = (self.cursor.saturating_sub(1), None);
        self.current()
    }

    pub fn redo(&mut self) -> &T {
        (self.cursor, self.last_action) = (self.cursor + usize::from(self.can_redo()), None);
        self.current()
    }
}
