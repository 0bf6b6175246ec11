//! The rules and the searches, against published values and the slow methods.

use itertools::Itertools;
use monovariant::internal::engine::random::Random;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::engine::zeckendorf::rules::Direction::{self, Forward, Reversed};
use monovariant::internal::engine::zeckendorf::rules::{Game, Position};
use monovariant::internal::engine::zeckendorf::search::SearchError;
use monovariant::internal::engine::zeckendorf::search::alliances::{self, Alliances};
use monovariant::internal::engine::zeckendorf::search::distribution::Distribution;
use monovariant::internal::engine::zeckendorf::search::lengths::{
    Spans, count_games, mean_length, upper_bound,
};
use monovariant::internal::engine::zeckendorf::search::ranking::Ranking;
use monovariant::internal::engine::zeckendorf::search::watcher::Quiet;
use monovariant::internal::engine::zeckendorf::search::winners::Winners;
use proptest::prelude::*;

use super::reference::Graph;
use crate::support::seeded::cases;

fn classic(n: u32) -> Game {
    Game::classic(n).unwrap()
}

fn won_by(player: usize, last: u32, k: usize, direction: Direction) -> Vec<u32> {
    let games = Game::new(last, k, direction).unwrap().and_smaller().skip(1);
    let winner = |game| Winners::solve(game, &Work::default()).unwrap().winner();
    games.filter(|&game| winner(game) == player).map(Game::n).collect()
}

fn graph(game: Game) -> Graph {
    let forward = Graph::new(game.n(), game.k(), game.rules().terms().len());
    if game.direction() == Reversed { forward.reversed() } else { forward }
}

fn games(last: u32) -> impl Strategy<Value = Game> {
    (1..=last, 1..=4usize, prop::sample::select(vec![Forward, Reversed]))
        .prop_map(|(n, k, direction)| Game::new(n, k, direction).unwrap())
}

#[test]
fn positions_are_the_partitions_into_fibonacci_numbers() {
    assert_eq!(Ranking::new(classic(50)).positions(), 3_697);
    assert_eq!(Ranking::new(classic(250)).positions(), 21_890_964);
}

#[test]
fn winners_match_the_published_lists() {
    assert_eq!(won_by(1, 100, 1, Forward), [2]);
    let reversed = [3, 5, 8, 9, 11, 13, 14, 19, 20, 23, 31, 34, 37, 39, 47, 49];
    assert_eq!(won_by(2, 49, 1, Reversed), reversed);
    assert_eq!(won_by(1, 35, 2, Forward), [2, 3, 6]);
    assert_eq!(won_by(1, 35, 3, Forward), [2, 3, 6, 7]);
}

#[test]
fn rows_longer_than_a_word_agree_with_the_slow_search() {
    // A large k keeps the graph small while the rows of ones and twos pass 64 positions.
    let forward = Game::new(134, 6, Forward).unwrap();
    let slow = graph(forward);
    for (direction, slow) in [(Reversed, slow.reversed()), (Forward, slow)] {
        let fast = Winners::solve(Game::new(134, 6, direction).unwrap(), &Work::default()).unwrap();
        for (counts, wins) in slow.values(|options: Vec<bool>| options.contains(&false)) {
            assert_eq!(fast.mover_wins(&Position(counts)), wins);
        }
    }
}

#[test]
fn nobody_beats_an_alliance_from_five_pieces_on() {
    for (players, n) in (3..=8).cartesian_product(5..=30) {
        assert_eq!(alliances::winner(classic(n), players, &Work::default()).unwrap(), None);
    }
    // Every game for n = 3 has two moves.
    assert_eq!(alliances::winner(classic(3), 3, &Work::default()).unwrap(), Some(2));
}

#[test]
fn lengths_match_the_known_table() {
    let work = &Work::default();
    for (n, shortest, longest, count, digits, mean) in [
        (4, 2, 3, "2", 1, 2.5),
        (10, 8, 13, "856", 3, 9.402183),
        (20, 17, 34, "33951731272", 11, 20.783023),
        (60, 58, 127, "3837", 60, 69.993780),
    ] {
        let span = Spans::solve(classic(n), work).unwrap().whole_game();
        assert_eq!((span.shortest, span.longest), (shortest, longest));
        assert_eq!(n - classic(n).summands(), u32::from(shortest));
        let games = count_games(classic(n), work).unwrap().to_string();
        assert!(games.starts_with(count) && games.len() == digits, "{games}");
        assert!((mean_length(classic(n), work).unwrap() - mean).abs() < 1e-6);
        assert!((Distribution::exact(classic(n), work).unwrap().mean() - mean).abs() < 1e-6);
    }
    assert_eq!(upper_bound(60).floor(), 611.0);
}

