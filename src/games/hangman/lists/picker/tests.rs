use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::app::Event;
use crate::store::Store;
use crate::testing;
use crate::testing::Player;
use crate::text::locale::Language;
use crate::ui::Input;

const TERM: &str =
    "Week,Word,Spanish,Example\n1,dog,perro,x\n1,cat,gato,x\n2,sun,sol,x\n2,sea,mar,x\n2,??,no,x\n";

fn window(folder: &Path) -> Player {
    Player::of(testing::arcade("", Language::En, Store::open(Some(folder.join("data")))))
}

fn paste(player: &mut Player, text: &str) {
    player.send(Event::Input(Input::Paste(text.into())));
}

#[test]
fn the_browser_shows_only_lists_and_completes_a_path() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("spanish")).unwrap();
    for name in ["spanish/term.csv", "spanish/photo.png", "spanish/~$term.xlsx"] {
        fs::write(folder.path().join(name), TERM).unwrap();
    }
    let mut player = window(folder.path());
    let typed = folder.path().display().to_string().replace(' ', " Space ");
    let screen = player.press(&format!("o {typed}/sp Tab")).sees("term.csv").screen();
    assert!(!screen.contains("photo") && !screen.contains("~$"), "{screen}");
    player.press("Enter").sees("perro").press("Esc nowhere Enter").sees("no such file");
}

#[test]
fn a_wrong_guess_is_put_right_and_remembered_and_follows_the_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("term.csv");
    fs::write(&file, TERM).unwrap();
    let mut player = window(folder.path());
    paste(&mut player, &format!("'{}'", file.display()));
    player
        .sees("To guess: Word")
        .sees("1 skipped")
        .press("s")
        .sees("line 6")
        .press("s w")
        .sees("To guess: Spanish");
    player.sees("Clue: Word").press("f").sees("To guess: Word").press("f Left").sees("3 words");
    player.press("Enter").sees("term.csv · 2 · word 1 of 3").close();

    fs::write(&file, format!("{TERM}3,sky,cielo,x\n3,air,aire,x\n")).unwrap();
    window(folder.path())
        .press("Tab Tab")
        .sees("‹ 2 ›")
        .press("Right Enter")
        .sees("term.csv · 3 · word 1 of 2")
        .close();
    fs::write(&file, TERM).unwrap();
    window(folder.path()).sees("All").press("Enter").sees("of 5");
}

#[test]
fn a_pasted_list_is_kept() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path());
    paste(&mut player, "1. knee - bends\r2. lamb - bleats");
    player.sees("bleats").press("Enter").sees("Pasted list 1 · word 1 of 2").press("Esc");
    paste(&mut player, "1. knee - bends\r2. lamb - bleats\r3. comb - has teeth");
    player.press("Enter").sees("Pasted list 2 · word 1 of 3").close();
    window(folder.path()).sees("Pasted list 2").press("Enter").sees("word 1 of 3");
}

#[test]
fn trying_a_column_loses_no_part_and_a_renamed_part_stays_chosen() {
    let folder = tempdir().unwrap();
    let term = folder.path().join("term");
    fs::create_dir(&term).unwrap();
    fs::write(term.join("overview.csv"), "Word,Meaning\npets,in May").unwrap();
    fs::write(term.join("week 1.csv"), "Spanish,English\nperro,dog\ngato,cat").unwrap();
    let mut player = window(folder.path());
    paste(&mut player, &term.display().to_string());
    player.sees("To guess: Spanish").press("w").sees("2 words").press("w").sees("3 words");
    player.press("w r").sees("3 words").press("Down Down").sees("2 words");
    fs::write(term.join("week 1.csv"), "Spanish,English\nperro,dog\ngato,cat\npez,fish").unwrap();
    player.sees("pez").press("Enter").close();

    fs::rename(term.join("week 1.csv"), term.join("week 1 pets.csv")).unwrap();

    window(folder.path()).sees("‹ week 1 pets ›");
}

#[test]
fn a_doubt_opens_on_the_choices_and_the_choice_is_remembered() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path());
    paste(&mut player, "term\nfern\nherb");
    player.sees("Which is right?").sees("2 words").press("Down").sees("3 words").press("Enter");
    assert!(!player.screen().contains("Which is right?"));
    player.press("l").sees("Which is right?").sees("3 words").press("Up").sees("2 words");
    player.press("Esc").sees("3 words").press("Enter").sees("word 1 of 3").close();
    window(folder.path()).press("Enter").sees("word 1 of 3");
}

#[test]
fn space_leaves_a_word_or_a_part_out_for_good() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("term.csv");
    fs::write(&file, TERM).unwrap();
    let mut player = window(folder.path());
    paste(&mut player, &file.display().to_string());
    player.sees("4 words").press("Down Space").sees("× 1").press("Up").sees("2 words");
    player.press("Esc");
    paste(&mut player, &file.display().to_string());
    player.press("Tab Down Space").sees("× sea").sees("1 word").press("Enter").sees("word 1 of 1").close();

    let mut player = window(folder.path());
    player.press("Enter").sees("word 1 of 1").press("Esc");
    paste(&mut player, &file.display().to_string());
    player.sees("× sea").press("r").sees("4 words");
}

#[test]
fn one_key_leaves_the_odd_lines_out_or_plays_every_line() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("food.txt");
    let lines = "jam - mermelada\nham - jamón\npie - tarta\nSee page 2\nrye - centeno\nwheat\ntea - té\n\
                 egg - huevo\nnut - nuez\noil - aceite\nfig - higo\n";
    fs::write(&file, lines).unwrap();
    let mut player = window(folder.path());
    paste(&mut player, &file.display().to_string());
    player.sees("10 words").sees("? wheat").press("o").sees("9 words").press("Esc");
    paste(&mut player, &file.display().to_string());
    player.sees("9 words").press("o").sees("11 words").press("o").sees("? wheat");
}

#[test]
fn a_paste_over_the_limit_is_refused_whole() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path());
    paste(&mut player, &"word\n".repeat(14_000));
    assert!(!player.sees("limit of 64 KB").screen().contains("To guess"));
}
