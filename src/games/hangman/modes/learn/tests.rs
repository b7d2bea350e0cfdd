use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rand::{RngExt, SeedableRng};

use super::card;
use super::grade::Grade;
use crate::calendar::Day;
use crate::engine::{CardKey, Dice};
use crate::store::Store;
use crate::testing;
use crate::testing::{Player, Reader};
use crate::text::locale::Language;
use crate::words::{Schedule, Studied};

const DAY: i64 = 86_400;

/// Word 12 is `wbc`, and its clue is `c12`.
fn word(number: usize) -> String {
    let letter = |digit: char| char::from(b'a' + digit as u8 - b'0');
    format!("w{}", format!("{number:03}").chars().map(letter).collect::<String>())
}

fn deck(numbers: impl Iterator<Item = usize>, settings: &str) -> String {
    let entries: Vec<_> = numbers.map(|number| format!("{} = c{number}", word(number))).collect();
    format!("[hangman]\n{settings}\nlists.mine = {entries:?}")
}

/// Starts the program again on some day, with what the last run left.
fn reopen(store: Store, config: &str, day: i64, call: &str) -> Reader {
    let mut arcade = testing::arcade(config, Language::En, store);
    arcade.context.clock = testing::noon() + day * DAY;
    Reader::of(arcade, call)
}

fn number_in(said: &str) -> Option<usize> {
    said.rsplit_once("Clue: c")?.1.lines().next()?.parse().ok()
}

/// Plays until the day is done, and returns the words that came. Those in `lost` are lost the first time.
fn sitting(store: &mut Store, config: &str, day: i64, lost: &[usize]) -> Vec<usize> {
    let mut reader = reopen(std::mem::take(store), config, day, "hangman --mode learn");
    let mut dealt = Vec::new();
    let mut said = reader.state();
    while let Some(number) = number_in(&said) {
        let is_lost = lost.contains(&number) && !dealt.contains(&number);
        reader.say(&if is_lost { "/new".into() } else { word(number) });
        dealt.push(number);
        said = reader.again();
    }
    assert!(reader.state().contains("Done for today"));
    *store = reader.arcade.context.store;
    dealt
}

#[test]
fn a_lost_word_comes_again_soon_and_first_on_the_next_day() {
    let config = deck(0..30, "new_per_day = 6");
    let mut store = Store::default();
    assert_eq!(sitting(&mut store, &config, 0, &[1]), [0, 1, 2, 3, 4, 1, 5]);
    assert!(sitting(&mut store, &config, 0, &[]).is_empty());
    assert_eq!(sitting(&mut store, &config, 1, &[]), [1, 6, 7, 8, 9, 10, 11]);
    assert_eq!(sitting(&mut store, &config, 2, &[])[..5], [0, 2, 3, 4, 5]);
}

#[test]
fn progress_outlasts_editing_the_list_and_each_direction_has_its_own() {
    let mut store = Store::default();
    sitting(&mut store, &deck(0..3, ""), 0, &[]);
    let edited = deck((0..5).rev(), "").replace("mine", "moved");
    assert_eq!(sitting(&mut store, &edited, 0, &[]), [4, 3]);

    let same = "[hangman.lists]\nmine = ['hotel = hotel']";
    let mut reader = reopen(store, same, 0, "hangman --mode learn");
    assert!(reader.state().contains("Clue: It is the same in both"));
    reader.say("hotel");
    let flipped = reopen(reader.arcade.context.store, same, 0, "hangman --mode learn --flip");
    assert!(flipped.greeting().contains("0 due · 1 new"));
}

#[test]
fn the_round_is_the_grade() {
    for (lines, expected) in [
        ("otter", "Good: back in 2 days"),
        ("o t e r", "Good"),
        ("z otter", "Hard: back tomorrow"),
        ("oter", "Hard"),
        ("z oter", "Again: it comes back soon"),
        ("z y otter", "Again"),
        ("/hint otter", "Again"),
        ("seal otter", "Again"),
        ("/new", "Again"),
        ("seal otter /typo", "Good: back in 2 days"),
        ("seal /new /typo", "Good"),
        ("seal /typo otter", "Good"),
        ("seal otter /undo otter", "Good: back in 2 days"),
        ("otter /undo /new", "Again"),
        ("/hint z otter /typo", "no typo"),
    ] {
        let config = "[hangman]\nwrong_word_costs = 0\nlists.mine = ['otter = Holds hands']";
        let mut reader = Reader::new(config, "hangman --mode learn");
        let said = lines.split(' ').map(|line| reader.say(line)).last().unwrap();
        assert!(said.contains(expected), "{lines}: {said}");
    }
}

