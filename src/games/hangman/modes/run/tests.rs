use rand::SeedableRng;

use super::charm::{Charm, Twist};
use super::mode::{self, Run};
use super::progress::Progress;
use crate::app::paused;
use crate::engine::{Dice, Mode, Round};
use crate::games::hangman::options::Options;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::guessing::Guess;
use crate::run::{Charm as _, Journey, Offer, Path, Step, balance_tests};
use crate::testing::{self, Player, Reader};

const WORDS: &str =
    "[hangman.lists]\nmine = ['sun = Up by day', 'tree = Has rings', 'stone = Skims', 'planet = Wanders']\n";

fn answer(state: &str) -> &'static str {
    let blanks = state.lines().rfind(|line| line.starts_with("Word:")).unwrap().split(' ').count() - 1;
    ["sun", "tree", "stone", "planet"][blanks - 3]
}

/// The round of a boss at the end of the first act.
fn meeting(boss: &str, charms: &[Charm]) -> Round<Board> {
    let game = Run::new(&Options::default()).unwrap();
    let of_seed = |seed| {
        let mut run = Progress::new(&game.deck, true, 0, &mut Dice::seed_from_u64(seed));
        (run.journey.done, run.journey.path, run.journey.charms) =
            (vec![Step::default(); 3], Path::Boss, charms.into());
        let round = run.deal(&game.deck, &game.ladder);
        round.filter(|_| run.journey.boss_after(3).unwrap().id == boss)
    };
    (0..).find_map(of_seed).unwrap()
}

/// What each of some letters costs. `is_there` picks them from the word or from outside it.
fn costs(round: &mut Round<Board>, letters: &str, is_there: bool, count: usize) -> Vec<u8> {
    let word = round.details().word.to_lowercase();
    let letters = letters.chars().filter(|&letter| word.contains(letter) == is_there).take(count);
    letters.map(|letter| mode::answer(round, Guess::Key(letter)).unwrap()[0].cost).collect()
}

#[test]
fn the_cast_is_whole() {
    use Charm::*;
    balance_tests::hold_cast(&[Lantern, Dice, Owl, Shield, Cape, Sieve, Needle, Magpie, Echo, Cliff]);
    assert!(Charm::cast().bosses.iter().all(|boss| meeting(&boss.id, &[]).setup().has_sound_limits()));
}

#[test]
fn each_boss_bends_its_rule_unless_it_is_foiled() {
    const ALL: &str = "zqxjkvbpygfwmucldrhsnioate";
    assert_eq!(costs(&mut meeting("troll", &[]), "aeiou", true, 1), [1]);
    assert_eq!(costs(&mut meeting("troll", &[Charm::Magpie]), "aeiou", true, 1), [0]);
    assert_eq!(costs(&mut meeting("ogre", &[]), ALL, false, 3), [2, 2, 1]);
    assert_eq!(costs(&mut meeting("sphinx", &[]), ALL, true, 3), [0, 0, 1]);
    assert!(meeting("bard", &[]).details().word.split(' ').count() >= 3);
    assert!(mode::answer(&mut meeting("mime", &[]), Guess::Hint).is_err());

    let mut fog = meeting("fog", &[]);
    assert_eq!([costs(&mut fog, ALL, false, 1), costs(&mut fog, ALL, false, 1)], [[1], [1]]);
    assert_eq!(fog.state().wrong_letters().count(), 0);

    let mut fox = meeting("fox", &[]);
    let first = fox.details().word.clone();
    mode::answer(&mut fox, Guess::Word(first.clone())).unwrap();
    assert!(!fox.is_over() && fox.details().word != first);
}

#[test]
fn a_fifth_charm_spares_the_next_boss_s_foil_and_any_pair_and_can_be_passed_over() {
    let mut journey = Journey::new(1, 0);
    journey.cast_bosses(|twist: &Twist| twist.terms.vowels_cost);
    (journey.done, journey.charms) =
        (vec![Step::default(); 2], vec![Charm::Magpie, Charm::Cape, Charm::Echo, Charm::Dice]);
    journey.advance(Step::default(), false);
    assert!(journey.pushed_out(Charm::Owl) == Some(Charm::Dice) && journey.offers[2] == Offer::Keep);
    assert!(journey.is_foiled(3) && !journey.is_foiled(11));
}

