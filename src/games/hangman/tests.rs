use std::collections::BTreeSet;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use crate::app::Event;
use crate::testing::{self, Player, Reader};
use crate::ui::{Input, Key};

fn only(words: &str) -> String {
    format!("[hangman.lists]\nmine = [{words}]")
}

#[test]
fn any_alphabet_can_be_won() {
    for (word, typed, misses) in [
        ("Łódź", "l o d z", 0),
        ("Straße", "s t r a e", 0),
        ("cœur", "e o c u r", 0),
        ("λόγος", "λ ο γ σ", 0),
        ("май", "м а и й", 1),
        ("שלום", "ש ל ו ם", 0),
        ("cat", "ж ㅊ ㅁ ㅅ", 0),
        ("닭", "e k f r", 0),
        ("까치", "가 치", 0),
        ("R2-D2", "7 2 r d", 1),
        ("ほん", "nn ho", 0),
        ("しゃしん", "sha shashinn", 0),
        ("der Hund", "hund der derhund", 0),
    ] {
        let mut reader = Reader::new(&only(&format!("'{word}'")), "hangman");
        let said = typed.split(' ').map(|line| reader.say(line)).last().unwrap();
        assert!(said.contains(&format!("Misses: {misses}/8\nYou won! The word is {word}.")), "{said}");
    }
}

#[test]
fn strict_accents_are_guesses_of_their_own() {
    let mut reader = Reader::new("[hangman]\nstrict_accents = true\nlists.mine = ['été']", "hangman");
    assert!(reader.say("e").contains("Word: _ _ _\nMisses: 1/8"));
    assert!(reader.say("É").contains("Word: É _ É"));
}

#[test]
fn a_list_is_played_through_and_its_missed_words_come_back() {
    let mut player = Player::new(&only("'ant', 'bee', 'cow'"));
    player.press("1");
    let mut lost = BTreeSet::new();
    for number in 1..=3 {
        let screen = player.sees(&format!("word {number} of 3")).press("dfghijkl").screen();
        lost.extend(screen.split("The word was ").nth(1).map(|rest| rest[..3].to_owned()));
        player.press("Enter");
    }
    assert_eq!(lost.len(), 3);
    player.sees("you found 0 of 3").press("Tab").sees("practice 1 of 3");
}

#[test]
fn a_hinted_win_leaves_a_word_missed() {
    let mut player = Player::new(&only("'otter'"));
    player.press("1 abcdfghi Enter Tab ter").sees("You won").sees("practise");
    assert!(!player.press("Enter oter").sees("You won").screen().contains("practise"));
}

#[test]
fn a_word_without_its_accent_wins_and_is_told_so_in_every_mode() {
    for mode in ["classic", "evil", "run"] {
        let said = Reader::new(&only("'año'"), &format!("hangman --mode {mode}")).say("ano");
        assert!(said.contains("You won! The word is año.\nMind the ñ."), "{mode}: {said}");
    }
    Player::new(&only("'año'")).press("1 Enter ano Enter").sees("Mind the ñ.");
    Player::new(&only("'año'")).press("Tab Tab Tab Right").sees("Strict").press("1 n").sees("No N.");
}

#[test]
fn an_evil_round_that_is_resumed_under_another_list_keeps_its_word() {
    let folder = tempfile::tempdir().unwrap();
    let window = |list| Reader::of(testing::arcade_in(folder.path(), list), "hangman --mode evil");
    window("[hangman.lists]\nfirst = ['cat']").say("z");
    let mut reader = window("[hangman.lists]\nsecond = ['dog', 'fog', 'log']");
    reader.say("a");
    assert!(reader.state().contains("_ A _"), "{}", reader.state());
}

#[test]
fn the_evil_referee_dodges_and_owns_up() {
    let mut reader = Reader::new(&only("'bat', 'cat', 'hat', 'mat', 'bee'"), "hangman --mode evil");
    assert!(["b", "c", "hat"].map(|line| reader.say(line))[2].contains("Word: _ _ _\nMisses: 3/8"));
    assert!(reader.say("mat").contains("You won! The word is mat.\nYou typed: [h]at\nI own up"));
}

#[test]
fn friends_swap_and_keep_the_score() {
    let mut player = Player::new("");
    assert!(!player.press("Left Left Enter secret").sees("••••••").screen().contains("secret"));
    player.press("Enter hush Enter").sees("hush").press("secrt").sees("Player 1  0 : 1  Player 2");
    player.press("Enter").sees("Player 2: hide a word").press("! Enter Enter").sees("no letters");
}

#[test]
fn a_contradiction_is_pointed_out_and_undone() {
    let mut reader = Reader::new("", "hangman --mode reverse");
    let letter = |said: String| said.rsplit("My guess: ").next().unwrap()[..1].to_owned();
    let first = letter(reader.say("_____"));
    assert_ne!(letter(reader.say("_____")), first);
    assert!(reader.say(&format!("{first}____")).contains(&format!("not what you said about {first}")));
    assert_eq!(letter(reader.say("/undo")), first);
    assert!(reader.say("1 3").contains(&format!("Word: {first} _ {first} _ _")));
}

#[test]
fn an_enter_that_comes_with_hangul_opens_no_box() {
    let mut player = Player::new(&only("'사과'"));
    player.press("1");
    for key in [Key::Char('사'), Key::Enter] {
        player.send(Event::Input(Input::Key(key)));
    }
    assert!(!player.screen().contains("The whole word"));
    player.press("Enter").sees("The whole word").press("사과 Enter").sees("You won");
}

