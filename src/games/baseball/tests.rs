use std::collections::BTreeSet;

use rand::SeedableRng;

use super::rules::number::{Number, Variant};
use super::rules::{Board, Pitch};
use super::solver;
use crate::engine::{Dice, Level};
use crate::testing::{Player, Reader};

const USUAL: Variant = Variant::new(3, false);

fn after<'a>(said: &'a str, words: &str) -> &'a str {
    &said.rsplit(words).next().unwrap()[..3]
}

#[test]
fn following_the_coach_wins_and_is_marked() {
    let mut reader = Reader::new("", "baseball");
    let mut said = String::new();
    for _ in 0..6 {
        if !said.contains("You won") {
            let hint = reader.say("/hint").replace("Only", "guess is");
            said = reader.say(after(&hint, "guess is "));
        }
    }
    assert!(
        said.starts_with("3 strikes\nYou won") && said.contains("(with a hint)") && said.contains("4.64"),
        "{said}"
    );
    assert!(!said.contains("would play"), "{said}");
}

#[test]
fn the_computer_opens_differently_each_round() {
    let mut reader = Reader::new("", "baseball --mode reverse");
    let openings: BTreeSet<_> =
        (0..20).map(|_| after(&reader.say("/new"), "My guess: ").to_owned()).collect();
    assert!(openings.len() > 15);
}

#[test]
fn a_wrong_answer_is_found_and_can_be_undone() {
    let mut reader = Reader::new("", "baseball --mode reverse");
    let first = after(&reader.say(""), "My guess: ").to_owned();
    let second = after(&reader.say("0"), "My guess: ").to_owned();
    assert!(reader.say("2s 1b").starts_with("No number gives that call"));
    assert!(
        reader.say(&first).starts_with(&format!(
            "Inning 1 was the slip: {first} against {first} is 3 strikes, not Nothing."
        ))
    );
    assert_eq!(after(&reader.say("/undo"), "My guess: "), first);
    assert_eq!(after(&reader.say("낫싱"), "My guess: "), second);
}

#[test]
fn each_level_is_better_than_the_last() {
    let total = |level| {
        let mut dice = Dice::seed_from_u64(1);
        let guesses = |secret: Number| {
            let mut board = Board::new(USUAL);
            while !board.is_solved() {
                let guess = solver::opponent(&board, level, &mut dice);
                board.add(Pitch { guess, call: secret.call(guess) }).unwrap();
            }
            board.pitches.len()
        };
        USUAL.numbers().repeat(10).into_iter().map(guesses).sum::<usize>()
    };
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(total);
    assert!(easy > normal && normal > hard, "{easy} {normal} {hard}");
}

#[test]
fn a_duel_has_the_same_innings_for_both() {
    let mut reader = Reader::new("", "baseball --mode duel --guesses 2");
    assert!(reader.say("112").contains("twice"));
    assert!(reader.say("987").contains("Yours is 987"));
    assert!(reader.say("123").contains("I pitch"));
    let said = reader.say("123");
    assert!(said.contains("I pitch") && said.contains("It is a draw"), "{said}");
}

#[test]
fn assist_notes_a_guess_that_cannot_be_right_and_allows_it() {
    let mut reader = Reader::new("", "baseball --assist");
    assert!(reader.say("123").contains("still possible: "));
    assert!(reader.say("123").contains("Inning 1 had ruled 123 out."));
}

#[test]
fn earlier_innings_can_be_scrolled_to() {
    let mut player = Player::new("");
    player.press("2 987 Enter").press(&["123 Enter"; 11].join(" "));
    assert!(!player.sees("PgUp").screen().contains("9 8 7"));
    player.press("PageUp").sees("9 8 7");
}

#[test]
fn the_notepad_takes_keys_and_clicks() {
    let mut player = Player::new("");
    let count = |player: &mut Player, sign| player.screen().matches(sign).count();
    let before = ["×", "●"].map(|sign| count(player.press("Esc 2"), sign));
    player.press("Space Right Down o").click("·");
    assert_eq!(["×", "●"].map(|sign| count(&mut player, sign)), [before[0] + 5, before[1] + 1]);
    player.press("10").sees("There is no 0").press("1").sees("twice");
}

#[test]
fn a_switch_that_is_left_out_leaves_the_config_in_force() {
    for (config, call, refused) in [("zero = true", "", false), ("", "--zero", false), ("", "", true)] {
        let mut reader = Reader::new(&format!("[baseball]\n{config}"), &format!("baseball {call}"));
        assert_eq!(reader.say("012").contains("no 0"), refused, "{config} {call}");
    }
}

#[test]
fn friends_hide_in_turn_get_the_same_innings_and_keep_a_tally() {
    let mut player = crate::testing::Player::called(
        crate::testing::arcade("", crate::text::locale::Language::En, Default::default()),
        "baseball --mode friend",
    );
    assert!(!player.press("987").screen().contains("987"));
    player.press("Enter").sees("Player 2, hide").press("456 Enter x").sees("Player 1's notepad");
    let marked = player.screen().matches('×').count();
    player.press("465 Enter").sees("465: 2 balls 1 strike").sees("Player 2's notepad");
    assert!(player.screen().matches('×').count() < marked);
    player.press("123 Enter 456 Enter").sees("one pitch to draw").press("978 Enter").sees("Player 1 wins");
    player.press("Enter").sees("1 : 0").press("Ctrl+N").sees("0 : 0");
}

#[test]
fn a_number_that_is_being_hidden_shows_only_its_length() {
    let mut player = Player::new("");
    player.press("j Left Left Enter 477");
    let screen = player.screen();
    assert!(
        screen.contains("??_") && screen.contains("must all differ.") && !screen.contains("twice"),
        "{screen}"
    );
    assert!(!Reader::new("", "baseball --mode friend").say("477").contains('7'));
}
