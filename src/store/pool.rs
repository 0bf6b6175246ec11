//! The pool decides which queries run now, and which answers are kept.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::entry::{Entry, Phase};
use super::{Priority, Query, Status, asking, locked};
use crate::engine::work::Work;

/// This is the budget for answers and work under way. Only what is in use can take the store past
/// it.
pub const MAX_BYTES: usize = 768 << 20;
/// Small answers compete only with each other, so a few large boards do not flush every thumbnail.
const SHARE_FOR_SMALL_ANSWERS: usize = MAX_BYTES / 4;
const MAX_SMALL_ANSWER: usize = 4 << 20;
/// Urgent work has the processor to itself for this long, so an endless search starves nothing.
const HEAD_START: Duration = Duration::from_secs(10);
/// Some searches recurse deeply.
const STACK_BYTES: usize = 16 << 20;
/// These are thread priorities, on a scale from 0 to 99.
const BELOW_NORMAL: u8 = 25;
const FAR_BELOW_NORMAL: u8 = 5;

fn max_workers(priority: Priority) -> usize {
    match priority {
        Priority::OnScreen => 4,
        Priority::NextSlide | Priority::Thumbnail | Priority::Hidden => 2,
    }
}

struct Worker {
    entry: Arc<Entry>,
    began: Instant,
}

