//! The board, the monovariant and how the game stands.

use itertools::Itertools;

use super::Play;
use crate::engine::zeckendorf::rules::Move;
use crate::engine::zeckendorf::search::alliances;
use crate::explorer::players::{Outlook, Players, Seat};
use crate::explorer::{About, Edit, Gesture, Readout, Spot, TurnBased};
use crate::figure::{Chart, Colour, Figure, Frame, Gauge, Layer, Series, Stage, Table, counted};
use crate::games::zeckendorf::bins::{self, Bins, ButtonLook, Scene};
use crate::games::zeckendorf::variant;

const IDEA: &str = "The bins are the Fibonacci numbers $1, 2, 3, 5, 8, \\ldots$, and $n$ pieces \
start in the first. A move keeps the total. Two neighbours combine, $F_{i-1} + F_i \\to F_{i+1}$, \
or two of a kind split, $2F_i \\to F_{i-2} + F_{i+1}$. At the low end, $1 + 1 \\to 2$ and \
$2 + 2 \\to 1 + 3$. Whoever moves last wins.\n\
Why must it end? Give a piece in bin $i$ the weight $\\sqrt{i}$. The square root is concave, so \
every move lowers the total weight, and no position can come back. Play stops only when no two \
pieces are equal or neighbours: at the Zeckendorf decomposition of $n$.\n\
Baird-Smith, Epstein, Flint and Miller proved that Player 2 can win for every $n \\ge 3$, but their \
proof does not say how, so the computer searches. Miller's slides omit the move \
$2 + 2 \\to 1 + 3$ from the rules, though their games use it, and the exception $n = 2$, which \
Player 1 wins.";

impl Play {
    pub(super) fn bins(&self) -> Bins<'_> {
        let rules = self.timeline.rules();
        let capacities = rules.terms().iter().map(|&term| self.own.game.n() / term as u32);
        Bins::new(rules, capacities.collect())
    }

    pub(super) fn hinted(&self, step: usize) -> Vec<Move> {
        if self.marks_winning_moves(step) {
            self.preferred_by(Seat::Perfect, step)
        } else {
            Vec::new()
        }
    }

    /// Stacks each piece's weight, the heaviest first, with those of the last move in `colour`.
    fn draw_gauge(&self, figure: &mut Figure, frame: &Frame, colour: Colour) {
        let Some(room) = frame.gauge() else { return };
        let is_traded = frame.moment.phase >= 0.5;
        let trade = self.timeline.trade_into(frame.step());
        let moving =
            trade.map_or(&[][..], |trade| if is_traded { &trade.gives } else { &trade.takes });
        let position = self.timeline.position(frame.step().saturating_sub(usize::from(!is_traded)));
        let (start, total) =
            (self.timeline.position(0).root_index_sum(), position.root_index_sum());
        let mut gauge = Gauge::begin(figure, room, start, total, None);
        for (bin, &count) in position.0.iter().enumerate().rev().filter(|(_, count)| **count > 0) {
            let moved = moving.iter().filter(|&&at| at == bin).count();
            let slice = |piece| {
                gauge.stack(figure, ((bin + 1) as f64).sqrt(), (piece < moved).then_some(colour))
            };
            let slices = (0..count as usize).map(slice).reduce(|all, band| all.union(band));
            if let Some(all) = slices.filter(|all| all.height() >= 16.0) {
                let term = self.timeline.rules().terms()[bin];
                gauge.note(all, format!(r"{term}s: $\sqrt{{{}}}$ each", bin + 1), |text| text);
            }
        }
        let amount = frame.shows(Layer::Number).then(|| format!(" {total:.3}"));
        gauge.finish(figure, format!("Total weight{}", amount.unwrap_or_default()));
    }

    fn news(&self, step: usize) -> (String, Colour) {
        let Some(trade) = self.timeline.trade_into(step) else {
            return (String::new(), Colour::TEXT);
        };
        let (mover, made) = (self.players.last_mover(step), self.timeline.rules().describe(trade));
        if self.is_solitaire {
            return (made, Colour::ACCENT);
        }
        let result = if self.timeline.legal(step).is_empty() { ", and wins" } else { "" };
        (format!("Player {}: {made}{result}", mover + 1), Players::colour(mover))
    }
}

