//! The store of computed results: sharing, stopping, priorities and the memory budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use monovariant::internal::document::Document;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::store::{
    self, Failed, MAX_BYTES, Priority, Query, Same, Sink, Status, Task, Watch,
};
use monovariant::internal::talk::RunningTalk;

#[derive(Default)]
struct Switches {
    may_end: AtomicBool,
    begun: AtomicUsize,
    running: AtomicUsize,
}

/// Answers with its number once it is allowed to end. It claims to hold `bytes`.
#[derive(Clone, PartialEq)]
struct Probe {
    number: usize,
    bytes: usize,
    switches: Same<Switches>,
}

impl Probe {
    fn held(number: usize) -> Self {
        Self { number, bytes: 0, switches: Same(Arc::default()) }
    }

    fn quick(number: usize) -> Self {
        let probe = Self::held(number);
        probe.release();
        probe
    }

    fn release(&self) {
        self.switches.may_end.store(true, SeqCst);
    }

    fn begun(&self) -> usize {
        self.switches.begun.load(SeqCst)
    }

    fn is_running(&self) -> bool {
        self.switches.running.load(SeqCst) > 0
    }
}

impl Query for Probe {
    type Answer = usize;
    const LABEL: Option<&str> = Some("Probing");

    fn run(&self, work: &Work, _: Sink<usize>) -> Result<usize, Cancelled> {
        assert!(self.number != PANICS, "this probe is meant to panic");
        self.switches.begun.fetch_add(1, SeqCst);
        self.switches.running.fetch_add(1, SeqCst);
        while !self.switches.may_end.load(SeqCst) && work.check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.switches.running.fetch_sub(1, SeqCst);
        work.check().map(|()| self.number)
    }

    fn bytes(&self, _: &usize) -> usize {
        self.bytes
    }
}

const PANICS: usize = usize::MAX;

