//! Seats, computer players and hints, for every game that people take turns at.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::Invalid;
use crate::engine::random::Random;
use crate::figure::Colour;
use crate::store::Status;
use crate::ui::form;

/// Seeds stay short enough to read and type.
pub const MAX_SEED: u64 = 999_999;
/// A beatable computer makes this share of its moves at random.
const CARELESS_SHARE: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
pub enum Seat {
    Person,
    #[strum(to_string = "Computer, perfect")]
    Perfect,
    /// This computer plays perfectly, except when it moves at random.
    #[strum(to_string = "Computer, beatable")]
    Beatable,
    #[strum(to_string = "Computer, random")]
    Random,
    /// This computer ends the game as soon as it can.
    #[strum(to_string = "Computer, fastest")]
    Fastest,
    /// This computer makes the game last.
    #[strum(to_string = "Computer, slowest")]
    Slowest,
}

impl Seat {
    /// These are the seats of a game whose length is of no interest.
    pub const USUAL: &[Self] = &[Self::Person, Self::Perfect, Self::Beatable, Self::Random];
    pub const ALL: &[Self] =
        &[Self::Person, Self::Perfect, Self::Beatable, Self::Random, Self::Fastest, Self::Slowest];
}

/// An outlook is what the solver makes of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winning,
    Losing,
    Thinking,
    /// The position is past the solver's limit, or the search was cancelled.
    Unknown,
}

impl Outlook {
    pub fn solved(mover_wins: bool) -> Self {
        if mover_wins { Self::Winning } else { Self::Losing }
    }

    /// Returns the outlook while the search, if there is one, has no answer.
    pub fn unsolved(search: Option<Status>) -> Self {
        if search == Some(Status::Running) { Self::Thinking } else { Self::Unknown }
    }
}

/// Players are numbered from 0 here and from 1 on screen, and move in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Players {
    pub seats: Vec<Seat>,
    /// Hints show who is winning and how.
    pub hints: bool,
    /// The seed decides the computer's choices among equal moves. Moves are saved as they were
    /// played.
    pub seed: u64,
}

impl Default for Players {
    fn default() -> Self {
        Self { seats: vec![Seat::Person, Seat::Perfect], hints: false, seed: 1 }
    }
}

impl Players {
    pub fn two_people() -> Self {
        Self { seats: vec![Seat::Person; 2], ..Self::default() }
    }

    /// Checks that a file has from 2 to `most` seats, and only those `offered`.
    pub fn check(&self, most: usize, offered: &[Seat]) -> Result<(), Invalid> {
        if !(2..=most).contains(&self.seats.len()) {
            let allowed = if most == 2 { "2".to_owned() } else { format!("2 to {most}") };
            let cause = format!("this game has {allowed} seats, not {}", self.seats.len());
            return Err(Invalid::at("seats", cause));
        }
        match self.seats.iter().enumerate().find(|(_, seat)| !offered.contains(seat)) {
            Some((index, seat)) => {
                Err(Invalid::item("seats", index, format!("this game has no {seat:?} player")))
            }
            None => Ok(()),
        }
    }

    /// Returns who moves after `step` moves.
    pub fn to_move(&self, step: usize) -> usize {
        step % self.seats.len()
    }

    /// Returns who made the move that led to `step`.
    pub fn last_mover(&self, step: usize) -> usize {
        self.to_move(step + self.seats.len() - 1)
    }

    pub fn seat_to_move(&self, step: usize) -> Seat {
        self.seats[self.to_move(step)]
    }

    pub fn is_computer_turn(&self, step: usize) -> bool {
        self.seat_to_move(step) != Seat::Person
    }

    pub fn colour(player: usize) -> Colour {
        Colour::series(player)
    }

    pub fn name(&self, player: usize) -> String {
        let kind = if self.seats[player] == Seat::Person { "" } else { " (computer)" };
        format!("Player {}{kind}", player + 1)
    }

    pub fn need_solution(&self) -> bool {
        self.hints || self.seats.iter().any(|seat| matches!(seat, Seat::Perfect | Seat::Beatable))
    }

    /// Says whether a beatable computer moves at random here, always alike for one seed and step.
    pub fn is_careless(&self, step: usize) -> bool {
        Random::stream(self.seed, !(step as u64)).chance(CARELESS_SHARE)
    }

    /// Picks among equally good moves, always alike for one seed and step.
    pub fn choose<M: Clone>(&self, step: usize, moves: &[M]) -> Option<M> {
        Random::stream(self.seed, step as u64).pick(moves).cloned()
    }

    pub fn reseed(&mut self) {
        self.seed = self.seed % MAX_SEED + 1;
    }

    /// Says whose turn it is, what the hints say, and whether the computer is only guessing.
    pub fn turn(&self, step: usize, outlook: Outlook) -> String {
        let guessing = self.seats.iter().any(|seat| !matches!(seat, Seat::Person | Seat::Random));
        let prospect = match outlook {
            Outlook::Unknown if guessing => {
                ". This position is not solved, so the computer is guessing"
            }
            _ if !self.hints => "",
            Outlook::Winning => ", and can force a win",
            Outlook::Losing => ", and cannot force a win",
            Outlook::Thinking => ". Working out who wins",
            Outlook::Unknown => ". This position is not solved, so who wins is not known",
        };
        format!("{} to move{prospect}.", self.name(self.to_move(step)))
    }

    /// Shows a menu for each seat, and the switch for hints.
    pub fn show(&mut self, ui: &mut Ui, offered: &[Seat]) {
        let options: Vec<_> = offered.iter().map(|&seat| (seat, seat.into())).collect();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            form::menu(ui, &format!("Player {}", player + 1), seat, &options);
        }
        form::toggle(ui, "Show hints", &mut self.hints);
    }
}
