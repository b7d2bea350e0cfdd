use crate::words::reading::{HasHeader, Layout, Split};
use crate::words::{Doubt, List, Reading, Refusal, formats};

const ENTRIES: [(&str, &str); 6] = [
    ("anchor", "a heavy weight that holds a ship"),
    ("beacon", "a light that warns or guides"),
    ("cargo", "the goods that a ship carries"),
    ("galley", "the kitchen on a boat"),
    ("rudder", "a flat blade used for steering"),
    ("hull", "the body of a ship"),
];

pub const SPANISH: &str =
    "apple - manzana\nbread - pan\ncheese - queso\nhoney - miel\nonion - cebolla\nrice - arroz\n";
pub const KOREAN: &str =
    "apple 사과\nbread 빵\ncheese 치즈\nhoney 꿀\nonion 양파\nrice 쌀\nsalt 소금\nsugar 설탕\nwater 물\n";

pub fn read(text: &str) -> List {
    parse(text, &Reading::default()).unwrap()
}

pub fn parse(text: &str, reading: &Reading) -> Result<List, Refusal> {
    List::gather(&formats::of_text(text)?, reading)
}

pub fn told(list: &List) -> String {
    let entries =
        list.words.iter().map(|word| format!("{}={}", word.text, word.clue).trim_end_matches('=').to_owned());
    entries.collect::<Vec<_>>().join("|")
}

/// Each entry, with its word and clue in the places of `W` and `C`.
pub fn each(pattern: &str) -> String {
    ENTRIES.iter().map(|(word, clue)| pattern.replace('W', word).replace('C', clue)).collect()
}

