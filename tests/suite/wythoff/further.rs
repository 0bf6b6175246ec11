//! Further moves, misère play and outcomes.

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::rays::Rays;
use monovariant::internal::engine::wythoff::rules::{Position, Rules};
use monovariant::internal::engine::wythoff::table::{Entries, Method, Table, textbook};
use monovariant::internal::games::{Setup, wythoff};
use proptest::prelude::*;
use serde_json::json;

use super::definition::{self, ANY, FINITE, any_rules};
use crate::support::command::{json, printed, refusal};
use crate::support::folder::Folder;
use crate::support::seeded::cases;
use crate::support::window::Window;

fn rows_of(table: &Table) -> Vec<Vec<u16>> {
    (0..table.size().rows).map(|m| table.row(m).collect()).collect()
}

fn outcomes(rules: &Rules, size: Size) -> Table {
    Work::to_the_end(|work| Table::of(Entries::Outcomes, rules, size, work))
}

fn assert_all_follow_the_definition(rules: &Rules, size: Size, threads: usize) {
    let expected = definition::values(rules, size.rows, size.columns);
    assert!(rows_of(&textbook(rules, size, &Work::default()).unwrap()) == expected, "{rules}");
    for method in [Method::Masks, Method::Lines, Method::Layers, Method::Chains] {
        let table = Table::compute_by(method, threads, rules, size);
        assert!(table.is_none_or(|it| rows_of(&it) == expected), "{method:?}, {rules} at {size}");
    }
    let zeros = itertools::iproduct!(0..size.rows, 0..size.columns);
    let zeros: Vec<_> = zeros.filter(|&(m, n)| expected[m][n] == 0).map(Position::from).collect();
    let outcomes = outcomes(rules, size);
    assert!(outcomes.zeros().eq(zeros.iter().copied()), "outcomes of {rules} at {size}");
    assert_eq!(outcomes.summary().zeros, zeros.len());
    for (m, row) in expected.iter().enumerate() {
        assert!(outcomes.row(m).eq(row.iter().map(|&value| value.min(1))));
        assert_eq!(outcomes.get(m, size.columns - 1), Some(row[size.columns - 1].min(1)));
    }
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn every_method_follows_the_definition(
        rules in prop_oneof![any_rules(ANY, 3), any_rules(FINITE, 7), any_rules(ANY, 80)],
        rows in 1..150usize,
        columns in 1..150usize,
        threads in 1..4usize,
    ) {
        assert_all_follow_the_definition(&rules, Size::new(rows, columns), threads);
    }

    #[test]
    fn the_legal_moves_are_those_of_the_definition(rules in any_rules(ANY, 3), m in 0..14usize, n in 0..14usize) {
        let (at, moves) = (Position::new(m, n), definition::moves(&rules, m + 1, n + 1));
        let listed: Vec<_> = rules.moves(at).map(|(_, to)| to).collect();
        for (a, b) in itertools::iproduct!(0..=m, 0..=n) {
            let (to, is_legal) = (Position::new(m - a, n - b), moves.contains(&(a, b)));
            prop_assert_eq!(rules.check_move(at, to).is_ok(), is_legal);
            prop_assert_eq!(listed.iter().filter(|&&it| it == to).count(), usize::from(is_legal));
        }
        prop_assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
    }
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn also_across_several_slabs(rules in any_rules(FINITE, 70), long in 520..1200usize) {
        assert_all_follow_the_definition(&rules, Size::new(long, 130), 2);
        assert_all_follow_the_definition(&rules, Size::new(130, long), 2);
    }
}

#[test]
fn chains_hold_values_past_one_group_of_words() {
    let (rules, size) = ("N also (1,2)N".parse().unwrap(), Size::new(11, 4400));
    let chains = Table::compute_by(Method::Chains, 1, &rules, size).unwrap();
    assert!(chains == textbook(&rules, size, &Work::default()).unwrap());
}

#[test]
fn large_classic_outcomes_are_wythoffs_pairs() {
    let side = 9000;
    let pairs = (0..side).map(|s| ((s as f64 * std::f64::consts::GOLDEN_RATIO) as usize, s));
    let pairs =
        pairs.flat_map(|(m, s)| [(m, m + s), (m + s, m)]).filter(|it| it.0.max(it.1) < side);
    let expected: std::collections::BTreeSet<_> = pairs.map(Position::from).collect();
    assert!(outcomes(&Rules::classic(), Size::square(side)).zeros().eq(expected));
}

#[test]
fn the_neighbouring_games_have_their_known_values() {
    let games: [(&[&str], _, _, _); 5] = [
        (&["N", "--also", "(1,2), (2,1)"], 75422, 39, Some([8, 13])),
        (&["N", "--also", "(1,2)N", "--also", "(2,1)N"], 77484, 38, Some([8, 14])),
        (&["N", "--also", "(0,1)+(1,1)N, (1,0)+(1,1)N"], 95883, 29, Some([7, 17])),
        (&["N", "--misere"], 75119, 38, Some([2, 2])),
        (&["{}", "--also", "(1,3), (4,2), (2,0)"], 2253, 883, None),
    ];
    for (rules, sum, zeros, losing) in games {
        let run =
            |start: &[&str]| json(&[&["wythoff"], start, rules, &["--size", "40x60"]].concat());
        let (table, outcomes) = (run(&["table", "--summary"]), run(&["outcomes"]));
        assert_eq!([&table["sum"], &table["zeros"], &outcomes["count"]], [sum, zeros, zeros]);
        assert!(
            losing.is_none_or(|at| outcomes["positions"].as_array().unwrap().contains(&json!(at)))
        );
    }
    let moves = json(&["wythoff", "moves", "N", "2", "5", "--also", "(1,2), (2,1)"]);
    assert_eq!(moves["winning_moves"], json!([[1, 3]]));
    assert_eq!(moves["rules"], "(N, N, N) also (1,2), (2,1)");
}

