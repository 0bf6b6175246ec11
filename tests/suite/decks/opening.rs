//! A PDF becomes slides, or is refused with the reason.

use monovariant::internal::document::{self, Aspect, Document};
use monovariant::internal::pdf::PdfFile;

use super::{opened, pages, write_deck};
use crate::support::command::json;
use crate::support::folder::Folder;
use crate::support::pdf::{file_of, page, pdf};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

#[test]
fn neighbouring_pages_with_one_label_are_one_slide() {
    let folder = Folder::new();
    let labelled = ["1", "2", "2", "2", "3", "2"].map(|label| page("Words").labelled(label));
    let (talk, warnings) = opened(&write_deck(&folder, &labelled));
    assert_eq!(pages(&talk), [vec![1], vec![2, 3, 4], vec![5], vec![6]]);
    assert!(warnings.is_empty() && talk.title == "deck");
    assert!(talk.preamble.aspect == Aspect::Standard);

    let (talk, _) = opened(&write_deck(&folder, &vec![page("Words").wide(533); 2]));
    assert_eq!(pages(&talk), [[1], [2]]);
    assert!(talk.preamble.aspect == Aspect::Wide);
}

#[test]
fn a_page_is_drawn_at_the_size_asked_for_with_sharp_edges() {
    let file = PdfFile::new(pdf(&[page("").painted([100, 0, 400, 150], "1 0 0")])).unwrap();
    let drawn = file.page(0).pixels([2000, 1500]).unwrap();
    let at = |x, y| drawn.get_pixel(x, y).0;
    assert_eq!([at(500, 750), at(1999, 1499)], [RED; 2]);
    assert_eq!([at(499, 750), at(500, 749)], [[255; 4]; 2]);
}

#[test]
fn the_right_half_of_a_double_page_is_the_speakers_alone() {
    let halves = page("").wide(800).painted([0, 0, 400, 300], "1 0 0");
    let file = PdfFile::new(pdf(&[halves.painted([400, 0, 800, 300], "0 0 1")])).unwrap();
    let (slide, notes) = (file.page(0), file.page(0).notes().unwrap());
    assert_eq!(slide.shape(), 4.0 / 3.0);
    assert!(slide.pixels([40, 30]).unwrap().pixels().all(|pixel| pixel.0 == RED));
    assert!(notes.pixels([40, 30]).unwrap().pixels().all(|pixel| pixel.0 == BLUE));
    // A cinema's 21:9 is one slide.
    assert!(PdfFile::new(pdf(&[page("").wide(700)])).unwrap().page(0).notes().is_none());
}

#[test]
fn pdfpcs_notes_are_kept_and_its_hidden_pages_left_out() {
    let folder = Folder::new();
    let path = write_deck(&folder, &["1", "1", "1", "2", "3"].map(|it| page("").labelled(it)));
    let notes = r#"{"pdfpcFormat": 2, "duration": 20, "pages": [
        {"idx": 0, "label": "1", "overlay": 0, "note": "Say **hello**"},
        {"idx": 1, "label": "1", "overlay": 1, "hidden": true},
        {"idx": 2, "label": "1", "overlay": 2, "note": "Wait", "other": 1},
        {"idx": 3, "label": "2", "overlay": 0, "hidden": true},
        {"idx": 99, "note": "There is no such page"}]}"#;
    for text in [notes.to_owned(), format!("\u{feff}{}", notes.replace('\n', "\r\n"))] {
        folder.holding("deck.pdfpc", &text);
        let (talk, warnings) = opened(&path);
        assert_eq!((pages(&talk), warnings), (vec![vec![1, 3], vec![4], vec![5]], vec![]));
        assert_eq!(talk.slides[0].pdf.as_ref().unwrap().notes, "Say **hello**\n\nWait");
        assert!(talk.slides.iter().map(|slide| slide.skipped).eq([false, true, false]));
    }
    folder.holding("deck.pdfpc", "[notes]\n### 1\nHello");
    let (talk, warnings) = opened(&path);
    assert!(talk.slides.len() == 3 && warnings[0].contains("not pdfpc's JSON"), "{warnings:?}");
}

#[test]
fn a_pdf_that_cannot_be_shown_is_refused_with_the_reason() {
    let whole = pdf(&[page("One"), page("Two")]);
    let catalogue = "<</Type/Catalog/Pages 2 0 R>>".to_owned();
    let tree = |kids: &str| format!("<</Type/Pages/Count 1/Kids[{kids}]>>");
    let key = "ab".repeat(32);
    let locked = file_of(
        &[
            catalogue.clone(),
            tree("3 0 R"),
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 300]>>".into(),
            format!("<</Filter/Standard/V 1/R 2/O<{key}>/U<{key}>/P -4>>"),
        ],
        "/Encrypt 4 0 R/ID[<01><01>]",
    );
    let folder = Folder::new();
    let refusal = || document::load(&folder.path("deck.pdf")).err().unwrap().to_string();
    for (bytes, reason) in [
        (Vec::new(), "the file is empty"),
        (b"Slides".to_vec(), "this is not a PDF"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (b"%PDF-1.5\nnonsense\n%%EOF".to_vec(), "damaged"),
        (file_of(&[catalogue.clone(), tree("")], ""), "damaged"),
        (file_of(&[catalogue, tree("2 0 R")], ""), "damaged"),
        (locked, "encrypted"),
        (pdf(&vec![page(""); 1001]), "1,001 slides, which is past the limit of 1,000"),
        (pdf(&vec![page("").labelled("1"); 5001]), "past the limit of 5,000"),
    ] {
        std::fs::write(folder.path("deck.pdf"), bytes).unwrap();
        assert!(refusal().contains(reason), "{reason}: {}", refusal());
    }
    std::fs::File::create(folder.path("deck.pdf")).unwrap().set_len(150_000_001).unwrap();
    assert!(refusal().contains("150 MB"), "{}", refusal());
}

#[test]
fn check_names_a_page_that_cannot_be_drawn_and_the_rest_still_export() {
    let folder = Folder::new();
    write_deck(&folder, &[page("One"), page("Two").damaged(), page("Three")]);
    let report = json(&["check", &folder.name("deck.pdf")]);
    assert!(report["files"][0]["warnings"].to_string().contains("Page 2 of the PDF"), "{report}");
    let report = json(&["export", &folder.name("deck.pdf"), "--out", &folder.name("out.pdf")]);
    assert_eq!(report["pages"], 3);
}

#[test]
fn a_saved_deck_needs_no_other_file() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    folder.holding("five.ron", super::CHOMP);
    let linked = page("One").linked(super::FIGURE, &super::launch("five.ron"));
    let (talk, _) = opened(&write_deck(&folder, &[linked, page("Two")]));
    Document::Talk(talk.clone()).save(&elsewhere.path("talk.ron")).unwrap();
    assert!(
        !std::fs::read_to_string(elsewhere.path("talk.ron")).unwrap().contains(&folder.name(""))
    );
    drop(folder);
    let (again, warnings) = opened(&elsewhere.path("talk.ron"));
    assert!(warnings.is_empty() && again.slides == talk.slides);
    assert_eq!(again.preamble.decks[0].pdf.bytes(), talk.preamble.decks[0].pdf.bytes());
}
