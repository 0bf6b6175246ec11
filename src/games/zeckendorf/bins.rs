//! Pieces in bins, with the legal moves on buttons beneath them.

use crate::engine::zeckendorf::rules::{Move, Position, Rules, Trade};
use crate::figure::{Anchor, Colour, Figure, Frame, Lens, Point, Rect, Stage, Stroke, Text};

/// Bins stand this many board units apart.
const PITCH: f64 = 2.0;
const INSIDE: f64 = 1.62;
/// A bin that could hold more shows a level instead of single pieces.
const MAX_DISCS: u32 = 400;
const MAX_COLUMNS: u32 = 14;
/// The pieces of a move make a rod of this many board units.
const ROD_LENGTH: f64 = 3.6;
/// A move lasts long enough to see the rod being cut.
pub const SECONDS_A_TRADE: f64 = 0.7;
/// Pieces at rest have this colour. Those just made have their maker's instead.
const PIECE: Colour = Colour::ACCENT.tint(0.22);

/// A bin's floor is at y = 0, and its pieces rise above that.
pub struct Bins<'a> {
    rules: &'a Rules,
    /// Each bin is laid out for the most pieces it can come to hold, so none changes size in play.
    capacities: Vec<u32>,
    height: f64,
}

pub struct Scene<'a> {
    pub position: &'a Position,
    /// This move led here, and the pieces that it made have this colour.
    pub last: Option<(&'a Trade, Colour)>,
    pub preview: Option<&'a Trade>,
}

#[derive(Clone, Copy)]
struct Disc {
    centre: Point,
    radius: f64,
}

impl Disc {
    fn bounds(self) -> Rect {
        Rect::from_center_size(self.centre, (2.0 * self.radius, 2.0 * self.radius))
    }
}

impl<'a> Bins<'a> {
    pub fn new(rules: &'a Rules, capacities: Vec<u32>) -> Self {
        let tallest_stack = INSIDE * f64::from(capacities.iter().copied().fold(1, u32::max)) + 0.18;
        let height = (capacities.len() as f64 * 0.7).clamp(3.8, 9.0).min(tallest_stack);
        Self { rules, capacities, height }
    }

    fn extent(&self, bottom: f64) -> Stage {
        let width = PITCH * self.capacities.len() as f64;
        Stage::new(Rect::new(0.0, -self.height - 0.7, width, bottom)).margins(12.0, 40.0, 12.0, 8.0)
    }

    pub fn stage(&self) -> Stage {
        self.extent(1.15)
    }

    pub fn stage_with_buttons(&self) -> Stage {
        self.extent(2.6)
    }

    fn middle(bin: usize) -> f64 {
        PITCH * (bin as f64 + 0.5)
    }

    fn outline(&self, bin: usize) -> Rect {
        Rect::new(Self::middle(bin) - 0.9, -self.height, Self::middle(bin) + 0.9, 0.0)
    }

    pub fn bin_at(&self, board: Point) -> Option<usize> {
        (0..self.capacities.len()).find(|&bin| self.outline(bin).contains(board))
    }

    /// A move's button stands under the highest bin that it takes from.
    pub fn button(trade: &Trade) -> Rect {
        let y = if matches!(trade.name, Move::Combine(_)) { 1.52 } else { 2.22 };
        Rect::from_center_size((Self::middle(trade.takes[trade.takes.len() - 1]), y), (1.86, 0.58))
    }

    /// Returns the place of a bin's piece, counting from 0 at the bottom.
    fn disc(&self, bin: usize, piece: u32) -> Disc {
        let (capacity, room) = (self.capacities[bin], self.height - 0.18);
        if capacity > MAX_DISCS {
            let level = (room * f64::from(piece + 1) / f64::from(capacity)).max(0.15);
            return Disc { centre: Point::new(Self::middle(bin), -0.09 - level), radius: 0.2 };
        }
        let width = |columns: u32| {
            (INSIDE / f64::from(columns)).min(room / f64::from(capacity.div_ceil(columns)))
        };
        let columns = (1..=MAX_COLUMNS).max_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(1);
        let across = f64::from(piece % columns) - f64::from(columns - 1) / 2.0;
        let up = f64::from(piece / columns) + 0.5;
        let size = width(columns);
        let centre = Point::new(Self::middle(bin) + across * size, -0.09 - up * size);
        Disc { centre, radius: size * 0.46 }
    }

