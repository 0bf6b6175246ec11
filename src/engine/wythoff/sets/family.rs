//! The named sets that never repeat.

use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Primes,
    Squares,
    Cubes,
    Triangular,
    Fibonacci,
    /// The members are 1, b, b², … for a base b of at least 2.
    Powers(usize),
}

impl Family {
    pub fn name(self) -> String {
        match self {
            Self::Primes => "primes".into(),
            Self::Squares => "squares".into(),
            Self::Cubes => "cubes".into(),
            Self::Triangular => "triangular".into(),
            Self::Fibonacci => "Fibonacci".into(),
            Self::Powers(base) => format!("powers of {base}"),
        }
    }

    /// Finds the family of which these are consecutive members, and the few that come before them.
    pub fn beginning_with(members: &[usize]) -> Option<(Self, Vec<usize>)> {
        const MAX_SKIPPED: usize = 2;
        let [.., before, last] = *members else { return None };
        let named = [Self::Squares, Self::Cubes, Self::Triangular, Self::Primes, Self::Fibonacci];
        let powers = (last / before > 1).then_some(Self::Powers(last / before));
        named.into_iter().chain(powers).find_map(|family| {
            let skipped = family.up_to(last).strip_suffix(members)?.to_vec();
            (skipped.len() <= MAX_SKIPPED).then_some((family, skipped))
        })
    }

    pub fn contains(self, take: usize) -> bool {
        match self {
            Self::Primes => take > 1 && (2..=take.isqrt()).all(|d| !take.is_multiple_of(d)),
            _ => self.up_to(take).last() == Some(&take),
        }
    }

    pub fn up_to(self, limit: usize) -> Vec<usize> {
        let within = |members: &mut dyn Iterator<Item = usize>| {
            members.take_while(|&take| take <= limit).collect()
        };
        match self {
            Self::Primes => primes(limit),
            Self::Squares => within(&mut (1..).map_while(|k: usize| k.checked_pow(2))),
            Self::Cubes => within(&mut (1..).map_while(|k: usize| k.checked_pow(3))),
            Self::Triangular => {
                within(&mut (1..).map_while(|k: usize| Some(k.checked_mul(k + 1)? / 2)))
            }
            Self::Fibonacci => {
                let next = |&(a, b): &(usize, usize)| Some((b, a.checked_add(b)?));
                within(&mut successors(Some((1, 2)), next).map(|(take, _)| take))
            }
            Self::Powers(base) => within(&mut (0..).map_while(|power| base.checked_pow(power))),
        }
    }
}

fn primes(limit: usize) -> Vec<usize> {
    let mut composite = vec![false; limit + 1];
    for factor in 2..=limit.isqrt() {
        if !composite[factor] {
            composite[factor * factor..].iter_mut().step_by(factor).for_each(|mark| *mark = true);
        }
    }
    (2..=limit).filter(|&take| !composite[take]).collect()
}
