//! Lists as people really keep them, with lines or parts that the reading of the whole does not suit.

use super::tests::{KOREAN, SPANISH, each, parse, read, told};
use crate::words::{Doubt, List, OddLines, Reading};

fn of_files(files: &[(&str, &str)]) -> List {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    List::open(folder.path(), &Reading::default()).unwrap()
}

#[test]
fn what_is_unlike_the_entries_in_two_ways_is_left_out() {
    for stray in
        ["Fruit and grain", "여기까지 외우기", "12", "www.example.org", "주의: 이 단어들은 시험에 꼭 나온다."]
    {
        let list = read(&format!("{KOREAN}{stray}\nwheat 밀\n"));
        assert_eq!((list.words.len(), list.skipped_count), (10, 1), "{list:?}");
    }
    let titled = "Tourism\nauthentic\nbackdrop\nwhereby\nrugby\n\nBeing bored\napathy\nprone\nwander\nfester\n\n\
                  Trade\nmourner\npeel\ncurl\nlucrative\n\nWhales\ncalf\nhaunt\ncaptive\nporpoise";
    assert_eq!((read(titled).words.len(), read(titled).parts.len()), (16, 4));
}

#[test]
fn an_odd_entry_is_played_and_owned_up_to_and_a_flag_settles_it() {
    let text = format!("{KOREAN}wheat\nSee page 2\n");
    let with = |odd| parse(&text, &Reading { odd, ..Reading::default() }).unwrap();

    let guessed = with(None);
    assert_eq!((guessed.words.len(), Vec::from_iter(guessed.odd_words.clone())), (10, vec!["wheat".into()]));
    assert!(guessed.doubts().any(|warning| warning.contains("\"wheat\"; --odd skip")), "{guessed:?}");
    for (odd, count) in [(OddLines::Skip, 9), (OddLines::Play, 11)] {
        assert_eq!((with(Some(odd)).words.len(), with(Some(odd)).doubts().count()), (count, 0));
    }
}

#[test]
fn a_line_that_is_left_out_and_may_be_an_entry_is_owned_up_to() {
    let list = read(&format!("{SPANISH}Old Paris\nsalt - sal\n"));
    assert!(list.doubts().any(|warning| warning.contains("\"Old Paris\"; --odd play")), "{list:?}");
}

#[test]
fn a_glossary_s_letters_and_topics_are_headings() {
    let pairs = SPANISH.replace("bread", "B\nbread").replace("cheese", "C\ncheese");
    assert_eq!(told(&read(&pairs)), told(&read(SPANISH)));
    assert_eq!(told(&read("* 10/07/2018\ndent\nmeek\nwary\n2018-06-22\nponder")), "dent|meek|wary|ponder");
    let spaced = format!("{}\n\nOther things\n\nsalt - sal", SPANISH.replace('\n', "\n\n"));
    assert_eq!((read(&spaced).parts[1].name.as_str(), read(&spaced).doubts().count()), ("Other things", 0));
}

#[test]
fn a_table_with_its_languages_swapped_is_put_right_or_doubted() {
    let rows = SPANISH.replace(" - ", "|");
    let with_header = |header: &str| {
        read(&format!(
            "English|Spanish\n-|-\n{rows}\n# More\n{header}\n-|-\nleche|milk\nagua|water\nhuevos|eggs\nlimón|lemon"
        ))
    };
    assert!(told(&with_header("Castellano|English")).ends_with("|lemon=limón"));
    assert_eq!(with_header("Uno|Dos").in_doubt[0].doubt, Some(Doubt::Reversed));
}

#[test]
fn what_is_no_list_is_doubted_where_it_shares_a_heading_with_one() {
    let list = read(&format!(
        "# Food\n|word|meaning|\n|-|-|\n{}\n|a|\n|-|\n|점수|\n|평균|\n|합계|",
        KOREAN.replace(' ', "|")
    ));
    assert_eq!(list.in_doubt[0].doubt, Some(Doubt::Unlike));
}

#[test]
fn sentences_among_single_words_are_marked_however_many_they_are() {
    let examples = "we had it for our lunch - lo comimos\nthey sell it by the kilo - se vende\n";
    assert_eq!(read(&format!("{SPANISH}{examples}")).odd_words.len(), 2);
}

#[test]
fn an_example_with_a_dash_is_an_entry_only_where_there_are_no_other_examples() {
    let last = "salt - sal\nPass the salt - if you would be so kind";
    assert!(told(&read(&(each("W - C\nWe saw the W today.\n") + last))).ends_with("|salt=sal"));
    assert!(told(&read(&(each("W - C\n") + last))).ends_with("|Pass the salt=if you would be so kind"));
}

