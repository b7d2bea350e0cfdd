use std::path::Path;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use crate::engine::Dice;
use crate::testing;
use crate::testing::{Player, Reader};

const WEEKS: &str =
    "[hangman]\nmax_misses = 4\n[hangman.lists]\none = ['knee = Bends']\ntwo = ['ab', 'ba', 'abba']";

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, WEEKS), call)
}

#[test]
fn a_hit_scores_and_keeps_the_turn_and_the_finisher_gets_the_rest() {
    let mut reader = Reader::new(WEEKS, "hangman --list one --teams Ants,Bees,Cows");
    for (line, turn, scores) in [
        ("e", "Ants", "Ants 25, Bees 0, Cows 0"),
        ("e", "Ants", "Ants 25, Bees 0, Cows 0"),
        ("z", "Bees", "Ants 25, Bees 0, Cows 0"),
        ("/undo", "Ants", "Ants 25, Bees 0, Cows 0"),
        ("/pass", "Bees", "Ants 25, Bees 0, Cows 0"),
        ("free", "Cows", "Ants 25, Bees 0, Cows 0"),
        ("/hint", "Cows", "Ants 25, Bees 0, Cows 0"),
        ("n", "Cows", "Ants 25, Bees 0, Cows 75"),
    ] {
        let said = reader.say(line);
        assert!(said.contains(&format!("Turn: {turn}")) && said.contains(scores), "{line}: {said}");
    }
    assert!(
        reader
            .state()
            .ends_with("Cows won!\nReport: The class found 1 of 1 word.\nknee: nearly missed. Tried: free.")
    );
}

#[test]
fn teams_take_turns_to_begin_and_a_lesson_can_skip_and_end_early() {
    let mut reader = Reader::new(WEEKS, "hangman --list two --teams A,B");
    assert!(reader.state().contains("Turn: everyone"));
    assert!(reader.say("/skip").contains("word 2 of 3") && reader.state().contains("Turn: A"));
    assert!(reader.say("/end").contains("No word was finished. Skipped: "));
    assert!(reader.say("/undo").contains("word 2 of 3"));
    reader.say("z");
    assert!(reader.say("/skip").contains("word 3 of 3") && reader.state().contains("Turn: B"));
    assert!(reader.say("/skip").contains("Report"));
    assert!(reader.again().contains("word 1 of 3"));
}

#[test]
fn a_skip_or_an_early_end_is_taken_back_with_the_word_as_it_stood() {
    let mut reader = Reader::new(WEEKS, "hangman --list two --teams A,B,C");
    reader.say("a");
    reader.say("z");
    let before = reader.state();
    for line in ["/skip", "/end"] {
        assert_ne!(reader.say(line), before);
        reader.say("/undo");
        assert_eq!(reader.state(), before);
        assert_eq!(reader.arcade.context.store.totals("hangman").played, 0);
    }
    assert!(reader.say("b").contains("You won") && reader.say("/undo").ends_with(&before));
    assert!(
        reader.say("y").contains("Turn: C")
            && reader.say("/end").contains("not finished. Wrong letters: Z Y")
    );
}

#[test]
fn the_winners_wait_for_a_lid_that_was_closed_on_the_last_word_and_the_stats_have_what_was_missed() {
    let folder = tempdir().unwrap();
    window(folder.path(), "hangman --list one --teams A,B").press("e Ctrl+N").close();
    let mut later = window(folder.path(), "hangman");
    later.press("Enter").sees("found 0 of 1").press("Esc 6").sees("knee").close();
    window(folder.path(), "hangman --mode class").sees("Begin with");
}

#[test]
fn a_lesson_resumes_between_words_without_its_flags() {
    let folder = tempdir().unwrap();
    window(folder.path(), "hangman --list two --teams Owls,Foxes,Bats").press("ab").sees("for Owls!").close();
    let mut later = window(folder.path(), "hangman");
    later.sees("two · word 2 of 3").sees("Your turn, Foxes").press("z").close();
    window(folder.path(), "hangman --mode class --list two --misses 5")
        .sees("word 2 of 3")
        .sees("3 left")
        .press("Down")
        .sees("word 3 of 3")
        .sees("4 left")
        .close();
    window(folder.path(), "hangman --mode class --list one").sees("Team 1  Owls");
}

