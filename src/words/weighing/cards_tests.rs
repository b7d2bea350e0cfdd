//! Lists whose clues stand under their words.

use super::tests::{each, read, told};

#[test]
fn a_card_begins_at_each_line_that_is_set_off() {
    let expected = each("W=C|");
    for pattern in [
        "**W**\nC\nThey saw the W from the shore.\n",
        "**W**\nnoun\nW, -s\nC\nSynonyms: one, two\n",
        "1. W\nC\nThey saw the W from the shore.\n",
        "W\n• C\n",
    ] {
        // One card has a line more, so that no count of lines would do.
        let text = each(pattern).replacen("guides\n", "guides\nNote: it is often red\n", 1);
        let text = if pattern.contains('•') { text.replace("Note", "• Note") } else { text };
        assert_eq!(told(&read(&text)), expected.trim_end_matches('|'), "{pattern}");
    }
}

#[test]
fn a_bold_line_over_several_entries_is_their_topic() {
    let list = read(
        "**Fruit**\napple - manzana\npear - pera\nplum - ciruela\ngrape - uva\n**Drinks**\nmilk - leche\ntea - té\nwater - agua",
    );
    let parts: Vec<_> = list.parts.iter().map(|part| (part.name.as_str(), part.count)).collect();
    assert_eq!(parts, [("Fruit", 4), ("Drinks", 3)]);
}

#[test]
fn bold_words_in_a_spelling_list_are_words_like_the_rest() {
    let text = "rain\n**rhythm**\nplay\nday\n**yacht**\ncake\nmake\n**queue**\nlate";
    assert_eq!(told(&read(text)), text.replace("**", "").replace('\n', "|"));
}

#[test]
fn bold_at_the_start_of_a_phrase_is_only_stress() {
    let text = "**look** after\n**give** away\n**take** over\n**turn** down\n**bring** back\n**fall** apart";
    assert_eq!(told(&read(text)), text.replace("**", "").replace('\n', "|"));
}

#[test]
fn lines_are_not_paired_across_a_gap() {
    let pairs = [
        ("the first day of school", "rentrée"),
        ("something to write with", "crayon"),
        ("to drink it all up", "boire"),
        ("to borrow from a friend", "emprunter"),
        ("thing with no name", "truc"),
        ("what you sit down on", "chaise"),
    ];
    let text: String = pairs.iter().map(|(english, french)| format!("{english}\n{french}\n\n")).collect();
    let list = read(&format!("#\n# French\n#\n{text}"));
    let is_given = |(one, other): &(&str, &str)| {
        list.words.iter().any(|word| [(*one, *other), (*other, *one)].contains(&(&*word.text, &*word.clue)))
    };
    assert!(pairs.iter().all(is_given), "{}", told(&list));
}

#[test]
fn headings_that_stray_from_the_rest_are_cards_too() {
    let too_high = read(&format!("# Boats\n{}", each("#### W\nC\n").replace("#### galley", "### galley")));
    assert_eq!(told(&too_high), each("W=C|").trim_end_matches('|'));
    let glossed = read(&(each("### W: C\n- Example: one\n") + "### Set sail: To leave\n- Example: two\n"));
    assert_eq!(told(&glossed), each("W=C|") + "Set sail=To leave");
}
