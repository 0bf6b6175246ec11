//! The two games of the argument side by side, and what is said at each step.

use super::{Reply, Steal};
use crate::engine::chomp::rules::Bite;
use crate::explorer::players::Players;
use crate::explorer::{About, Activity, Verdict};
use crate::figure::{
    Anchor, Colour, Figure, Frame, Lens, Point, Stage, Switches, Text, cell_extent,
};
use crate::games::chomp::bar_figure::{self, BarFigure};

/// The argument takes these steps in order.
pub const CORNER: usize = 1;
pub const ANSWER: usize = 2;
const THEFT: usize = 3;
const CONCLUSION: usize = 4;

const IDEA: &str = "Chomp always ends and has no draws, so every position is won or lost for the \
player to move. Let Player 1 eat only the far corner. If what is left is lost for Player 2, that \
was a winning move.

If not, Player 2 has a winning reply. But every bite takes the far corner with it, so Player 1 \
could have made that same bite first, and left Player 2 the same lost position.

Either way Player 1 can win. The argument never says how: the replies shown \
here come from a search.";

impl Steal {
    fn words(&self, pane: usize, step: usize) -> (&'static str, String) {
        let reply = self.reply();
        let (moves, heading) = match pane {
            0 => (step.min(if reply.bite().is_some() { 2 } else { 1 }), "Bite the corner"),
            _ => (usize::from(step >= THEFT), "Steal the reply"),
        };
        let prospect = match (pane, reply) {
            (1, Reply::NoneWins) if step >= ANSWER => return (heading, "Nothing to steal".into()),
            (0, Reply::NoneWins | Reply::Wins(_)) if step >= ANSWER => ", and losing",
            (1, Reply::Wins(_)) if step >= CONCLUSION => ", and losing",
            _ => "",
        };
        (heading, format!("Player {} to move{prospect}", moves % 2 + 1))
    }

    fn draw_pane(&self, figure: &mut Figure, frame: &Frame, pane: usize, lens: &Lens) {
        let (size, step, reply) = (self.setup.size, frame.step(), self.reply().bite());
        let plan = match pane {
            0 => vec![(CORNER, Some(self.corner)), (ANSWER, reply)],
            _ => vec![(THEFT, reply)],
        };
        let made = plan.iter().filter(|(at, _)| *at <= step);
        let bites: Vec<Bite> = made.filter_map(|&(_, bite)| bite).collect();
        let moving = plan.iter().any(|&(at, bite)| at == step && bite.is_some());
        let phase = if moving { frame.moment.phase } else { 1.0 };
        let board = lens.in_view(size);
        let idle = pane == 1 && step < THEFT;
        figure.clipped(lens.pane.inset(2.0), |figure| {
            BarFigure { start: &self.whole, bites: &bites, phase, is_numbered: true }
                .draw(figure, lens);
            let hover = self.hover.filter(|&bite| frame.is_live() && self.is_reply(bite));
            if let (0, CORNER, Some(bite), Some(bar)) = (pane, step, hover, &self.without_corner) {
                bar_figure::preview(figure, lens, bar, bite, Players::colour(1));
            }
            if idle {
                figure.rect(board, Colour::PAPER.faded(0.7));
            }
        });
        figure.axes(lens, size, 0, Text::SMALL);

        let (heading, status) = self.words(pane, step);
        let ink = if idle { Colour::MUTED } else { Colour::TEXT };
        let letters = (lens.pane.width() / 20.0).clamp(13.0, 18.0);
        let label = |words: String, y| {
            Text::new(words, Point::new(board.center().x, y)).size(letters).colour(ink)
        };
        figure.text(label(heading.into(), board.y0 - 22.0).bold().anchor(Anchor::BOTTOM));
        figure.text(label(status, board.y1 + 6.0).anchor(Anchor::TOP));
    }
}

impl Activity for Steal {
    fn about(&self) -> About {
        About {
            tab: "Steal",
            title: "Stealing a strategy",
            hint: "Step forward to see why Player 1 can always win, or click a reply of your own.",
            idea: IDEA,
            step: "Step",
        }
    }

    fn premise(&self) -> String {
        self.setup.size.to_string()
    }

    fn steps(&self) -> usize {
        match self.reply() {
            _ if self.without_corner.is_none() => 0,
            Reply::Searching => CORNER,
            Reply::NoneWins => ANSWER,
            _ => CONCLUSION,
        }
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let stage = Stage::new(cell_extent(self.setup.size));
        Some(stage.margins(28.0, 50.0, 12.0, 38.0).panes(2))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        for (pane, lens) in frame.lenses.iter().enumerate() {
            self.draw_pane(&mut figure, frame, pane, lens);
        }
        figure
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        let corner = self.corner;
        let text = match (step, self.reply()) {
            _ if self.without_corner.is_none() => {
                "This bar is all poison. Player 1 has no move, so it is the one exception.".into()
            }
            (0, _) => "Player 1 knows no strategy, and tries the smallest bite there is.".into(),
            (CORNER, _) | (_, Reply::Searching) => {
                format!("Player 1 eats only the corner {corner}. Has Player 2 a winning reply?")
            }
            (_, Reply::NoneWins) => {
                return Some(Verdict::finding(format!(
                    "No reply wins, so the corner {corner} was a winning move for Player 1."
                )));
            }
            (ANSWER, Reply::Wins(bite)) => format!("Yes: {bite} leaves Player 1 a lost position."),
            (ANSWER, Reply::Loses(bite)) => {
                format!("{bite} does not win, but suppose that it did.")
            }
            (ANSWER, Reply::Supposed(bite)) => format!(
                "If not, Player 1 has won. This bar is not solved, so suppose that {bite} wins."
            ),
            (THEFT, Reply::Wins(bite) | Reply::Loses(bite) | Reply::Supposed(bite)) => {
                format!("Start again, and let Player 1 open with {bite}. It eats the corner too.")
            }
            (_, Reply::Wins(bite)) => {
                return Some(Verdict::finding(format!(
                    "The same lost position, but now Player 2 is to move. Player 1 wins with {bite}."
                )));
            }
            _ => "The same position, with the other player to move. Whichever reply wins for \
                  Player 2 would have won for Player 1 first."
                .into(),
        };
        Some(Verdict::neutral(text))
    }
}