#[test]
fn the_missed_words_are_played_again_and_begin_the_next_lesson() {
    let folder = tempdir().unwrap();
    let mut first = window(folder.path(), "hangman --mode class --list one");
    first.press("Down Down red Enter").sees("Two teams are called red").press("s Enter").sees("REDS");
    first.press("e wxyz Enter").sees("RED").press("Enter").sees("W X Y Z");
    first.press("Tab").sees("practice 1 of 1").press("kne Enter Enter").sees("No word gave").close();

    let mut next = window(folder.path(), "hangman --mode class --list two");
    next.sees("Team 3      reds").press("Right").sees("1 word of one (2026-03-14");
    next.press("Enter").sees("word 1 of 4").sees("Bends");
}

#[test]
fn a_korean_syllable_stops_at_its_first_miss() {
    let said = Reader::new("[hangman.lists]\nmine = ['사과']", "hangman --teams A,B").say("나");
    assert!(said.contains("Turn: B") && said.contains("A 0, B 0"), "{said}");
}

#[test]
fn a_score_is_corrected_at_any_time_and_outlasts_an_undo() {
    let mut reader = Reader::new(WEEKS, "hangman --list one --teams Ants,Bees");
    for (line, expected) in [
        ("e", "Ants 25, Bees 0"),
        ("/score ants 10", "Ants 10, Bees 0"),
        ("/score Bees +200", "Ants 10, Bees 200"),
        ("/score bees -201", "from 0 to"),
        ("/score cows 5", "The teams are Ants, Bees"),
        ("/undo", "Ants 0, Bees 200"),
        ("knee", "Bees won!"),
        ("/score bees 0", "Ants won!"),
    ] {
        let said = reader.say(line);
        assert!(said.contains(expected), "{line}: {said}");
    }
}

#[test]
fn a_class_has_the_snowman_unless_a_figure_is_chosen() {
    let price =
        |config: &str| Reader::new(config, "hangman --teams A,B").say("q").lines().next().map(String::from);
    assert_eq!(price(""), price("hangman.figure = 'snowman'"));
    assert_ne!(price(""), price("hangman.figure = 'gallows'"));
}

#[test]
fn changing_the_picture_leaves_a_game_as_it_is() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), "hangman --mode classic --list one");
    player.press("z Esc").click("Gallows").sees("Snowman").press("Enter").sees("3 left");
}

/// Each team knows a word one time in three, and otherwise calls a letter that is right half the time.
#[test]
fn equal_teams_win_equally_often() {
    const TEAMS: [&str; 4] = ["Ants", "Bees", "Cows", "Dogs"];
    let words =
        ["extraordinary", "mischievous", "owl", "knee", "castle", "ant", "rhythm", "yacht", "island", "sum"];
    let entries: Vec<_> =
        words.iter().enumerate().map(|(number, word)| format!("{word} = {number}")).collect();
    let config = format!("[hangman.lists]\nweek = {entries:?}");
    let mut reader = Reader::new(&config, &format!("hangman --teams {}", TEAMS.join(",")));
    let mut dice = Dice::seed_from_u64(1);
    let mut wins = [0.0; 4];
    let mut said = reader.greeting();
    for _ in 0..1000 {
        while !said.contains("Report") {
            let clue = said.split_once("Clue: ").unwrap().1.lines().next().unwrap();
            let word = words[clue.parse::<usize>().unwrap()];
            while reader.question().is_empty() {
                let letters = if dice.random() { word } else { "bfjpqz" };
                let letter = letters.chars().choose(&mut dice).unwrap().to_string();
                said = reader.say(if dice.random_ratio(1, 3) { word } else { &letter });
            }
            if !said.contains("Report") {
                said = reader.again();
            }
        }
        let result = said.lines().find(|line| line.ends_with(" won!")).unwrap_or("Ants Bees Cows Dogs");
        let winners: Vec<_> = (0..4).filter(|&team| result.contains(TEAMS[team])).collect();
        winners.iter().for_each(|&team| wins[team] += 1.0 / winners.len() as f64);
        said = reader.again();
    }
    println!("{wins:?}");
    assert!(wins.iter().all(|wins| (200.0..=300.0).contains(wins)), "{wins:?}");
}

#[test]
fn the_next_lesson_is_begun_by_the_next_team() {
    let folder = tempdir().unwrap();
    for (seed, (teams, first)) in
        (0..).zip([("A,B,C", "A"), ("X,Y", "X"), ("A,B,C", "B"), ("X,Y", "Y"), ("A,B,C", "C")])
    {
        let mut arcade = testing::arcade_in(folder.path(), WEEKS);
        arcade.context.dice = Dice::seed_from_u64(seed);
        let mut player = Player::called(arcade, &format!("hangman --list one --teams {teams}"));
        player.sees(&format!("Your turn, {first}")).press("kne Enter").close();
    }
}
