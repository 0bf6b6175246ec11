//! Speed and memory beside a baseline, as ratios in one run. `cargo bench -- chomp` runs one group.

mod chomp;
mod decks;
mod frames;
pub mod measure;
mod recovery;
mod soldiers;
mod wythoff;
mod zeckendorf;
mod zombies;

const GROUPS: [(&str, fn()); 8] = [
    ("wythoff", wythoff::run),
    ("soldiers", soldiers::run),
    ("zombies", zombies::run),
    ("zeckendorf", zeckendorf::run),
    ("chomp", chomp::run),
    ("frames", frames::run),
    ("decks", decks::run),
    ("recovery", recovery::run),
];

fn main() {
    monovariant::internal::store::put_the_window_first();
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