#[test]
fn ordinary_entries_are_not_taken_for_something_else() {
    for (text, expected) in [
        (
            "go, went, gone - aller\neat, ate, eaten - manger\nsee, saw, seen - voir",
            "go=aller|eat=manger|see=voir",
        ),
        ("cat - gato\ndog - perro\nI\nyou - tú\nhe - él", "cat=gato|dog=perro|I|you=tú|he=él"),
        (
            "14/07/1789 - Bastille Day\n04/07/1776 - Independence\n20/07/1969 - Moon landing",
            "Bastille Day=14/07/1789|Independence=04/07/1776|Moon landing=20/07/1969",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn a_gap_makes_no_title_of_a_bulleted_word() {
    let list = read(&format!("{}\n- mast\n- keel - it runs along the bottom", each("- W - C\n")));
    assert!(told(&list).contains("|mast|keel="), "{list:?}");
}

#[test]
fn a_teacher_s_extras_and_unusual_words_are_played() {
    for (text, expected) in [
        ("1. cat\n2. dog\n3. pig\nBonus: rhythm", "cat|dog|pig|rhythm"),
        ("cat\ndog\nChallenge words: rhythm, rhyme", "cat|dog|rhythm|rhyme"),
        ("Week 1: cat, dog\nWeek 2: ship, shop\nBonus: elephant", "cat|dog|ship|shop|elephant"),
        ("Monday: cat, dog, pig\nTuesday: ship, shop, fish", "cat|dog|pig|ship|shop|fish"),
        ("|Word|\n|-|\n|cat|\n|dog|\n\nBonus words\nrhythm\nrhyme", "cat|dog|rhythm|rhyme"),
        ("cat: gato\nbonus: premio\ndog: perro\npig: cerdo", "cat=gato|bonus=premio|dog=perro|pig=cerdo"),
        ("H2O - water\nCO2 - carbon dioxide\nCH4 - methane", "water=H2O|carbon dioxide=CO2|methane=CH4"),
        ("apple 사과\ndecade 10년\nMarch 3월\nbook 책", "apple=사과|decade=10년|March=3월|book=책"),
        (
            "1066 - Hastings\n1215 - Magna Carta\n1492 - Columbus",
            "Hastings=1066|Magna Carta=1215|Columbus=1492",
        ),
        ("take - tomar\ntake it easy\nsee - ver\ngo - ir", "take=tomar|take it easy|see=ver|go=ir"),
        (
            "<table><tr><td>ice\ncream</td><td>helado<tr><td>cheese<td>el queso</table> \n- [cat](cat.md) - gato (m)",
            "ice cream=helado|cheese=el queso|cat=gato (m)",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
    let senses =
        read(&format!("{SPANISH}note - nota\nnote - billete\nnote - notar\nnote - apunte\nsalt - sal"));
    assert!(told(&senses).contains("|note=nota; billete; notar; apunte|"), "{senses:?}");
}

#[test]
fn what_may_be_a_title_among_bare_words_is_marked() {
    let list = read("rain\ntrain\nplay\nday\ncake\nmake\npaint\nStudy hard");
    assert_eq!(Vec::from_iter(list.odd_words), ["Study hard"]);
}

#[test]
fn several_names_without_clues_are_no_titles() {
    let list = read(&format!("{KOREAN}February\nWednesday\n"));
    assert!(told(&list).ends_with("|February|Wednesday"), "{list:?}");
}

#[test]
fn a_flipped_list_has_the_same_strays() {
    let text = format!("{KOREAN}주의: 이 단어들은 시험에 꼭 나온다.\n");
    assert_eq!(parse(&text, &Reading { flip: true, ..Reading::default() }).unwrap().words.len(), 9);
}

#[test]
fn a_row_is_mended_by_what_the_others_are_like() {
    let rows = KOREAN.replace(' ', ",");
    assert!(told(&read(&format!("{rows}밀,wheat"))).ends_with("|wheat=밀"));
    assert!(told(&read(&format!("{rows}wheat-пшеница,밀"))).ends_with("|wheat=(пшеница) 밀"));
}

#[test]
fn a_part_that_is_no_list_is_set_aside_and_one_that_may_be_is_doubted() {
    let table = format!("# Food\n|word|meaning|\n|-|-|\n{}", KOREAN.replace(' ', "|"));
    let with_part = |rows: &str| {
        read(&format!("{table}\n# More\n|a|\n|-|\n{rows}\n\n# Last\n|word|meaning|\n|-|-|\nrye|호밀\n"))
    };

    let scores = with_part("|점수|\n|평균|\n|합계|");
    assert_eq!((scores.words.len(), scores.skipped[0].text.as_str()), (10, "More"));
    let untranslated = with_part("|Pepper|\n|Garlic|\n|Butter|");
    assert_eq!((untranslated.words.len(), &untranslated.in_doubt[0].doubt), (13, &Some(Doubt::Unlike)));
    // A folder's files owe nothing to each other.
    let folder = of_files(&[("a.txt", KOREAN), ("b.txt", "Monday\nTuesday\nFriday")]);
    assert_eq!((folder.words.len(), folder.doubts().count()), (12, 0));
}
