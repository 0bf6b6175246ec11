//! The registry: the one list of games. A game's name here is its name in the window and in files,
//! and in lower case it is its folder in `saves/`.

pub mod chomp;
pub mod rectangle;
pub mod soldiers;
pub mod wythoff;
pub mod zeckendorf;
pub mod zombies;

crate::explorer::tabs! {
    games:
    Wythoff(wythoff::Game),
    Soldiers(soldiers::Game),
    Zombies(zombies::Game),
    Zeckendorf(zeckendorf::Game),
    Chomp(chomp::Game),
    Rectangle(rectangle::Game),
}

pub type Explorer = crate::explorer::Explorer<Game>;
pub type Scenario = crate::explorer::Scenario<Setup>;
