//! What the computer has noticed of the order in which a person plays their shots.

use serde::{Deserialize, Serialize};

use super::shot::Aim;

const REMEMBERED: usize = 40;
/// It looks at up to so many shots before the next, which is enough for any cycle of one more.
const LONGEST_LEAD: usize = 3;
/// And at what followed them on so many of the latest occasions.
const OCCASIONS: usize = 3;

/// The shots, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Habits(Vec<Aim>);

impl Habits {
    pub fn note(&mut self, aim: Aim) {
        self.0.push(aim);
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
    }

    /// The shot that has followed the latest ones at least twice, and more often than not.
    pub fn expected(&self) -> Option<Aim> {
        (1..=LONGEST_LEAD.min(self.0.len())).rev().find_map(|length| {
            let lead = &self.0[self.0.len() - length..];
            let occasions = self.0.windows(length + 1).rev().filter(|shots| shots.starts_with(lead));
            let followed: Vec<_> = occasions.take(OCCASIONS).map(|shots| shots[length]).collect();
            followed.iter().copied().find(|aim| followed.iter().filter(|&other| other == aim).count() >= 2)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_seen_through_after_three_turns() {
        use Aim::{Drop, Left, Lob, Right};
        for cycle in [&[Left][..], &[Left, Right], &[Left, Left, Drop], &[Left, Left, Left, Lob]] {
            let mut habits = Habits::default();
            assert_eq!(habits.expected(), None);
            for (played, &aim) in cycle.iter().cycle().take(60).enumerate() {
                assert!(played < 3 * cycle.len() || habits.expected() == Some(aim), "{cycle:?} at {played}");
                habits.note(aim);
            }
        }
    }
}