    /// Returns the places of pieces put on top of those in `below`.
    fn stacked(&self, below: &Position, bins: &[usize]) -> Vec<(usize, Disc)> {
        let places = bins.chunk_by(usize::eq).flat_map(|same| same.iter().zip(0..));
        places.map(|(&bin, extra)| (bin, self.disc(bin, below.0[bin] + extra))).collect()
    }

    pub fn draw(&self, figure: &mut Figure, frame: &Frame, scene: &Scene) {
        let (lens, phase) = (frame.lens(), frame.moment.phase);
        let (takes, gives) =
            scene.last.map_or((&[][..], &[][..]), |(trade, _)| (&trade.takes, &trade.gives));
        let resting = without(scene.position, gives);
        let moving = if phase < 0.5 { takes } else { gives };
        for (bin, &count) in resting.0.iter().enumerate() {
            let shown = count + moving.iter().filter(|&&at| at == bin).count() as u32;
            self.draw_bin(figure, lens, bin, shown);
            self.draw_pieces(figure, lens, bin, count);
        }
        if let Some((trade, colour)) = scene.last {
            let [taken, given] = [takes, gives].map(|bins| self.stacked(&resting, bins));
            if phase < 1.0 {
                self.draw_trade(figure, frame, trade, [&taken, &given], colour);
            } else {
                for &(_, disc) in &taken {
                    let ghost = Stroke::new(1.2, colour).dashed();
                    figure.circle(lens.at(disc.centre), disc.radius * lens.scale, ghost);
                }
                given
                    .iter()
                    .for_each(|&(bin, disc)| self.draw_piece(figure, lens, bin, disc, colour));
            }
        }
        if let Some(trade) = scene.preview.filter(|_| phase == 1.0) {
            let staying = without(scene.position, &trade.takes);
            let ring = Stroke::new(2.5, Colour::TEXT);
            for (bins, stroke) in [(&trade.takes, ring), (&trade.gives, ring.dashed())] {
                for (_, disc) in self.stacked(&staying, bins) {
                    figure.circle(lens.at(disc.centre), disc.radius * lens.scale, stroke);
                }
            }
        }
    }

    /// The old pieces join end to end into a rod as long as their sum, which is cut into the new.
    fn draw_trade(
        &self,
        figure: &mut Figure,
        frame: &Frame,
        trade: &Trade,
        [taken, given]: [&[(usize, Disc)]; 2],
        colour: Colour,
    ) {
        let (lens, moment) = (frame.lens(), frame.moment);
        let value = |bin: usize| self.rules.terms()[bin] as f64;
        let total: f64 = trade.takes.iter().map(|&bin| value(bin)).sum();
        let bins = || trade.takes.iter().chain(&trade.gives).map(|&bin| Self::middle(bin));
        let middle = bins().fold(f64::INFINITY, f64::min).midpoint(bins().fold(0.0, f64::max));
        let rod = Rect::from_center_size((middle, 0.6 - self.height), (ROD_LENGTH, 0.9));
        let (pieces, joined, apart, fill) = match moment.phase < 0.5 {
            true => (taken, moment.between(0.0, 0.3), 1.0 - moment.between(0.38, 0.5), PIECE),
            false => (given, 1.0 - moment.between(0.7, 1.0), moment.between(0.5, 0.62), colour),
        };
        let mut left = rod.x0;
        for &(bin, disc) in pieces {
            let part = Rect { x0: left, x1: left + ROD_LENGTH * value(bin) / total, ..rod };
            left = part.x1;
            let [from, to] =
                [disc.bounds(), part.inflate(-0.04 * apart, 0.0)].map(|it| lens.rect(it));
            let rim = Stroke::new(1.5 * apart, if fill == PIECE { Colour::ACCENT } else { fill });
            let rect = figure.morph(from, to, joined, (fill, rim));
            let label = Text::new(self.rules.terms()[bin].to_string(), rect.center()).bold();
            let label = label.size(0.55 * rect.height()).colour(fill.label().faded(apart));
            figure.text(label.fit(0.8 * rect.width()));
        }
    }