#[test]
fn every_layout_gives_the_same_list() {
    for text in [
        each("W\nC\n"),
        format!("Boats\n{}", each("W\nC\n")),
        each("W\n(noun)\nC\n\n"),
        format!("# Glossary\n{}", each("## W\n\nC\n\n")),
        format!("Words\n\n{}\nDefinitions\n\n{}", each("W\n"), each("W: C\n")),
        format!("{}\n{}", each("W\t"), each("C\t")),
        each("W - C\nWe saw the W from the shore\n\n"),
        each("### W\n**Definition:** C\n* **Example:** one\n* **Context:** two\n"),
        each("W#C\n"),
        each("W ~ C\n"),
        each("W_C\n"),
        each("W // C\n"),
        format!("Question,Answer\n{}", each("W,C\n")),
        format!(
            r#"{{"_about": {{"made": "by hand"}}, "counts": {{"all": 6}}, "glosor": [{}]}}"#,
            each(r#"{"w": "W", "g": "C"},"#).repeat(2).trim_end_matches(',')
        ),
        each("- W: [C]\n"),
        each("Term: W\nMeaning: C\n\n"),
        each("- ![](./W.png)[W](https://example.org/W_(ship)) - C\n"),
        each("W \"C\"\n"),
        format!("| Word | Meaning |\n|-|-|\n{}", each("| W | C |\n\n")),
        format!("=== BOATS ===\n{}", each("W = C\n")),
        format!("Here is your list:\n```\n{}```\nTell me if you would like some more.", each("W - C\n")),
        format!(",Unnamed: 0,Word,Meaning\n{}", each("0,0,W,C\n")),
        format!("// Boats\n{{{} }}", each("\"W\": [\"C\"], // known\n")),
        format!("---\ntitle: Boats\n---\n<!--\nmast - old\n-->\n{}", each("\x1b[31mW\x1b[0m - C\n")),
        each(
            "{\"id\": \"w-1\", \"word\": \"W\", \"exampleSentence\": \"See the W go by.\", \"gloss\": \"C\"}\n",
        ),
    ] {
        let list = parse(&text, &Reading::default()).unwrap();
        assert_eq!(told(&list), each("W=C|").trim_end_matches('|'), "{text}");
        assert_eq!(list.choices.doubt, None, "{text}");
    }
}

#[test]
fn ordinary_lists_are_left_as_they_are() {
    for words in [
        "Ready, steady, go|Mind the gap|Better safe than sorry|Hook, line and sinker|Once upon a time",
        "Paris|Buenos Aires|Rome|New Delhi|Oslo|Kuala Lumpur|Lima|Addis Ababa",
        "lesson|chapter|unit|week|list|title|answer|question|test",
        "word|work|worm|world|worth",
    ] {
        assert_eq!(told(&parse(&words.replace('|', "\n"), &Reading::default()).unwrap()), words);
    }
}

#[test]
fn entries_are_told_from_their_marks_and_their_twins() {
    for (text, expected) in [
        ("island\nrhythm**\nyacht *\ncolour/color\ngrey (gray)", "island|rhythm|yacht|colour|grey"),
        ("Essen = food\nessen = to eat\nESSEN = food", "Essen=food|essen=to eat"),
        (
            "電車,でんしゃ,train\n,テレビ,television\n天気,てんき,weather",
            "でんしゃ=(電車) train|テレビ=television|てんき=(天気) weather",
        ),
        (
            "amō, amāre - to love\namor, amōris \"love\"\nvia, viae \"road\"\nsum, esse - to be",
            "amō=to love|amor=love|via=road|sum, esse=to be",
        ),
        (
            "example_pinyin,word,pinyin,meaning\nwǒ xǐhuan chī shuǐguǒ,水果,shuǐguǒ,fruit\ntā shì wǒ de péngyou,朋友,péngyou,friend",
            "水果=(shuǐguǒ) fruit|朋友=(péngyou) friend",
        ),
        (
            "rank\tword\tmeaning\n\tant\tan insect\n2\tbee\tit hums\n\tcat\ta pet",
            "ant=an insect|bee=it hums|cat=a pet",
        ),
        ("bank = a shore\nseal = it swims\nbank = it lends", "bank=a shore; it lends|seal=it swims"),
        (
            "wash (e.g.: hands): lavar\nrun: correr\neat: comer",
            "wash=(e.g.: hands) lavar|run=correr|eat=comer",
        ),
        ("siete,7\ndoce,12\ntres,3", "siete=7|doce=12|tres=3"),
        ("hedge\n篱笆\nladder\n梯子\ncandle\n蜡烛", "hedge=篱笆|ladder=梯子|candle=蜡烛"),
        ("\"sep=;\"\nant;small, busy", "ant=small, busy"),
        ("\"Easy come,\neasy go\"\nTime flies", "Easy come, easy go|Time flies"),
    ] {
        assert_eq!(told(&parse(text, &Reading::default()).unwrap()), expected);
    }
    assert_eq!(parse("Word,Meaning,Example\n,,\n", &Reading::default()), Err(Refusal::OnlyHeader));
}

#[test]
fn a_doubt_names_flags_that_settle_it() {
    let header = |header| Reading { header: Some(header), ..Reading::default() };
    let layout = |layout| Reading { layout: Some(layout), ..Reading::default() };
    for (text, doubt, flag, reading, expected) in [
        ("term\nfern\nherb", Doubt::Close, "--header no", header(HasHeader::No), "term|fern|herb"),
        ("term\nfern\nherb", Doubt::Close, "--header yes", header(HasHeader::Yes), "fern|herb"),
        (
            "knee\twrite\nknot\twrong\nknit\twreck",
            Doubt::Close,
            "--layout grid",
            layout(Layout::Grid),
            "knee|write|knot|wrong|knit|wreck",
        ),
        (
            "x}y}z\nif}a}b{\np{{",
            Doubt::Poor,
            "--",
            Reading { split: Some(Split::None), ..Reading::default() },
            "x",
        ),
    ] {
        let list = parse(text, &Reading::default()).unwrap();
        assert_eq!(list.choices.doubt, Some(doubt), "{text}");
        assert!(list.doubts().any(|warning| warning.contains(flag)), "{:?}", list.choices);
        let settled = parse(text, &reading).unwrap();
        assert!(told(&settled).starts_with(expected) && settled.doubts().next().is_none(), "{settled:?}");
    }
}

#[test]
fn lines_that_are_unlike_the_rest_are_owned_up_to() {
    let strays = "- Yo is I.\n- Tú is you.\n- Él is he.\n";
    let list = parse(&format!("{}{strays}", each("- W = C\n")), &Reading::default()).unwrap();
    assert!(list.doubts().any(|warning| warning.contains("Yo is I") && warning.contains("--")), "{list:?}");
}

#[test]
fn each_choice_gives_the_entry_that_it_shows() {
    for text in [
        each("W\nC\n"),
        each("W,C,the W\n"),
        "Mine,Yours,Theirs\nant,Ameise,fourmi\nbee,Biene,abeille".into(),
    ] {
        let choices = parse(&text, &Reading::default()).unwrap().choices;
        assert!(choices.all.len() > 2);
        for choice in &choices.all {
            let list = parse(&text, &choices.settled(&Reading::default(), choice)).unwrap();
            let shown = choice.example.replace(", ", "|");
            assert!(
                told(&list).replacen('=', " = ", 1).starts_with(&shown)
                    || list.words.iter().zip(shown.split('|')).all(|(word, shown)| word.text == shown),
                "{}: {shown} in {}",
                choice.way(),
                told(&list)
            );
        }
    }
}

#[test]
fn a_cover_is_set_aside_and_one_file_is_settled_without_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("About.csv", "Class,Year 5\nSubject,Geography"),
        ("Week 1.csv", "Word,Meaning\nsummit,the very top"),
        ("Week 2.txt", "term\nfern\nherb"),
    ] {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let list = List::open(folder.path(), &Reading::default()).unwrap();
    assert_eq!(
        (told(&list).as_str(), list.skipped[0].text.as_str()),
        ("summit=the very top|fern|herb", "About")
    );
    assert!(list.doubts().any(|warning| warning.contains("--part 'Week 2' --header no")));

    let settled = list.in_doubt[0].settled(&Reading::default(), &list.in_doubt[0].all[1]);
    assert_eq!(told(&List::open(folder.path(), &settled).unwrap()), "summit=the very top|term|fern|herb");
    let cover = Reading { part: Some("about".into()), ..Reading::default() };
    assert_eq!(List::open(folder.path(), &cover).unwrap().words.len(), 2);
}

#[test]
fn a_third_language_and_a_sheet_the_other_way_round_are_owned_up_to() {
    let three = "German,English,Korean\nHund,dog,개\nKatze,cat,고양이\nVogel,bird,새";
    assert_eq!(parse(three, &Reading::default()).unwrap().choices.doubt, Some(Doubt::Close));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.csv"), "사과,apple\n포도,grape\n수박,melon\n자두,plum").unwrap();
    std::fs::write(folder.path().join("b.csv"), "horse,말\nsheep,양\ngoat,염소").unwrap();
    let list = List::open(folder.path(), &Reading::default()).unwrap();
    let [doubt] = &list.in_doubt[..] else { panic!("{list:?}") };
    assert_eq!((&doubt.doubt, doubt.part.as_deref()), (&Some(Doubt::Reversed), Some("b")));
}

#[test]
fn one_semicolon_among_commas_parts_the_word_from_its_clue() {
    let text = "go,went,gone;ir\nsee,saw,seen;ver,mirar\neat,ate,eaten;comer\nrun,ran,run;correr,andar,ir";
    let list = parse(text, &Reading::default()).unwrap();
    assert!(list.words.len() == 4 && told(&list).starts_with("ir=go,went,gone|"), "{list:?}");
}
