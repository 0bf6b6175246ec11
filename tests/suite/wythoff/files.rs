//! Files that describe a grid or a game badly.

use monovariant::internal::document::Document;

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
