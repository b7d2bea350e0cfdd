//! A run's rules, and its balance between simulated players.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::charm::Charm;
use super::mode::Run;
use super::progress::Progress;
use crate::app::paused;
use crate::engine::{Dice, Mode, Round};
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::guessing::{self, Guess};
use crate::testing;
use crate::testing::{Player, Reader};
use crate::text::locale::Language;
use crate::words::builtin;

const BY_FREQUENCY: &str = "eartoinslcupdmhgbfykwvxzjq";
const RUNS: u64 = 100;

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

#[derive(Clone, Copy, PartialEq)]
enum Skill {
    Middling,
    Strong,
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
    if board.offers_clue() && board.own_misses() >= patience && board.misses_left() > 1 {
        return Guess::Hint;
    } else if board.shows_clue() && shown >= with_clue && dice.random_bool(0.6) {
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

/// With a `favourite`, that is the first charm and the only one. Otherwise the first on offer is taken.
fn play(game: &Run, skill: Skill, favourite: Option<Charm>, seed: u64) -> Progress {
    let mut dice = Dice::seed_from_u64(seed);
    let mut run = Progress::default();
    while run.final_score().is_none() {
        if let Some(&first) = run.offer.first() {
            run.choose(Some(first));
            run.charms = favourite.map_or(run.charms.clone(), |charm| vec![charm]);
        }
        run.go_on(&game.deck, &game.ladder, true, &mut dice);
        let mut round = run.deal(&game.deck, &game.ladder).unwrap();
        let mut fitting = VOCABULARY.get(&round.state().slots.len()).into_iter().flatten().collect();
        while !round.is_over() {
            let mut action = guess(skill, &round, &mut fitting, &mut dice);
            // With the magpie, a word that has been seen is not named before its rare letters are in.
            if let Guess::Word(word) = &action
                && run.charms.contains(&Charm::Magpie)
                && let Some(rare) = word.chars().find(|&letter| {
                    BY_FREQUENCY[9..].contains(letter) && round.state().was_there(letter).is_none()
                })
            {
                fitting.extend(VOCABULARY[&round.state().slots.len()].iter().find(|&known| known == word));
                action = Guess::Key(rare);
            }
            guessing::answer(&mut round, action).unwrap();
        }
        run.take(&round);
    }
    run
}

fn game() -> Run {
    Run::new(&Options::default()).unwrap()
}

fn median(values: impl Iterator<Item = u32>) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
fn a_middling_run_is_a_break_long_and_a_strong_one_scores_twice_as_much() {
    let game = game();
    let [middling, strong] = [Skill::Middling, Skill::Strong].map(|skill| {
        let runs: Vec<_> = (0..200).map(|seed| play(&game, skill, None, seed)).collect();
        let words = || runs.iter().map(|run| run.solved.len() as u32);
        let figures = (median(words()), median(runs.iter().map(|run| run.score)), words().max().unwrap());
        println!("median words, median score, longest: {figures:?}");
        figures
    });
    assert!((8..=15).contains(&middling.0) && strong.1 >= 2 * middling.1 && strong.2 < 150);
}

#[test]
fn no_charm_is_always_or_never_the_best() {
    let game = game();
    let scores = Charm::ALL.map(|charm| {
        Vec::from_iter((0..RUNS).map(|seed| play(&game, Skill::Middling, Some(charm), seed).score))
    });
    let best_of = |run: usize| scores.iter().map(|scores| scores[run]).max().unwrap();
    // A run that ends before its first charm says nothing of any.
    let told: Vec<_> =
        (0..RUNS as usize).filter(|&run| scores.iter().any(|scores| scores[run] < best_of(run))).collect();
    let shares = scores
        .each_ref()
        .map(|scores| told.iter().filter(|&&run| scores[run] == best_of(run)).count() * 100 / told.len());
    for ((charm, scores), share) in Charm::ALL.iter().zip(&scores).zip(shares) {
        println!("{charm:?}: best in {share}%, median score {}", median(scores.iter().copied()));
    }
    assert!(shares.iter().all(|share| (1..35).contains(share)));
}

const WORDS: &str =
    "[hangman.lists]\nmine = ['sun = Up by day', 'tree = Has rings', 'stone = Skims', 'planet = Wanders']\n";

fn answer(state: &str) -> &'static str {
    let blanks = state.lines().rfind(|line| line.starts_with("Word:")).unwrap().split(' ').count() - 1;
    ["sun", "tree", "stone", "planet"][blanks - 3]
}

#[test]
fn misses_carry_over_and_a_charm_follows_the_third_word() {
    let mut reader = Reader::new(WORDS, "hangman --mode run");
    assert!(!reader.state().contains("Clue:") && reader.say("/hint").contains("Clue: "));
    for miss in ["q", "x", "z"] {
        reader.say(miss);
    }
    let said = reader.say(answer(&reader.state()));
    assert!(
        said.contains("Misses: 4/8") && said.contains("You won") && reader.state().contains("Misses: 2/8"),
        "{said}"
    );
    reader.say(answer(&reader.state()));
    assert!(reader.say(answer(&reader.state())).contains(", ×2.\nChoose: 1 "));
    assert!(reader.say("e").contains("Choose a charm first"));
    assert!(reader.say("/new").contains("Choose a charm first"));
    assert!(paused::all(&reader.arcade)[0].state.contains(" · word 4"));
    reader.say("2");
    assert!(reader.say(answer(&reader.state())).contains("You won the run"));
    assert!(reader.arcade.context.store.scores().is_empty());
}

#[test]
fn a_run_is_saved_between_words_and_its_score_is_signed_once() {
    let folder = tempfile::tempdir().unwrap();
    let window = |call| Player::called(testing::arcade_in(folder.path(), ""), call);
    let mut player = window("hangman --mode run");
    player.press("e").close();
    let word = bare(&testing::query(folder.path(), "SELECT round ->> '$.notes.word' FROM paused").concat());
    window("hangman").press(&format!("Enter {word} Enter")).close();

    let mut player = window("hangman");
    player.sees("word 2").press("Ctrl+N").sees("End this run?").press("y Enter").sees("A new high score");
    player.press("Ann? Enter").sees("another go").press("Enter").sees("word 1").sees("best ");
    player.press("Esc").sees("1 Ann?").close();
    assert_eq!(testing::query(folder.path(), "SELECT name FROM scores"), ["Ann?"]);
}