#[test]
fn misses_carry_over_and_a_short_list_has_short_acts() {
    let mut reader = Reader::new(WORDS, "hangman --mode run");
    assert!(!reader.state().contains("Clue:") && reader.say("/hint").contains("Clue: "));
    for miss in ["q", "x", "z"] {
        reader.say(miss);
    }
    let said = reader.say(answer(&reader.state()));
    assert!(said.contains("Misses: 4/8") && said.contains("You have 6 hearts.\nNext is "), "{said}");
    assert!(["e", "4", "/new"].iter().all(|line| reader.say(line).contains("Choose first")));
    assert!(paused::all(&reader.arcade)[0].state.contains(" · word 2"));
    let said = reader.say("3");
    assert!(said.contains("Boss: ") && said.contains("Misses: 0/8"), "{said}");
    for _ in 0..2 {
        reader.say(answer(&reader.state()));
        reader.say("1");
    }
    let said = reader.say(answer(&reader.state()));
    assert!(
        said.contains("You won the run, with 4 words.\nBest moment: ") && !said.contains("go on"),
        "{said}"
    );
    assert!(reader.arcade.context.store.scores().is_empty());
}

/// Names the word in play, with a miss first so that it is saved and can be looked up.
fn solve(player: &mut Player, folder: &std::path::Path) {
    for _ in 0..12 {
        player.press("e").screen();
        let word =
            testing::query(folder, "SELECT round ->> '$.notes.word' FROM paused WHERE round != 'null'")
                .concat();
        player.press(&format!("Enter {} Enter", word.replace(|c: char| !c.is_alphabetic(), "")));
        if !player.screen().contains("whole word") {
            return;
        }
    }
}

#[test]
fn a_run_is_saved_between_words_and_its_score_is_signed_once() {
    let folder = tempfile::tempdir().unwrap();
    let window = |call| Player::called(testing::arcade_in(folder.path(), ""), call);
    let mut player = window("hangman --mode run");
    solve(&mut player, folder.path());
    player.wait(9000).sees("Act 1 · 1 of 12").close();

    let mut player = window("hangman");
    player.sees("Rich word").press("2").sees("2 of 12");
    player
        .press("Ctrl+N")
        .sees("End this run?")
        .press("y Enter")
        .sees("A new high score")
        .sees("Best moment");
    player.press("Ann? Enter").sees("another go").press("Enter").sees("1 of 12").sees("best ");
    player.press("Esc").sees("1 Ann?").close();
    assert_eq!(testing::query(folder.path(), "SELECT name FROM scores"), ["Ann?"]);
}

#[test]
fn a_victory_opens_a_level_and_going_on_keeps_one_place_among_the_scores() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::called(testing::arcade_in(folder.path(), ""), "hangman --mode run");
    player.press("e").close();
    // All but the last boss are behind it.
    let done = serde_json::json!(vec![Step::default(); 11]);
    let sql =
        "UPDATE paused SET series = json_set(series, '$.journey.done', json(?), '$.journey.path', 'boss')";
    testing::database(folder.path()).execute(sql, [done.to_string()]).unwrap();
    let mut player = Player::called(testing::arcade_in(folder.path(), ""), "hangman");
    let word = testing::query(folder.path(), "SELECT round ->> '$.notes.word' FROM paused").concat();
    player.press(&format!("Enter {word} Enter Enter")).wait(2000).sees("Level 2 is open");
    player.press("g").sees("Act 4").press("1");
    solve(&mut player, folder.path());
    player.press("Enter 1 Ctrl+N y Enter").sees("went on to 13 words");
    player
        .press("Enter Enter")
        .sees("Harder words")
        .press("Enter")
        .sees("Level 2 · Act 1")
        .sees("7 ")
        .close();
    assert_eq!(testing::query(folder.path(), "SELECT solved, level FROM scores"), ["13|1"]);
}