#[test]
fn a_fair_coin_is_a_known_distance_from_its_gaussian() {
    // n = 4 lasts 2 or 3 moves. The widest gap is the Gaussian's tail beyond two deviations.
    let coin = Distribution::exact(classic(4), &Work::default()).unwrap();
    assert_eq!(coin.chances().collect_vec(), [(2, 0.5), (3, 0.5)]);
    assert!((coin.distance_from_gaussian().unwrap() - 0.022750).abs() < 1e-6);
    assert_eq!(Distribution::exact(classic(3), &Work::default()).unwrap().gaussian(), None);
}

#[test]
fn samples_repeat_and_follow_the_exact_distribution() {
    let work = &Work::default();
    let sample = |seed| Distribution::sampled(classic(20), 2000, seed, work).unwrap();
    assert_eq!(sample(1), sample(1));
    assert_ne!(sample(1), sample(2));
    assert!((sample(1).mean() - 20.783023).abs() < 0.15);
}

#[test]
fn a_quiet_search_leaves_the_progress_alone_but_can_be_cancelled() {
    let (work, game) = (Work::default(), Game::classic(30).unwrap());
    work.advance(1, 4).unwrap();
    Distribution::exact(game, &Quiet(&work)).unwrap();
    assert_eq!(work.progress(), 0.25);
    work.cancel();
    assert!(Distribution::exact(game, &Quiet(&work)).is_err());
}

#[test]
fn searches_stop_when_cancelled() {
    let work = Work::default();
    work.cancel();
    assert_eq!(Winners::solve(classic(300), &work).err(), Some(SearchError::Cancelled(Cancelled)));
    assert_eq!(Distribution::sampled(classic(9), 9, 1, &work), Err(Cancelled));
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_position_agrees_with_the_slow_search(game in games(36), players in 2..=8usize) {
        let (work, slow, rules) = (&Work::default(), graph(game), game.rules());
        let winners = Winners::solve(game, work).unwrap();
        let spans = Spans::solve(game, work).unwrap();
        let alliances = Alliances::solve(game, players, work).unwrap();
        prop_assert_eq!(&game.start().0, &slow.start);
        prop_assert_eq!(winners.positions(), slow.options.len());

        let wins = slow.values(|options: Vec<bool>| options.contains(&false));
        let shortest = slow.values(|options: Vec<u16>| options.iter().min().map_or(0, |n| n + 1));
        let longest = slow.values(|options: Vec<u16>| options.iter().max().map_or(0, |n| n + 1));
        let forces = slow.values(|options: Vec<Vec<bool>>| {
            let can_force = |wait: usize| match wait {
                _ if options.is_empty() => wait == players - 1,
                0 => options.iter().any(|next| next[players - 1]),
                _ => options.iter().all(|next| next[wait - 1]),
            };
            (0..players).map(can_force).collect()
        });
        for (counts, options) in &slow.options {
            let position = Position(counts.clone());
            let ours = rules.options(&position).map(|(_, next)| next.0).sorted();
            prop_assert!(ours.eq(options.iter().cloned()));
            prop_assert_eq!(winners.mover_wins(&position), wins[counts]);
            let span = spans.at(&position);
            prop_assert_eq!((span.shortest, span.longest), (shortest[counts], longest[counts]));
            prop_assert_eq!(alliances.forcer(&position), forces[counts].iter().position(|&can| can));
        }
    }

    #[test]
    fn exact_distributions_agree_with_the_slow_search(game in games(26)) {
        let slow = graph(game);
        let chances = slow.values(|options: Vec<Vec<f64>>| {
            let Some(longest) = options.iter().map(Vec::len).max() else { return vec![1.0] };
            let total = |at| options.iter().filter_map(|next| next.get(at)).sum::<f64>();
            [0.0].into_iter().chain((0..longest).map(|at| total(at) / options.len() as f64)).collect()
        });
        let expected = chances[&slow.start].iter().enumerate().skip_while(|(_, p)| **p == 0.0);
        let exact = Distribution::exact(game, &Work::default()).unwrap();
        for ((length, chance), (slow_length, slow_chance)) in exact.chances().zip_eq(expected) {
            prop_assert_eq!(length, slow_length);
            prop_assert!((chance - slow_chance).abs() <= 1e-12 * slow_chance);
        }
    }

    #[test]
    fn moves_keep_the_total_and_lower_the_monovariant(n in 1..600u32, k in 1..=5usize, seed: u64) {
        let game = Game::new(n, k, Forward).unwrap();
        let (rules, mut position, mut random) = (game.rules(), game.start(), Random::new(seed));
        while let Some((_, next)) = random.pick(&rules.options(&position).collect_vec()) {
            let total: u64 = next.0.iter().zip(rules.terms()).map(|(&c, t)| u64::from(c) * t).sum();
            prop_assert_eq!(total, u64::from(n));
            prop_assert!(next.root_index_sum() < position.root_index_sum());
            prop_assert!(next.pieces() <= position.pieces());
            prop_assert!(next.index_sum() <= position.index_sum());
            position = next.clone();
        }
        prop_assert_eq!(position, rules.decomposition(n.into()));
    }
}