#[test]
fn a_right_answer_in_other_words_costs_nothing() {
    let config = "[hangman.lists]\nmine = ['estar = to be', 'ser = to be', 'el/la guía = guide', 'el perro = dog, hound']";
    let mut reader = Reader::new(config, "hangman --mode learn");
    assert!(reader.say("ser").contains("right too") && reader.say("estar").contains("back in 2 days"));
    for answer in ["ser", "el guía"] {
        reader.again();
        assert!(reader.say(answer).contains("back in 2 days"), "{answer}");
    }
    reader.again();
    assert!(reader.say("la perro").contains("not its article"));
    let mut flipped =
        Reader::new("[hangman.lists]\nmine = ['el perro = dog, hound']", "hangman --mode learn --flip");
    assert!(flipped.say("hound").contains("back in 2 days"));
}

#[test]
fn words_that_were_asked_for_and_not_played_are_not_due_the_next_day() {
    let config = deck(0..3, "");
    let mut store = Store::default();
    sitting(&mut store, &config, 0, &[]);
    let mut reader = reopen(store, &config, 0, "hangman --mode learn");
    assert!(reader.take_offer().contains("3 due"));
    assert!(sitting(&mut reader.arcade.context.store, &config, 1, &[]).is_empty());
}

#[test]
fn on_screen_the_word_is_typed_straight_off_and_the_day_ends() {
    let mut player = Player::new(&deck(0..3, "new_per_day = 2"));
    player.press("Right Right").sees("0 due · 2 new").press("Enter").sees("waaa").sees("waab");
    assert!(!player.press("Enter").sees("A new word").screen().contains("waaa"));
    player.press("waaa Enter").sees("Good:").press("Enter Enter z").sees("No Z");
    player.press("Ctrl+N").sees("The word is waab").press("Esc").sees("1 due · 0 new");
    player.press("Enter waab Enter Enter").sees("Done for today").sees("1 word is due tomorrow");
    player.press("m").sees("c2").press("Enter waac Enter Enter m").sees("2 due · 0 new");
}

/// How many words are due and new in a list, once the config has these lists.
fn left(store: &mut Store, lists: &str, list: &str, answers: &[&str]) -> String {
    let call = format!("hangman --mode learn --list {list}");
    let mut reader = reopen(std::mem::take(store), &format!("[hangman.lists]\n{lists}"), 0, &call);
    let left = reader.greeting().split(". ").nth(1).unwrap_or("done").into();
    for answer in answers {
        reader.say(answer);
        reader.again();
    }
    *store = reader.arcade.context.store;
    left
}

#[test]
fn a_card_is_a_word_with_its_meaning_and_follows_an_edit_of_either() {
    let store = &mut Store::default();
    left(store, "french = ['pain = bread', 'chat = cat']", "french", &["pain", "chat"]);
    for (lists, expected) in [
        ("french = ['Pain = Bread', 'chat = cat']", "done"),
        ("french = ['le pain = bread', 'chat = a cat']", "done"),
        ("french = ['baguette = bread', 'pain = bread', 'chat = cat']", "0 due · 1 new"),
        ("french = ['le pain = a loaf', 'chat = cat']", "0 due · 1 new"),
    ] {
        assert_eq!(left(store, lists, "french", &[]), expected, "{lists}");
    }
    assert_eq!(left(store, "other = ['pain = an ache', 'chat = cat']", "other", &[]), "0 due · 1 new");
    assert_eq!(left(store, "other = ['minou = cat']", "other", &[]), "0 due · 1 new");
}

