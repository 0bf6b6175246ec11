//! RLE and plaintext, as Golly and people write them.

use std::io::Write;

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::zombies::board::Board;
use monovariant::internal::engine::zombies::rules::{Cell, Rules, Topology};
use monovariant::internal::games::zombies::pattern::{Format, Note, Pattern};
use proptest::prelude::*;

use super::textbook::{any_game, rules};
use crate::support::seeded::cases;

pub const DIAGONAL: &str =
    "#CXRLE Pos=-2,-2\nx = 5, y = 5, rule = B234/S01234V:P5,5\no$bo$2bo$3bo$4bo!\n";

pub fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

fn read(text: &str) -> Pattern {
    Pattern::read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn board(rows: usize, columns: usize, cells: &[Cell]) -> Board {
    Board::with(Size::new(rows, columns), cells.iter().copied()).unwrap()
}

#[test]
fn every_spelling_of_the_diagonal_reads_alike() {
    let cells = "o$bo$2bo$3bo$4bo";
    let headers = [
        "",
        "x = 0, y = 0",
        "x = 2, y = 3, rule = B234/S01234V",
        "x=5,y=5,rule=b234/s01234v:p5",
        "X = 5 , Y = 5 , Rule = S01234/B234V : P 5, 5",
        "x = 0, y = 0, rule = 01234/234V:P5,5",
        "x = 5, y = 5, rule = B234/S01234V,",
        "x = 5, y = 5, rule = b432/43210v:P5,5, the diagonal",
        "x = 5, y = 5, rule = B234/S01234V:P0,0",
        "#really a comment\n#rB234/S01234V",
        "x\u{a0}=\u{a0}5,\ty = 5,",
        "\u{feff}#N Diagonal\n\n#C x = 9!\n#CXRLE Pos=-2,-2 Gen=12\nx = 5, y = 5, rule = B234S01234V:P5,5",
        "#CXRLE Pos=40,-7\nx = 5, y = 5",
    ];
    let others = [
        format!("{cells}! and x = 3 words\nmore"),
        "x = 5, y = 5\nx$by$2bo$3bp$4bx!".to_owned(),
        "A$.A$2.A$3.A$4.A!".to_owned(),
        "o4b$bo3b$\n#C between\n2bo $3b\no$ 4bo!".to_owned(),
        "O\n.O\n..O\n...O\n....O".to_owned(),
        "\n!Name: x = 3\n!\n*....\n.*...  \n! between\n..o..\n...O.\n....*\n\n\n".to_owned(),
    ];
    for text in headers.map(|header| format!("{header}\n{cells}!\n")).into_iter().chain(others) {
        for ending in ["\n", "\r\n", "\r"] {
            let Pattern { board, rules, notes, .. } = read(&text.replace('\n', ending));
            let diagonal = Board::diagonal(Size::square(5)).unwrap();
            assert_eq!((board, rules, notes), (diagonal, Rules::default(), vec![]), "{text:?}");
        }
    }
}

#[test]
fn the_pattern_is_placed_as_golly_places_it() {
    let rule = "rule = B234/S01234V:P7,4";
    assert_eq!(read(&format!("x = 2, y = 1, {rule}\n2o!")).board, board(4, 7, &[(2, 2), (2, 3)]));
    let placed = read(&format!("#CXRLE Pos=-3,-2\nx = 2, y = 4, {rule}\no3$bo!"));
    assert_eq!(placed.board, board(4, 7, &[(0, 0), (3, 1)]));
    assert_eq!(read("x = 6, y = 3\nbo!").board, board(3, 6, &[(0, 1)]));
    assert_eq!(read("x = 0, y = 0, rule = B234/S01234V:P30\n!").board, board(30, 30, &[]));
    assert_eq!(read("!\n\n.O\n\nO").board, board(4, 2, &[(1, 1), (3, 0)]));
}

#[test]
fn a_pattern_whose_size_is_unknown_or_too_large_goes_at_the_top_left() {
    for extent in ["x = 8, y = 8", "x = 4, y = 5", "x = 0, y = 0", "x = 2, y = 0"] {
        let pattern = read(&format!("{extent}, rule = B234/S01234V:P4,4\no$bo!"));
        assert_eq!((pattern.board, pattern.notes), (board(4, 4, &[(0, 0), (1, 1)]), vec![]));
    }
}

#[test]
fn what_the_header_says_in_vain_gets_a_note() {
    let late = read("#N Late\n#CXRLE Pos=1,1\nx = 1, y = 1, rule = B234/S01234V:P3,3\no!");
    assert_eq!((late.board, late.notes), (board(3, 3, &[(1, 1)]), vec![Note::LatePosition]));
    for fields in ["skip = 2, rule = B34/S01234V:T4,2", "rule = B34/S01234V:T4,2, skip = 2"] {
        let pattern = read(&format!("x = 1, y = 1, {fields}\no!"));
        assert_eq!(pattern.notes, [Note::UnknownField("skip".into())]);
        assert_eq!(pattern.rules, rules(3, Topology::Torus));
        assert_eq!(pattern.board, board(2, 4, &[(1, 2)]));
    }
}

#[test]
fn a_pattern_cut_anywhere_is_refused_or_says_so() {
    let cells_start = DIAGONAL.find("o$").unwrap();
    for end in 0..DIAGONAL.find('!').unwrap() + 1 {
        match Pattern::read(&DIAGONAL[..end]) {
            Ok(pattern) => assert!(pattern.notes.contains(&Note::Unclosed), "at byte {end}"),
            Err(error) => assert!(end < cells_start, "at byte {end}: {error}"),
        }
    }
    assert_eq!(read("x = 3, y = 3\no$bo$2").board, board(3, 3, &[(0, 0), (1, 1)]));
}

#[test]
fn cells_off_the_board_are_dropped_with_a_note() {
    let pattern = read("#CXRLE Pos=-2,-2\nx = 4, y = 4, rule = B234/S01234V:P2,2\n4o$4o2$900000o!");
    assert_eq!(pattern.board, board(2, 2, &[(0, 0), (0, 1)]));
    assert_eq!(pattern.notes, [Note::Dropped(900_006)]);
}

#[test]
fn other_rules_and_grids_load_as_cells_with_a_note() {
    let under = |rule: &str| read(&format!("x = 2, y = 1, rule = {rule}\n2o!"));
    assert_eq!(under("B3/S23").notes, [Note::OtherRule("B3/S23".into())]);
    assert_eq!(under("B234/S01234").notes, [Note::OtherRule("B234/S01234".into())]);
    for rule in ["B24/S01234V", "B234/S1234V", "B234/B01234V", "234/01234V", "B0234/S01234V"] {
        assert_eq!(under(rule).notes, [Note::OtherRule(rule.into())]);
    }
    for grid in ["P0,5", "T5+1,5", "K5*,5", "S5", "é"] {
        let pattern = under(&format!("B234/S01234V:{grid}"));
        assert_eq!(pattern.notes, [Note::OtherTopology(grid.into())]);
        assert_eq!(pattern.board, board(1, 2, &[(0, 0), (0, 1)]));
    }
    let torus = under("B34/S01234V:T6,4");
    assert_eq!((torus.rules, torus.notes), (rules(3, Topology::Torus), vec![]));
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (text, cause) in [
        (" \n", "no pattern"),
        ("#C only a comment", "no pattern"),
        ("#Life 1.05\n#P 0 0\n.*\n", "Life 1.05"),
        ("#Life 1.06\n0 0\n", "Life 1.06"),
        ("[M2] (golly 3.3)\n", "macrocell"),
        ("x = 2, y = 1\nAB!", "line 2, column 2: “B” is a further cell state"),
        ("x = 2, y = 1\npA!", "further cell state"),
        ("o$?!", "line 1, column 3"),
        ("!Name\n.O\n.X", "line 3, column 2"),
        ("x = five, y = 5\no!", "line 1"),
        ("x = 2, y = 2, rule = B234/S01234V:P2,2 o$bo!", "line 1"),
        ("O\n O\n  O", "line 3 is indented"),
        ("#CXRLE Pos=1\no!", "Pos=-2,-2"),
        ("Dear Bob", "line 1, column 1: 'D' is not a cell"),
        ("toy box", "line 1, column 1: 't' is not a cell"),
        ("8193o!", "8192"),
        ("x = 1, y = 1, rule = B234/S01234V:P9000,2\no!", "8192"),
        ("x = 4000000000, y = 4000000000\no!", "8192"),
        ("99999999999999999999999o!", "too long"),
    ] {
        let message = Pattern::read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
    assert_eq!(read("8192o!").board.infected(), 8192);
}

#[test]
fn we_write_the_position_the_rule_and_the_board() {
    let diagonal = Board::diagonal(Size::square(5)).unwrap();
    assert_eq!(Format::Rle.write(&diagonal, Rules::default()), DIAGONAL);
    let plain = Format::Plaintext.write(&board(2, 3, &[(0, 1)]), Rules::default());
    assert_eq!(plain, "!Rule: B234/S01234V:P3,2\n.O.\n...\n");
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn what_we_write_reads_back((board, rules) in any_game()) {
        for format in Format::ALL {
            let text = format.write(&board, rules);
            prop_assert!(text.lines().all(|line| line.len() <= 70));
            let expected = Pattern { board: board.clone(), rules, notes: vec![] };
            prop_assert_eq!(read(&text), expected);
        }
    }

    #[test]
    fn mangled_text_is_refused_or_gives_a_board_that_can_be_saved(
        cuts in prop::collection::vec((0..70usize, 0..6usize, "[-0-9obA$!#=,:PTxé\n ]{0,5}|9{12,25}"), 1..4),
    ) {
        let mut text: Vec<char> = DIAGONAL.chars().collect();
        for (at, length, insert) in cuts {
            text.splice(at.min(text.len())..(at + length).min(text.len()), insert.chars());
        }
        match Pattern::read(&String::from_iter(text)) {
            Ok(Pattern { board, rules, .. }) => {
                prop_assert_eq!(read(&Format::Rle.write(&board, rules)).board, board);
            }
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
