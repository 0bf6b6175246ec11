//! Two sequences' picture, words and data.

use super::layout::Layout;
use super::{Equivalence, Sequences};
use crate::engine::wythoff::research::bfile::Sequence;
use crate::engine::wythoff::research::equivalence::Equivalence as Relation;
use crate::explorer::{About, Activity, Attachment, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Datum, Figure, Frame, Key, Legend, Point, Rect, Stage, Stroke, Switches, Table,
    Text, Vec2, grouped,
};
use crate::games::wythoff::research::b_file;
use crate::store::Query;

const IDEA: &str = "With one pile, a move takes $s \\in S$ tokens, and the Grundy values form a \
    sequence $g(0), g(1), g(2), \\ldots$ Two sets are equivalent, $S \\sim S'$, when their \
    sequences are the same.\n\
    A finite set's sequence ends by repeating, and the repeat can be proved. So for two finite sets \
    a finite check settles the question. An eventually periodic set has a certificate too. \
    For others, such as the primes, all we can say is how far they agree.\n\
    A new move $s$ changes nothing exactly when it never joins two piles of equal value: \
    $g(n + s) \\ne g(n)$ for every $n$. Any number of such moves can be added at once.";

const MEMBER: Colour = Colour::ACCENT;
const ADDABLE: Colour = Colour::GOOD.tint(0.3);
const CHOSEN: Stroke = Stroke::new(2.0, Colour::TEXT);
const MAX_NAMED: usize = 10;

fn labelled(figure: &mut Figure, cell: Rect, fill: Colour, number: impl ToString) {
    figure.rounded(cell.inset(-1.0), 2.0, fill);
    let text = Text::new(number.to_string(), cell.center()).size(cell.height() * 0.48);
    figure.text(text.fit(cell.width() * 0.85).colour(fill.label()));
}

fn name_row(figure: &mut Figure, first_cell: Rect, name: &str) {
    let at = Point::new(first_cell.x0 - 0.25 * first_cell.width(), first_cell.center().y);
    figure.text(Text::new(name, at).size(first_cell.height() * 0.5).anchor(Anchor::RIGHT));
}

impl Sequences {
    /// The last line skips ahead to a difference that would otherwise be missed.
    fn first_pile(&self, layout: &Layout, line: usize) -> usize {
        match self.relation.and_then(Relation::first_difference) {
            Some(n) if line + 1 == layout.lines && n >= layout.lines * layout.columns => {
                n - layout.columns / 2
            }
            _ => line * layout.columns,
        }
    }

    fn draw_line(&self, figure: &mut Figure, layout: &Layout, line: usize) {
        let first = self.first_pile(layout, line);
        let [left, right] =
            self.sequences.each_ref().map(|values| &values[first..first + layout.columns]);
        let above = |column| layout.value(line, 0, column) - Vec2::new(0.0, 0.8 * layout.cell);
        name_row(figure, above(0), "$n$");
        name_row(figure, layout.value(line, 0, 0), "$g_S$");
        name_row(figure, layout.value(line, 1, 0), "$g_{S'}$");
        for (column, (&left, &right)) in left.iter().zip(right).enumerate() {
            let n = first + column;
            if n < 1000 || n.is_multiple_of(5) {
                let number = Text::new(n.to_string(), above(column).center());
                figure.text(number.small().size(layout.cell * 0.38));
            }
            for (side, value) in [left, right].into_iter().enumerate() {
                let fill = match value {
                    _ if left != right => Colour::HIGHLIGHT,
                    0 => Colour::ACCENT.tint(0.3),
                    _ => Colour::ACCENT.tint(0.1),
                };
                labelled(figure, layout.value(line, side, column), fill, value);
            }
            if self.relation.and_then(Relation::first_difference) == Some(n) {
                let both = layout.value(line, 0, column).union(layout.value(line, 1, column));
                figure.rounded(both, 3.0, CHOSEN);
            }
        }
    }
}

