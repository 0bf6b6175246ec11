//! A watch lists what a window has asked for. Progress, Cancel and repainting all follow from that
//! list.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::asking::{self, Asker};
use super::entry::{Answer, Entry, Phase, Reply};
use super::{Claim, Priority, Query, Status};

/// A frame waits this long in all for new work, so that a quick answer shows with no flicker.
const MAX_FRAME_WAIT: Duration = Duration::from_millis(2);
/// Work that needs this much memory will not end within a glance.
const MAX_BYTES_TO_GLANCE: usize = 4 << 20;
const MAX_CANCELS_REMEMBERED: usize = 8;

struct Asked {
    claim: Claim,
    /// This is false while only the frame before has asked.
    in_this_frame: bool,
}

#[derive(Default)]
struct WatchState {
    asked: Vec<Asked>,
    /// This is the priority of the most urgent thing that this frame had to be drawn without.
    awaited: Option<Priority>,
    waited: Duration,
    /// These say which board is on screen, and the answer that it last showed to each type of
    /// query.
    board: u64,
    pictures: Vec<(Arc<Entry>, Answer)>,
    /// This is false in a frame that shows no board, such as the gallery.
    shows_board: bool,
    /// Each piece of cancelled work is kept with the board on which Cancel was pressed.
    cancelled: Vec<(u64, Claim)>,
}

/// This describes work on the board that a person should know about.
pub struct Unfinished {
    pub label: &'static str,
    pub status: Status,
    pub progress: f32,
    /// This is false for a task, which runs only once.
    pub can_run_again: bool,
}

#[derive(Clone, Default)]
pub struct Watch(Rc<RefCell<WatchState>>);

impl Watch {
    /// Returns the watch of the frame that this thread is drawing.
    pub fn current() -> Option<Self> {
        asking::watch()
    }

    /// No question that `draw` asks waits. Afterwards, work that it did not ask for stops.
    pub fn frame<R>(&self, draw: impl FnOnce() -> R) -> R {
        let mut state = self.0.borrow_mut();
        (state.awaited, state.waited, state.shows_board) = (None, Duration::ZERO, false);
        drop(state);
        let result = asking::as_asker(Asker::Window(self.clone()), draw);
        self.0.borrow_mut().asked.retain_mut(|asked| std::mem::take(&mut asked.in_this_frame));
        self.review_cancels();
        asking::pool().review();
        result
    }

    /// A Cancel holds for as long as its board asks the same question, and no other board does.
    fn review_cancels(&self) {
        let mut state = self.0.borrow_mut();
        let WatchState { asked, board, cancelled, shows_board: true, .. } = &mut *state else {
            return;
        };
        let is_on_screen = |stopped: &Claim| {
            asked.iter().any(|Asked { claim, .. }| {
                claim.priority == Priority::OnScreen && Arc::ptr_eq(&claim.entry, &stopped.entry)
            })
        };
        let is_wanted =
            cancelled.iter().any(|(owner, claim)| owner != board && is_on_screen(claim));
        cancelled
            .retain(|(owner, claim)| (owner == board) == is_on_screen(claim) && !claim.is_going());
        if is_wanted {
            state.awaited = Some(Priority::OnScreen);
            drop(state);
            self.run_again();
        }
    }

    /// Returns the priority of the most urgent answer that the last frame lacked.
    pub fn awaited(&self) -> Option<Priority> {
        self.0.borrow().awaited
    }

    pub(super) fn ask(&self, entry: &Arc<Entry>) -> Reply {
        let (state, priority) = (&mut *self.0.borrow_mut(), asking::priority());
        let known = state.asked.iter_mut().find(|Asked { claim, .. }| {
            claim.priority == priority && Arc::ptr_eq(&claim.entry, entry)
        });
        if let Some(asked) = known {
            asked.in_this_frame = true;
        } else {
            state.asked.push(Asked { claim: Claim::new(entry, priority), in_this_frame: true });
            // Other work waits for the end of the frame, when all that is more urgent is known.
            if priority == Priority::OnScreen && entry.phase() == Phase::Queued {
                let began = Instant::now();
                asking::pool().start_work();
                if entry.working_bytes <= MAX_BYTES_TO_GLANCE {
                    entry.wait(MAX_FRAME_WAIT.saturating_sub(state.waited));
                }
                state.waited += began.elapsed();
            }
        }
        let reply = entry.reply_to_window();
        if reply.status == Status::Running {
            state.awaited = Some(state.awaited.map_or(priority, |other| other.min(priority)));
        }
        reply
    }

    /// Remembers `latest` as the picture on screen or, if there is none, finds a stand-in.
    pub(super) fn picture<Q: Query>(
        &self,
        query: &Q,
        entry: Arc<Entry>,
        latest: Option<Answer>,
    ) -> Option<Answer> {
        if asking::priority() != Priority::OnScreen {
            return latest;
        }
        let pictures = &mut self.0.borrow_mut().pictures;
        if let Some(answer) = latest {
            pictures.retain(|(shown, _)| shown.query::<Q>().is_none());
            pictures.push((entry, answer.clone()));
            return Some(answer);
        }
        let resembles = |shown: &Entry| shown.query().is_some_and(|shown| query.resembles(shown));
        pictures.iter().find(|(shown, _)| resembles(shown)).map(|(_, answer)| answer.clone())
    }

    /// Says which board is on screen. One board inherits neither another's picture nor its Cancel.
    pub fn turn_to(&self, board: u64) {
        let state = &mut *self.0.borrow_mut();
        state.shows_board = true;
        if std::mem::replace(&mut state.board, board) != board {
            state.pictures.clear();
            state.asked.iter_mut().for_each(|asked| {
                asked.in_this_frame &= asked.claim.priority != Priority::OnScreen
            });
        }
    }

    /// Lists the labelled work on screen that is not done, with whether this frame has asked for it
    /// yet.
    fn labelled(&self) -> Vec<(Arc<Entry>, bool)> {
        let state = self.0.borrow();
        let shown = state.asked.iter().filter(|Asked { claim, .. }| {
            claim.priority == Priority::OnScreen
                && claim.entry.label.is_some()
                && claim.entry.phase() != Phase::Ended(Status::Done)
        });
        shown.map(|asked| (asked.claim.entry.clone(), asked.in_this_frame)).collect()
    }

    pub fn unfinished(&self) -> Option<Unfinished> {
        let (entry, _) = self.labelled().into_iter().next()?;
        Some(Unfinished {
            label: entry.label?,
            // The work may have finished since it was listed.
            status: Some(entry.reply().status).filter(|&status| status != Status::Done)?,
            progress: entry.work().progress(),
            can_run_again: entry.query.is_some(),
        })
    }

    pub fn cancel(&self) {
        for (entry, _) in self.labelled() {
            entry.cancel();
            let WatchState { board, cancelled, .. } = &mut *self.0.borrow_mut();
            cancelled.push((*board, Claim::new(&entry, Priority::Hidden)));
            cancelled.drain(..cancelled.len().saturating_sub(MAX_CANCELS_REMEMBERED));
        }
    }

    pub fn run_again(&self) {
        // Thumbnails that met the stopped work have no label, but they too must start again.
        self.0.borrow().asked.iter().for_each(|asked| asked.claim.entry.restart());
    }

    /// Returns claims that let this frame's work go on quietly, should its page be left.
    pub fn keep_going(&self) -> Vec<Claim> {
        let mut going = self.labelled();
        going.retain(|(entry, in_this_frame)| *in_this_frame && entry.is_going());
        going.iter().map(|(entry, _)| Claim::new(entry, Priority::Hidden)).collect()
    }
}
