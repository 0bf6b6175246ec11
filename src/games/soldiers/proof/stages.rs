//! The stages of the proof, and what is said at each.

use std::cmp::Ordering;

use super::square::{self, ROWS_SINGLY};
use super::{Order, Proof};
use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::lattice::Lattice;
use crate::engine::soldiers::weight::{Base, Sum, Weight};
use crate::explorer::{Readout, Verdict};
use crate::figure::counted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Question,
    Weights,
    OneRow,
    AllRows,
    Total,
    Jump(Kind),
    Conclusion,
    /// So many rows of the army have moved into the target's square.
    Rows(u32),
    /// They all have.
    Filled,
    /// This is the conclusion, drawn in the square.
    Gap,
}

const JUMP_FIRST: &[Part] = &[
    Part::Question,
    Part::Weights,
    Part::Jump(Kind::Toward),
    Part::Jump(Kind::Across),
    Part::Jump(Kind::Away),
    Part::OneRow,
    Part::AllRows,
    Part::Total,
    Part::Rows(0),
    Part::Rows(1),
    Part::Rows(2),
    Part::Rows(ROWS_SINGLY),
    Part::Filled,
    Part::Gap,
];

const SUM_FIRST: &[Part] = &[
    Part::Question,
    Part::Weights,
    Part::OneRow,
    Part::AllRows,
    Part::Total,
    Part::Jump(Kind::Toward),
    Part::Jump(Kind::Across),
    Part::Jump(Kind::Away),
    Part::Conclusion,
];