#[test]
fn further_moves_read_as_people_type_them() {
    let clean: Rays = "(1,2), (2,1)N, (0,1)+(1,1)2N".parse().unwrap();
    for typed in [
        "(1, 2) (2,1)ℕ; (0,1) + (1,1) even.",
        r"$\{(1,2), (2,1)\cdot\mathbb{N}, (0,1)+(1,1)\{2,4,6,\ldots\}\}$",
        "（１，２）∪ (2,1)*N ∪ (0,1)+(1,1)2N, (1,2)",
    ] {
        assert_eq!(typed.parse(), Ok(clean.clone()), "{typed}");
    }
    assert_eq!("N ALSO (1,2), Misere".parse::<Rules>(), "(N,N,N) also (1,2) misère".parse());
    let too_many = (1..300).map(|n| format!("(1,{n})")).collect::<Vec<_>>().join(" ");
    for (typed, cause) in [
        ("(0,0)", "(0,0) is not a move"),
        ("(1,1)+(0,0)N", "(0,0) is not a move"),
        ("(1,-2)", "negative"),
        ("(-1,2)", "negative"),
        ("1,2", "starts with a pair"),
        ("(1,2), 3", "starts with a pair"),
        ("(1,2,3)", "starts with a pair"),
        ("(1,2)+", "starts with a pair"),
        ("(1,2)M", "not a known set"),
        ("(1,2000000)", "limit is 1000000"),
        ("(1,2){1..600000}, (2,1)N-{600000}", "at most 1000000 multiples"),
        (&too_many, "at most 256"),
    ] {
        assert!(refusal(&["wythoff", "table", "N", "--also", typed]).contains(cause), "{typed}");
    }
    assert!(refusal(&["wythoff", "outcomes", "N", "--size", "32769"]).contains("limit of 32768"));
}

#[test]
fn a_figure_its_data_and_its_scenario_come_straight_from_rules() {
    let folder = Folder::new();
    let write = |command: &[&str], name: &str| {
        json(&[&["wythoff"], command, &["--out", &folder.name(name)]].concat());
        std::fs::read(folder.path(name)).unwrap()
    };
    assert!(write(&["table", "N", "--misere"], "a.png").starts_with(b"\x89PNG"));
    assert_eq!(
        write(&["outcomes", "N", "--size", "3"], "b.csv"),
        b"m,n,n/m\n0,0,\n1,2,2\n2,1,0.5\n"
    );
    assert!(write(&["periods", "{1,2}", "--outcomes"], "c.svg").starts_with(b"<"));
    write(&["outcomes", "N", "--also", "(1,2)N", "--size", "20000"], "d.ron");
    assert_eq!(json(&["check", &folder.name("d.ron")])["sound"], true);
    assert!(refusal(&["wythoff", "table", "N", "--out", &folder.name("e.doc")]).contains(".png"));
    let periods = printed(&["wythoff", "periods", "{2,4,7}", "--rows", "1", "--outcomes", "--csv"]);
    assert!(periods.lines().nth(1).unwrap().starts_with("0,4,3,0,true,"));
}

fn grid(window: &Window) -> wythoff::grid::Setup {
    let Setup::Wythoff(wythoff::Setup::Grid(setup)) = window.setup() else { panic!("no grid") };
    setup
}

#[test]
fn moves_are_clicked_on_the_diagram_and_saved() {
    let mut window = Window::on("wythoff/01-classic.ron");
    window.click("Further moves and misère");
    window.click("Move (1, 2)");
    window.click("Move (2, 1)");
    window.click("Outcomes");
    window.enter("Size", "40x60");
    assert_eq!(window.readout(), "39");
    window.click("Move (2, 1)");
    let [first, second] =
        ["Move (2, 3)", "Move (3, 4)"].map(|it| window.control(it).rect().center());
    window.drag(first, second);
    window.click("Misère: whoever cannot move wins");
    assert_eq!(grid(&window).rules, "N also (1,2), (1,2)+(1,1)N misère".parse().unwrap());
    assert_eq!(grid(&window.save_and_reopen()), grid(&window));
}

#[test]
fn in_misere_play_the_last_move_loses() {
    let game = |moves: &str| {
        Window::holding(&format!(
            r#"Scenario(version: 2, game: Wythoff(Play(rules: "N misère", start: (1, 3), moves: [{moves}])))"#
        ))
    };
    assert!(game("(1, 0), (0, 0)").verdict().starts_with("Player 1 wins"));
    let mut window = game("");
    window.click_board((3.5, 0.5));
    window.until(|window| window.explorer().step() == 2);
    window.click_board((0.5, 0.5));
    assert!(window.verdict().starts_with("Player 2 (computer) wins"), "{}", window.verdict());
}

#[test]
fn whole_rules_can_be_typed_a_letter_at_a_time_in_the_field_of_one_set() {
    let (mut window, typed) =
        (Window::on("wythoff/01-classic.ron"), "({1},{2},{3}) also (1,2) misere");
    window.type_in("S1", "(");
    typed.chars().skip(1).for_each(|letter| window.send(egui::Event::Text(letter.to_string())));
    assert_eq!(grid(&window).rules, typed.parse().unwrap());
    window.key(egui::Key::Enter);
    assert_eq!(window.control("S1").value().as_deref(), Some("{1}"));
}
