//! One stack of snapshots, for scenarios and talks alike.

use std::collections::VecDeque;

const MAX_BYTES: usize = 128 << 20;
const MAX_ENTRIES: usize = 1000;

#[derive(Clone)]
struct Entry<T> {
    state: T,
    bytes: usize,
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
        Self { entries: [Entry { state, bytes: 0 }].into(), cursor: 0, last_action: None }
    }

    pub fn current(&self) -> &T {
        &self.entries[self.cursor].state
    }

    /// Use this for changes that are not edits, such as moving the cursor.
    pub fn current_mut(&mut self) -> &mut T {
        &mut self.entries[self.cursor].state
    }

    /// Edits that come from the same `action` in a row are undone together; `None` stands alone.
    pub fn record(&mut self, state: T, bytes: usize, action: Option<u64>) {
        let continues = action.is_some() && action == self.last_action;
        self.entries.truncate(self.cursor + usize::from(!continues));
        self.entries.push_back(Entry { state, bytes });
        let mut total: usize = self.entries.iter().map(|entry| entry.bytes).sum();
        while self.entries.len() > 2 && (total > MAX_BYTES || self.entries.len() > MAX_ENTRIES) {
            total -= self.entries.pop_front().map_or(0, |oldest| oldest.bytes);
        }
        (self.cursor, self.last_action) = (self.entries.len() - 1, action);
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
