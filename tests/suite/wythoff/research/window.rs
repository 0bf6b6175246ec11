use monovariant::internal::document::Document;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::rules::Position;
use monovariant::internal::explorer::Activity;
use monovariant::internal::figure::{Point, Shape, Vec2};
use monovariant::internal::games::{Explorer, Setup, wythoff};

use super::{by_definition, rules, set};
use crate::support::command::printed;
use crate::support::window::Window;

const STUDENT: &str = "({1,2,4},{1,4},{1})";

fn tab(window: &Window) -> wythoff::Setup {
    match window.setup() {
        Setup::Wythoff(setup) => setup,
        _ => panic!("another game is open"),
    }
}

fn activity(window: &Window) -> &dyn Activity {
    window.explorer().activity()
}

fn listed(window: &Window) -> Vec<String> {
    window
        .labels()
        .iter()
        .filter_map(|label| Some(format!("({}", label.strip_prefix("Open (")?)))
        .collect()
}

#[test]
fn a_student_finds_the_first_break_then_compares_and_sweeps() {
    let mut window = Window::on("wythoff/03-periods.ron");
    window.enter("All three", STUDENT);
    assert!(window.verdict().contains("Further down, row 13"), "{}", window.verdict());
    window.click("Show row 13");
    assert!(window.verdict().contains("and is the first to differ"), "{}", window.verdict());
    assert_eq!((window.explorer().step(), window.readout().as_str()), (13, "5"));

    window.click("Open in Corollary");
    assert!(window.verdict().contains("$g(13, 0) = 1$ and $g(13, 5) = 3$"));

    window.click("Open in Compare");
    let wythoff::Setup::Compare(compared) = tab(&window) else { panic!("not comparing") };
    assert_eq!(compared.left, rules(STUDENT));
    let [left, right] = [&compared.left, &compared.right].map(|rules| by_definition(rules, 16, 20));
    let first = itertools::iproduct!(0..16, 0..20).find(|&(m, n)| left[m][n] != right[m][n]);
    assert_eq!(window.readout(), Position::from(first.unwrap()).to_string());

    window.click("Open in Sweep");
    assert_eq!(window.readout(), "31");
    window.choose("Show", "Corollary misleads");
    window.click(&format!("Open {}", rules(STUDENT)));
    assert!(matches!(tab(&window), wythoff::Setup::Grid(grid) if grid.rules == rules(STUDENT)));
}

#[test]
fn a_triple_typed_for_one_set_gives_all_three() {
    let mut window = Window::on("wythoff/01-classic.ron");
    for (field, typed, wanted) in [
        ("S1", STUDENT, STUDENT),
        ("S3", "(2N | {1})", "({1,2,4},{1,4},2N | {1})"),
        ("S2", "{1,2},{3},{4}", "({1,2},{3},{4})"),
        ("S1", r"$S_1=S_2=\{7\}$", "({7},{7},{4})"),
        ("S3", "S1={1}, S2={2}, S3={5}", "({1},{2},{5})"),
    ] {
        window.enter(field, typed);
        assert!(matches!(tab(&window), wythoff::Setup::Grid(grid) if grid.rules == rules(wanted)));
    }
    assert_eq!(window.explorer().heading(), "The grid of Grundy values");
    window.enter("S2", "({1},{2})");
    assert!(window.shows("one set or three"));
    window.enter("S1", "S3 = {9}");
    assert!(window.shows("S3 stands in the place of S1"));
}

fn words(window: &Window) -> Vec<String> {
    let figure = window.explorer().still(Vec2::new(640.0, 330.0));
    let words = figure.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text.text.clone()),
        _ => None,
    });
    words.collect()
}

#[test]
fn a_sweeps_figure_names_the_equivalent_set_and_repeats_no_column() {
    let words = words(&Window::on("wythoff/29-sweep-equivalent.ron"));
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    assert!(has("$S_1$") && has("Equivalent to") && !has("$S_2$"), "{words:?}");
}

#[test]
fn a_clicked_row_shows_its_period_and_exports_as_a_b_file() {
    let mut window = Window::on("wythoff/26-additive-periods.ron");
    window.click_board((2.5, 4.5));
    assert_eq!(window.readout(), "12");
    window.click_board((2.5, 3.5));
    let mut file = Vec::new();
    let (write, work) = (activity(&window).attachments(3).remove(0).write, Work::default());
    write(&mut file, &work).unwrap();
    work.cancel();
    assert!(write(&mut Vec::new(), &work).is_err(), "a cancelled export goes on");
    let text = String::from_utf8(file).unwrap();
    assert!(text.lines().skip(1).take(5).eq(["0 3", "1 4", "2 5", "3 6", "4 2"]));
    assert_eq!(window.save_and_reopen().readout(), "6");
}

