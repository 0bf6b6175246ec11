//! Caches for values that take less than a frame to make, but that every frame wants.

use std::hash::Hash;
use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::locked;

/// A memo remembers the value for the key last asked about. It works through `&self`, so figures
/// can use it.
pub struct Memo<K, V>(Mutex<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: Clone, V: Clone> Clone for Memo<K, V> {
    fn clone(&self) -> Self {
        Self(Mutex::new(locked(&self.0).clone()))
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    /// `make` must not ask the same memo.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut slot = locked(&self.0);
        match &*slot {
            Some((known, value)) if *known == key => value.clone(),
            _ => {
                let value = make(&key);
                *slot = Some((key, value.clone()));
                value
            }
        }
    }
}

/// This map starts afresh when its values pass `MAX_BYTES`. Whatever is still wanted soon returns.
pub struct Cache<K, V, const MAX_BYTES: usize> {
    values: FxHashMap<K, V>,
    bytes: usize,
}

impl<K, V, const MAX_BYTES: usize> Default for Cache<K, V, MAX_BYTES> {
    fn default() -> Self {
        Self { values: FxHashMap::default(), bytes: 0 }
    }
}

impl<K: Eq + Hash, V: Clone, const MAX_BYTES: usize> Cache<K, V, MAX_BYTES> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.values.get(key).cloned()
    }

    /// `bytes` is what the value holds on the heap.
    pub fn insert(&mut self, key: K, value: V, bytes: usize) {
        let bytes = bytes + size_of::<(K, V)>();
        if self.bytes + bytes > MAX_BYTES {
            *self = Self::default();
        }
        self.bytes += bytes;
        self.values.insert(key, value);
    }
}
