//! A Beamer deck of 300 pages in the real app at 1920×1080, beside Poppler's `pdftoppm`.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use egui::Key;
use monovariant::internal::document::{self, Document};

use crate::frames::{REFRESH, Window, key};
use crate::measure::{measure, verdict};

const PAGES: usize = 300;
/// A speaker who hurries through overlays presses about this often.
const PRESS: Duration = Duration::from_millis(250);

/// A hundred frames have three overlays each, with words, formulas and a drawing of 200 shapes.
const SOURCE: &str = r"\documentclass[aspectratio=169]{beamer}
\usetheme{Madrid} \usepackage{lmodern,tikz}
\begin{document} \foreach \n in {1,...,100} {
\begin{frame}{Frame \n}
  \begin{theorem} No army of $\n$ soldiers has $\sum_{k \ge 0} (2k+1) x^{k+5} > 1$. \end{theorem}
  \pause \begin{itemize} \item Each jump trades $x^{\n} + x$ for less. \pause \item So it falls. \end{itemize}
  \tikz[scale=0.5] \foreach \x in {1,...,25} \foreach \y in {1,...,8}
    \filldraw[fill=blue!\n] (\x, \y) circle (0.4);
\end{frame} } \end{document}";

fn succeeds(folder: &Path, program: &str, arguments: &[&str]) -> bool {
    let run = Command::new(program).args(arguments).current_dir(folder).output();
    run.is_ok_and(|run| run.status.success())
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, deck) = (folder.path(), folder.path().join("deck.pdf"));
    std::fs::write(folder.join("deck.tex"), SOURCE).unwrap();
    let poppler = |last: usize| {
        let size = ["-scale-to-x", "1920", "-scale-to-y", "1080"];
        succeeds(folder, "pdftoppm", &[&size[..], &["-l", &last.to_string(), "deck.pdf"]].concat())
    };
    if !(succeeds(folder, "pdflatex", &["-interaction=batchmode", "deck.tex"]) && poppler(1)) {
        return println!("  skipped: it needs pdflatex with Beamer, and pdftoppm");
    }
    let beside = |ours: Duration, theirs: Duration| {
        format!("{ours:.2?}, {:.2}× pdftoppm's {theirs:.2?}", ours.div_duration_f64(theirs))
    };

    let (mut window, start) = (Window::new(), Instant::now());
    window.app.open_file(deck.clone());
    while window.app.document().is_none() {
        window.frame(Vec::new());
    }
    window.frame(key(Key::F5));
    window.frame(Vec::new());
    while window.app.is_computing() {
        std::thread::sleep(REFRESH.saturating_sub(window.frame(Vec::new())));
    }
    let first = start.elapsed();
    let (times, met) = (beside(first, measure(|| poppler(1)).time), first.as_secs() < 1);
    println!("  from opening to the first page: {times} (target 1 s, {})", verdict(met));

    let waits = (1..PAGES).filter(|_| {
        let pressed = Instant::now();
        while pressed.elapsed() < PRESS {
            std::thread::sleep(REFRESH.saturating_sub(window.frame(Vec::new())));
        }
        window.frame(key(Key::PageDown));
        window.app.is_computing()
    });
    let waits = waits.count();
    println!("  presses that waited for their page: {waits} (target 0, {})", verdict(waits == 0));

    let Document::Talk(talk) = document::load(&deck).unwrap().document else { unreachable!() };
    let pdf = &talk.preamble.decks[0].pdf;
    assert_eq!((pdf.page_count(), talk.slides.len()), (PAGES, 100));
    let ours = measure(|| (0..30).all(|index| pdf.page(index).pixels([1920, 1080]).is_some()));
    println!("  drawing 30 pages: {}", beside(ours.time, measure(|| poppler(30)).time));
}