impl TurnBased for Play {
    type Move = Move;

    const ABOUT: About = About {
        tab: "Play",
        title: "The Zeckendorf game",
        hint: "Click a move under the bins. Whoever makes the last move wins.",
        idea: IDEA,
        step: "Move",
    };
    const SECONDS_A_MOVE: f64 = bins::SECONDS_A_TRADE;
    const MARKS: Option<&str> = Some("Gauge of the weights");
    const SEATS: &[Seat] = Seat::ALL;
    const MAX_PLAYERS: usize = alliances::MAX_PLAYERS;

    fn legal_moves(&self, step: usize) -> Vec<Move> {
        self.timeline.legal(step).iter().map(|trade| trade.name).collect()
    }

    fn outlook(&self, step: usize) -> Outlook {
        self.judge(step)
    }

    fn best_moves(&self, step: usize, seat: Seat) -> Vec<Move> {
        self.preferred_by(seat, step)
    }

    fn why_over(&self, step: usize) -> String {
        let (n, sum) =
            (self.own.game.n(), self.timeline.rules().sum(&self.timeline.position(step)));
        format!("after {}, {n} = {sum} allows no other", counted(step, "move"))
    }

    fn remark(&self, step: usize, turn: String) -> String {
        let Players { seats, hints, .. } = &self.players;
        if !hints || seats.len() == 2 || self.outlook(step) != Outlook::Losing {
            return turn;
        }
        let name = |wait| self.players.name(self.players.to_move(step + wait));
        let who = self.forcer(step).map_or("Nobody".to_owned(), name);
        format!("{turn} {who} can, against all the others.")
    }

    fn move_at(&self, spot: Spot, frame: &Frame) -> Option<Move> {
        self.moves_at(spot, frame.step()).into_iter().exactly_one().ok()
    }

    fn other_gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        if matches!(gesture, Gesture::Click(spot) if self.moves_at(spot, frame.step()).len() > 1) {
            edit.notify("Several moves use that bin. Click one of them below the bins.");
        }
    }

    fn controls(&mut self, ui: &mut egui::Ui, edit: &mut Edit) {
        self.show_controls(ui, edit);
    }

    fn premise(&self) -> String {
        variant::name_with_n(self.own.game)
    }

    fn stage(&self, _step: usize) -> Stage {
        self.bins().stage_with_buttons().gauge(Gauge::WIDTH)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, step, bins) = (frame.figure(), frame.step(), self.bins());
        let (legal, hinted) = (self.timeline.legal(step), self.hinted(step));
        let hovered = self.aim(frame);
        let (news, colour) = self.news(step);
        let scene = Scene {
            position: &self.timeline.position(step),
            last: self.timeline.trade_into(step).map(|trade| (trade, colour)),
            preview: legal.iter().copied().find(|trade| Some(trade.name) == hovered),
        };
        figure.clipped(frame.lens().pane, |figure| {
            bins.draw(figure, frame, &scene);
            for trade in &legal {
                let look = match trade.name {
                    name if hinted.contains(&name) => ButtonLook::Winning,
                    name if hovered == Some(name) => ButtonLook::Hovered,
                    _ => ButtonLook::Plain,
                };
                bins.draw_button(figure, frame.lens(), trade, look);
            }
        });
        self.draw_gauge(&mut figure, frame, colour);
        bins::heading(&mut figure, frame, variant::name_with_n(self.own.game), news, colour);
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let detail = match self.timeline.trade_into(step).map(|trade| trade.root_index_change()) {
            Some(change) if change < 0.0 => format!("The last move lowered it by {:.3}", -change),
            Some(change) => format!("The last move raised it by {change:.3}"),
            None => r"A piece in bin $i$ weighs $\sqrt{i}$".to_owned(),
        };
        let value = format!("{:.3}", self.timeline.position(step).root_index_sum());
        Readout::new("Sum of the square roots of the indices", value, detail)
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let chart = |series: &Series| Chart::new(&series.name, "Move").with(series.clone());
        self.timeline.plots().iter().map(|series| chart(series).cursor(step as f64)).collect()
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        vec![self.timeline.table()]
    }
}
