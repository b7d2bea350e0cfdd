//! What is heard, and when.

use super::{Audible, Event};
use crate::sound::{Sound, Utterance};
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::Language;
use crate::ui::{Input, Key};

const SOUND: &str = "[ui]\nsound = true\n";
const WORDS: &str = "[hangman.lists]\nmine = { words = ['gato = cat'], voice = 'es' }\n";

fn called(config: &str, call: &str) -> Player {
    Player::called(testing::arcade(config, Language::En, Store::default()), call)
}

/// What two seconds of frames ask for, each with its milliseconds.
fn listen(player: &mut Player) -> Vec<(u64, Audible)> {
    let mut heard = Vec::new();
    for time in (0..2000).step_by(20) {
        player.frame();
        heard.extend(player.app.audio.take().into_iter().map(|audible| (time, audible)));
        player.wait(20);
    }
    heard
}

fn sounds(player: &mut Player) -> Vec<Sound> {
    let sound = |(_, audible)| if let Audible::Sound(sound) = audible { Some(sound) } else { None };
    listen(player).into_iter().filter_map(sound).collect()
}

fn words(player: &mut Player) -> Vec<Utterance> {
    let words = |(_, audible)| if let Audible::Words(words) = audible { Some(words) } else { None };
    listen(player).into_iter().filter_map(words).collect()
}

#[test]
fn nothing_is_heard_until_a_key_turns_sound_on_or_after_it_turns_it_off() {
    let mut player = called(WORDS, "hangman --mode class --teams A,B");
    assert_eq!(listen(player.press("z")), []);
    let heard: Vec<_> = listen(player.press("F2")).into_iter().map(|(_, audible)| audible).collect();
    assert_eq!(heard, [Audible::Sound(Sound::Switch), Audible::Words(Utterance::new("gato", Some("es")))]);
    assert_eq!(listen(player.press("F2 g")), []);
}

#[test]
fn a_part_is_heard_once_as_it_lands() {
    let mut player = called(&format!("{SOUND}{WORDS}"), "hangman");
    // The key was 100 ms ago, and the flight takes 560.
    assert_eq!(
        listen(player.press("z")),
        [(0, Audible::Sound(Sound::Whoosh)), (460, Audible::Sound(Sound::Landing))]
    );
    assert_eq!(sounds(player.press("g")), [Sound::Letter]);
    assert!(sounds(player.press("Enter gato Enter")).contains(&Sound::Win));
}

#[test]
fn with_animation_off_the_sounds_come_at_once() {
    let mut player = called(&format!("{SOUND}animation = 'off'\n{WORDS}"), "hangman");
    assert_eq!(listen(player.press("g")), [(0, Audible::Sound(Sound::Letter))]);
}

#[test]
fn a_pitch_is_the_mitt_and_a_note_for_each_lamp() {
    let mut player = called(SOUND, "baseball --mode friend");
    listen(player.press("123 Enter 123 Enter"));
    assert_eq!(sounds(player.press("132 Enter")), [Sound::Mitt, Sound::Ball, Sound::Ball, Sound::Strike]);
}

#[test]
fn the_racket_is_heard_in_the_frame_that_follows_the_key() {
    let mut player = called(SOUND, "tennis --mode play");
    player.press("Space").screen();
    player.press("Space").frame();
    player.wait(600).frame();
    player.app.audio.take();
    player.send(Event::Input(Input::Key(Key::Char(' '))));
    player.wait(5).frame();
    assert_eq!(player.app.audio.take(), [Audible::Sound(Sound::Racket)]);
}

#[test]
fn learn_says_a_word_with_a_clue_only_after_its_answer_or_when_asked() {
    let said = [Utterance::new("gato", Some("es"))];
    let mut player = called(&format!("{SOUND}{WORDS}"), "hangman --mode learn");
    assert_eq!(words(&mut player), [Utterance::new("gato.", Some("es"))]);
    assert_eq!(words(player.press("Enter")), []);
    assert_eq!(words(player.press("Ctrl+R")), said);
    assert_eq!(words(player.press("gato Enter")), said);
}

#[test]
fn a_list_with_no_clues_is_a_dictation() {
    let mut player = called(&format!("{SOUND}[hangman.lists]\nmine = ['because']"), "hangman --mode learn");
    assert_eq!(words(&mut player), [Utterance::new("because", None)]);
    assert!(!player.sees("that you hear").sees("Ctrl+R say it").screen().contains("because"));

    // With no voice, the word is shown again, as it is with sound off.
    player.send(Event::Unspoken(Utterance::new("because", None)));
    player.sees("To hear the words").press("Ctrl+N Enter").sees("Enter cover").sees("because");
}
