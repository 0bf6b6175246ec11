//! The game's moves, picture, words and data.

use super::{Play, piles};
use crate::engine::wythoff::rules::Position;
use crate::explorer::players::{Outlook, Players, Seat};
use crate::explorer::{About, Edit, Gesture, Readout, Spot, TurnBased};
use crate::figure::{
    Chart, Colour, Datum, Figure, Frame, Key, Legend, Lens, Point, Stage, Stroke, Table,
};
use crate::games::wythoff::board::{self, Board, name_of, option_key};
use crate::store::Query;

const IDEA: &str = "Take turns to remove $s \\in S_1$ tokens from the first pile, $s \\in S_2$ \
    from the second, or $s \\in S_3$ from both. Whoever cannot move loses.\n\
    The same game is a piece on a grid: its row is the first pile and its column the second, so \
    it moves up, left, or diagonally towards the corner.\n\
    The number of tokens falls with every move. That monovariant is why the game must end. Who \
    wins is a separate question: the perfect player moves to a cell of Grundy value 0 whenever \
    there is one, and from such a cell there never is.";

const HINT: Stroke = Stroke::new(2.5, Colour::HIGHLIGHT);
/// Older moves are left out of the trail.
const MAX_TRAIL_LENGTH: usize = 200;

fn centre(lens: &Lens, at: Position) -> Point {
    lens.cell(at.m, at.n).center()
}

impl Play {
    fn draw_trail(&self, figure: &mut Figure, frame: &Frame, board: &Board) {
        let (lens, step) = (frame.lens(), frame.step());
        let visited = |step: usize| {
            let at = self.timeline.move_into(step).unwrap_or(&self.timeline.start().at);
            centre(lens, *at)
        };
        let piece = visited(step.saturating_sub(1)).lerp(visited(step), frame.moment.phase);
        let (radius, width) = ((lens.scale * 0.36).max(5.0), (lens.scale * 0.07).clamp(1.5, 3.0));
        for made in step.saturating_sub(MAX_TRAIL_LENGTH) + 1..=step {
            let colour = Players::colour(self.players.last_mover(made));
            let (from, to) = (visited(made - 1), if made == step { piece } else { visited(made) });
            let stroke = Stroke::new(width, colour);
            // The second player's moves are dashed, while that is cheap to draw.
            let dashed = made % 2 == 0 && from.distance(to) < 4000.0;
            figure.line([from, to], if dashed { stroke.dashed() } else { stroke });
            figure.circle(from, width * 1.8, colour);
        }
        figure.circle(piece, radius, (Colour::TEXT, Stroke::new(1.5, Colour::PAPER)));
        if frame.moment.phase == 1.0 {
            board.label(figure, lens, self.at(step), Colour::TEXT);
        }
    }
}

impl TurnBased for Play {
    type Move = Position;

    const ABOUT: About = About {
        tab: "Play",
        title: "Race to the corner",
        hint: "Click a marked cell or a token to move. Whoever moves last wins, unless play is misère.",
        idea: IDEA,
        step: "Move",
    };

    fn legal_moves(&self, step: usize) -> Vec<Position> {
        self.rules().moves(self.at(step)).map(|(_, to)| to).collect()
    }

    fn outlook(&self, step: usize) -> Outlook {
        // The status is read first, so that a grid which ends in between is not taken for a failure.
        let unsolved = Outlook::unsolved(Some(self.grid().status()));
        let Position { m, n } = self.at(step);
        self.solved(step).map_or(unsolved, |grid| Outlook::solved(grid.table.get(m, n) != Some(0)))
    }

    fn is_misere(&self) -> bool {
        self.rules().misere
    }

    fn best_moves(&self, step: usize, _: Seat) -> Vec<Position> {
        self.winning_options(step).unwrap_or_default()
    }

    fn why_over(&self, _step: usize) -> String {
        if self.is_misere() { "in misère play the last move loses" } else { "no move is left" }
            .to_owned()
    }

