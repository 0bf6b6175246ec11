//! Scenario files: the shipped games, the extremes of each tab, and what is refused.

use monovariant::internal::document::{self, Document};
use monovariant::internal::figure::{Datum, Vec2};
use monovariant::internal::games::Explorer;
use monovariant::internal::typeset;

use crate::registry::texts;
use crate::support::window::shipped;

fn text(game: &str) -> String {
    format!("Scenario(version: 1, game: Zeckendorf({game}))")
}

fn open(document: Document) -> Explorer {
    let Document::Scenario(scenario) = document else { panic!("not a scenario") };
    Explorer::open(scenario).unwrap()
}

#[test]
fn the_two_games_of_ten_pass_through_the_published_positions() {
    let common = "A0000 81000 62000 70100 51100 50010 31010 12010";
    for (name, end, winner) in [
        ("01-nine-moves", "01110 01001", "Player 1 wins"),
        ("05-ten-moves", "20110 01110 01001", "Player 2 wins"),
    ] {
        let path = shipped(&format!("zeckendorf/{name}.ron"));
        let explorer = open(document::load(&path).unwrap().document);
        let table = &explorer.tables()[0];
        let count = |datum: &Datum| match datum {
            Datum::Whole(count) => format!("{count:X}"),
            other => panic!("{other:?} is no count"),
        };
        let rows = (0..table.length).map(|row| (table.row)(row)[2..].iter().map(count).collect());
        assert_eq!(rows.collect::<Vec<String>>().join(" "), format!("{common} {end}"));
        assert!(
            explorer
                .activity()
                .verdict(table.length - 1, Default::default())
                .unwrap()
                .text
                .starts_with(winner)
        );
    }
}

#[test]
fn the_smallest_and_largest_setups_draw() {
    for game in [
        "Play(n: 1)",
        "Play(n: 5000, k: 16, direction: Reversed, moves: [Combine(12)])",
        "Play(n: 5000, players: (hints: true), moves: [Combine(1)])",
        "Graph(n: 1, routes: true)",
        "Graph(n: 30, k: 2, direction: Reversed)",
        "Winners(n: 1)",
        "Lengths(plot: Range, n: 1)",
        "Lengths(plot: Sample, n: 1000, games: 1)",
        "Lengths(plot: Exact, n: 1)",
        "Lengths(plot: Distance, n: 3)",
        r#"Decompose(number: "0")"#,
        r#"Decompose(number: "10^10000 - 1")"#,
        "Decompose(show: Sequence, terms: 1)",
        "Decompose(show: Sequence, terms: 11)",
        r#"Decompose(show: Sum, sum: "1")"#,
        r#"Decompose(show: Sum, sum: "200×F58", order: Largest)"#,
        r#"Decompose(show: Sum, sum: "200×F58", order: Smallest)"#,
        r#"Signature(signature: "1000", number: "0", search_to: 0)"#,
        r#"Signature(signature: "1, 2", number: "10^9999")"#,
    ] {
        let mut explorer = open(Document::parse(&text(game)).unwrap());
        for step in [0, explorer.activity().steps()] {
            explorer.seek(step);
            let words = texts(&explorer.still(Vec2::new(480.0, 330.0)));
            assert!(!words.is_empty(), "{game}");
            assert!(words.iter().all(|words| typeset::problems(words).is_empty()), "{game}");
            assert!(explorer.activity().readout(step, Default::default()).is_some(), "{game}");
            let verdict =
                explorer.activity().verdict(step, Default::default()).map(|verdict| verdict.text);
            assert!(typeset::problems(&verdict.unwrap_or_default()).is_empty(), "{game}");
        }
        for table in explorer.tables().iter().filter(|table| table.length > 0) {
            assert_eq!((table.row)(table.length - 1).len(), table.columns.len(), "{game}");
        }
    }
}

#[test]
fn bad_files_name_their_fault() {
    for (game, cause) in [
        ("Play(n: 0)", "from 1 to 5000"),
        ("Play(n: 5001)", "from 1 to 5000"),
        ("Play(n: 9, k: 17)", "k must be from 1 to 16"),
        ("Play(n: 9, players: (seats: [Person]))", "2 to 8 seats"),
        ("Play(n: 9, moves: [Combine(1), Split(2)])", "move 2 is illegal: 2 + 2 → 1 + 3 needs"),
        ("Play(n: 9, moves: [Split(1)])", "no Split(1)"),
        ("Graph(n: 31)", "from 1 to 30"),
        ("Winners(n: 301)", "from 1 to 300"),
        ("Winners(n: 9, players: 9)", "from 2 to 8 players"),
        ("Lengths(plot: Exact, n: 161)", "from 1 to 160"),
        ("Lengths(plot: Sample, n: 9, games: 0)", "games"),
        ("Decompose(terms: 12)", "from 1 to 11 terms"),
        (r#"Decompose(number: "10^10000")"#, "10,000 digits"),
        (r#"Decompose(sum: "5 + 4")"#, "4 is not one of the Fibonacci"),
        (r#"Signature(signature: "0, 1", number: "5")"#, "first and last"),
    ] {
        let message = Document::parse(&text(game)).err().expect(game).to_string();
        assert!(message.contains(cause), "{game}: {message}");
    }
}
