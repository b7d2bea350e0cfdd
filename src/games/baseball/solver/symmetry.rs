//! Relabelling digits and places, which changes nothing about how good a guess is.

use crate::games::baseball::rules::number::{Number, Variant};

/// A new order for the places, and new names for as many digits as have been matched so far.
#[derive(Clone, Copy)]
pub struct Relabelling {
    places: Number,
    names: [Option<u8>; 10],
}

impl Relabelling {
    /// One for each order of the places.
    pub fn all(variant: Variant) -> Vec<Self> {
        let orders = Number::all(0..variant.length() as u8, variant.length());
        orders.into_iter().map(|places| Self { places, names: [None; 10] }).collect()
    }

    fn reordered(self, number: Number) -> impl Iterator<Item = u8> {
        (0..self.places.digits().len())
            .map(move |place| number.digits()[usize::from(self.places.digits()[place])])
    }

    /// Extends it so that it turns `from` into `to`, if it can.
    pub fn matching(mut self, from: Number, to: Number) -> Option<Self> {
        for (old, &new) in self.reordered(from).zip(to.digits()) {
            match self.names[usize::from(old)] {
                None if !self.names.contains(&Some(new)) => self.names[usize::from(old)] = Some(new),
                name if name == Some(new) => {}
                _ => return None,
            }
        }
        Some(self)
    }

    /// Digits that have no new name yet take the unused ones among `spare`, in that order.
    pub fn apply(self, number: Number, spare: &[u8]) -> Option<Number> {
        let mut spare = spare.iter().copied().filter(|&digit| !self.names.contains(&Some(digit)));
        Number::of(
            self.reordered(number)
                .map(|digit| self.names[usize::from(digit)].or_else(|| spare.next()).unwrap_or(u8::MAX)),
        )
    }
}

/// The relabellings that leave every guess so far as it is.
#[derive(Clone)]
pub struct Symmetry(Vec<Relabelling>);

impl Symmetry {
    pub fn new(variant: Variant) -> Self {
        Self(Relabelling::all(variant))
    }

    pub fn after(&self, guess: Number) -> Self {
        Self(self.0.iter().filter_map(|relabelling| relabelling.matching(guess, guess)).collect())
    }

    /// One of each set of guesses that differ only by a relabelling, or in digits that are known to be out.
    pub fn distinct(&self, variant: Variant, possible: &[Number]) -> Vec<Number> {
        let guessed = self.0[0].names;
        let present =
            possible.iter().flat_map(Number::digits).fold(0u16, |present, digit| present | 1 << digit);
        let (out, live): (Vec<u8>, Vec<u8>) = variant.digits().partition(|digit| present >> digit & 1 == 0);
        let (known, fresh): (Vec<u8>, Vec<u8>) =
            live.into_iter().partition(|&digit| guessed[usize::from(digit)].is_some());

        // Digits that are alike are used in rising order.
        let mut guesses = Vec::from_iter(Number::of([]));
        for _ in 0..variant.length() {
            let grow = |start: &Number| {
                let first_unused =
                    |alike: &[u8]| alike.iter().copied().find(|digit| !start.digits().contains(digit));
                let start = *start;
                let next = known.iter().copied().chain(first_unused(&out)).chain(first_unused(&fresh));
                next.filter_map(move |digit| start.with(digit))
            };
            guesses = guesses.iter().flat_map(grow).collect();
        }
        if self.0.len() > 1 {
            let tidy = |number: Number| {
                let mut outs = out.iter();
                let mut freshes = fresh.iter();
                Number::of(
                    number
                        .digits()
                        .iter()
                        .filter_map(|digit| match digit {
                            _ if out.contains(digit) => outs.next(),
                            _ if fresh.contains(digit) => freshes.next(),
                            _ => Some(digit),
                        })
                        .copied(),
                )
            };
            let spare: Vec<_> = variant.digits().collect();
            guesses.retain(|&guess| {
                self.0.iter().all(|other| other.apply(guess, &spare).and_then(tidy) >= Some(guess))
            });
        }
        guesses
    }
}