impl Proof {
    pub(super) fn parts(self) -> &'static [Part] {
        if self.starts_from_the_jump() { JUMP_FIRST } else { SUM_FIRST }
    }

    fn starts_from_the_jump(self) -> bool {
        self.order == Order::JumpFirst
    }

    pub(super) fn army(self) -> Weight {
        Sum::full_army(Lattice::SQUARE, self.level).exactly(Base::Golden)
    }

    pub(super) fn name(part: Part) -> &'static str {
        match part {
            Part::Question => "The question",
            Part::Weights => "Weights",
            Part::OneRow => "One row",
            Part::AllRows => "All rows",
            Part::Total => "The total",
            Part::Jump(kind) => kind.name(),
            Part::Rows(_) | Part::Filled => "Into the square",
            Part::Conclusion | Part::Gap => "Conclusion",
        }
    }

    pub(super) fn formula(self, part: Part) -> String {
        let [first, second, third] = [0, 1, 2].map(|more| power(self.level + more));
        let army = self.army();
        let exact = army.exact().replace('φ', r"\varphi").replace('−', "-");
        match part {
            Part::Question => format!("Can a soldier reach level {}?", self.level),
            Part::Weights => "A soldier $d$ steps from the target weighs $x^d$.".to_owned(),
            Part::OneRow => format!(
                r"$R = {first} + 2{second} + 2{third} + \cdots = \dfrac{{(1+x)\,{first}}}{{1-x}}$"
            ),
            Part::AllRows => format!(
                r"$R + xR + x^2R + \cdots = \dfrac{{R}}{{1-x}} = \dfrac{{(1+x)\,{first}}}{{(1-x)^2}}$"
            ),
            Part::Total => format!(
                r"$x^2 + x = 1 \;\Rightarrow\; \dfrac{{(1+x)\,{first}}}{{(1-x)^2}} = \dfrac{{x^{{-1}}\,{first}}}{{x^4}} = {exact}$"
            ),
            Part::Jump(Kind::Toward) if self.starts_from_the_jump() => {
                r"$x^{n+2} + x^{n+1} = x^n$ exactly when $x^2 + x = 1$, so $x \approx 0.618$."
                    .to_owned()
            }
            Part::Rows(0) => "The target weighs 1, so draw it as a square of area 1.".to_owned(),
            Part::Rows(1) => "The front row goes exactly across.".to_owned(),
            Part::Rows(_) => "So does the next, and it is thinner.".to_owned(),
            Part::Filled => match army.against_one() {
                Ordering::Less => "The whole army does not fill the target.",
                Ordering::Equal => "The whole army just fills the target.",
                Ordering::Greater => "The whole army overflows the target.",
            }
            .to_owned(),
            Part::Gap => match army.against_one() {
                Ordering::Less => "No jump adds weight, so it can never be filled.",
                Ordering::Equal => "Every game leaves someone behind, and then it is not full.",
                Ordering::Greater => "There is weight to spare, so some soldiers can stay behind.",
            }
            .to_owned(),
            Part::Jump(Kind::Toward) => {
                "$x^n - x^{n+1} - x^{n+2} = x^n(1 - x - x^2) = 0$".to_owned()
            }
            Part::Jump(Kind::Across) => "$x^{n+1} - x^n - x^{n+1} = -x^n < 0$".to_owned(),
            Part::Jump(Kind::Away) => "$x^{n+2} - x^{n+1} - x^n = -2x^{n+1} < 0$".to_owned(),
            Part::Conclusion if army.against_one().is_gt() => {
                format!(r"$\text{{start}} = {exact} > 1$, so there is weight to spare.")
            }
            Part::Conclusion => format!(
                r"$\text{{end}} \ge 1 + \text{{left behind}} > {exact} = \text{{start}}$, yet no jump raises the sum."
            ),
        }
    }

    pub(super) fn number(self, part: Part) -> Readout {
        let army = self.army();
        let first = power(self.level);
        match part {
            Part::Question => Readout::new("Target level", self.level, "above an infinite army"),
            Part::Weights => {
                Readout::new("A soldier on the target", "1", "each step away multiplies by $x$")
            }
            Part::OneRow => Readout::new("The front row", "$R$", format!("$= {first}(1+x)/(1-x)$")),
            Part::AllRows => {
                Readout::new("The whole army", "$R/(1-x)$", "for any $x$ between 0 and 1")
            }
            Part::Jump(Kind::Toward) if self.starts_from_the_jump() => Readout::new(
                "The base $x$",
                format!("{:.6}", Base::Golden.value()),
                r"exactly $\varphi - 1$",
            ),
            Part::Rows(rows) => {
                let filled = format!("{:.0}%", 100.0 * square::depth(self.level, rows));
                Readout::new(
                    "Of the target, filled",
                    filled,
                    format!("by {}", counted(rows as usize, "row")),
                )
            }
            Part::Jump(kind) => {
                let change = match kind {
                    Kind::Toward => "$0$",
                    Kind::Across => "$-x^n$",
                    Kind::Away => "$-2x^{n+1}$",
                };
                Readout::new("Change in the sum", change, "$n$ is the least of the three distances")
            }
            Part::Total | Part::Conclusion | Part::Filled | Part::Gap
                if army.against_one().is_eq() =>
            {
                Readout::new("The whole army", "1", "exactly")
            }
            Part::Total | Part::Conclusion | Part::Filled | Part::Gap => {
                Readout::new("The whole army", army.decimal(), format!("exactly {}", army.exact()))
            }
        }
    }

    pub(super) fn sentence(self, part: Part) -> Verdict {
        let level = self.level;
        Verdict::neutral(match part {
            Part::Question => "A soldier stands on every cell below the line, without end.",
            Part::Weights => "Fix $x$ between 0 and 1. Count steps along rows and columns.",
            Part::OneRow => "The front row is its middle soldier and two geometric series.",
            Part::AllRows => {
                "Each row is one step further away, so it weighs $x$ times the row above."
            }
            Part::Total if self.starts_from_the_jump() => {
                "The jump chose $x$ so that $1 + x = 1/x$ and $1 - x = x^2$."
            }
            Part::Jump(Kind::Toward) if self.starts_from_the_jump() => {
                "Choose $x$ so that two soldiers who jump toward the target make exactly one."
            }
            Part::Rows(0) => "Each soldier’s weight is an area too. Will they fill it?",
            Part::Rows(1) => {
                r"Each soldier becomes a tile of its own area. The widths are $x^3 + 2x^4 + 2x^5 + \cdots = 1$."
            }
            Part::Rows(_) => "Each row is $x$ times as high as the one before.",
            Part::Filled => "Every soldier of the endless army has a tile, and no two overlap.",
            Part::Total => r"Choose $x = \varphi - 1$. Then $1 + x = 1/x$ and $1 - x = x^2$.",
            Part::Jump(Kind::Toward) => {
                "A jump toward the target keeps the sum. This is why we chose that $x$."
            }
            Part::Jump(Kind::Across) => {
                "A jump that ends as far away as it began loses the jumped soldier’s weight."
            }
            Part::Jump(Kind::Away) => {
                "A jump away from the target loses too. So no jump raises the sum."
            }
            Part::Conclusion | Part::Gap => {
                return match self.army().against_one() {
                    Ordering::Greater => Verdict::neutral(format!(
                        "The army weighs more than 1, so this argument does not rule out level {level}."
                    )),
                    Ordering::Equal => Verdict::finding(format!(
                        "Level {level} is impossible. The target alone weighs 1, finitely many jumps \
                         leave other soldiers behind, and the sum cannot rise above 1."
                    )),
                    Ordering::Less => Verdict::finding(format!(
                        "Level {level} is impossible. The target alone weighs more than the whole army."
                    )),
                };
            }
        })
    }
}

fn power(exponent: u32) -> String {
    if exponent == 1 { "x".to_owned() } else { format!("x^{{{exponent}}}") }
}