#[derive(Default)]
struct Contents {
    /// The least recently asked for comes first.
    entries: Vec<Arc<Entry>>,
    workers: Vec<Worker>,
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Contents {
    fn has_room_for(&self, entry: &Entry, priority: Priority) -> bool {
        // Work that has lost its claims holds its thread until it notices.
        let rank = |worker: &Worker| worker.entry.priority().unwrap_or(Priority::OnScreen);
        let peers = self.workers.iter().filter(|worker| rank(worker) == priority).count();
        let gives_way =
            |worker: &Worker| rank(worker) < priority && worker.began.elapsed() < HEAD_START;
        let fits = || {
            let in_use = self.entries.iter().filter(|entry| entry.is_in_use());
            in_use.map(|entry| entry.bytes()).sum::<usize>() + entry.working_bytes <= MAX_BYTES
        };
        peers < max_workers(priority)
            && !self.workers.iter().any(gives_way)
            && (priority == Priority::OnScreen || self.workers.is_empty() || fits())
    }

    fn stop_unwanted_work(&self) {
        let mut hidden = 0;
        for Worker { entry, .. } in &self.workers {
            let priority = entry.priority();
            let is_hidden = priority == Some(Priority::Hidden);
            hidden += usize::from(is_hidden);
            if priority.is_none() || is_hidden && hidden > max_workers(Priority::Hidden) {
                entry.work().cancel();
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Pool(Mutex<Contents>);

impl Pool {
    /// Finds or adds the query's entry, and marks it as the most recently used.
    pub fn entry_for<Q: Query>(&self, query: &Q) -> Arc<Entry> {
        let entries = &mut locked(&self.0).entries;
        let entry = match entries.iter().rposition(|entry| entry.query() == Some(query)) {
            Some(index) => entries.remove(index),
            None => Arc::new(Entry::of_query(query)),
        };
        entries.push(entry.clone());
        entry
    }

    /// Starts the most urgent queued work that there is room for.
    pub fn start_work(self: &Arc<Self>) {
        let mut contents = locked(&self.0);
        let queued = contents.entries.iter().filter(|entry| entry.phase() == Phase::Queued);
        let mut queue: Vec<_> =
            queued.filter_map(|entry| Some((entry.priority()?, entry.clone()))).collect();
        queue.sort_by_key(|&(priority, _)| priority);
        for (priority, entry) in queue {
            if contents.has_room_for(&entry, priority) && entry.begin(&Work::default()) {
                let (pool, own) = (self.clone(), entry.clone());
                if self.spawn(&entry, move || pool.work_on(&own, priority)) {
                    contents.workers.push(Worker { entry, began: Instant::now() });
                }
            }
        }
    }

    fn work_on(self: &Arc<Self>, entry: &Arc<Entry>, priority: Priority) {
        if priority != Priority::OnScreen {
            lower_thread_priority(FAR_BELOW_NORMAL);
        }
        asking::at_priority(priority, || self.answer(entry));
        let mut contents = locked(&self.0);
        // The same entry may have been queued and begun again already, by a later worker.
        let own = contents.workers.iter().position(|worker| Arc::ptr_eq(&worker.entry, entry));
        own.map(|index| contents.workers.remove(index));
        drop(contents);
        self.start_work();
    }

    /// Answers a query that has begun, on this thread.
    pub fn answer(&self, entry: &Entry) {
        let Some(query) = &entry.query else { return };
        self.evict();
        entry.run(|work, publish| asking::wait(work, || query.answer(work, publish)));
        self.evict();
    }

    /// Runs `body` on a new thread that shares this pool. With no thread to be had, the entry
    /// fails.
    pub fn spawn(
        self: &Arc<Self>,
        entry: &Arc<Entry>,
        body: impl FnOnce() + Send + 'static,
    ) -> bool {
        let (pool, own) = (self.clone(), entry.clone());
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            give_way_to_the_window();
            asking::join(pool.clone());
            body();
            let wake = locked(&pool.0).wake.clone();
            wake.filter(|_| own.is_awaited()).inspect(|wake| wake());
        });
        thread.inspect_err(|_| entry.end(Status::Failed)).is_ok()
    }

    /// Acts on the claims as a frame has left them.
    pub fn review(self: &Arc<Self>) {
        locked(&self.0).stop_unwanted_work();
        self.evict();
        self.start_work();
    }

    /// Drops what is of no more use, then the least recently used answers until the rest fit.
    fn evict(&self) {
        let mut contents = locked(&self.0);
        let mut bytes: usize = contents.entries.iter().map(|entry| entry.bytes()).sum();
        let sizes = contents.entries.iter().map(|entry| entry.bytes());
        let mut small_bytes: usize = sizes.filter(|&bytes| bytes <= MAX_SMALL_ANSWER).sum();
        let is_unwanted = |entry: &mut Arc<Entry>| {
            let is_done = entry.phase() == Phase::Ended(Status::Done);
            let lasts = entry.worth_keeping && is_done;
            // A thread that has just looked the entry up has not claimed it yet.
            let is_being_asked =
                !is_done && entry.priority().is_none() && Arc::strong_count(entry) > 1;
            let own = entry.bytes();
            let is_small = own <= MAX_SMALL_ANSWER;
            let is_over =
                if is_small { small_bytes > SHARE_FOR_SMALL_ANSWERS } else { bytes > MAX_BYTES };
            let goes = (!lasts || is_over) && !entry.is_in_use() && !is_being_asked;
            if goes {
                bytes = bytes.saturating_sub(own);
                small_bytes = small_bytes.saturating_sub(if is_small { own } else { 0 });
            }
            goes
        };
        let evicted: Vec<_> = contents.entries.extract_if(.., is_unwanted).collect();
        // Freeing large answers can be slow, and the window may be waiting for this lock.
        drop(contents);
        drop(evicted);
    }
}

/// Calls `wake` whenever work that the window awaits ends, so that it need not keep looking.
pub fn when_work_ends(wake: impl Fn() + Send + Sync + 'static) {
    locked(&asking::pool().0).wake = Some(Arc::new(wake));
}

/// Makes the engines' threads give way as the store's do. Call it before anything is computed.
pub fn put_the_window_first() {
    // This fails only if the threads are running already, and then they still work.
    let _ =
        rayon::ThreadPoolBuilder::new().start_handler(|_| give_way_to_the_window()).build_global();
}

/// Lowers this thread's priority, so that frames stay smooth while every core computes.
fn give_way_to_the_window() {
    lower_thread_priority(BELOW_NORMAL);
    // A new thread may have taken the window's core, and would keep it for its whole first turn.
    std::thread::yield_now();
}

fn lower_thread_priority(level: u8) {
    if let Ok(priority) = level.try_into() {
        // Where the system refuses, the work is only less polite.
        let _ = set_current_thread_priority(ThreadPriority::Crossplatform(priority));
    }
}
