//! The grid as a picture, and files that describe one badly.

use std::sync::Arc;

use monovariant::internal::document::Document;
use monovariant::internal::engine::wythoff::rules::golden_pairs;
use monovariant::internal::figure::{Cells, Colour, Frame, Moment, Palette, Purpose, Shape, Vec2};
use monovariant::internal::games::wythoff::board::{self, Board, Colouring, SolvedGrid};

use super::arbitrary::table;

fn cells_in(shapes: &[Shape]) -> Option<Cells> {
    shapes.iter().find_map(|shape| match shape {
        Shape::Cells(cells) => Some(cells.clone()),
        Shape::Group { shapes, .. } => cells_in(shapes),
        _ => None,
    })
}

/// Which texels have the colour of a P-position in a small frame, and the cells along each.
fn zeros_from_afar(rules: &str, size: &str, colouring: Colouring) -> (Vec<Vec<bool>>, usize) {
    let solved = Arc::new(SolvedGrid::new(rules.parse().unwrap(), table(rules, size)));
    let size = solved.table.size();
    let stage = Some(board::stage(size, 1));
    let frame =
        Frame::new(Vec2::new(200.0, 200.0), stage, None, Moment::at_rest(0), Purpose::Still);
    let mut figure = frame.figure();
    Board::new(size, Some(solved), colouring).draw(&mut figure, frame.lens());
    let cells = cells_in(&figure.shapes).unwrap();
    let window = cells.window(frame.page, 1.0, 2048).unwrap();
    let (colours, zero) = (cells.rgba(Palette::Light), Palette::Light.rgba(Colour::HIGHLIGHT));
    let is_zero =
        |row: &[u8]| row.iter().map(|&texel| colours[usize::from(texel)] == zero).collect();
    (cells.texels(&window).chunks(window.texels().columns).map(is_zero).collect(), window.stride)
}

#[test]
fn no_rare_p_position_is_lost_from_afar() {
    for colouring in [Colouring::Value, Colouring::Zeros, Colouring::Modulo(5)] {
        let (zeros, stride) = zeros_from_afar("N", "600", colouring);
        assert!(stride >= 4);
        for pair in golden_pairs().take_while(|pair| pair.n < 600) {
            assert!(
                zeros[pair.m / stride][pair.n / stride] && zeros[pair.n / stride][pair.m / stride]
            );
        }
        assert!(!zeros[300 / stride][300 / stride]);
    }
}

#[test]
fn common_p_positions_keep_their_share_from_afar() {
    // The value is (m + n) mod 3, and three cells share a texel's side.
    let (zeros, stride) = zeros_from_afar("{1,2}", "340", Colouring::Value);
    let zeros = zeros.concat();
    let share = zeros.iter().filter(|&&zero| zero).count() as f64 / zeros.len() as f64;
    assert!(stride == 3 && (share - 1.0 / 3.0).abs() < 0.02, "{stride}, {share}");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let heavy = format!("Piles(piles: [{}])", r#"(tokens: 100000, set: "N"),"#.repeat(11));
    for (tab, cause) in [
        (r#"Grid(rules: "{1,2,4,...}")"#, "arithmetic progression"),
        (r#"Grid(size: "9000x2")"#, "limit of 8192"),
        (r#"Grid(size: "4", cell: (4, 0))"#, "outside"),
        ("Grid(colouring: Modulo(0))", "modulus"),
        ("Play(start: (18446744073709551615, 1))", "limit of 8191"),
        ("Play(start: (5, 5), moves: [(4, 3)])", "no move leads from (5, 5) to (4, 3)"),
        (r#"Play(rules: "2N", start: (5, 5), moves: [(5, 4)])"#, "1 is not in S2"),
        ("Piles(piles: [])", "from 1 to 1000 piles"),
        (r#"Piles(piles: [(tokens: 3, set: "N")], moves: [(0, 1)])"#, "no pile 0"),
        (r#"Piles(piles: [(tokens: 3, set: "N")], moves: [(1, 4)])"#, "holds only 3"),
        (&heavy, "in all"),
    ] {
        let parsed = Document::parse(&format!("Scenario(version: 1, game: Wythoff({tab}))"));
        let message = parsed.err().unwrap_or_else(|| panic!("{tab} was accepted")).to_string();
        assert!(message.contains(cause), "{message}");
    }
}
