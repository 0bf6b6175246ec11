//! What the speaker added stays with its page when the PDF is compiled again.

use monovariant::internal::document::deck::Reload;
use monovariant::internal::document::{PlacedBoard, Slide, Talk};

use super::{CHOMP, FIGURE, boards, launch, opened, pages, write_deck};
use crate::support::folder::Folder;
use crate::support::pdf::{Page, page};

const INTRO: &str = "A question about soldiers";
const PROOF: &str = "The golden ratio weighs every square";
const END: &str = "Thank you all for coming";

/// Opens three pages, of which the second has the speaker's board, notes and a slide after it.
fn prepared(folder: &Folder) -> Talk {
    folder.holding("five.ron", CHOMP);
    let linked = page(INTRO).linked(FIGURE, &launch("five.ron"));
    let (mut talk, _) = opened(&write_deck(folder, &[linked, page(PROOF), page(END)]));
    let own = PlacedBoard::new(boards(&talk, 0)[0].board.clone(), 0);
    talk.slides[1].pdf.as_mut().unwrap().boards.push(own);
    talk.slides[1].notes = "Go slowly".into();
    talk.slides.insert(2, Slide { title: "Mine".into(), ..Slide::default() });
    talk
}

fn recompile(talk: &mut Talk, folder: &Folder, pages: &[Page]) -> String {
    let reload = Reload::new(&talk.preamble.decks[0].pdf, &write_deck(folder, pages)).unwrap();
    reload.apply(talk).unwrap().message
}

#[test]
fn boards_notes_and_slides_follow_their_page() {
    let reworded = "The golden ratio now weighs every square";
    for (words, expected, kept_at) in [
        (vec!["A new first page", INTRO, PROOF, END], vec![1, 2, 3, 0, 4], 2),
        (vec![PROOF, END], vec![1, 0, 2], 0),
        (vec![INTRO, END, PROOF], vec![1, 2, 3, 0], 2),
        (vec![INTRO, "Zombies in between", reworded, END], vec![1, 2, 3, 0, 4], 2),
        (vec![INTRO, PROOF, "Zombies in between", END], vec![1, 2, 0, 3, 4], 1),
    ] {
        let folder = Folder::new();
        let mut talk = prepared(&folder);
        recompile(&mut talk, &folder, &words.iter().map(|words| page(words)).collect::<Vec<_>>());
        let firsts: Vec<usize> = pages(&talk).iter().map(|it| it.iter().sum()).collect();
        assert_eq!(firsts, expected, "{words:?}");
        assert_eq!((boards(&talk, kept_at).len(), &*talk.slides[kept_at].notes), (1, "Go slowly"));
        assert_eq!(talk.slides[kept_at + 1].title, "Mine");
    }
}

#[test]
fn a_frame_that_gains_overlays_is_still_the_same_frame() {
    let folder = Folder::new();
    let mut talk = prepared(&folder);
    let new = [(INTRO, "1"), ("The golden ratio", "2"), (PROOF, "2"), (END, "3")];
    recompile(&mut talk, &folder, &new.map(|(words, label)| page(words).labelled(label)));
    assert_eq!(pages(&talk), [vec![1], vec![2, 3], vec![], vec![4]]);
    assert_eq!(boards(&talk, 1).len(), 1);
}

#[test]
fn what_stood_on_a_page_that_has_gone_is_kept_as_a_skipped_slide() {
    let folder = Folder::new();
    let mut talk = prepared(&folder);
    let board = boards(&talk, 1)[0].board.clone();
    let message = recompile(&mut talk, &folder, &[page(INTRO), page(END)]);
    assert!(message.contains("1 skipped slide"), "{message}");
    assert_eq!(pages(&talk), [vec![1], vec![], vec![], vec![2]]);
    let kept = &talk.slides[1];
    assert!(kept.skipped && kept.notes == "Go slowly" && kept.board(0) == Some(&board));
}

#[test]
fn a_linked_board_follows_its_file_and_outlives_it() {
    let folder = Folder::new();
    let mut talk = prepared(&folder);
    let first = boards(&talk, 0)[0].board.clone();
    let same = [page(INTRO).linked(FIGURE, &launch("five.ron")), page(PROOF), page(END)];
    folder.holding("five.ron", &CHOMP.replace("3x3", "4x4"));
    recompile(&mut talk, &folder, &same);
    assert!(boards(&talk, 0)[0].board != first && boards(&talk, 1)[0].board == first);
    let before = talk.clone();
    std::fs::remove_file(folder.path("five.ron")).unwrap();
    recompile(&mut talk, &folder, &same);
    assert!(talk == before);
}
