//! The stages of the proof, and what is said at each.

use std::cmp::Ordering;

use super::Proof;
use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::lattice::Lattice;
use crate::engine::soldiers::weight::{Base, Sum, Weight};
use crate::explorer::{Readout, Verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Question,
    Weights,
    OneRow,
    AllRows,
    Total,
    Jump(Kind),
    Conclusion,
}

pub const PARTS: [Part; 9] = [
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
            Part::Conclusion => "Conclusion",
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
            Part::Jump(kind) => {
                let change = match kind {
                    Kind::Toward => "$0$",
                    Kind::Across => "$-x^n$",
                    Kind::Away => "$-2x^{n+1}$",
                };
                Readout::new("Change in the sum", change, "$n$ is the least of the three distances")
            }
            Part::Total | Part::Conclusion if army.against_one().is_eq() => {
                Readout::new("The whole army", "1", "exactly")
            }
            Part::Total | Part::Conclusion => {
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
            Part::Conclusion => {
                return match self.army().against_one() {
                    Ordering::Greater => Verdict::neutral(format!(
                        "The army weighs more than 1, so this argument does not rule out level {level}."
                    )),
                    Ordering::Equal => Verdict::bad(format!(
                        "Level {level} is impossible. The target alone weighs 1, finitely many jumps \
                         leave other soldiers behind, and the sum cannot rise above 1."
                    )),
                    Ordering::Less => Verdict::bad(format!(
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