#[test]
fn a_paste_goes_to_the_box_and_a_click_guesses() {
    let mut player = Player::new(&only("'puzzle'"));
    player.press("1").click("Q").sees("No Q.").send(Event::Input(Input::Paste("abc def".into())));
    player.sees("abc def").sees("7 left");
}

/// The columns that the figure stands in, without the line of hearts.
fn portrait(player: &mut Player) -> Vec<Cell> {
    let buffer = player.buffer();
    Rect::new(0, 1, 30, 21).positions().map(|place| buffer[place].clone()).collect()
}

fn with_figure(figure: &str, ui: &str) -> Player {
    let mut player =
        Player::new(&format!("[ui]\n{ui}\n[hangman]\nfigure = '{figure}'\nlists.mine = ['puzzle']"));
    player.press("1");
    player
}

#[test]
fn every_part_starts_outside_the_window_and_keeps_moving() {
    // With nothing behind it, any block on the screen is a piece of the figure or of a tile.
    let mut player = with_figure("gallows", "theme = 'mono'");
    let blocks = |screen: String| screen.chars().filter(|c| ('▀'..='▟').contains(c)).count();
    for miss in "abcdfghi".chars() {
        let before = blocks(player.screen());
        player.send(Event::Input(Input::Key(Key::Char(miss))));
        // The face may change at once, which is a few cells at most.
        assert!(blocks(player.frame()).abs_diff(before) <= 3, "{miss}");
        let frames: BTreeSet<_> = (0..30).map(|_| player.wait(17).frame()).collect();
        assert!(frames.len() >= 15, "{miss}: {} frames", frames.len());
    }
}

#[test]
fn the_snowman_and_the_flower_lose_something_with_each_miss() {
    for figure in ["snowman", "flower"] {
        let mut player = with_figure(figure, "theme = 'mono'");
        let mut seen = vec![portrait(&mut player)];
        for miss in "abcdfgh".chars() {
            player.press(&format!("{miss} Wait"));
            seen.push(portrait(&mut player));
        }
        let inked = |cells: &Vec<Cell>| cells.iter().filter(|cell| cell.symbol() != " ").count();
        assert!(seen.windows(2).all(|pair| pair[0] != pair[1]), "{figure}");
        assert!(inked(&seen[7]) * 4 < inked(&seen[0]) * 3, "{figure}");
    }
}

#[test]
fn a_win_makes_any_figure_whole_and_never_looks_like_a_loss() {
    for figure in ["gallows", "snowman", "flower"] {
        let ending = |keys| portrait(with_figure(figure, "theme = 'mono'").press(keys));
        assert_eq!(ending("puzle Wait"), ending("abcdfgh puzle Wait"), "{figure}");
        assert_ne!(ending("puzle Wait"), ending("abcdfghi Wait"), "{figure}");
    }
}

#[test]
fn letters_can_be_shown_as_written() {
    let mut player = Player::new("[hangman]\nletters = 'as-written'\nlists.mine = ['Paris in the spring']");
    player.size = (50, 16);
    let screen = player.press("1 p a z").sees("No z.").sees("×z").screen();
    assert!(screen.lines().any(|line| line.contains('P') && line.contains('a')), "{screen}");
}

#[test]
fn in_ascii_the_word_is_in_the_terminal_s_own_letters() {
    Player::new("[ui]\nascii = true\n[hangman.lists]\nmine = ['strawberry']").press("1 s t").sees("|S| |T|");
}

#[test]
fn on_a_large_window_the_word_the_clue_and_the_keys_grow_in_every_promised_script() {
    for (word, clue) in
        [("puddle", "Wet"), ("λόγος", "Λέξη"), ("жёлтый", "Цвет"), ("さくら", "はな"), ("닭갈비", "음식")]
    {
        let mut player = Player::new(&only(&format!("'{word} = {clue}'")));
        player.size = (200, 55);
        let screen = player.press(&format!("1 {}", word.chars().next().unwrap())).screen();
        let small: Vec<_> = screen.lines().filter(|line| line.chars().any(char::is_alphabetic)).collect();
        assert_eq!(small.len(), 3, "only the top line, the notice and the keys' line: {small:?}");
    }
}

#[test]
fn a_clue_can_be_the_first_hint_or_hidden_until_the_end() {
    let config = |clues| format!("[hangman]\nclues = '{clues}'\nlists.mine = ['otter = Holds hands']");
    let mut asked = Player::new(&config("asked"));
    assert!(!asked.press("1").screen().contains("Holds"));
    asked.press("Tab").sees("Holds hands").sees("7 left").press("Tab").sees("Here is O");
    let mut hidden = Player::new(&config("hidden"));
    assert!(!hidden.press("1 Tab").sees("Here is O").screen().contains("Holds"));
    hidden.press("ter").sees("Holds hands");
}

#[test]
fn a_letter_that_is_in_the_word_never_costs_a_miss() {
    for (word, typed) in [
        ("מלך", "מ ל כ"),
        ("أسد", "ا س د"),
        ("カメラ", "か め ら"),
        ("がっこう", "ka tsu ko u"),
        ("さくら", "sakura"),
        ("el queso", "queso elqueso"),
        ("नमस्ते", "त न म"),
        ("น้ำดื่ม", "ำ ด ม"),
    ] {
        let mut reader = Reader::new(&only(&format!("'{word}'")), "hangman");
        let said = typed.split(' ').map(|line| reader.say(line)).last().unwrap();
        assert!(said.contains("You won") && said.contains("Misses: 0/8"), "{word}: {said}");
    }
    Player::new(&only("'ニンジャ'")).press("1 ninnshiya").sees("You won").sees("8 left");
}
