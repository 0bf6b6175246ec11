//! What zombie scenario files may hold, and what their figures and exports show.

use monovariant::internal::document::Document;
use monovariant::internal::figure::{Cells, Shape, Vec2};
use monovariant::internal::games::Explorer;

fn parse(game: &str) -> Result<Document, String> {
    let text = format!("Scenario(\nversion: 1,\ngame: Zombies({game}),\n)");
    Document::parse(&text).map_err(|fault| fault.to_string())
}

fn open(game: &str) -> Explorer {
    let Ok(Document::Scenario(scenario)) = parse(game) else { panic!("{game} was refused") };
    Explorer::open(scenario).unwrap()
}

fn block(shapes: Vec<Shape>) -> Option<Cells> {
    shapes.into_iter().find_map(|shape| match shape {
        Shape::Cells(cells) => Some(cells),
        Shape::Group { shapes, .. } => block(shapes),
        _ => None,
    })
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
fn a_lone_zombie_shows_on_a_large_board() {
    let figure =
        open(r#"Spread(size: "1000", infected: [(501, 333)])"#).still(Vec2::new(200.0, 200.0));
    let cells = block(figure.shapes).unwrap();
    let window = cells.window(cells.rect, 1.0, 2048).unwrap();
    let texels = cells.texels(&window);
    let marked: Vec<usize> = (0..texels.len()).filter(|&at| texels[at] != texels[0]).collect();
    assert_eq!(marked, [501 / window.stride * window.texels().columns + 333 / window.stride]);
}

/// The texels of a board drawn far too small for its cells, and how many make a row.
fn from_afar(explorer: &Explorer) -> (Vec<u8>, usize) {
    let cells = block(explorer.still(Vec2::new(200.0, 200.0)).shapes).unwrap();
    let window = cells.window(cells.rect, 1.0, 2048).unwrap();
    (cells.texels(&window), window.texels().columns)
}

#[test]
fn a_thinly_infected_board_looks_mostly_healthy_from_afar() {
    let (texels, _) = from_afar(&open(r#"Spread(size: "1000", start: Random(density: 0.02))"#));
    let healthy = texels.iter().filter(|&&texel| texel == 0).count();
    assert!((texels.len() * 4 / 5..texels.len()).contains(&healthy));
}

#[test]
fn a_large_patch_is_edged_from_afar_unless_the_perimeter_is_hidden_or_nil() {
    for (fields, is_edged) in [("", true), ("perimeter: Hidden", false), ("topology: Torus", false)]
    {
        let (texels, width) =
            from_afar(&open(&format!(r#"Spread(size: "600", start: Full, {fields})"#)));
        let inside = texels[width * (width / 2) + width / 2];
        let edge = texels.iter().filter(|&&texel| texel != inside).count();
        assert_eq!(edge, if is_edged { 4 * (width - 1) } else { 0 }, "{fields}");
    }
}
