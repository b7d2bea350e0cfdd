//! The daily and challenges, played from the menu.

use super::daily;
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::Language;

#[test]
fn the_daily_ignores_the_config_and_gives_one_try() {
    let play = |config| {
        let mut player = Player::new(config);
        let word = player.press("5 Enter Ctrl+N").sees("Give up your one try?").press("y").screen();
        let number = player.press("Enter Enter Ctrl+N y").screen();
        player.press("Enter Enter").sees("Done for today");
        (word, number, player.app.close())
    };
    let (word, number, share) = play("");
    assert_eq!(
        play("[hangman]\nmax_misses = 2\nlists.everyday = ['x']\n[baseball]\ndigits = 4"),
        (word.clone(), number.clone(), share.clone())
    );
    assert!(word.contains("You lost") && number.contains("You lost"));
    assert!(share[0].starts_with("Arcade daily #") && share[0].ends_with(": 11 over par, daily streak 0"));
    assert_eq!(share[1..], ["Hangman: 🟥 not solved", "Number Baseball: not solved"]);
}

#[test]
fn the_daily_s_clue_counts_as_two_misses_against_par() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::called(testing::arcade_in(folder.path(), ""), "");
    player.press("5 Enter").sees("Tab clue").press("Tab").screen();
    let word = testing::query(folder.path(), "SELECT round ->> '$.notes.word' FROM paused").concat();
    player.press(&format!("Enter {word} Enter Enter")).sees("1 under par");
    assert_eq!(player.app.close()[1], "Hangman: 💡⭐ 1 under par");
}

#[test]
fn a_challenge_of_digits_is_a_number_unless_it_has_a_clue() {
    for (keys, game) in [("7 482 Enter", "NUMBER BASEBALL"), ("7 1984 Down novel Enter", "HANGMAN")] {
        let mut player = Player::new("");
        player.press(keys);
        let invitation = player.app.close().concat();
        let code = invitation.split(' ').next_back().unwrap();
        Player::new("").press(&format!("7 {code} Enter")).sees(game);
    }
}

#[test]
fn the_daily_streak_counts_days_on_which_both_were_solved() {
    use crate::store::{Change, Daily, Filed, RoundId, Summary, Verdict};

    let streak = |days: &[(u8, Verdict)]| {
        let mut store = Store::default();
        for &(day, result) in days {
            for (game, result) in [("hangman", Verdict::Won), ("baseball", result)] {
                let daily = Some(Daily { edition: format!("2026-03-{day:02} en"), trail: String::new() });
                let summary = Summary { game: game.into(), result, daily, ..Summary::default() };
                store.change(Change::File(Filed::new(RoundId::random(), summary, &())));
            }
        }
        let arcade = testing::arcade("", Language::En, store);
        daily::streak(arcade.context.today(), &arcade)
    };
    assert_eq!(streak(&[(10, Verdict::Won), (12, Verdict::Won), (13, Verdict::Won)]), 2);
    assert_eq!(streak(&[(12, Verdict::Lost), (13, Verdict::Won), (14, Verdict::Won)]), 2);
    assert_eq!(streak(&[(13, Verdict::Won), (14, Verdict::Lost)]), 0);
    assert_eq!(streak(&[(12, Verdict::Won)]), 0);
}