impl Equivalence {
    fn draw_moves(&self, figure: &mut Figure, frame: &Frame, layout: &Layout) {
        let found = self.addable.finished();
        let addable =
            found.as_deref().and_then(Option::as_ref).and_then(|found| found.as_ref().ok());
        let moves = addable.into_iter().flat_map(|addable| addable.moves());
        let near: Vec<usize> = moves.take_while(|&take| take <= layout.columns).collect();
        for take in 1..=layout.columns {
            let cell = layout.take(take);
            let fill = match (self.setup.left.contains(take), near.contains(&take)) {
                (true, _) => MEMBER,
                (false, true) => ADDABLE,
                (false, false) => Colour::SURFACE,
            };
            labelled(figure, cell, fill, take);
            if near.contains(&take) {
                let corner = Point::new(cell.x1 - 0.18 * layout.cell, cell.y0 + 0.18 * layout.cell);
                figure.text(Text::new("+", corner).size(layout.cell * 0.36).bold());
            }
            if self.setup.right.contains(take) {
                let below = Point::new(cell.center().x, cell.y1 + 0.2 * layout.cell);
                figure.circle(below, 0.11 * layout.cell, Colour::TEXT);
            }
        }
        let first = layout.take(1);
        name_row(figure, first, "$s$");
        let words = |words: String, y: f64| {
            let text = Text::new(words, Point::new(first.x0, y));
            text.size((layout.cell * 0.52).min(16.0)).anchor(Anchor::LEFT).fit(layout.width())
        };
        let heading = "Moves that can join $S$ without changing its values".to_owned();
        figure.text(words(heading, first.y0 - 0.5 * layout.cell).bold());
        let sentence = match found.as_deref() {
            None => "…".to_owned(),
            Some(None) => "These are listed for a finite $S$ only.".to_owned(),
            Some(Some(Ok(addable))) => addable.sentence(MAX_NAMED),
            Some(Some(Err(shortfall))) => format!("Not known: {shortfall}."),
        };
        figure.text(words(sentence, first.y1 + 0.9 * layout.cell));
        let keys = [
            Key::square(MEMBER, "in $S$"),
            Key::square(ADDABLE, "can be added (+)"),
            Key::dot(Colour::TEXT, "in $S'$"),
        ];
        let top = first.y1 + 1.4 * layout.cell;
        let room = Rect::new(first.x0, top, first.x0 + layout.width(), figure.height);
        if frame.lens().is_furnished {
            Legend::new(keys).draw(figure, room);
        }
    }
}

impl Activity for Equivalence {
    fn about(&self) -> About {
        About {
            tab: "Equivalence",
            title: "Equivalent sets on one pile",
            hint: "Click a move in the bottom line to put it in $S'$ or take it out.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{} and {}", self.setup.left, self.setup.right)
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, layout) = (frame.figure(), Layout::new(frame.page));
        let Some(found) = self.query.shown() else { return figure };
        let [left, right] = found.sets.each_ref().map(|set| set.brief_tex());
        let heading = Text::new(format!(r"$S = {left},\qquad S' = {right}$"), layout.heading());
        figure.text(heading.size(layout.cell * 0.6).anchor(Anchor::LEFT).fit(layout.width()));
        (0..layout.lines).for_each(|line| found.draw_line(&mut figure, &layout, line));
        self.draw_moves(&mut figure, frame, &layout);
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let (value, detail) = match self.query.shown().and_then(|found| found.relation) {
            None => ("…", String::new()),
            Some(Relation::SameSet) => ("Yes", "they are the same set".to_owned()),
            Some(Relation::Proved { .. }) => ("Yes", "proved".to_owned()),
            Some(Relation::EqualUpTo { n }) => {
                let label = format!("Equivalent, with piles up to {}", grouped(n));
                return Some(Readout::new(label, "So far", "not proved"));
            }
            Some(Relation::Different { n, .. }) => ("No", format!("they part at $n = {n}$")),
        };
        Some(Readout::new("Equivalent", value, detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let relation = self.query.shown()?.relation?;
        Some(match relation.holds() {
            Some(_) => Verdict::finding(relation.sentence()),
            None => Verdict::neutral(relation.sentence()),
        })
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let values = self.query.latest().map(|found| {
            let length = found.sequences[0].len();
            Table::new("One pile", ["$n$", "$g_S$", "$g_{S'}$"], length, move |n| {
                let value = |side: usize| Datum::Whole(found.sequences[side][n].into());
                vec![n.into(), value(0), value(1)]
            })
        });
        let moves = self.addable.finished().and_then(|found| {
            let addable = found.as_ref().as_ref()?.as_ref().ok()?;
            let singles = addable.singles.iter().map(|&take| vec![take.into(), Datum::Empty]);
            let classes =
                addable.classes_from.iter().map(|&take| vec![take.into(), addable.modulus.into()]);
            let rows = singles.chain(classes).collect();
            Some(Table::of_rows("Addable moves", ["move", "plus any multiple of"], rows))
        });
        values.into_iter().chain(moves).collect()
    }

    fn attachments(&self, _step: usize) -> Vec<Attachment> {
        let sets = [("first", self.setup.left.clone()), ("second", self.setup.right.clone())];
        let b_file = |(which, set)| {
            let name = format!("OEIS b-file of the {which} set");
            b_file(Sequence::of_pile(set), name, self.setup.budget)
        };
        sets.map(b_file).into()
    }
}
