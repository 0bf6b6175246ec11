//! Tables as CSV and as tabulars.

use itertools::Itertools;
use monovariant::internal::document::Document;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::sets::MoveSet;
use monovariant::internal::export;
use monovariant::internal::figure::{Datum, Table};
use proptest::prelude::*;

use super::written_text;
use crate::support::seeded::cases;
use crate::support::{command, source};

fn csv(table: &Table) -> String {
    written_text(|out| export::csv(table, &Work::default(), out))
}

fn tabular(table: &Table) -> String {
    written_text(|out| export::tabular(table, out))
}

fn fields(csv: &str) -> Vec<String> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.into_deserialize::<Vec<String>>().flat_map(Result::unwrap).collect()
}

fn alone(datum: Datum) -> Table {
    Table::of_rows("", ["a"], vec![vec![datum]])
}

fn tables(fields: &str) -> Vec<Table> {
    let file = format!("Scenario(version: 1, {fields})");
    let Document::Scenario(scenario) = Document::parse(&file).unwrap() else { panic!() };
    source::of_scenario(scenario).tables()
}

fn awkward() -> Table {
    let text = |text: &str| Datum::Text(text.to_owned());
    let rows = vec![
        vec![text("=1+1"), Datum::Whole(-3)],
        vec![text("[a], \"b\" & $c$"), Datum::Real(-0.25)],
        vec![text(" @x"), Datum::Real(2.5e-30)],
        vec![text("-1"), Datum::Empty],
    ];
    Table::of_rows("Awkward", ["+name", "$x_1$"], rows)
}

#[test]
fn csv_keeps_text_from_running_and_numbers_as_numbers() {
    assert_eq!(
        written_text(|out| export::csv(&awkward(), &Work::default(), out)),
        "'+name,x_1\n'=1+1,-3\n\"[a], \"\"b\"\" & $c$\",-0.25\n' @x,2.5e-30\n'-1,\n"
    );
}

#[test]
fn a_tabular_sets_headings_as_tex_and_data_as_text() {
    let tex = written_text(|out| export::tabular(&awkward(), out));
    let expected = r"\begin{tabular}{l|r}
+name & $x_{1}$ \\ \hline
=1+1 & $-3$ \\
{[a], {''}b{''} \& {\char36}c{\char36}} & $-0.25$ \\
 @x & $2.5000\times10^{-30}$ \\
-1 &  \\
\end{tabular}";
    assert!(tex.contains(expected), "{tex}");
}

#[test]
fn a_tabular_past_its_limit_is_refused_before_any_row_is_made() {
    for (columns, rows, limit) in [(1, 1001, "1,000 rows"), (21, 1000, "20,000 cells")] {
        let table = Table::new("", vec!["n"; columns], rows, |_| unreachable!());
        let message = export::tabular(&table, &mut Vec::new()).unwrap_err().to_string();
        assert!(message.contains(limit) && message.contains("CSV"), "{message}");
    }
    let largest = Table::new("", ["n"; 20], 1000, |row| vec![row.into(); 20]);
    assert_eq!(written_text(|out| export::tabular(&largest, out)).matches(r"999 \\").count(), 1);
}

#[test]
fn csv_spells_signs_in_ascii_and_nothing_that_a_spreadsheet_would_change() {
    for (datum, field) in [
        (Datum::formula("−3 + 2φ"), "(-3 + 2phi)"),
        (Datum::formula("−3"), "-3"),
        (Datum::formula("(1 − 4x²)/2"), "(1 - 4x^2)/2"),
        (Datum::formula("5 + 2×2 + 1"), "5 + 2*2 + 1"),
        (Datum::formula("1 + 1 → 2"), "1 + 1 -> 2"),
        (Datum::formula("(0, −2)"), "(0, -2)"),
        (Datum::formula("(1,200)"), "(1, 200)"),
        (Datum::formula("(3)"), "3"),
        (
            Datum::Prose(r"On 8×8, $\lfloor n\varphi \rfloor \ge 2$".into()),
            "On 8x8, floor( n phi ) >= 2",
        ),
        (Datum::Prose("1 − 1.2 × 10⁻¹⁷".into()), "1 - 1.2 x 10^-17"),
        (Datum::Text("−1 or “less”".into()), "'-1 or \"less\""),
    ] {
        assert_eq!(fields(&csv(&alone(datum))), ["a", field]);
    }
}

