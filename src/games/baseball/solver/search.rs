//! Branch and bound for the guess that takes fewest guesses in all, summed over the possible secrets.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::symmetry::Symmetry;
use crate::games::baseball::rules::Board;
use crate::games::baseball::rules::number::{Number, Umpire, Variant};

/// What it costs to weigh a guess, besides a unit for each secret that it is called against.
const WORK_PER_GUESS: i64 = 40;

/// A guess, with a first look at how it splits the secrets.
struct Split {
    guess: Number,
    /// The sizes of the groups that it leaves to solve.
    sizes: [u16; Umpire::CALLS],
    estimate: u32,
}

#[derive(Clone, Copy)]
enum Known {
    Best(u32, Number),
    AtLeast(u32),
}

pub struct Search {
    variant: Variant,
    /// How many of the most promising guesses are followed at the top. Each level below follows fewer.
    width: usize,
    work_left: i64,
    /// For each size, the total that a group of it usually takes, in hundredths.
    usual: Vec<u32>,
    /// With the width that it was found at.
    known: HashMap<Vec<Number>, (usize, Known)>,
}

/// No strategy does better with `size` secrets, if no guess leaves more than `groups` groups.
fn floor(size: u16, groups: u32) -> u32 {
    let mut left = u32::from(size);
    let mut room = 1;
    let mut total = 0;
    while left > 0 {
        total += left;
        left = left.saturating_sub(room);
        room *= groups.max(1);
    }
    total
}

impl Search {
    pub fn new(variant: Variant, width: usize, work: i64) -> Self {
        // Close to what solved positions take. It only orders the guesses, so it need not be exact.
        let spread: f32 = if variant.four_digits { 0.445 } else { 0.55 };
        let usual = |size: usize| match size as f32 {
            few @ ..=1.0 => few,
            size => (2.0 * size - 1.0).max(size * (1.15 + spread * size.ln())),
        };
        let usual = (0..=variant.numbers().len()).map(|size| (usual(size) * 100.0) as u32);
        Self { variant, width, work_left: work, usual: usual.collect(), known: HashMap::new() }
    }

    /// The best guess that was found, and whether the search was finished within its work.
    pub fn best_guess(&mut self, board: &Board) -> (Number, bool) {
        let symmetry = board
            .pitches
            .iter()
            .fold(Symmetry::new(self.variant), |symmetry, pitch| symmetry.after(pitch.guess));
        let best = self.solve(&board.possible, &symmetry, self.width, u32::MAX).map(|(_, guess)| guess);
        let promising =
            |search: &mut Self| search.splits(&board.possible, &symmetry).first().map(|split| split.guess);
        let finished = self.work_left > 0;
        (best.or_else(|| promising(self)).unwrap_or(board.possible[0]), finished)
    }

    /// The least total for `secrets` and the guess that gives it, if that is below `limit`.
    fn solve(
        &mut self,
        secrets: &[Number],
        symmetry: &Symmetry,
        width: usize,
        limit: u32,
    ) -> Option<(u32, Number)> {
        let remembered =
            self.known.get(secrets).filter(|&&(found_at, _)| found_at >= width).map(|&(_, known)| known);
        let found = match remembered.or_else(|| self.quickly(secrets)) {
            Some(Known::Best(total, guess)) => Some((total, guess)),
            Some(Known::AtLeast(total)) if total >= limit => None,
            _ if self.work_left <= 0 || limit <= 2 * secrets.len() as u32 => None,
            _ => {
                let best = self.branch(secrets, symmetry, width, limit);
                let known = best.map_or(Known::AtLeast(limit), |(total, guess)| Known::Best(total, guess));
                self.known.insert(secrets.into(), (width, known));
                best
            }
        };
        found.filter(|&(total, _)| total < limit)
    }

    /// A secret that tells all the others apart, or all but two, cannot be bettered.
    fn quickly(&mut self, secrets: &[Number]) -> Option<Known> {
        let size = secrets.len();
        if size <= 2 {
            return Some(Known::Best(2 * size as u32 - 1, secrets[0]));
        } else if size > 15 {
            return None;
        }
        self.work_left -= size as i64 * (size as i64 + WORK_PER_GUESS);
        let groups = |guess| Umpire::of(guess).tally(secrets).iter().filter(|&&count| count > 0).count();
        let (Reverse(groups), guess) = secrets.iter().map(|&guess| (Reverse(groups(guess)), guess)).min()?;
        if groups + 1 >= size { Some(Known::Best((3 * size - groups - 1) as u32, guess)) } else { None }
    }

