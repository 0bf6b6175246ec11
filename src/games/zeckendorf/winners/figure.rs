//! A square for each n, marked with its winner.

use itertools::Itertools;

use super::{EachWinner, WinnersByN};
use crate::explorer::players::Players;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Colour, Figure, Frame, Key, Legend, Lens, Rect, Stage, Switches, Table, Text, counted,
};
use crate::games::zeckendorf::{bins, variant};
use crate::store::Query;

const IDEA: &str = "Every square is a game, solved by searching all its positions. In the ordinary \
game Player 2 wins from $n = 3$ on, as the theorem says. Change the rules and see what survives.\n\
The reversed game starts at the decomposition and undoes moves until only ones are left. In the \
$k$-nacci game each term is the sum of the $k + 1$ before it, and that many neighbours combine.\n\
With three or more players, a square names whoever can force the last move even when all the \
others work together against them.";

const NOBODY: Colour = Colour::MUTED.tint(0.18);

/// Player 2, who usually wins, is pale so that the exceptions stand out.
fn colour(player: usize) -> Colour {
    Players::colour(player - 1).tint(if player == 2 { 0.35 } else { 1.0 })
}

impl WinnersByN {
    fn columns(&self) -> u32 {
        if self.last.n() <= 100 { 10 } else { 20 }
    }

    pub(super) fn square(&self, n: u32) -> Rect {
        let (row, column) = ((n - 1) / self.columns(), (n - 1) % self.columns());
        Rect::from_origin_size((f64::from(column), f64::from(row)), (1.0, 1.0)).inset(-0.04)
    }

    /// Returns each n solved so far with its winner, from n = 2: n = 1 has no move.
    fn solved(&self) -> Vec<(u32, Option<usize>)> {
        let query = EachWinner { last: self.last, players: self.players };
        (1..).zip(query.latest().unwrap_or_default().iter().copied()).skip(1).collect()
    }

    fn draw_square(&self, figure: &mut Figure, lens: &Lens, n: u32, fill: Colour, mark: &str) {
        let rect = lens.rect(self.square(n));
        figure.rounded(rect, 0.1 * lens.scale, fill);
        let text = |words: String, y: f64, size: f64| {
            let text = Text::new(words, (rect.center().x, rect.y0 + y * rect.height()).into());
            text.size(size * lens.scale).colour(fill.label())
        };
        figure.text(text(n.to_string(), 0.36, 0.36).bold());
        figure.text(text(mark.to_owned(), 0.75, 0.25).fit(0.9 * rect.width()));
    }
}

impl Activity for WinnersByN {
    fn about(&self) -> About {
        About {
            tab: "Wins",
            title: "Who wins?",
            hint: "Change the rules and look for a pattern. Click a square to play that game.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{}, {} players", variant::name(self.last), self.players)
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let rows = self.last.n().div_ceil(self.columns());
        let extent = Rect::new(0.0, 0.0, self.columns().into(), rows.into());
        Some(Stage::new(extent).margins(12.0, 38.0, 12.0, 32.0))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, solved) = (frame.figure(), frame.lens(), self.solved());
        figure.clipped(lens.pane, |figure| {
            self.draw_square(figure, lens, 1, Colour::SURFACE, "no move");
            for n in 2..=self.last.n() {
                let (fill, mark) = match solved.get(n as usize - 2) {
                    Some(&(_, Some(player))) => (colour(player), format!("P{player}")),
                    Some((_, None)) => (NOBODY, "–".to_owned()),
                    None => (Colour::SURFACE, "?".to_owned()),
                };
                self.draw_square(figure, lens, n, fill, &mark);
            }
        });
        let name = variant::name(self.last);
        let subject = format!("{name}, {} players: who can force a win, by $n$", self.players);
        bins::heading(&mut figure, frame, subject, String::new(), Colour::TEXT);
        let winners = solved.iter().map(|&(_, winner)| winner).sorted().dedup();
        let keys = winners.map(|winner| match winner {
            Some(player) => Key::square(colour(player), format!("Player {player}")),
            None => Key::square(NOBODY, "Nobody"),
        });
        Legend::new(keys).draw_at_foot(&mut figure, lens, 6.0);
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let solved = self.solved();
        let won = solved.iter().filter(|(_, winner)| *winner == Some(1)).count();
        let detail = format!("Of {} solved", counted(solved.len(), "game"));
        Some(Readout::new("Won by Player 1", won, detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let solved = self.solved();
        let &(last, winner) = solved.last()?;
        let run = solved.iter().rev().take_while(|(_, same)| *same == winner).count() as u32;
        let who = winner.map_or("Nobody".to_owned(), |player| format!("Player {player}"));
        Some(Verdict::neutral(if 2 * run >= last {
            let first = last + 1 - run;
            format!("{who} can force a win from $n = {first}$ on, observed up to {last}.")
        } else {
            format!(
                "Every game up to $n = {last}$ is solved, and the winner still changes with $n$."
            )
        }))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let row = |(n, winner): (u32, Option<usize>)| vec![i64::from(n).into(), winner.into()];
        let rows = self.solved().into_iter().map(row).collect();
        vec![Table::of_rows("Winners", ["n", "Winner"], rows)]
    }
}