#[test]
fn a_word_is_marked_known_or_suspended_and_either_is_taken_back() {
    let mut reader = Reader::new(&deck(0..4, "new_per_day = 2"), "hangman --mode learn");
    assert_eq!(number_in(&reader.say("/known")), Some(1));
    assert_eq!(number_in(&reader.say("/undo")), Some(0));
    reader.say("/known");
    assert!(reader.say("/suspend").contains("0 due · 2 new"));
    assert!(reader.say("/progress").contains("2 new, 0 being learned, 1 known. 1 word is suspended"));
    assert_eq!(number_in(&reader.say("/unsuspend")), Some(1));
}

#[test]
fn an_answer_that_is_taken_back_leaves_the_record_as_it_was() {
    let mut reader = Reader::new(&deck(0..4, ""), "hangman --mode learn");
    reader.say(&word(0));
    reader.again();
    let before = reader.arcade.context.store.totals("hangman");
    reader.say("/new");
    assert!(reader.say("/undo").contains("Clue: c1\nWord: _ _ _ _"));
    reader.arcade.context.store.flush(Duration::MAX);
    assert_eq!((reader.arcade.context.store.totals("hangman"), before.streak), (before, 1));
    assert!(reader.say("/progress").contains("3 new, 1 being learned"));
}

#[test]
fn a_word_is_shown_before_it_is_asked_and_one_with_no_clue_every_time() {
    let mut reader = Reader::new(&deck(0..7, ""), "hangman --mode learn");
    assert_eq!(reader.greeting().matches("New: ").count(), 5);
    let mut said = String::new();
    for number in 0..5 {
        reader.say(&word(number));
        said += &reader.again();
    }
    assert!(said.contains("New: waaf = c5\nNew: waag = c6\nClue: c5") && said.matches("New: ").count() == 2);

    let mut player = Player::new("[hangman.lists]\nweek = ['rhythm']");
    player.press("Right Right Enter").sees("rhythm");
    assert!(!player.press("Enter").screen().contains("rhythm"));
    player.press("Ctrl+N Enter").sees("Look, cover, type").press("Enter rhythm Enter").sees("Good");
}

#[test]
fn the_day_turns_at_five_and_the_screen_notices() {
    let mut player = Player::new(&deck(0..3, "new_per_day = 1"));
    player.press("Right Right Enter Enter waaa Enter Enter").sees("Done for today");
    player.wait(16 * 3_600_000).sees("Done for today");
    assert!(player.wake.is_some());
    player.wait(3_600_000).sees("waab");
}

#[test]
fn a_clock_that_was_once_ahead_hides_no_word() {
    let config = deck(0..2, "");
    let mut store = Store::default();
    sitting(&mut store, &config, 1500, &[]);
    assert_eq!(sitting(&mut store, &config, 0, &[]), [0, 1]);
    assert!(sitting(&mut store, &config, 0, &[]).is_empty());
}

#[test]
fn one_day_s_words_drift_apart() {
    let today = Day::of(testing::noon());
    let second_due = |number| {
        let key = CardKey::new(&word(number), "", false);
        let first = card::after(&key, None, Grade::Good, today).unwrap();
        card::after(&key, Some(first), Grade::Good, first.due).unwrap().due.since(today)
    };
    let days: BTreeSet<_> = (0..20).map(second_due).collect();
    assert!((3..=4).contains(&days.len()), "{days:?}");
}

#[test]
fn a_studied_card_of_anki_s_keeps_its_day() {
    let due = Day::of(testing::noon()).plus(40);
    let schedule = Some(Schedule { due, interval: 200, ease: 2.5, fsrs: None });
    let card = card::from_anki(Studied { is_suspended: false, schedule });
    assert!(card::Pile::of(&card) == card::Pile::Known);
    assert!(
        card.memory
            .is_some_and(|memory| memory.due == due && memory.met.is_none() && memory.stability > 150.0)
    );
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    /// Each step is how late the word is played, and whether it is recalled. A lost word is found later that day.
    #[test]
    fn a_wrong_answer_never_lengthens_an_interval(steps in vec((0..400_u32, any::<bool>()), 1..12)) {
        let key = CardKey::new("otter", "", false);
        let mut memory = card::after(&key, None, Grade::Good, Day::of(testing::noon())).unwrap();
        for (late, is_recalled) in steps {
            let (today, interval) = (memory.due.plus(late), memory.due.since(memory.seen));
            if !is_recalled {
                memory = card::after(&key, Some(memory), Grade::Again, today).unwrap();
                prop_assert_eq!(memory.due, today);
            }
            memory = card::after(&key, Some(memory), Grade::Good, today).unwrap();
            prop_assert!(is_recalled || memory.due.since(today) <= interval);
        }
    }
}

