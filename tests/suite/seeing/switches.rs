//! What is hidden stays hidden, and the end of a game does not.

use egui::{Event, Key, MouseWheelUnit, TouchPhase, vec2};
use itertools::Itertools;
use monovariant::internal::document::{Document, gallery};
use monovariant::internal::figure::{Layer, Shape, Switches};
use monovariant::internal::games::Explorer;
use monovariant::internal::talk::{self, LiveSlide};

use super::{document, explorer, on_screen, shapes, window_on};
use crate::registry::texts;
use crate::support::window::Window;

fn presenting(board: &str) -> Window {
    let text = format!(r#"Talk(version: 1, slides: [(title: "A slide", show: Board({board}))])"#);
    let mut window = window_on(Document::parse(&text).unwrap());
    window.key(Key::F5);
    window
}

fn slide_words(window: &Window) -> String {
    texts(&window.app().running_talk().unwrap().live_slide().live("", None)).join(" | ")
}

#[test]
fn a_soldiers_jumps_have_no_prices_while_the_weights_are_hidden() {
    // A jump from x³ over x⁴ to x⁵ loses 2x⁴.
    for (hide, prices) in
        [("[]", vec!["free", "−0.292"]), ("[Number]", vec!["free", "wastes"]), ("[Marks]", vec![])]
    {
        let fields = format!(
            "game: Soldiers(Play(target: (0, 3), army: [(0, -1), (0, 0), (1, -1), (-1, 0), (1, 0)])), hide: {hide}"
        );
        let mut window = window_on(document(&fields));
        let mut found = Vec::new();
        for soldier in [(0.0, 1.0), (0.0, 0.0)] {
            window.click_board(soldier);
            found.extend(texts(&on_screen(&window)));
        }
        found.retain(|text| ["free", "wastes"].contains(&text.as_str()) || text.starts_with("−0."));
        assert!(prices.iter().all(|price| found.contains(&price.to_string())), "{hide}: {found:?}");
        assert_eq!(prices.is_empty(), found.is_empty());
    }
}

#[test]
fn no_example_names_its_monovariant_once_the_number_the_plot_and_the_marks_are_hidden() {
    let hidden = Switches::default().hiding([Layer::Number, Layer::Plot, Layer::Marks]);
    for example in gallery::examples() {
        let Document::Scenario(scenario) = &example.document else { continue };
        let mut explorer = Explorer::open(scenario.clone()).unwrap();
        let about = explorer.activity().about();
        let is_board = ["Play", "Spread", "Cases", "Sets"].contains(&about.tab);
        if !is_board || !["soldiers", "zombies"].iter().any(|game| example.path.starts_with(game)) {
            continue;
        }
        (explorer.switches, explorer.title, explorer.caption) =
            (hidden, "A board".into(), String::new());
        let last = explorer.activity().steps();
        for step in [0, 1.min(last), last / 2, last] {
            explorer.seek(step);
            let words =
                texts(&LiveSlide::new(&talk::slide_of(&explorer), &Default::default()).still(""))
                    .join(" ")
                    .to_lowercase();
            for secret in ["weigh", "sum", "perimeter", "edge", "waste", "needed", "$x"] {
                assert!(!words.contains(secret), "{:?} at {step}: {words}", example.path);
            }
        }
    }
}

#[test]
fn files_that_list_nothing_go_by_their_older_fields() {
    let hidden = |fields: &str| Vec::<Layer>::from(explorer(fields).switches);
    assert_eq!(hidden("game: Soldiers(Play(target: (0, 1)))"), [Layer::Marks]);
    assert_eq!(hidden("game: Soldiers(Play(target: (0, 1), weights: Powers))"), []);
    assert_eq!(hidden(r#"game: Zombies(Spread(size: "3x3", perimeter: Hidden))"#), [Layer::Marks]);
    assert_eq!(hidden(r#"game: Zombies(Spread(size: "3x3", challenge: 2))"#), [Layer::Marks]);
    assert_eq!(hidden(r#"game: Zombies(Spread(size: "3x3", challenge: 2, argument: true))"#), []);
    let window = presenting("game: Soldiers(Play(target: (0, 1))), bare: true");
    let all_but_furniture = [Layer::Number, Layer::Plot, Layer::Verdict, Layer::Marks];
    assert_eq!(Vec::from(window.explorer().switches), all_but_furniture);
}

#[test]
fn a_switch_is_saved_undone_and_carried_to_a_slide() {
    let mut window = Window::on("zombies/02-diagonal.ron");
    assert!(texts(&on_screen(&window)).contains(&"First zombies".to_owned()));
    window.click("What is shown");
    window.click("Axes and legend");
    window.click("Number");
    assert!(!window.shows("cells infected"));
    let words = texts(&on_screen(&window));
    assert!(!words.iter().any(|text| text == "First zombies" || text == "32"), "{words:?}");
    let hidden = [Layer::Number, Layer::Furniture];
    assert_eq!(Vec::from(window.save_and_reopen().explorer().switches), hidden);
    assert_eq!(
        Vec::from(monovariant::internal::document::Board::of(window.explorer()).switches()),
        hidden
    );
    window.undo();
    assert_eq!(window.readout(), "32");
}

#[test]
fn the_end_of_each_kind_of_game_is_announced_with_everything_hidden() {
    let games = [
        (r#"Chomp(Play(size: "1x2", moves: [(0, 1)]))"#, "Player 1 wins"),
        (r#"Rectangle(Play(size: "1x2", moves: [RightOf(0, 0)]))"#, "Player 1 wins"),
        ("Zeckendorf(Play(n: 2, moves: [Combine(1)]))", "Player 1 wins"),
        ("Zeckendorf(Graph(n: 2, moves: [Combine(1)]))", "Player 1 wins"),
        ("Wythoff(Play(start: (1, 1), moves: [(0, 0)]))", "Player 1 wins"),
        ("Soldiers(Play(target: (0, 1), jumps: [((0, -1), (0, 1))]))", "Target reached"),
        (
            "Soldiers(Play(target: (0, 2), army: [(0, 0), (0, -1)], jumps: [((0, -1), (0, 1))]))",
            "No soldier can jump",
        ),
        (r#"Zombies(Spread(size: "2x2", start: Diagonal))"#, "The zombies take the board"),
    ];
    let hide = "hide: [Number, Plot, Verdict, Marks, Furniture]";
    for (game, ending) in games {
        let mut window = window_on(document(&format!("game: {game}, step: 1, {hide}")));
        assert!(window.shows(ending), "{game}: {:?}", window.labels());
        window.click("Play again");
        assert!(window.explorer().step() == 0 && !window.shows(ending), "{game}");

        let mut window = presenting(&format!("game: {game}, from: 1, {hide}"));
        assert!(slide_words(&window).contains(ending), "{game}");
        window.click("Play again");
        assert!(!slide_words(&window).contains(ending), "{game}");
    }
}

#[test]
fn a_plot_waits_for_data_and_on_a_slide_stops_at_the_present() {
    let mut window = window_on(document("game: Soldiers(Play(target: (0, 2)))"));
    assert!(!window.shows("Plot: "));
    window.click_board((0.0, 1.0));
    window.click_board((0.0, -1.0));
    assert!(window.shows("Plot: Sum after each jump"));

    let mut window = presenting(r#"game: Zombies(Spread(size: "6x6", start: Diagonal)), from: 0"#);
    let mut dots = Vec::new();
    for _ in 0..3 {
        let slide = window.app().running_talk().unwrap().live_slide().still("");
        dots.push(
            shapes(slide)
                .iter()
                .filter(|it| matches!(it, Shape::Circle { radius: 2.6, .. }))
                .count(),
        );
        window.key(Key::ArrowRight);
    }
    assert_eq!(dots, [0, 2, 3]);
}

#[test]
fn an_enlarged_plot_zooms_and_reads_off_its_values() {
    let mut window = Window::on("zombies/02-diagonal.ron");
    window.click("Enlarge the plot");
    window.click("Infected cells");
    let plot = window.control("Plot: Infected cells").rect();
    assert!(plot.width() > 800.0);
    let mut reading_at = |share: f32, wheel: f32| {
        window.send(Event::PointerMoved(plot.lerp_inside(vec2(share, 0.5))));
        let (unit, phase, modifiers) =
            (MouseWheelUnit::Point, TouchPhase::Move, Default::default());
        window.send(Event::MouseWheel {
            unit,
            delta: vec2(0.0, wheel),
            phase,
            modifiers,
            source: egui::MouseWheelSource::Unknown,
        });
        window
            .labels()
            .into_iter()
            .filter(|label| label.starts_with("Generation: "))
            .dedup()
            .join("")
    };
    assert_eq!(reading_at(0.99, 0.0), "Generation: 7\nInfected: 64");
    reading_at(0.02, 700.0);
    assert_eq!(reading_at(0.99, 0.0), "Generation: 0\nInfected: 8");
    window.click("Back to the board");
    assert!(window.shows("Enlarge the plot") && !window.shows("Back to the board"));
}

#[test]
fn an_examples_caption_goes_with_its_marks() {
    let mut window = Window::on("zombies/02-diagonal.ron");
    window.click("What is shown");
    window.click("Axes and legend");
    assert!(window.explorer().caption.contains("perimeter"));
    window.click("Perimeter");
    assert_eq!(
        (&*window.explorer().title, &*window.explorer().caption),
        ("The diagonal takes the board", "")
    );
}
