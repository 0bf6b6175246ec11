//! A game of turns as a puzzle: beat the computer, or play alone and count the moves.

use itertools::Itertools;

use super::{Aim, Goal, Judgement, Prompt, Puzzling, Truth, Wording};
use crate::engine::work::{Cancelled, Work};
use crate::explorer::players::{Outlook, Seat};
use crate::explorer::{Edit, Play, Position, TurnBased};
use crate::figure::{Sketch, counted};

const CONTESTS: [(Goal, &str); 3] = [
    (Goal::Win, "Win, choosing who starts"),
    (Goal::WinFirst, "Win, going first"),
    (Goal::WinSecond, "Win, going second"),
];
const SOLITAIRES: [(Goal, &str); 2] =
    [(Goal::Fewest, "The shortest game"), (Goal::Longest, "The longest game")];

/// This is what a game of turns adds so as to be set as a puzzle.
pub trait TurnPuzzle: TurnBased {
    /// This says what to click.
    const HOW: &str;
    /// This says how to make a move on paper.
    const PENCIL: &str;

    /// States the rule of a move in one sentence.
    fn rule(&self) -> String;

    /// Says who wins, to follow the rule.
    fn ending_rule(&self) -> &'static str {
        if self.is_misere() { "The last move loses." } else { "The last move wins." }
    }

    /// Puts the move into `step` in a few words.
    fn move_in_words(&self, step: usize) -> String;

    /// Says how to win, where that is more use than a list of moves.
    fn plan(&self, _aim: Aim) -> Option<String> {
        None
    }

    /// Says why the student, who moves next after `given` moves or else second, cannot win.
    fn why_lost(&self, aim: Aim) -> String;

    /// Says why no game meets the limit. Only a game with a fastest and a slowest seat is asked.
    fn why_no_such_length(&self, _aim: Aim) -> String {
        String::new()
    }

    /// Hides whatever of the tab's own would show who wins.
    fn conceal(&mut self) {}

    /// Shows it.
    fn reveal(&mut self) {}

    fn sketch(&self, aim: Aim) -> Option<Sketch>;
}

impl<P: Position, Own> Play<P, Own>
where
    Self: TurnPuzzle + TurnBased<Move = P::Move>,
{
    /// A fixed turn may be a lost one, and a lucky win would then belie the proof.
    fn opponent(&self, goal: Goal) -> Seat {
        let is_perfect = goal != Goal::Win || self.players.seats.contains(&Seat::Perfect);
        if is_perfect { Seat::Perfect } else { Seat::Beatable }
    }

    fn seat(&mut self, aim: Aim, student_starts: bool) {
        let mut seats = vec![self.opponent(aim.goal); 2];
        seats[(aim.given + usize::from(!student_starts)) % 2] = Seat::Person;
        self.players.seats = seats;
    }

    /// Choosing the losing turn is a slip too.
    fn chose_badly(&self, aim: Aim) -> bool {
        let good = Outlook::solved(!self.players.is_computer_turn(aim.given));
        let outlook = self.outlook(aim.given);
        aim.goal == Goal::Win
            && matches!(outlook, Outlook::Winning | Outlook::Losing)
            && outlook != good
    }

    fn judge_contest(&self, aim: Aim, step: usize) -> Judgement {
        let slips = || self.slips(aim.given..step);
        if self.reviewed == Some(step) {
            let words = "Here you could still force a win. The winning moves are marked.";
            Judgement::Missed(words.to_owned())
        } else if !self.is_over(step) {
            Judgement::Going(match self.players.is_computer_turn(step) {
                true if step == aim.given => "The computer is ready.".to_owned(),
                true => "The computer is moving.".to_owned(),
                false => format!("Your move. {}", Self::HOW),
            })
        } else if self.players.seats[self.winner(step)] == Seat::Person {
            Judgement::Solved(slips().count() + usize::from(self.chose_badly(aim)))
        } else {
            Judgement::Missed(match slips().next_back() {
                Some(slip) => format!(
                    "The computer wins. Your win slipped away at move {}.",
                    slip + 1 - aim.given
                ),
                None if self.chose_badly(aim) => {
                    "The computer wins. Your win slipped away when you chose who starts.".to_owned()
                }
                None => format!("The computer wins: {}.", self.why_over(step)),
            })
        }
    }

    /// Lets the computer play both sides to the end, unless the game is past its solver.
    fn play_out(&mut self, seat: Seat, work: &Work) -> Result<bool, Cancelled> {
        self.players.seats = vec![seat; 2];
        loop {
            work.check()?;
            let step = self.timeline.steps();
            if self.outlook(step) == Outlook::Unknown {
                return Ok(false);
            }
            let Some(any) = self.legal_moves(step).into_iter().next() else { return Ok(true) };
            let chosen = self.best_moves(step, seat).into_iter().next().unwrap_or(any);
            if self.timeline.play(step, chosen).is_err() {
                return Ok(false);
            }
        }
    }
}