/// Forgets by a law of its own, which is not FSRS's: the chance of recall halves with each half-life.
struct Learner {
    /// The half-life of a word of middling ease that has been seen once, in days.
    first_half_life: f64,
    words: HashMap<usize, Trace>,
}

struct Trace {
    half_life: f64,
    seen: f64,
}

impl Learner {
    fn chance(&self, number: usize, now: f64) -> f64 {
        self.words.get(&number).map_or(0.0, |trace| 0.5_f64.powf((now - trace.seen) / trace.half_life))
    }

    /// Recalling a word helps more the nearer it was to being forgotten. Seeing a forgotten one helps a little.
    fn meet(&mut self, number: usize, now: f64, dice: &mut Dice) -> bool {
        let chance = self.chance(number, now);
        let is_recalled = dice.random_bool(chance);
        let first = self.first_half_life * [0.5, 1.0, 2.0][number % 3];
        let trace = self.words.entry(number).or_insert(Trace { half_life: 0.0, seen: now });
        trace.half_life = if is_recalled {
            trace.half_life * (1.2 + 5.0 * (1.0 - chance))
        } else {
            trace.half_life / 2.0 + first
        };
        trace.seen = now;
        is_recalled
    }
}

/// How many of 300 words are remembered on the day after 30 days of 20 rounds, and a week later.
fn remembered(mode: &str, first_half_life: f64, seed: u64) -> [f64; 2] {
    let config = deck(0..300, "");
    let mut dice = Dice::seed_from_u64(seed);
    let mut learner = Learner { first_half_life, words: HashMap::new() };
    let mut store = Store::default();
    for day in 0..30 {
        let mut reader = reopen(store, &config, day, &format!("hangman --mode {mode}"));
        let mut said = reader.greeting() + "\n" + &reader.state();
        for round in 0..20 {
            let number = number_in(&said).or_else(|| number_in(&reader.take_offer())).unwrap();
            let is_recalled = learner.meet(number, day as f64 + f64::from(round) / 2880.0, &mut dice);
            if is_recalled {
                reader.say(&word(number));
            } else {
                for wrong in ["z", "y", "x", "v", "u", "t", "s", "r"] {
                    reader.say(wrong);
                }
            }
            said = reader.again();
        }
        store = reader.arcade.context.store;
    }
    [30.0, 37.0].map(|day| (0..300).map(|number| learner.chance(number, day)).sum())
}

#[test]
fn a_forgetful_learner_remembers_more_than_by_shuffling() {
    const SEEDS: u64 = 3;
    let mean = |mode, half_life| {
        let runs: Vec<_> = (0..SEEDS).map(|seed| remembered(mode, half_life, seed)).collect();
        [0, 1].map(|when| runs.iter().map(|run| run[when]).sum::<f64>() / SEEDS as f64)
    };
    for half_life in [1.0, 2.0, 4.0] {
        let learn = mean("learn", half_life);
        let classic = mean("classic", half_life);
        println!("first half-life {half_life}: learn {learn:.0?}, classic {classic:.0?}");
        // Someone who forgets more slowly gains as much from meeting every word twice.
        if half_life <= 2.0 {
            assert!(learn[1] > classic[1] * 1.2);
        }
    }
}

#[test]
fn one_syllable_is_a_whole_answer() {
    let mut reader = Reader::new("[hangman.lists]\nmine = ['밥 = rice']", "hangman --mode learn");
    assert!(reader.say("물").contains("Misses: 1/8"));
    assert!(reader.say("밥").contains("You won"));
}
