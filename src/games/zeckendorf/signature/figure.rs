//! The recurrence, the two decompositions and the theorem's verdict.

use itertools::Itertools;

use super::digits::Bands;
use super::{AnySignature, Comparison};
use crate::engine::zeckendorf::numeration::fewest::Fewest;
use crate::engine::zeckendorf::numeration::signature::Counterexample;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Datum, Figure, Frame, Point, Rect, Stage, Switches, Table, Text, counted,
    grouped,
};
use crate::store::Query;

const IDEA: &str = "A signature $(c_1, \\ldots, c_t)$ gives the sequence \
$H_i = c_1 H_{i-1} + \\cdots + c_t H_{i-t}$, from $H_0 = 1$ with zeros before it. $(1, 1)$ gives the \
Fibonacci numbers, and $(10)$ the powers of ten.\n\
A block is a start of the signature with its last entry lowered: $0$, $1\\,0$ and $1\\,1$ for \
$(1, 2)$. Every number has exactly one string of digits that is a run of whole blocks. That is its \
legal decomposition, and the blocks are outlined.\n\
Cordwell, Hlavacek, Huynh, Miller, Peterson and Vu proved that legal decompositions always have the \
fewest summands exactly when $c_1 \\ge c_2 \\ge \\cdots \\ge c_t$. The second row does not rely on \
that: it comes from a search. Long numbers can defeat the search, above all when the recurrence \
has a second root outside the unit circle, as $(1, 3)$ does, and then it says so.";

fn headings(Comparison { signature, name, .. }: &Comparison) -> [String; 2] {
    let used = signature.entries().iter().zip(1..).filter(|(entry, _)| **entry > 0);
    let mut parts = used.map(|(entry, back)| match entry {
        1 => format!("H_{{i-{back}}}"),
        _ => format!("{entry}H_{{i-{back}}}"),
    });
    let terms = signature.terms().take(9).take_while(|term| term.bits() <= 24).join(", ");
    let recurrence = format!("$H_i = {}$ gives {terms}, …", parts.join(" + "));
    [format!("{name} for the signature {signature}"), recurrence]
}

impl Comparison {
    fn lines(&self) -> [String; 2] {
        let line = |name: &str, sum: &Option<String>, count: u32| {
            let sum = sum.as_ref().map(|sum| format!(", {sum}")).unwrap_or_default();
            format!("{name}: {}{sum}", counted(count as usize, "summand"))
        };
        let second = match &self.fewest {
            Some(Fewest::Proved(best)) => line("Fewest", &self.fewest_sum, best.summands()),
            Some(Fewest::BestFound(best)) => {
                line("Best found, not proved fewest", &self.fewest_sum, best.summands())
            }
            None => "The fewest is not known yet".to_owned(),
        };
        [line("Legal", &self.legal_sum, self.legal.digits.summands()), second]
    }
}

impl Activity for AnySignature {
    fn about(&self) -> About {
        About {
            tab: "Signature",
            title: "Other recurrences",
            hint: "Try the signatures $(2, 1)$ and $(1, 2)$. When is the legal sum also the shortest?",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{} for {}", self.setup.number, self.setup.signature)
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let shown = self.comparison.shown();
        let extent =
            shown.map_or(Rect::new(0.0, 0.0, 8.0, 3.0), |shown| Bands::new(shown).extent());
        Some(Stage::new(extent).margins(12.0, 64.0, 12.0, 62.0).close_up())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        let Some(shown) = self.comparison.shown() else { return figure };
        let (bands, lens) = (Bands::new(shown.clone()), frame.lens());
        figure.clipped(lens.pane, |figure| bands.draw(figure, lens));
        let ([subject, terms], [legal, fewest]) = (headings(&shown), shown.lines());
        for (words, y, colour) in [
            (subject, 20.0, Colour::TEXT),
            (terms, 46.0, Colour::MUTED),
            (legal, figure.height - 46.0, Colour::ACCENT),
            (fewest, figure.height - 20.0, Colour::HIGHLIGHT),
        ] {
            let text = Text::new(words, Point::new(12.0, y)).size(18.0).colour(colour);
            figure.text(text.anchor(Anchor::LEFT).fit(frame.page.width() - 24.0));
        }
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let label = "Summands in the legal form";
        let Some(found) = self.comparison.latest() else {
            return Some(Readout::new(label, "–", ""));
        };
        let legal = found.legal.digits.summands();
        let detail = match &found.fewest {
            Some(Fewest::Proved(best)) if best.summands() == legal => "No sum has fewer".to_owned(),
            Some(Fewest::Proved(best)) => format!("The fewest possible is {}", best.summands()),
            Some(Fewest::BestFound(best)) => {
                format!("The fewest is not known; at most {}", grouped(best.summands() as usize))
            }
            None => String::new(),
        };
        Some(Readout::new(label, grouped(legal as usize), detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let search = match self.counterexample.finished().as_deref() {
            Some(Some(Counterexample { number, legal, fewest })) => {
                format!(" The first is {number}, with {legal} summands against {fewest}.")
            }
            Some(None) => {
                let limit = grouped(self.setup.search_to as usize);
                format!(" The search found no exception up to {limit}.")
            }
            None => String::new(),
        };
        Some(if self.setup.signature.is_weakly_decreasing() {
            Verdict::finding(format!(
                "Weakly decreasing, so by the theorem every legal form is a shortest sum.{search}"
            ))
        } else {
            Verdict::neutral(format!(
                "Not weakly decreasing, so by the theorem some legal forms are too long.{search}"
            ))
        })
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(found) = self.comparison.finished() else { return Vec::new() };
        let second =
            if matches!(found.fewest, Some(Fewest::Proved(_))) { "Fewest" } else { "Best found" };
        let length = found.legal.digits.0.len();
        vec![Table::new("Digits", ["Index", "Legal", second], length, move |row| {
            let index = length - 1 - row;
            let best = found.fewest.as_ref().map(|fewest| i64::from(fewest.digits().0[index]));
            vec![index.into(), Datum::Whole(found.legal.digits.0[index].into()), best.into()]
        })]
    }
}
