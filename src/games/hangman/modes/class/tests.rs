use std::path::Path;

use tempfile::tempdir;

use crate::testing;
use crate::testing::{Player, Reader};

const WEEKS: &str =
    "[hangman]\nmax_misses = 4\n[hangman.lists]\none = ['knee = Bends']\ntwo = ['ab', 'ba', 'abba']";

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, WEEKS), call)
}

#[test]
fn a_hit_scores_and_keeps_the_turn_and_the_word_earns_a_bonus() {
    let mut reader = Reader::new(WEEKS, "hangman --list one --teams Ants,Bees,Cows");
    for (line, turn, scores) in [
        ("e", "Ants", "Ants 2, Bees 0, Cows 0"),
        ("e", "Ants", "Ants 2, Bees 0, Cows 0"),
        ("z", "Bees", "Ants 2, Bees 0, Cows 0"),
        ("/undo", "Ants", "Ants 2, Bees 0, Cows 0"),
        ("/pass", "Bees", "Ants 2, Bees 0, Cows 0"),
        ("free", "Cows", "Ants 2, Bees 0, Cows 0"),
        ("/hint", "Cows", "Ants 2, Bees 0, Cows 0"),
        ("n", "Cows", "Ants 2, Bees 0, Cows 6"),
    ] {
        let said = reader.say(line);
        assert!(said.contains(&format!("Turn: {turn}")) && said.contains(scores), "{line}: {said}");
    }
    assert!(
        reader.state().ends_with("Cows won!\nReport: The class found 1 of 1 word.\nknee: nearly missed.")
    );
}

#[test]
fn teams_take_turns_to_begin_and_a_lesson_can_skip_and_end_early() {
    let mut reader = Reader::new(WEEKS, "hangman --list two --teams A,B");
    assert!(reader.say("/skip").contains("word 2 of 3") && reader.state().contains("Turn: B"));
    assert!(reader.say("/end").contains("No word was finished. Skipped: "));
    assert!(reader.say("/undo").contains("word 2 of 3"));
    reader.say("z");
    assert!(reader.say("/skip").contains("word 3 of 3") && reader.state().contains("Turn: A"));
    assert!(reader.say("/skip").contains("Report"));
    assert!(reader.again().contains("word 1 of 3"));
}

#[test]
fn a_skip_or_an_early_end_is_taken_back_with_the_word_as_it_stood() {
    let mut reader = Reader::new(WEEKS, "hangman --list two --teams A,B");
    reader.say("a");
    reader.say("z");
    let before = reader.state();
    for line in ["/skip", "/end"] {
        assert_ne!(reader.say(line), before);
        reader.say("/undo");
        assert_eq!(reader.state(), before);
    }
    assert!(reader.say("b").contains("You won") && reader.say("/undo").ends_with(&before));
    assert!(
        reader.say("y").contains("Turn: A")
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
    window(folder.path(), "hangman --list two --teams Owls,Foxes").press("ab").sees("for Owls!").close();
    let mut later = window(folder.path(), "hangman");
    later.sees("two · word 2 of 3").sees("Your turn, Foxes").press("z").close();
    window(folder.path(), "hangman --mode class --list two --misses 5")
        .sees("word 2 of 3")
        .sees("3 left")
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
