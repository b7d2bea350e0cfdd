//! A round is its setup and its moves. Undo, redo, saving and review all come from replaying them.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

/// The rules of a game: no clock, dice, files or wording. A refused move changes nothing.
pub trait Rules: Sized {
    /// The shape of the puzzle, and the limits.
    type Setup: Serialize + DeserializeOwned;
    /// A guess together with its answer.
    type Move: Serialize + DeserializeOwned;
    /// What the game keeps beside the moves, such as the secret. `play` never sees it.
    type Details: Serialize + DeserializeOwned;
    type Event;
    type Refusal;
    type Outcome;

    fn start(setup: &Self::Setup) -> Self;
    fn play(&mut self, next: &Self::Move) -> Result<Self::Event, Self::Refusal>;
    fn outcome(&self) -> Option<Self::Outcome>;

    /// Whether a setup that was read from disk is one that could have been dealt.
    fn is_sound(setup: &Self::Setup, details: &Self::Details) -> bool;
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Round<R: Rules> {
    setup: R::Setup,
    moves: Vec<R::Move>,
    #[serde(rename = "notes")]
    details: R::Details,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rewrites: Vec<Rewrite<R::Move>>,
    #[serde(skip)]
    changed: bool,
    #[serde(skip)]
    state: R,
    #[serde(skip)]
    undone: Vec<Undone<R::Move>>,
}

/// What it takes to undo a change to earlier moves.
#[derive(Clone, Serialize, Deserialize)]
struct Rewrite<M> {
    before: Vec<M>,
    /// How many moves it left. Any beyond that are undone first.
    length: usize,
}

enum Undone<M> {
    Move(M),
    Rewrite(Vec<M>),
}

impl<R: Rules> Round<R> {
    pub fn new(setup: R::Setup, details: R::Details) -> Self {
        let state = R::start(&setup);
        Self {
            setup,
            moves: Vec::new(),
            details,
            given_up: false,
            rewrites: Vec::new(),
            changed: true,
            state,
            undone: Vec::new(),
        }
    }

    pub fn with_moves(setup: R::Setup, details: R::Details, moves: Vec<R::Move>) -> Result<Self, R::Refusal> {
        let state = Self::state_after(&setup, &moves)?;
        Ok(Self { moves, state, ..Self::new(setup, details) })
    }

    fn state_after(setup: &R::Setup, moves: &[R::Move]) -> Result<R, R::Refusal> {
        let mut state = R::start(setup);
        for next in moves {
            state.play(next)?;
        }
        Ok(state)
    }

    pub fn details(&self) -> &R::Details {
        &self.details
    }

    pub fn details_mut(&mut self) -> &mut R::Details {
        self.changed = true;
        &mut self.details
    }

    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    /// How the moves have decided it. A round that was given up has no outcome.
    pub fn outcome(&self) -> Option<R::Outcome> {
        self.state.outcome()
    }

    pub fn is_over(&self) -> bool {
        self.given_up || self.outcome().is_some()
    }

    /// Whether it has a move in it, and has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.is_over()
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    pub(super) fn give_up(&mut self) {
        self.given_up = true;
        self.changed = true;
    }

    pub(super) fn play_on(&mut self) {
        self.given_up = false;
        self.changed = true;
    }

    /// Whether there is anything to save since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn play(&mut self, next: R::Move) -> Result<R::Event, R::Refusal> {
        let event = self.state.play(&next)?;
        self.moves.push(next);
        self.undone.clear();
        self.changed = true;
        Ok(event)
    }

    /// Puts other moves in the place of all that were made. One undo takes that back.
    pub fn rewrite(&mut self, moves: Vec<R::Move>) -> Result<(), R::Refusal> {
        self.replace_moves(moves)?;
        self.undone.clear();
        Ok(())
    }

    fn replace_moves(&mut self, moves: Vec<R::Move>) -> Result<(), R::Refusal> {
        self.state = Self::state_after(&self.setup, &moves)?;
        let before = std::mem::replace(&mut self.moves, moves);
        self.rewrites.push(Rewrite { before, length: self.moves.len() });
        self.changed = true;
        Ok(())
    }

    /// For a setup that differs in nothing that the rules go by, such as a player's name.
    pub fn relabel(&mut self, setup: R::Setup) {
        self.setup = setup;
        self.changed = true;
    }

