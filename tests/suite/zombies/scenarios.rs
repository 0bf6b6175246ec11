//! What zombie scenario files may hold, and what their exports show.

use monovariant::internal::document::Document;
use monovariant::internal::games::Explorer;

fn parse(game: &str) -> Result<Document, String> {
    let text = format!("Scenario(\nversion: 1,\ngame: Zombies({game}),\n)");
    Document::parse(&text).map_err(|fault| fault.to_string())
}

fn open(game: &str) -> Explorer {
    let Ok(Document::Scenario(scenario)) = parse(game) else { panic!("{game} was refused") };
    Explorer::open(scenario).unwrap()
}

#[test]
fn unsound_setups_are_refused_with_their_cause() {
    for (game, cause) in [
        (r#"Spread(size: "8193")"#, "8192"),
        ("Spread(size: \"3\",\ninfected: [(0, 3)])", "line 4: (0, 3) is off the 3×3 board"),
        (r#"Spread(size: "3", infected: [(1, 1)], healthy: [(1, 1)])"#, "infected too"),
        (r#"Spread(size: "3", start: Random(density: NaN))"#, "from 0 to 1"),
        (r#"Spread(size: "3", start: Random(densty: 0.1))"#, "densty"),
        (r#"Spread(size: "3", start: Pattern("O?"))"#, "in the pattern"),
        (r#"Spread(size: "3", threshold: 0)"#, "1, 2, 3 or 4"),
        (r#"Spread(size: "3", challenge: 10)"#, "from 1 to 9"),
        (r#"Spread(size: "513x512", pace: Cell)"#, "262,144"),
        ("Chance(sizes: [])", "board sizes"),
        ("Chance(points: 99999999999)", "densities"),
        ("Sets(n: 8)", "1 to 7"),
    ] {
        let message = parse(game).err().unwrap_or_default();
        assert!(message.contains(cause), "{game}: {message}");
    }
    assert!(parse(r#"Spread(size: "8192", start: Random(density: 1))"#).is_ok());
    assert!(parse(r#"Spread(size: "512", pace: Cell)"#).is_ok());
}

#[test]
fn a_pattern_is_cropped_painted_and_exported_at_its_step() {
    let mut explorer = open(
        r#"Spread(size: "2x9", start: Pattern("o7b5o$bo$20o!"), healthy: [(0, 8)], infected: [(1, 8)])"#,
    );
    let exported = |explorer: &Explorer| {
        let mut text = Vec::new();
        (explorer.activity().attachments(explorer.step())[1].write)(&mut text, &Default::default())
            .unwrap();
        String::from_utf8(text).unwrap()
    };
    assert!(exported(&explorer).ends_with("\nO........\n.O......O\n"));
    explorer.seek(1);
    assert!(exported(&explorer).ends_with("\nOO.......\nOO......O\n"));
}

#[test]
fn the_count_and_the_perimeter_never_share_an_axis() {
    let explorer = open(r#"Spread(size: "6", infected: [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)])"#);
    let charts = explorer.activity().charts(4, Default::default());
    let [perimeter, infected] = &charts[..] else { panic!("{charts:?}") };
    // Five zombies on a diagonal fill a 5×5 square.
    for (chart, last, guide) in [(perimeter, 20.0, 24.0), (infected, 25.0, 36.0)] {
        let ends: Vec<f64> = chart.series.iter().map(|it| it.points.last().unwrap().y).collect();
        let guides: Vec<f64> = chart.guides.iter().map(|guide| guide.value).collect();
        assert_eq!((ends, guides), (vec![last], vec![guide]));
    }
}
