//! How subcommands print results and progress.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::engine::work::Work;

/// An error becomes one message on stderr and exit code 1.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    People,
    Scripts,
}

/// Standard output. Streams such as CSV use its `Write`; all else goes through [`Output::print`].
pub struct Output {
    pub audience: Audience,
    stream: BufWriter<StdoutLock<'static>>,
    was_stream_cut: bool,
    inputs: Map<String, Value>,
}

impl Output {
    pub fn new(audience: Audience) -> Self {
        Self {
            audience,
            stream: BufWriter::new(io::stdout().lock()),
            was_stream_cut: false,
            inputs: Map::new(),
        }
    }

    /// Has the JSON begin with the keys of this object, so that a result says what was asked.
    pub fn repeat_inputs(&mut self, inputs: Value) {
        self.inputs.extend(
            inputs
                .as_object()
                .into_iter()
                .flatten()
                .map(|(key, value)| (key.clone(), value.clone())),
        );
    }

    /// Prints one JSON object for scripts, or `text` for people, and ends the line.
    pub fn print(&mut self, json: impl Serialize, text: impl Display) -> Outcome {
        let json = Merged { first: &self.inputs, second: json };
        let printed = match self.audience {
            Audience::Scripts => serde_json::to_writer(&mut self.stream, &json).map_err(Into::into),
            Audience::People => write!(self.stream, "{text}"),
        };
        unless_unread(printed.and_then(|()| writeln!(self.stream)))
    }

    pub fn report(&mut self, report: &(impl Serialize + Display)) -> Outcome {
        self.print(report, report)
    }

    /// Says something beside a stream, if a person is there to read it.
    pub fn aside(&self, text: impl Display) {
        if io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "{text}");
        }
    }

    /// Sends what is left, and returns how the run ended. A stream that stopped because its reader
    /// went away is no failure, but any other verdict stands whether or not it was read.
    pub fn finish(mut self, outcome: Outcome) -> Outcome {
        let flushed = unless_unread(self.stream.flush());
        if self.was_stream_cut { Ok(()) } else { outcome.and(flushed) }
    }

    fn watch<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| self.was_stream_cut |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// The fields of both are written as one object.
#[derive(Serialize)]
pub struct Merged<A, B> {
    #[serde(flatten)]
    pub first: A,
    #[serde(flatten)]
    pub second: B,
}

/// A list is written as it is made, since it may be larger than memory.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn unless_unread(written: io::Result<()>) -> Outcome {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.stream.write(bytes);
        self.watch(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.flush();
        self.watch(result)
    }
}

/// Runs `compute`, with a bar on stderr if that is a terminal and the wait is noticeable.
pub fn with_progress<T>(label: &str, compute: impl FnOnce(&Work) -> T) -> T {
    const TICKS: u64 = 1000;
    let work = &Work::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}");
            let bar = ProgressBar::new(TICKS)
                .with_style(style.expect("the template is valid"))
                .with_message(label.to_owned());
            let pause = Duration::from_millis(200);
            while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((work.progress() * TICKS as f32) as u64);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        compute(work)
    })
}