#[test]
fn csv_keeps_words_in_any_alphabet_and_then_marks_its_encoding() {
    for words in ["Größe", "講演", "Το παιχνίδι"] {
        assert_eq!(csv(&alone(Datum::Prose(words.into()))), format!("\u{feff}a\n{words}\n"));
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_text_in_a_csv_starts_a_formula(text in r"[-−–+=@ $\\{}^_a1φ≤⇒±⁻]{1,8}") {
        for datum in [Datum::Text(text.clone()), Datum::Prose(text)] {
            let field = fields(&csv(&alone(datum))).remove(1);
            prop_assert!(!field.trim().starts_with(['=', '+', '-', '@']), "{field}");
        }
    }
}

#[test]
fn every_shipped_table_has_plain_values() {
    for (name, scenario) in crate::registry::scenarios() {
        for table in source::of_scenario(scenario).tables() {
            let start = Table { length: table.length.min(40), ..table };
            let fields = fields(&csv(&start));
            assert!(!fields[..start.columns.len()].contains(&String::new()), "{name}: {fields:?}");
            for field in fields {
                let has_command = field.split('\\').skip(1).any(|rest| !rest.starts_with(' '));
                let is_grouped = field.contains(',')
                    && field.chars().all(|c| c.is_ascii_digit() || "(,)".contains(c));
                // A caption may name someone such as Guerrero-García.
                let has_sign = field.chars().any(|c| !c.is_ascii() && !('Ø'..='ž').contains(&c));
                let is_plain = !has_sign && !field.contains('$') && !field.starts_with('\'');
                assert!(is_plain && !has_command && !is_grouped, "{name}: {field}");
            }
        }
    }
}

#[test]
fn a_summary_has_its_large_number_as_a_number() {
    // The P-positions make a chequerboard.
    let grid = r#"game: Wythoff(Grid(rules: "({1},{1},{})", size: "100"))"#;
    let summary = csv(tables(grid).last().unwrap());
    assert!(summary.contains("\nP-positions in 100x100,5000\n"), "{summary}");

    // One soldier, 30 steps from the target, weighs the golden ratio to the power −30.
    let army = "game: Soldiers(Play(target: (0, 30), army: [(0, 0)]))";
    let summary = fields(&csv(tables(army).last().unwrap()));
    let (_, sum) = summary.iter().tuple_windows().find(|(it, _)| it.starts_with("Sum")).unwrap();
    assert!((sum.parse::<f64>().unwrap() * 1_860_498.0 - 1.0).abs() < 1e-5, "{sum}");
}

#[test]
fn a_set_is_tex_in_a_tabular_and_reads_back_from_csv() {
    let piles = r#"[(set: "1..8", tokens: 3), (set: "{1} ∪ 3N", tokens: 4)]"#;
    let table = tables(&format!("game: Wythoff(Piles(piles: {piles}))")).remove(0);
    let tex = tabular(&table).replace(' ', "");
    assert!(tex.contains(r"&$\{1,\ldots,8\}$&") && tex.contains(r"\cup3\mathbb{N}$&"), "{tex}");

    let set = |text: &str| text.parse::<MoveSet>().unwrap();
    let exported = fields(&csv(&table));
    assert_eq!([set(&exported[6]), set(&exported[11])], [set("1..8"), set("{1} ∪ 3N")]);
    let swept = command::printed(&["wythoff", "sweep", "--up-to", "1", "--s1", "{1} ∪ 3N"]);
    assert!(swept.is_ascii());
    assert_eq!(set(&fields(swept.lines().nth(1).unwrap())[1]), set("{1} ∪ 3N"));
}

#[test]
fn a_tabular_says_when_it_will_not_suit_a_page() {
    let notes = |columns, rows| {
        let table = Table::new("", vec!["n"; columns], rows, move |row| vec![row.into(); columns]);
        export::tabular(&table, &mut Vec::new()).unwrap().concat()
    };
    assert_eq!(notes(20, 20), "");
    assert!(notes(60, 20).contains("wider") && notes(2, 60).contains("taller"));
}
