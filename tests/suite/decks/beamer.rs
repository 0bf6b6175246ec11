//! Decks that Beamer has made, and ours as Poppler reads them.

use std::path::Path;

use egui::{Key, Modifiers};

use super::{CHOMP, FIGURE, boards, launch, opened, pages, write_deck};
use crate::support::command::printed;
use crate::support::folder::Folder;
use crate::support::pdf::page;
use crate::support::programs::{compiled, drawn_pdf, words_of_pages};
use crate::support::window::Window;

#[test]
fn the_shipped_example_opens_with_live_figures_and_notes() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/beamer");
    let source = std::fs::read_to_string(example.join("talk.tex")).unwrap();
    let (talk, warnings) = opened(&example.join("talk.pdf"));
    assert!(warnings.is_empty() && talk.problems().is_empty(), "{warnings:?}");
    assert_eq!(talk.slides.len(), source.matches(r"\begin{frame}").count());
    for file in std::fs::read_dir(example.join("boards")).unwrap() {
        let link = format!("boards/{}", file.unwrap().file_name().display());
        let mut placed = (0..talk.slides.len()).flat_map(|slide| boards(&talk, slide));
        assert!(
            link.ends_with(".pdf") || placed.any(|it| it.link.as_ref() == Some(&link)),
            "{link}"
        );
    }
    assert!(talk.slides.iter().any(|slide| !slide.pdf.as_ref().unwrap().notes.is_empty()));
}

#[test]
#[ignore = "needs pdflatex"]
fn the_line_from_the_export_dialog_makes_a_live_figure_in_beamer() {
    let folder = Folder::new();
    let mut window = Window::holding(CHOMP);
    window.chord(Modifiers::COMMAND, Key::E);
    window.click("PDF");
    window.click("Playable in my own PDF talk");
    window.click("Save as PDF…");
    window.enter("Path", &folder.name("my five.pdf"));
    window.click("Copy for LaTeX");
    let line = window.clipboard.clone();
    for options in ["", r"\setbeameroption{show notes on second screen=right}"] {
        compiled(
            &folder,
            &format!(
                r"\documentclass{{beamer}} {options} \begin{{document}}
                \begin{{frame}}{{First}} One \pause two \pause three \note{{Breathe}} \end{{frame}}
                \begin{{frame}}{{Second}} Look: \pause {line} \end{{frame}}
                \begin{{frame}}{{Third}} Thanks \end{{frame}} \end{{document}}"
            ),
        );
        let (talk, warnings) = opened(&folder.path("main.pdf"));
        assert_eq!((pages(&talk), warnings), (vec![vec![1, 2, 3], vec![4, 5], vec![6]], vec![]));
        let [placed] = boards(&talk, 1) else { panic!("there is not one board with {options}") };
        assert!(placed.board.game == window.setup() && placed.overlays == Some((1, 1)));
        // A link has a small margin.
        assert!((placed.rect().height() - 0.7).abs() < 0.04, "{:?}", placed.area);
    }
}

#[test]
#[ignore = "needs Poppler"]
fn an_exported_deck_keeps_its_pages_as_vectors_under_its_boards() {
    let folder = Folder::new();
    folder.holding("five.ron", CHOMP);
    let first = page("Still words").painted([0, 0, 100, 150], "1 0 0").painted(FIGURE, "0 0 1");
    write_deck(&folder, &[first.linked(FIGURE, &launch("five.ron"))]);
    printed(&["export", &folder.name("deck.pdf"), "--out", &folder.name("out.pdf")]);
    let exported = std::fs::read(folder.path("out.pdf")).unwrap();
    assert!(words_of_pages(&exported)[0].contains("Still words"));
    assert!(!String::from_utf8_lossy(&exported).replace(" /", "/").contains("/Subtype/Image"));
    let drawn = drawn_pdf(&exported, 1);
    assert_eq!(drawn.get_pixel(10, drawn.height() - 10).0, [255, 0, 0, 255]);
    let blue = drawn.pixels().filter(|pixel| pixel.0 == [0, 0, 255, 255]).count();
    assert!(blue < drawn.pixels().len() / 200, "the board does not cover its figure");
}
