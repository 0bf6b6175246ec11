//! Slides of our own.

mod editor;
mod giving;
mod paper;
mod words;

const TALK: &str = r#"Talk(version: 1, title: "Test", slides: [
    (title: "Words", caption: "one\ntwo $\\frac{$", reveal: ByLine, answer: "three", notes: "Breathe"),
    (title: "Skipped", skipped: true),
    (title: "Steps", show: Board(game: Chomp(Play(size: "3x3", players: (seats: [Person, Person]), moves: [(2, 2), (1, 1), (0, 2)])), from: 1)),
    (title: "Run", show: Board(game: Chomp(Play(size: "3x3", moves: [(2, 2), (1, 1), (0, 2), (2, 0)])), from: 0, pace: Run)),
    (title: "Grid", show: Board(game: Wythoff(Grid(rules: "{1,2,3}", size: "4x8")))),
])"#;
