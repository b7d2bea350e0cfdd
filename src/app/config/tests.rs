use proptest::prelude::*;

use std::path::Path;

use super::*;
use crate::testing::seeded;
use crate::text::locale::Language;
use crate::ui::Theme;

fn read(text: &str) -> Result<Config, String> {
    Config::default().with(&Source::new(Some("config.toml".into()), text))
}

#[test]
fn the_shipped_file_is_good() {
    read(SHIPPED).unwrap();
}

#[test]
fn forgives_what_is_clear() {
    let ui = read("\u{feff}[ui]\r\ntheme\u{a0}= ' Dark '\r\nlanguage = 'KO'\r\nmouse = 'no'\r\n[hangman]\r\nmax_misses = '5'").unwrap().ui;
    assert_eq!((ui.theme, ui.language, ui.mouse), (Theme::Dark, Language::Ko, false));
}

#[test]
fn a_mistake_names_its_line_and_its_cure() {
    for (text, line, cure) in [
        ("[hangman]\n\nmax_mises = 5", 3, "Did you mean `max_misses`?"),
        ("[hangman]\n[basebal]\ndigits = 3", 2, "Did you mean `baseball`?"),
        ("max_misses = 5", 1, "belongs under [hangman]"),
        ("[baseball]\ntheme = 'dark'", 2, "belongs under [ui]"),
        ("[hangman]\nmax_misses = 0", 2, "from 1 to 26"),
        ("[hangman]\nmax_misses = 99999999999999999999", 2, "from 1 to 26"),
        ("[hangman]\nmax_misses = 5\nmax_misses = 6", 3, "twice"),
        ("[ui]\ntheme = 'pink'", 2, "auto, dark, light, mono"),
        ("[ui]\ntheme = dark", 2, "as in: theme = \""),
        ("[hangman]\nmax misses = 6", 2, "as in: max_misses = "),
        ("[hangman]\nmax_misses =", 2, "1 to 26"),
        ("[hangman.lists]\nmine = [cat]", 2, "needs quotes"),
        ("[hangman.lists]\nmax_misses = 6", 2, "belongs under [hangman]"),
        ("[hangman.lists]\nmine = \"\"\"\ncat\ndog\n", 2, "not closed"),
        ("[hangman.lists]\nmine = 'cat', 'dog'", 2, "A list is written"),
        ("[hangman.lists]\ncat\ndog", 2, "A list is written"),
        ("[hangman.lists]\nmine = ['cat',, 'dog']", 2, "one comma too many"),
        ("[hangman.lists]\nmine = ['don't']", 2, "apostrophe"),
        ("[hangman.lists]\nweek1.2 = ['cat']", 2, "\"week1.2\""),
        ("[tennis]\nweek1 = ['cat']", 2, "under [hangman.lists]"),
        ("[hangman]\nlist = 'class.csv'", 2, "{ file = "),
        ("hangman = 3", 1, "[brackets]"),
        ("[hangman.lists]\nmine = [\"cat\" \"dog\"]", 2, "comma"),
        ("[hangman.lists]\nmine = [\"cat\", \"dog]\n", 2, "not closed"),
        ("[hangman.lists]\nmine = [“cat”]", 2, "curly"),
        ("[hangman.lists]\n동물 = ['cat']", 2, "needs quotes: \"동물\""),
        ("[hangman.lists]\nweek 3 = ['cat']", 2, "needs quotes: \"week 3\""),
        ("[hangman.lists]\nmine = { file = \"C:\\temp\\new.txt\" }", 2, "single quotes"),
        ("[hangman.lists]\nmine = { file = \"C:\\Users\\a.txt\" }", 2, "single quotes"),
        ("[hangman.lists]\nmine = { fil = 'a.txt' }", 2, "Did you mean `file`?"),
        ("[hangman]\nlist = 'fruits'\n[hangman.lists]\nfruit = ['fig']", 2, "Did you mean `fruit`?"),
        ("[hangman.lists]\nmine = { words = ['a'], voice = '-w x.wav' }", 2, "A voice is"),
        ("[hangman.lists]\nmine = { words = ['a'], file = 'a.txt' }", 2, "either a file or words"),
        ("[tennis]\nformat = 'best-of-4'", 2, "Did you mean"),
        ("[tennis]\nplayers = ['Kim']", 2, "two sides"),
        ("[tennis.formats.ours]\nbest_of = 4", 2, "must be odd"),
        ("[tennis.formats.ours]\ngames = 6\ntiebreak_at = 3", 3, "at least 5"),
        ("[tennis.formats.ours]\ntiebreak = 'none'\nfinal_set = 'long-tiebreak'", 3, "no tiebreaks"),
    ] {
        let message = read(text).err().unwrap_or_default();
        assert!(
            message.starts_with(&format!("config.toml:{line}: ")) && message.contains(cure),
            "{text}\n{message}"
        );
    }
}

#[test]
fn every_example_in_the_docs_loads() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|page| page.unwrap().path())
        .chain([root.join("README.md")]);
    let mut examples = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|kind| kind == "md")) {
        for after in std::fs::read_to_string(&page).unwrap().split("```toml").skip(1) {
            read(after.split("```").next().unwrap()).unwrap_or_else(|mistake| panic!("{page:?}: {mistake}"));
            examples += 1;
        }
    }
    assert!(examples >= 3);
}

proptest! {
    #![proptest_config(seeded(500))]
    #[test]
    fn any_damage_gives_a_config_or_a_safe_message(at in 0..SHIPPED.len(), cut in 0..30usize, put in "[\"'\\[\\]{}=.\n\\\\\x1b닭“a0-]{0,3}") {
        let start = SHIPPED.floor_char_boundary(at);
let end = SHIPPED.floor_char_boundary(at + cut);
        if let Err(message) = read(&format!("{}{put}{}", &SHIPPED[..start], &SHIPPED[end..])) {
            prop_assert!(message.starts_with("config.toml:") && !message.contains('\x1b'), "{}", message);
        }
    }
}
