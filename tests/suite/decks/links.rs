//! Which links become boards, and which never do.

use std::fs;

use super::{CHOMP, FIGURE, boards, launch, opened, write_deck};
use crate::support::folder::Folder;
use crate::support::pdf::page;

#[test]
fn each_way_of_linking_to_a_scenario_makes_a_board_in_the_links_place() {
    let folder = Folder::new();
    fs::create_dir(folder.path("boards")).unwrap();
    for name in ["five.ron", "boards/five.ron", "fünf Züge.ron"] {
        folder.holding(name, CHOMP);
    }
    let utf16: String = "fünf Züge.ron".encode_utf16().map(|unit| format!("{unit:04x}")).collect();
    let uri = |address: &str| format!("/S/URI/URI({address})");
    for action in [
        launch("boards/five.ron"),
        launch("boards/../five.ron"),
        launch("fünf Züge.ron"),
        format!("/S/Launch/F<</Type/Filespec/UF<feff{utf16}>>>"),
        uri("boards/five.ron"),
        uri("./five.ron"),
        uri("file:five.ron"),
        uri("run:five.ron"),
        uri("f%C3%BCnf%20Z%C3%BCge.ron"),
    ] {
        let (talk, warnings) = opened(&write_deck(&folder, &[page("").linked(FIGURE, &action)]));
        assert!(warnings.is_empty(), "{action}: {warnings:?}");
        let areas: Vec<_> = boards(&talk, 0).iter().map(|placed| placed.area).collect();
        assert_eq!(areas, [[0.5, 0.2, 1.0, 0.8]], "{action}");
    }
}

#[test]
fn any_other_file_is_named_in_a_warning_and_a_web_link_is_ignored() {
    let outer = Folder::new();
    fs::create_dir(outer.path("talk")).unwrap();
    let outside = outer.holding("outside.ron", CHOMP).replace('\\', "/");
    outer.holding("talk/talk.ron", "Talk(version: 2, slides: [])");
    outer.holding("talk/broken.ron", &CHOMP[..30]);
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut cases = vec![
        ("../outside.ron", "outside the PDF's folder"),
        ("%2E%2E/outside.ron", "outside the PDF's folder"),
        (&outside, "outside the PDF's folder"),
        ("film.mp4", "nothing is run"),
        ("talk.ron", "it is a talk"),
        ("broken.ron", "line 1"),
        ("missing.ron", "missing.ron"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, outer.path("talk/alias.ron")).unwrap();
        cases.push(("alias.ron", "outside the PDF's folder"));
    }
    let open = |action: &str| {
        let deck = write_deck(&outer, &[page("One"), page("Two").linked(FIGURE, action)]);
        fs::rename(deck, outer.path("talk/deck.pdf")).unwrap();
        let (talk, warnings) = opened(&outer.path("talk/deck.pdf"));
        assert!(boards(&talk, 1).is_empty(), "{action}");
        warnings.join("\n")
    };
    for (link, reason) in cases {
        let warning = open(&launch(link));
        assert!(warning.contains("on page 2 is not live") && warning.contains(reason), "{warning}");
    }
    assert_eq!(open("/S/URI/URI(https://example.org/five.ron)"), "");
}

#[test]
fn a_board_appears_with_its_figure_though_its_link_is_on_every_overlay() {
    let folder = Folder::new();
    folder.holding("five.ron", CHOMP);
    let hidden = page("Words").labelled("1").linked(FIGURE, &launch("five.ron"));
    let shown = hidden.clone().painted(FIGURE, "0 0 1");
    let (talk, _) = opened(&write_deck(&folder, &[hidden, shown.clone(), shown]));
    let overlays: Vec<_> = boards(&talk, 0).iter().map(|placed| placed.overlays).collect();
    assert_eq!(overlays, [Some((1, 2))]);
}