/// Draws frames until one of them returns true.
#[track_caller]
fn frames_until(watch: &Watch, mut frame: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !watch.frame(&mut frame) {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn equal_questions_share_one_answer_in_frames_tasks_and_waits() {
    let (watch, probe) = (Watch::default(), Probe::quick(7));
    frames_until(&watch, || probe.finished().is_some());
    watch.frame(|| ());
    let asked_again = probe.clone();
    let task = Task::start(move |_| asked_again.finished());
    assert_eq!(task.take(), Some(Ok(Some(Arc::new(7)))));
    assert_eq!((probe.finished(), probe.begun()), (Some(Arc::new(7)), 1));
}

#[test]
fn work_stops_when_nobody_asks_and_starts_again_when_somebody_does() {
    let (watch, probe) = (Watch::default(), Probe::held(1));
    frames_until(&watch, || probe.status() == Status::Running && probe.is_running());
    assert_eq!(watch.awaited(), Some(Priority::OnScreen));
    frames_until(&watch, || !probe.is_running());
    assert_eq!(watch.awaited(), None);
    probe.release();
    frames_until(&watch, || probe.finished().is_some());
    assert_eq!(probe.begun(), 2);
}

#[test]
fn cancelled_work_stays_stopped_until_it_is_run_again() {
    let (watch, probe) = (Watch::default(), Probe::held(1));
    frames_until(&watch, || probe.status() == Status::Running && probe.is_running());
    watch.cancel();
    frames_until(&watch, || probe.status() == Status::Cancelled);
    probe.release();
    let gaps = store::wait(&Work::default(), || (probe.finished(), store::stopped_work()));
    assert_eq!(gaps, (None, vec!["Probing"]));
    watch.run_again();
    frames_until(&watch, || probe.finished().is_some());
}

#[test]
fn a_cancel_outlasts_a_look_at_another_board_unless_that_board_asks_too() {
    let (watch, probe) = (Watch::default(), Probe::held(1));
    let status_on = |board| {
        watch.turn_to(board);
        probe.status()
    };
    frames_until(&watch, || status_on(1) == Status::Running && probe.is_running());
    watch.cancel();
    frames_until(&watch, || status_on(1) == Status::Cancelled);
    probe.release();
    for _ in 0..3 {
        watch.frame(|| watch.turn_to(2));
    }
    for _ in 0..3 {
        assert_eq!(watch.frame(|| status_on(1)), Status::Cancelled);
    }
    frames_until(&watch, || status_on(3) == Status::Done);
}

#[test]
fn the_last_picture_stays_up_on_its_own_board_only() {
    let (watch, old, new) = (Watch::default(), Probe::quick(1), Probe::held(2));
    frames_until(&watch, || old.shown().is_some());
    assert_eq!(watch.frame(|| (new.latest(), new.shown())), (None, Some(Arc::new(1))));
    watch.turn_to(99);
    assert_eq!(watch.frame(|| new.shown()), None);
    new.release();
    frames_until(&watch, || new.shown() == Some(Arc::new(2)));
}

#[test]
fn a_hundred_thumbnails_take_two_threads_and_do_not_hold_up_the_screen() {
    let (watch, live) = (Watch::default(), Probe::quick(1));
    let thumbnails: Vec<_> = (0..100).map(Probe::held).collect();
    let ask = || {
        store::at_priority(Priority::Thumbnail, || {
            thumbnails.iter().for_each(|probe| drop(probe.latest()))
        })
    };
    let running = || thumbnails.iter().filter(|probe| probe.is_running()).count();
    frames_until(&watch, || {
        ask();
        running() == 2
    });
    frames_until(&watch, || {
        ask();
        live.finished().is_some()
    });
    let begun: Vec<_> =
        thumbnails.iter().filter(|probe| probe.begun() > 0).map(|probe| probe.number).collect();
    assert_eq!(begun, [0, 1]);
    frames_until(&watch, || running() == 0);
}

#[test]
fn the_least_recently_used_large_answers_go_when_the_budget_is_passed() {
    let watch = Watch::default();
    let [a, b, c] =
        [1, 2, 3].map(|number| Probe { bytes: MAX_BYTES * 2 / 5, ..Probe::quick(number) });
    let small = Probe::quick(4);
    for probe in [&small, &a, &b, &a, &c, &a, &b, &small] {
        frames_until(&watch, || probe.finished().is_some());
    }
    assert_eq!([a.begun(), b.begun(), c.begun(), small.begun()], [1, 2, 1, 1]);
}

#[test]
fn a_panic_is_reported_as_a_failure() {
    assert_eq!(Probe::quick(PANICS).status(), Status::Failed);
    assert_eq!(
        Task::<()>::start(|_| panic!("this task is meant to panic")).take(),
        Some(Err(Failed))
    );
}

#[test]
fn a_task_stops_when_it_is_dropped() {
    let (watch, probe) = (Watch::default(), Probe::held(1));
    let own = probe.clone();
    let task = Task::start(move |work| own.run(work, &drop));
    frames_until(&watch, || probe.is_running());
    drop(task);
    frames_until(&watch, || !probe.is_running());
    assert_eq!(probe.begun(), 1);
}

#[test]
fn the_next_slide_is_computed_before_it_is_asked_for() {
    let board = r#"Board(game: Chomp(Play(size: "14", players: (hints: true))))"#;
    let text =
        format!(r#"Talk(version: 1, title: "", slides: [(title: "First"), (show: {board})])"#);
    let Ok(Document::Talk(talk)) = Document::parse(&text) else { panic!("the talk was refused") };
    let (watch, mut running) = (Watch::default(), RunningTalk::new(talk).unwrap());
    watch.frame(|| running.look_ahead());
    assert_eq!(watch.awaited(), Some(Priority::NextSlide));
    frames_until(&watch, || {
        running.look_ahead();
        watch.awaited().is_none()
    });
    let readout = watch.frame(|| {
        running.forward();
        running.live_slide().explorer()?.activity().readout(0, Default::default())
    });
    // On a square bar the only winning bite leaves two equal arms.
    assert_eq!(readout.unwrap().detail, "Winning bite: (1, 1)");
}