    /// Takes back the last move or rewrite, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let length = self.moves.len();
        if let Some(rewrite) = self.rewrites.pop_if(|rewrite| rewrite.length == length) {
            self.undone.push(Undone::Rewrite(std::mem::replace(&mut self.moves, rewrite.before)));
        } else if let Some(last) = self.moves.pop() {
            self.undone.push(Undone::Move(last));
        } else {
            return false;
        }
        self.state = self.replay(|_, _| ());
        self.changed = true;
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        match self.undone.pop() {
            Some(Undone::Rewrite(moves)) => self.replace_moves(moves).is_ok(),
            Some(Undone::Move(next)) if self.state.play(&next).is_ok() => {
                self.moves.push(next);
                self.changed = true;
                true
            }
            Some(Undone::Move(_)) | None => false,
        }
    }

    /// Plays the moves again, showing `visit` each one with the state that it was made in.
    pub fn replay(&self, mut visit: impl FnMut(&R, &R::Move)) -> R {
        let mut state = R::start(&self.setup);
        for next in &self.moves {
            visit(&state, next);
            let replayed = state.play(next);
            debug_assert!(replayed.is_ok(), "pure rules take again what they took before");
        }
        state
    }
}

/// A copy has nothing to redo.
impl<R: Rules<Setup: Clone, Move: Clone, Details: Clone> + Clone> Clone for Round<R> {
    fn clone(&self) -> Self {
        Self {
            moves: self.moves.clone(),
            given_up: self.given_up,
            rewrites: self.rewrites.clone(),
            state: self.state.clone(),
            ..Self::new(self.setup.clone(), self.details.clone())
        }
    }
}

/// A record is read by playing it, so one that breaks the rules is never a `Round`.
impl<'de, R: Rules> Deserialize<'de> for Round<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(bound = "")]
        struct Record<R: Rules> {
            setup: R::Setup,
            moves: Vec<R::Move>,
            notes: R::Details,
            #[serde(default)]
            given_up: bool,
            #[serde(default)]
            rewrites: Vec<Rewrite<R::Move>>,
        }

        let record = Record::<R>::deserialize(deserializer)?;
        if !R::is_sound(&record.setup, &record.notes) {
            return Err(D::Error::custom("the setup makes no sense"));
        }
        let broken = |_| D::Error::custom("a move breaks the rules");
        for rewrite in &record.rewrites {
            Self::state_after(&record.setup, &rewrite.before).map_err(broken)?;
        }
        let round = Self::with_moves(record.setup, record.notes, record.moves).map_err(broken)?;
        Ok(Self { given_up: record.given_up, rewrites: record.rewrites, ..round })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Count up to the setup exactly.
    struct Race(u8);

    impl Rules for Race {
        type Setup = u8;
        type Move = u8;
        type Details = ();
        type Event = u8;
        type Refusal = ();
        type Outcome = ();

        fn start(goal: &u8) -> Self {
            Self(*goal)
        }

        fn play(&mut self, step: &u8) -> Result<u8, ()> {
            self.0 = self.0.checked_sub(*step).ok_or(())?;
            Ok(self.0)
        }

        fn outcome(&self) -> Option<()> {
            (self.0 == 0).then_some(())
        }

        fn is_sound(&goal: &u8, (): &()) -> bool {
            goal > 0
        }
    }

    #[test]
    fn undoes_and_redoes() {
        let mut round = Round::<Race>::new(5, ());
        assert_eq!([2, 9, 3].map(|step| round.play(step)), [Ok(3), Err(()), Ok(0)]);
        assert!(round.undo() && !round.is_over());
        assert!(round.redo() && round.is_over());
        round.undo();
        round.play(1).unwrap();
        assert!(!round.redo());
        assert_eq!(round.moves(), [2, 1]);
    }

    #[test]
    fn a_rewrite_is_undone_in_its_turn_even_after_saving() {
        let mut round = Round::<Race>::with_moves(9, (), vec![1, 2, 3]).unwrap();
        assert!(round.rewrite(vec![5, 5]).is_err() && round.rewrite(vec![4, 3]).is_ok());
        round.play(1).unwrap();
        let mut round: Round<Race> = serde_json::from_str(&serde_json::to_string(&round).unwrap()).unwrap();
        for expected in [&[4, 3][..], &[1, 2, 3], &[1, 2]] {
            assert!(round.undo() && round.moves() == expected);
        }
        assert!(round.redo() && round.redo() && round.moves() == [4, 3]);
    }

    #[test]
    fn a_record_is_checked_by_replay() {
        let read = |moves| {
            serde_json::from_str::<Round<Race>>(&format!(r#"{{"setup":5,"moves":{moves},"notes":null}}"#))
        };
        assert!(read("[2,3]").unwrap().is_over());
        assert!(read("[2,4]").is_err());
        assert!(serde_json::from_str::<Round<Race>>(r#"{"setup":0,"moves":[],"notes":null}"#).is_err());
    }
}