    fn draw_bin(&self, figure: &mut Figure, lens: &Lens, bin: usize, count: u32) {
        let outline = lens.rect(self.outline(bin));
        let paint = (Colour::SURFACE, Stroke::new(1.0, Colour::RULE));
        figure.rounded(outline, 0.14 * lens.scale, paint);
        let label = |words: String, y: f64, size: f64| {
            Text::new(words, lens.at((Self::middle(bin), y))).size(size * lens.scale)
        };
        let ink = if count == 0 { Colour::MUTED.tint(0.7) } else { Colour::TEXT };
        let count = label(format!("×{count}"), -self.height - 0.35, 0.38).colour(ink);
        let term = label(self.rules.terms()[bin].to_string(), 0.36, 0.46).bold();
        let letter = if self.rules.is_fibonacci() { 'F' } else { 'S' };
        let index = label(format!("${letter}_{{{}}}$", bin + 1), 0.86, 0.3).colour(Colour::MUTED);
        for text in [count, term, index] {
            figure.text(text.fit(outline.width()));
        }
    }

    fn draw_pieces(&self, figure: &mut Figure, lens: &Lens, bin: usize, count: u32) {
        if self.capacities[bin] <= MAX_DISCS {
            for piece in 0..count {
                self.draw_piece(figure, lens, bin, self.disc(bin, piece), PIECE);
            }
        } else if let Some(top) = count.checked_sub(1) {
            let Point { x, y } = self.disc(bin, top).centre;
            let level = Rect::new(x - INSIDE / 2.0, y, x + INSIDE / 2.0, -0.09);
            figure.rect(lens.rect(level), (PIECE, Stroke::new(1.0, Colour::ACCENT)));
        }
    }

    fn draw_piece(&self, figure: &mut Figure, lens: &Lens, bin: usize, disc: Disc, fill: Colour) {
        let (centre, radius) = (lens.at(disc.centre), disc.radius * lens.scale);
        let rim = if fill == PIECE { Colour::ACCENT } else { fill };
        figure.circle(centre, radius, (fill, Stroke::new((radius / 10.0).min(1.5), rim)));
        if radius >= 7.0 {
            let value = Text::new(self.rules.terms()[bin].to_string(), centre);
            figure.text(value.size(1.1 * radius).bold().colour(fill.label()).fit(1.6 * radius));
        }
    }

    pub fn draw_button(&self, figure: &mut Figure, lens: &Lens, trade: &Trade, look: ButtonLook) {
        let rect = lens.rect(Self::button(trade));
        let (mark, fill, edge) = match look {
            ButtonLook::Plain => ("", Colour::PAPER, Stroke::new(1.0, Colour::ACCENT.tint(0.7))),
            ButtonLook::Hovered => {
                ("", Colour::ACCENT.tint(0.15), Stroke::new(2.0, Colour::ACCENT))
            }
            ButtonLook::Winning => {
                (WINNING_MARK, Colour::GOOD.tint(0.14), Stroke::new(2.0, Colour::GOOD))
            }
        };
        figure.rounded(rect, rect.height() * 0.3, (fill, edge));
        let words = format!("{mark}{}", self.rules.describe(trade).replace(" + ", "+"));
        figure
            .text(Text::new(words, rect.center()).size(0.29 * lens.scale).fit(0.9 * rect.width()));
    }
}

pub const WINNING_MARK: &str = "✓ ";

#[derive(Clone, Copy)]
pub enum ButtonLook {
    Plain,
    Hovered,
    Winning,
}

fn without(position: &Position, bins: &[usize]) -> Position {
    let mut rest = position.clone();
    bins.iter().for_each(|&bin| rest.0[bin] -= 1);
    rest
}

/// Writes what is shown at the top left, and what just happened at the top right.
pub fn heading(figure: &mut Figure, frame: &Frame, subject: String, news: String, colour: Colour) {
    let half = (figure.width - 36.0) / 2.0;
    let subject = Text::new(subject, Point::new(12.0, 20.0)).colour(Colour::MUTED);
    let subject = subject.anchor(Anchor::LEFT).fit(if news.is_empty() { 2.0 * half } else { half });
    let room = 2.0 * half - subject.bounds().width();
    let news = Text::new(news, Point::new(figure.width - 12.0, 20.0)).size(18.0).bold();
    if frame.lens().is_furnished {
        figure.text(subject);
    }
    figure.text(news.colour(colour).anchor(Anchor::RIGHT).fit(room));
}