    /// Every guess worth a look, the most promising first.
    fn splits(&mut self, secrets: &[Number], symmetry: &Symmetry) -> Vec<Split> {
        let guesses = symmetry.distinct(self.variant, secrets);
        self.work_left -= guesses.len() as i64 * (secrets.len() as i64 + WORK_PER_GUESS);
        let weigh = |guess: Number| {
            let umpire = Umpire::of(guess);
            let mut sizes = umpire.tally(secrets);
            sizes[umpire.call_number(guess)] = 0;
            let estimate = sizes.iter().map(|&size| self.usual[usize::from(size)]).sum();
            Split { guess, sizes, estimate }
        };
        let mut splits: Vec<_> = guesses
            .into_iter()
            .map(weigh)
            .filter(|split| !split.sizes.contains(&(secrets.len() as u16)))
            .collect();
        splits.sort_by_cached_key(|split| split.estimate);
        splits
    }

    fn branch(
        &mut self,
        secrets: &[Number],
        symmetry: &Symmetry,
        width: usize,
        mut limit: u32,
    ) -> Option<(u32, Number)> {
        let splits = self.splits(secrets, symmetry);
        // No guess splits a part into more groups than the best one splits the whole into, with its own secret.
        let groups =
            splits.iter().map(|split| split.sizes.iter().filter(|&&size| size > 0).count() as u32).max()?;
        let floors: Vec<_> = (0..=secrets.len() as u16).map(|size| floor(size, groups)).collect();
        let mut best = None;
        let mut followed = HashSet::new();
        for split in &splits {
            let least =
                secrets.len() as u32 + split.sizes.iter().map(|&size| floors[usize::from(size)]).sum::<u32>();
            if least >= limit {
                continue;
            } else if followed.len() >= width || self.work_left <= 0 {
                break;
            }
            self.work_left -= 10 * (secrets.len() as i64 + WORK_PER_GUESS);
            let mut parts = Umpire::of(split.guess).split(secrets);
            parts.retain(|part| *part != [split.guess]);
            parts.sort_by_key(|part| (Reverse(part.len()), part[0]));
            if !followed.insert(parts.clone()) {
                continue;
            }
            let after = symmetry.after(split.guess);
            // Each part's floor gives way to its real total, until the sum is too great.
            let total = parts.iter().try_fold(least, |total, part| {
                let others = total - floors[part.len()];
                Some(others + self.solve(part, &after, (width / 16).max(2), limit - others)?.0)
            });
            if let Some(total) = total {
                limit = total;
                best = Some((total, split.guess));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::rules::Pitch;
    use proptest::prelude::*;

    const VARIANT: Variant = Variant::new(3, false);

    /// The least total after `first`, or after any guess, by trying everything.
    fn brute(
        secrets: &[Number],
        first: Option<Number>,
        all: &[Number],
        known: &mut HashMap<Vec<Number>, usize>,
    ) -> usize {
        if let Some(&total) = known.get(secrets).filter(|_| first.is_none()) {
            return total;
        }
        let mut total = usize::MAX;
        for &guess in all.iter().filter(|&&guess| first.is_none_or(|first| first == guess)) {
            let mut parts = Umpire::of(guess).split(secrets);
            parts.retain(|part| *part != [guess]);
            if parts.iter().all(|part| part.len() < secrets.len()) {
                let later: usize = parts.iter().map(|part| brute(part, None, all, known)).sum();
                total = total.min(secrets.len() + later);
            }
        }
        if first.is_none() {
            known.insert(secrets.to_vec(), total);
        }
        total
    }

    proptest! {
            #![proptest_config(crate::testing::seeded(24))]
            #[test]
            fn a_finished_search_equals_trying_everything(picks in prop::collection::vec(0..504usize, 12)) {
                let all = VARIANT.numbers();
    let mut board = Board::new(VARIANT);
                for guess in picks[1..].iter().map(|&pick| all[pick]) {
                    if board.possible.len() > 14 {
                        board.add(Pitch { guess, call: all[picks[0]].call(guess) }).unwrap();
                    }
                }
                let (guess, finished) = Search::new(VARIANT, usize::MAX, i64::MAX).best_guess(&board);
                let known = &mut HashMap::new();
                prop_assert!(finished);
                prop_assert_eq!(brute(&board.possible, Some(guess), &all, known), brute(&board.possible, None, &all, known));
            }
        }

    #[test]
    fn a_search_that_is_cut_short_says_so() {
        let board = Board::new(VARIANT);
        assert!(!Search::new(VARIANT, usize::MAX, 1000).best_guess(&board).1);
    }
}