    fn remark(&self, step: usize, turn: String) -> String {
        let Some(made) = self.at(step.saturating_sub(1)).move_to(self.at(step)) else {
            return turn;
        };
        format!("Player {} chose to {made}. {turn}", self.players.last_mover(step) + 1)
    }

    fn move_at(&self, spot: Spot, frame: &Frame) -> Option<Position> {
        let target = self.cell_at(spot).or_else(|| self.token_target(spot, frame));
        target.filter(|&to| to != self.at(frame.step()))
    }

    fn other_gesture(&mut self, gesture: Gesture, _frame: &Frame, edit: &mut Edit) {
        if let Gesture::SecondaryClick(spot) = gesture
            && let Some(start) = self.cell_at(spot)
        {
            self.start_over(edit, |setup| setup.start = start);
        }
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        self.cell_at(spot) == Some(self.at(frame.step()))
    }

    fn controls(&mut self, ui: &mut egui::Ui, edit: &mut Edit) {
        self.show_controls(ui, edit);
    }

    fn premise(&self) -> String {
        format!("{} from {}", self.rules(), self.timeline.start().at)
    }

    fn stage(&self, _step: usize) -> Stage {
        let mut stage = board::stage(self.size(), 2);
        stage.margins.x1 += piles::WIDTH - 8.0;
        stage
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, size) = (frame.figure(), frame.lens(), self.size());
        let (board, step) = (self.board(), frame.step());
        let aim = self.aim(frame);
        let hints = self
            .winning_options(step)
            .filter(|_| self.marks_winning_moves(step))
            .unwrap_or_default();
        board.faded(lens).draw(&mut figure, lens);
        board::heading(&mut figure, lens, size, self.rules());
        if frame.moment.phase == 1.0 {
            board.draw_options(&mut figure, lens, self.rules(), self.at(step));
        }
        figure.clipped(lens.pane.inset(6.0), |figure| {
            for &hint in hints.iter().filter(|_| frame.moment.phase == 1.0) {
                let (middle, radius) = (centre(lens, hint), (lens.scale * 0.33).max(6.0));
                figure.circle(middle, radius, Stroke::new(HINT.width + 2.5, Colour::PAPER));
                figure.circle(middle, radius, HINT);
            }
            if let Some(aim) = aim {
                let radius = (lens.scale * 0.36).max(5.0);
                figure.circle(centre(lens, aim), radius, Colour::TEXT.faded(0.3));
            }
            self.draw_trail(figure, frame, &board);
        });
        self.draw_piles(&mut figure, frame, aim);

        let kinds = self.rules().routes().map(|route| option_key(route, name_of(route)));
        let players = (0..step.min(2)).map(|player| {
            let stroke = Stroke::new(2.0, Players::colour(player));
            let stroke = if player == 1 { stroke.dashed() } else { stroke };
            Key::line(stroke, format!("Player {}", player + 1))
        });
        let hint = hints.first().map(|_| Key::dot(HINT, "wins"));
        let keys = kinds.chain(hint);
        Legend::prominent(keys).draw_under(&mut figure, lens, size, 0);
        let keys = players.chain(board.faded(lens).shading.keys());
        Legend::prominent(keys).draw_under(&mut figure, lens, size, 1);
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let at = self.at(step);
        let value = self.solved(step).and_then(|solved| solved.table.get(at.m, at.n));
        let detail = match value.filter(|_| self.players.hints) {
            Some(value) => format!("$g{at} = {value}$"),
            None => format!("at ${at}$"),
        };
        Readout::new("Tokens left", at.m + at.n, detail)
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let tokens = self.timeline.monovariant();
        vec![Chart::new("$m + n$", "Move").with(tokens).including_y(0.0).cursor(step as f64)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let (visited, solved) = (self.timeline.measure(|state| state.at), self.grid().finished());
        vec![Table::new("Moves", ["Move", "$m$", "$n$", "$g$"], visited.len(), move |step| {
            let Position { m, n } = visited[step];
            let value = solved.as_ref().and_then(|solved| solved.table.get(m, n));
            vec![step.into(), m.into(), n.into(), Datum::from(value.map(usize::from))]
        })]
    }
}
