//! A run's balance between simulated players.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::charm::Charm;
use super::mode::{self, Run};
use super::progress::Progress;
use crate::engine::{Dice, Mode, Round};
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::guessing::Guess;
use crate::run::balance_tests::{self, Played, Skill};
use crate::text::locale::Language;
use crate::words::builtin;

const BY_FREQUENCY: &str = "eartoinslcupdmhgbfykwvxzjq";

/// The dictionary and the run's own words, by their length, with nothing but their letters.
static VOCABULARY: LazyLock<HashMap<usize, Vec<String>>> = LazyLock::new(|| {
    let own = builtin::whole_language(Language::En).into_iter().map(|word| word.text);
    let mut words: Vec<_> =
        own.chain(builtin::dictionary().lines().map(Into::into)).map(|word| bare(&word)).collect();
    words.sort();
    words.dedup();
    let mut by_length: HashMap<_, Vec<_>> = HashMap::new();
    for word in words {
        by_length.entry(word.len()).or_default().push(word);
    }
    by_length
});

fn bare(word: &str) -> String {
    word.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "")
}

/// The next guess, from the board alone. `fitting` is the words that it had not ruled out.
fn guess(skill: Skill, round: &Round<Board>, fitting: &mut Vec<&String>, dice: &mut Dice) -> Guess {
    let board = round.state();
    let is_tried = |letter: u8| board.was_there(letter.into()).is_some();
    let fits =
        |(letter, slot): (u8, &Option<char>)| slot.map_or(!is_tried(letter), |shown| shown == letter.into());
    fitting.retain(|word| word.bytes().zip(&board.slots).all(fits));
    let shown = 1.0 - board.blanks() as f32 / board.slots.len() as f32;
    let (sees_at, with_clue, patience) = if skill == Skill::Strong { (0.4, 0.2, 2) } else { (0.6, 0.35, 3) };
    let terms = board.setup.terms;
    // A miss that is hidden may have been forgotten.
    if let Some(missed) = board.tried.iter().find(|tried| !tried.was_there)
        && terms.hides_misses
        && dice.random_bool(if skill == Skill::Strong { 0.05 } else { 0.2 })
    {
        return Guess::Key(missed.letter);
    } else if board.offers_clue()
        && !terms.no_hints
        && board.own_misses() >= patience
        && board.misses_left() > 1
    {
        return Guess::Hint;
    } else if board.shows_clue()
        && !round.details().clue.is_empty()
        && shown >= with_clue
        && dice.random_bool(0.6)
    {
        return Guess::Word(round.details().word.clone());
    }
    let dares_among = 1 + usize::from(board.setup.terms.free_words);
    if shown >= sees_at - 0.03 * f32::from(board.setup.terms.free_words)
        && (1..=dares_among).contains(&fitting.len())
    {
        return Guess::Word(fitting.swap_remove(dice.random_range(0..fitting.len())).clone());
    }
    let mut untried: Vec<u8> =
        BY_FREQUENCY.bytes().chain(b'0'..=b'9').filter(|&letter| !is_tried(letter)).collect();
    if skill == Skill::Strong || shown >= sees_at {
        untried.sort_by_cached_key(|&letter| {
            fitting.iter().filter(|word| !word.as_bytes().contains(&letter)).count()
        });
        untried.truncate(1);
    }
    Guess::Key(char::from(*untried[..untried.len().min(3)].choose(dice).unwrap()))
}

/// A person is taken to need five seconds for a guess, and eight between two words.
fn play(game: &Run, skill: Skill, level: u8, charms: &[Charm], seed: u64) -> Played<Charm> {
    let mut dice = Dice::seed_from_u64(seed);
    let mut run = Progress::new(&game.deck, true, 0, &mut dice);
    (run.journey.level, run.journey.charms) = (level, charms.into());
    let mut seconds = 0;
    while !run.journey.has_ended() {
        let Some(mut round) = run.deal(&game.deck, &game.ladder) else {
            run.choose(balance_tests::pick(&run.journey, skill, f32::from(run.hearts_left()) / 8.0));
            seconds += 8;
            continue;
        };
        let mut fitting = VOCABULARY.get(&round.state().slots.len()).into_iter().flatten().collect();
        while !round.is_over() {
            let mut action = guess(skill, &round, &mut fitting, &mut dice);
            // With the magpie, a word that has been seen is not named before its rare letters are in.
            if let Guess::Word(word) = &action
                && run.journey.has(Charm::Magpie)
                && let Some(rare) = word.chars().find(|&letter| {
                    BY_FREQUENCY[9..].contains(letter) && round.state().was_there(letter).is_none()
                })
            {
                fitting.extend(VOCABULARY[&round.state().slots.len()].iter().find(|&known| known == word));
                action = Guess::Key(rare);
            }
            mode::answer(&mut round, action).unwrap();
            seconds += 5;
        }
        run.take(&round);
    }
    Played { journey: run.journey, seconds }
}

#[test]
fn a_middling_player_seldom_wins_and_a_strong_one_mostly_does() {
    let game = Run::new(&Options::default()).unwrap();
    balance_tests::hold_wins("hangman", 200, |skill, level, seed| play(&game, skill, level, &[], seed));
}

#[test]
fn no_charm_is_always_or_never_the_best() {
    let game = Run::new(&Options::default()).unwrap();
    balance_tests::hold_charms("hangman", 100, |charms, seed| play(&game, Skill::Middling, 1, charms, seed));
}