/// The errata give g(13, 0) ≠ g(13, 5) as the first break in this pattern.
#[test]
fn the_sentence_is_about_the_selected_row() {
    let text = format!(r#"Scenario(version: 1, game: Wythoff(Periods(rules: "{STUDENT}")))"#);
    let Ok(Document::Scenario(scenario)) = Document::parse(&text) else { panic!("{text}") };
    let explorer = Explorer::open(scenario).unwrap();
    for m in [0, 7, 13, 15] {
        let sentence = explorer.activity().verdict(m, Default::default()).unwrap().text;
        assert!(sentence.starts_with(&format!("Row {m} has ")), "{sentence}");
        assert_eq!(sentence.contains("and is the first to differ"), m == 13, "{sentence}");
    }
}

#[test]
fn the_corollary_shows_the_papers_test_and_then_the_sound_one() {
    let mut window = Window::on("wythoff/20-corollary-counterexample.ron");
    assert_eq!(window.readout(), "No");
    window.key(egui::Key::ArrowLeft);
    assert_eq!(window.readout(), "Passes");
    window.enter("S3", "N");
    assert!(window.verdict().contains("S3 is not finite"));
    window.undo();
    assert_eq!(window.save_and_reopen().readout(), "Passes");
}

#[test]
fn clicking_a_move_changes_the_second_set() {
    let mut window = Window::on("wythoff/22-equivalent-sets.ron");
    assert_eq!(window.readout(), "Yes");
    let page = window.explorer().shown_frame().unwrap().page;
    let figure = window.explorer().still(Vec2::new(page.width(), page.height()));
    let lowest_eight = figure.shapes.iter().rev().find_map(|shape| match shape {
        Shape::Text(text) if text.text == "8" => Some(text.at),
        _ => None::<Point>,
    });
    window.click_at(window.page_to_screen(lowest_eight.unwrap()));
    assert!(
        matches!(tab(&window), wythoff::Setup::Equivalence(setup) if setup.right == set("{1,2,3,5,8}"))
    );
    assert!(window.verdict().contains("at $n = 8$ the values are 0 and 4"));
    window.enter("S′", "{1,2,3,40000}");
    assert!(window.save_and_reopen().verdict().contains("at $n = 40000$"));
}

#[test]
fn the_papers_pairs_part_where_the_errata_say() {
    assert_eq!(Window::on("wythoff/24-tables-2.ron").readout(), "(3, 4)");
    let mut window = Window::on("wythoff/25-tables-3.ron");
    assert_eq!(window.readout(), "(3, 6)");
    assert!(window.verdict().contains("proved equivalent"));
    window.click("5 in S2′");
    assert_eq!(window.save_and_reopen().readout(), "None");
}

#[test]
fn a_sweep_sorts_both_ways_and_keeps_its_order_when_saved() {
    let mut window = Window::on("wythoff/29-sweep-equivalent.ron");
    window.choose("Show", "Every triple");
    window.enter("Moves up to", "3");
    window.click("Sort by Largest");
    let largest = |window: &Window| -> Vec<u16> {
        let largest = |text: &String| {
            by_definition(&rules(text), 32, 300).concat().into_iter().max().unwrap()
        };
        listed(window).iter().map(largest).collect()
    };
    let falling = largest(&window);
    assert!(falling.len() == 8 && falling.is_sorted_by(|a, b| a >= b), "{falling:?}");
    window.click("Sort by Largest");
    assert!(largest(&window.save_and_reopen()).iter().eq(falling.iter().rev()));
}

#[test]
fn a_sweep_streams_what_the_command_line_writes() {
    let mut window = Window::on("wythoff/29-sweep-equivalent.ron");
    let path = window.folder.path().join("found.csv");
    window.click("Stream to CSV…");
    window.enter("Path", path.to_str().unwrap());
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        printed(&["wythoff", "sweep", "--up-to", "6", "--same"])
    );
}

#[test]
fn a_family_too_large_to_hold_waits_for_a_file() {
    let mut window = Window::on("wythoff/29-sweep-equivalent.ron");
    window.enter("S2", "N");
    assert!(window.shows("S2 must be finite"));
    window.enter("S2", "any");
    window.enter("Moves up to", "1");
    window.click("More");
    window.click("One subset for all that range");
    window.enter("Moves up to", "16");
    assert!(window.verdict().contains("Stream to CSV"));
    assert_eq!(window.readout(), "0");
}