impl<P: Position, Own> Puzzling for Play<P, Own>
where
    Self: TurnPuzzle + TurnBased<Move = P::Move>,
{
    fn goals(&self) -> Vec<(Goal, &'static str)> {
        let solitaires = SOLITAIRES.into_iter().filter(|_| Self::SEATS.contains(&Seat::Fastest));
        CONTESTS.into_iter().chain(solitaires).collect()
    }

    fn unit(&self, goal: Goal) -> &'static str {
        if goal.is_counted() { "move" } else { "slip" }
    }

    fn wording(&self, aim: Aim) -> Wording {
        let rival = match self.opponent(aim.goal) {
            Seat::Perfect => "a computer that never errs",
            _ => "a computer that sometimes errs",
        };
        let (goal, question) = match aim.goal {
            Goal::Win => (
                format!("Beat {rival}. You choose who starts."),
                "Would you go first or second, and how would you win?",
            ),
            Goal::WinFirst => {
                (format!("Go first, and beat {rival}."), "Find a sure win for the first player.")
            }
            Goal::WinSecond => {
                (format!("Go second, and beat {rival}."), "Find a sure win for the second player.")
            }
            _ => {
                let goal = format!("Play until no move is left, in {}.", aim.amount("move"));
                let pencil = format!("{goal} {}", Self::PENCIL);
                return Wording { rule: self.rule(), goal, pencil };
            }
        };
        let pencil = format!("Play with a partner. {} {question}", Self::PENCIL);
        Wording { rule: format!("{} {}", self.rule(), self.ending_rule()), goal, pencil }
    }

    fn begin(&mut self, aim: Aim, _: &mut Edit) {
        self.timeline.truncate(aim.given);
        (self.players.hints, self.is_solitaire) = (false, aim.goal.is_counted());
        match self.is_solitaire {
            true => self.players.seats = vec![Seat::Person; 2],
            false => self.seat(aim, aim.goal != Goal::WinSecond),
        }
        self.conceal();
        self.update_from_history();
    }

    fn judge(&self, aim: Aim, step: usize) -> Judgement {
        let made = step.saturating_sub(aim.given);
        match aim.goal.is_counted() {
            false => self.judge_contest(aim, step),
            true if self.is_over(step) => Judgement::Solved(made),
            true if made == 0 => Judgement::Going(Self::HOW.to_owned()),
            true => Judgement::Going(format!("{} so far.", counted(made, "move"))),
        }
    }

    fn prompt(&self, aim: Aim, step: usize) -> Option<Prompt> {
        if self.timeline.steps() == aim.given {
            let may_pass = matches!(aim.goal, Goal::Win | Goal::WinSecond);
            return may_pass.then_some(Prompt::Button("Let the computer start"));
        }
        let slip = self.last_slip().filter(|&slip| slip >= aim.given && slip != step);
        slip.map(|_| Prompt::Button("Show where it slipped"))
    }

    fn press(&mut self, aim: Aim, edit: &mut Edit) {
        if self.timeline.steps() == aim.given { self.seat(aim, false) } else { self.review(edit) }
    }

    fn solve(&mut self, aim: Aim, work: &Work) -> Result<Truth, Cancelled> {
        let seat = match aim.goal {
            Goal::Fewest => Seat::Fastest,
            Goal::Longest => Seat::Slowest,
            _ => Seat::Perfect,
        };
        let seats = self.players.seats.clone();
        let is_solved = self.play_out(seat, work)?;
        self.players.seats = seats;
        let moves = self.timeline.steps() - aim.given;
        let starter_wins = (moves % 2 == 1) != self.is_misere();
        Ok(match aim.goal {
            _ if !is_solved => Truth::NotKnown,
            Goal::Fewest | Goal::Longest => Truth::Best(moves),
            Goal::WinFirst if !starter_wins => Truth::Impossible,
            Goal::WinSecond if starter_wins => Truth::Impossible,
            _ => {
                self.seat(aim, starter_wins);
                Truth::Best(0)
            }
        })
    }

    fn solution(&self, aim: Aim) -> String {
        let steps = aim.given + 1..=self.timeline.steps();
        let moves = steps.map(|step| self.move_in_words(step).replace(' ', "\u{a0}")).join("; ");
        let plan = self.plan(aim).unwrap_or_else(|| format!("One game that you win: {moves}."));
        match self.players.is_computer_turn(aim.given) {
            _ if aim.goal.is_counted() => format!("The moves: {moves}."),
            true => format!("Go second. {plan}"),
            false => format!("Go first. {plan}"),
        }
    }

    fn expose(&mut self, aim: Aim, _: &mut Edit) {
        self.players.hints = !aim.goal.is_counted();
        self.reveal();
    }

    fn proof(&self, aim: Aim) -> String {
        if aim.goal.is_counted() { self.why_no_such_length(aim) } else { self.why_lost(aim) }
    }

    fn sketch(&self, aim: Aim) -> Option<Sketch> {
        TurnPuzzle::sketch(self, aim)
    }
}
