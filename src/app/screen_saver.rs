//! Holding off the screen saver during a talk.

use std::sync::mpsc::{self, Receiver, Sender};

use super::window::NAME;
use crate::store::Task;

/// The screen stays on until this is dropped.
pub struct Hold {
    _release: Sender<()>,
    _task: Task<()>,
    refusal: Receiver<()>,
    was_refused: bool,
}

impl Hold {
    pub fn start() -> Self {
        let ((release, released), (refuse, refusal)) = (mpsc::channel(), mpsc::channel());
        // A desktop may be slow to answer, and Windows ties the hold to the thread that took it.
        let task = Task::start(move |_| {
            let hold = keepawake::Builder::default()
                .display(true)
                // Elsewhere a lit screen keeps the computer awake too.
                .idle(cfg!(windows))
                .reason("Presenting")
                .app_name(NAME)
                .app_reverse_domain("monovariant")
                .create();
            match hold {
                Ok(_hold) => _ = released.recv(),
                Err(_) => _ = refuse.send(()),
            }
        });
        Self { _release: release, _task: task, refusal, was_refused: false }
    }

    pub fn was_refused(&mut self) -> bool {
        self.was_refused |= self.refusal.try_recv().is_ok();
        self.was_refused
    }
}
