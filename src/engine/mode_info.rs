//! The facts about a mode that need none of its code: what the menu, the command line and the host go by.

use crate::text::locale::{Text, games as t};

#[derive(Clone, Copy)]
pub struct ModeInfo {
    /// As it is written after `--mode` and in the saved data, so it never changes.
    pub id: &'static str,
    pub name: Text,
    /// What it is, in a line.
    pub explanation: Text,
    /// The names of the flags and menu rows that have a say in it.
    pub options: &'static [&'static str],
    /// Whether its rounds count for wins and streaks. Those between two people, or played by the computer, do not.
    pub is_ranked: bool,
    /// Whether a move may be taken back. It may not where that would be cheating, nor in a mode with a shared
    /// series, which cannot forget a round that it has counted.
    pub can_undo: bool,
    /// Whether it is a run, a lesson or a match, which stays paused while others are played.
    pub waits: bool,
    /// Whether a round is saved before its first move, because a player has typed its secret.
    pub saves_unplayed: bool,
    /// What is asked before giving up, where much would be lost.
    pub give_up_question: Option<Text>,
    /// What is said of a round that was given up, with its report's `{label}`.
    pub gave_up: Text,
}

impl ModeInfo {
    /// A ranked mode of single rounds, with no options.
    pub const fn new(id: &'static str, name: Text, explanation: Text) -> Self {
        Self {
            id,
            name,
            explanation,
            options: &[],
            is_ranked: true,
            can_undo: false,
            waits: false,
            saves_unplayed: false,
            give_up_question: None,
            gave_up: t::GAVE_UP,
        }
    }

    pub fn plays_a_list(&self) -> bool {
        self.options.contains(&"list")
    }
}
