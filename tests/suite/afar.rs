//! Boards that have more cells than pixels.

use itertools::{Itertools, iproduct};
use monovariant::internal::document::Document;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::rules::golden_pairs;
use monovariant::internal::figure::{CellWindow, Cells, Dots, Palette, Shape, Vec2, cell_extent};
use monovariant::internal::games::Explorer;

/// A dot this near the edge has cells on one side only, so even a plain pattern gives it a tinge.
const MARGIN: usize = 2;

/// The last block of cells that a tab draws.
fn cells_of(game: &str) -> Cells {
    fn last(shapes: Vec<Shape>) -> Option<Cells> {
        shapes.into_iter().rev().find_map(|shape| match shape {
            Shape::Cells(cells) => Some(cells),
            Shape::Group { shapes, .. } => last(shapes),
            _ => None,
        })
    }
    let document = Document::parse(&format!("Scenario(version: 1, game: {game})")).unwrap();
    let Document::Scenario(scenario) = document else { panic!("{game} is not a scenario") };
    last(Explorer::open(scenario).unwrap().still(Vec2::new(600.0, 400.0)).shapes).unwrap()
}

fn grid(rules: &str, side: usize, colouring: &str) -> Cells {
    cells_of(&format!(r#"Wythoff(Grid(rules: "{rules}", size: "{side}", colouring: {colouring}))"#))
}

struct Seen(Dots);

impl Seen {
    /// Draws a square board `side` dots wide.
    fn at(side: usize, cells: &Cells) -> Self {
        let window = CellWindow { area: cell_extent(cells.size), dots: Size::square(side) };
        Self(Work::to_the_end(|work| cells.rasterise(&window, Palette::Light, work)))
    }

    fn dot(&self, (row, column): (usize, usize)) -> [f64; 3] {
        let [red, green, blue, _] = self.0.colours[row * self.0.size.columns + column];
        [red, green, blue].map(f64::from)
    }

    fn inside(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let line = MARGIN..self.0.size.rows - MARGIN;
        iproduct!(line.clone(), line)
    }

    fn mean(&self, places: impl Iterator<Item = (usize, usize)>) -> [f64; 3] {
        let dots = places.map(|at| self.dot(at)).collect_vec();
        [0, 1, 2]
            .map(|channel| dots.iter().map(|dot| dot[channel]).sum::<f64>() / dots.len() as f64)
    }
}

/// The largest difference in any channel, out of 255.
fn distance(one: [f64; 3], other: [f64; 3]) -> f64 {
    one.iter().zip(other).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

#[test]
fn a_periodic_grid_is_its_mean_tone_at_every_zoom() {
    // The value is (m + n) mod 3.
    for colouring in ["Zeros", "Value", "Modulo(2)"] {
        let cells = grid("{1,2}", 500, colouring);
        let tone = Seen::at(500, &cells).mean((0..3).map(|n| (0, n)));
        for side in (20..=333).step_by(7).chain([125, 166, 167, 250, 333]) {
            let seen = Seen::at(side, &cells);
            let worst = seen.inside().map(|at| distance(seen.dot(at), tone)).fold(0.0, f64::max);
            assert!(worst <= 4.0, "{colouring} at {side} dots is out by {worst}");
        }
    }
}

#[test]
fn a_pattern_of_rare_p_positions_is_even_too() {
    // One cell in eight is a P-position, which is few enough to be strengthened.
    let cells =
        cells_of(r#"Wythoff(Grid(rules: "(1..7,1..7,{})", size: "800", colouring: Zeros))"#);
    for side in [50, 99, 100, 101, 133, 199] {
        let seen = Seen::at(side, &cells);
        let tone = seen.mean(seen.inside());
        let worst = seen.inside().map(|at| distance(seen.dot(at), tone)).fold(0.0, f64::max);
        assert!(worst <= 4.0, "{side} dots are out by {worst}");
    }
}

#[test]
fn sectors_are_smooth_and_keep_their_own_tones() {
    let cells = grid("({2,7},{1,5,6},{3,4})", 2000, "Value");
    let (exact, seen) = (Seen::at(2000, &cells), Seen::at(200, &cells));
    // These squares of 300 cells lie far to either side of the diagonal.
    let tones = [(10, 160), (160, 10)].map(|(top, left)| {
        let square = |scale: usize| {
            iproduct!(top * scale..(top + 30) * scale, left * scale..(left + 30) * scale)
        };
        let tone = seen.mean(square(1));
        assert!(square(1).all(|at| distance(seen.dot(at), tone) <= 4.0));
        assert!(distance(tone, exact.mean(square(10))) <= 8.0);
        tone
    });
    assert!(distance(tones[0], tones[1]) > 4.0, "{tones:?}");
}

#[test]
fn no_rare_p_position_is_lost() {
    for (side, colouring) in iproduct!([60, 150, 333], ["Value", "Zeros", "Modulo(5)"]) {
        let cells = grid("N", 2000, colouring);
        let (seen, zero) = (Seen::at(side, &cells), Seen::at(2000, &cells).dot((0, 0)));
        let dot_of = |m: usize, n: usize| seen.dot((m * side / 2000, n * side / 2000));
        for pair in golden_pairs().skip(200).take_while(|pair| pair.n < 2000) {
            // No P-position lies near the diagonal.
            let away = distance(dot_of(pair.n, pair.n), zero);
            for dot in [dot_of(pair.m, pair.n), dot_of(pair.n, pair.m)] {
                assert!(distance(dot, zero) < 0.7 * away, "{colouring}, {side}, {pair:?}");
            }
        }
    }
}

#[test]
fn a_lone_zombie_shows_on_the_largest_board() {
    let seen =
        Seen::at(200, &cells_of(r#"Zombies(Spread(size: "8192", infected: [(5010, 3330)]))"#));
    let shows = |at| distance(seen.dot(at), seen.dot((0, 0))) > 60.0;
    let (row, column) = (5010 * 200 / 8192, 3330 * 200 / 8192);
    assert!(shows((row, column)));
    let is_near = |at: (usize, usize)| at.0.abs_diff(row).max(at.1.abs_diff(column)) <= 2;
    assert!(seen.inside().filter(|&at| shows(at)).all(is_near));
}

#[test]
fn a_thinly_infected_board_looks_mostly_healthy() {
    let tone = |start: &str| {
        let game = format!(r#"Zombies(Spread(size: "1000", start: {start}))"#);
        let seen = Seen::at(150, &cells_of(&game));
        seen.mean(seen.inside())
    };
    let [none, thin, thicker, all] =
        [0.0, 0.02, 0.05, 1.0].map(|density| tone(&format!("Random(density: {density})")));
    let share = |tone| distance(tone, none) / distance(all, none);
    assert!(0.02 <= share(thin) && share(thin) < share(thicker) && share(thicker) < 0.15);
}

#[test]
fn a_large_patch_is_edged_unless_the_perimeter_is_hidden_or_nil() {
    for (fields, is_edged) in [("", true), ("perimeter: Hidden", false), ("topology: Torus", false)]
    {
        let cells = cells_of(&format!(r#"Zombies(Spread(size: "600", start: Full, {fields}))"#));
        let seen = Seen::at(150, &cells);
        let edge = iproduct!(0..150, 0..150).filter(|&at| seen.dot(at) != seen.dot((75, 75)));
        assert_eq!(edge.count(), if is_edged { 4 * 149 } else { 0 }, "{fields}");
    }
}
