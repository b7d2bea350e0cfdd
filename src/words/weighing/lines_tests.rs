//! How lines of text are cut into words and clues.

use super::tests::{KOREAN, SPANISH, each, read, told};
use crate::words::Doubt;

#[test]
fn no_mark_or_ornament_is_left_on_an_entry() {
    for pattern in [
        "W/////C\n",
        "W <> C\n",
        "W*C\n",
        "- `W` C\n",
        "Boats--------\nW - C\n",
        "W. C\n",
        "W/C/0/0\n",
        "1. [W](#W).\n\nW - C\n",
        "W == C;\n",
        "W\t\t: C\n",
        "W -C\n",
        "-W - C\n",
        "✅ [1]. W – C\n",
        "- 12 `W`: C\n",
        "W • = C\n",
        "Translate: W@C\n",
        "W **C**\n",
        "_W_ - *C*\n",
        "> W : C\n\n",
        "# W : C\n\n",
        "```\nW - C\n```\n\n",
        "==W== - C\n",
        "W – noun\n  C\n\n",
        "- [[notes/W|W]] - C\n![[W.png|600]]\n",
        "W\n\n:\tC ![](img/W.png){width=90%}\n\n",
        "W:\nC\n\n--\n\n",
        "- W - C\n  - one more thing that is said of it\n",
        "W = C\nExample: we saw one today, and it was C\n",
        "### W\n**Meaning:**\nC\n**Example:**\n1. One went by.\n",
        "## W → C\n- first form\n- second form\n",
        "<table><tr><td>W</td><td>C</td></tr></table>\n",
        "- [W](#W)\n\n[W]: https://example.org\n\nW - C\n",
    ] {
        assert_eq!(told(&read(&each(pattern))), each("W=C|").trim_end_matches('|'), "{pattern}");
    }
}

#[test]
fn a_line_without_its_list_s_mark_is_cut_at_another() {
    let odd_ones = "salt=sal\nsugar:azúcar\nwater   agua\nTisch-mesa\n";
    let list = read(&format!("{SPANISH}{}{odd_ones}", each("W - C\n")));
    assert!(told(&list).ends_with("|salt=sal|sugar=azúcar|water=agua|Tisch=mesa"), "{list:?}");
    assert_eq!(told(&read("표-킵푸\n돈-오카네\n짐-니모츠")), "표=킵푸|돈=오카네|짐=니모츠");
    let compounds = "well-known|part-time|self-made|long-term|check-list";
    assert_eq!(told(&read(&compounds.replace('|', "\n"))), compounds);
}

#[test]
fn a_clue_may_follow_in_the_line_after_its_dash() {
    let list = read(
        "• mast –\nIt holds up the sail.\n• keel –\nIt runs along the bottom.\n• helm –\n• bow – the front",
    );
    assert_eq!(told(&list), "mast=It holds up the sail.|keel=It runs along the bottom.|helm|bow=the front");
}

#[test]
fn a_sign_between_words_and_their_meanings_puts_none_out_of_step() {
    let (words, meanings): (Vec<_>, Vec<_>) = KOREAN.lines().filter_map(|line| line.split_once(' ')).unzip();
    assert_eq!(
        told(&read(&format!("{}\n$\n{}", words.join("\n"), meanings.join("\n")))),
        told(&read(KOREAN))
    );
}

#[test]
fn markdown_is_read_as_it_is_shown() {
    for (text, expected) in [
        ("|Wort|Meaning|\n|-|-|\n|ab\\|heben|to withdraw|\n|als|than|", "abheben=to withdraw|als=than"),
        ("* &aring;ka - to go\n* &auml;ta - to eat\n* bo - to live", "åka=to go|äta=to eat|bo=to live"),
        (
            "greet,\"say &quot;hi&quot;, then wave\"\nrun,go fast\neat,have food\nsee,use the eyes",
            "greet=say &quot;hi&quot;, then wave|run=go fast|eat=have food|see=use the eyes",
        ),
        ("- Yo (I)\n- soy (I am)\n- tú (you)\n- ella (she)", "Yo=I|soy=I am|tú=you|ella=she"),
        (
            "+ ally\n  + n. 同盟\n  + 盟友\n+ scan\n  + 检查\n+ peel\n  + 剥",
            "ally=n. 同盟; 盟友|scan=检查|peel=剥",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
    let without_header = format!("wheat|밀\n-|-\n{}", KOREAN.replace(' ', "|"));
    assert!(told(&read(&without_header)).starts_with("wheat=밀|apple="));
    let topics = "- Heat:\n  - warm: tibio\n  - cold: frío\n- Sky:\n  - windy: ventoso\n  - sunny: soleado";
    assert_eq!(told(&read(topics)), "warm=tibio|cold=frío|windy=ventoso|sunny=soleado");
    let under_a_topic = format!("- Food\n{}", each("  - W: C\n"));
    assert!(told(&read(&under_a_topic)).ends_with(each("W=C|").trim_end_matches('|')));
}

#[test]
fn what_is_indented_under_a_topic_is_its_entries_and_under_a_word_its_clue() {
    for (text, expected) in [
        (
            "- cat: gato\n  - it sleeps all day long\n- dog: perro\n  - puppy: cachorro\n- cow: vaca\n  - it gives us our milk",
            "cat=gato|dog=perro|puppy=cachorro|cow=vaca",
        ),
        ("Week 1\n  사과\n  포도\nWeek 2\n  학교\n  학생", "사과|포도|학교|학생"),
        (
            "Week 1\n  perro - dog\n  gato - cat\nWeek 2\n  pan - bread\n  leche - milk",
            "perro=dog|gato=cat|pan=bread|leche=milk",
        ),
        (
            "- Pets:\n  - perro - dog\n  - gato - cat\n- Food:\n  - pan - bread\n  - leche - milk",
            "perro=dog|gato=cat|pan=bread|leche=milk",
        ),
    ] {
        assert_eq!(told(&read(text)), expected);
    }
}

#[test]
fn a_word_that_lacks_its_clue_takes_what_is_indented_under_it_or_goes_without() {
    let list = read(&format!("{SPANISH}salt\n  - sal\nwater - agua\n"));
    assert!(told(&list).ends_with("|salt=sal|water=agua"), "{list:?}");
    let list = read(&format!("Food:\n{}salt:\nwater: agua\n", SPANISH.replace(" -", ":")));
    assert!(told(&list).starts_with("apple=") && told(&list).ends_with("|salt|water=agua"), "{list:?}");
}

#[test]
fn a_second_entry_on_a_line_is_an_entry_too() {
    let list = read(&format!(
        "{KOREAN}request 요청 require 요구하다 follow 따르다\ndisc 원반 (a flat thing 납작한 것)"
    ));
    assert!(
        told(&list)
            .ends_with("request=요청|require=요구하다|follow=따르다|disc=원반 (a flat thing 납작한 것)")
    );
    assert!(["require", "follow"].iter().all(|word| list.odd_words.contains(*word)));
}

#[test]
fn a_clue_may_name_another_word_or_hold_the_list_s_own_mark() {
    assert!(told(&read(&format!("{KOREAN}mice 쥐들 mouse 의 복수"))).ends_with("|mice=쥐들 mouse 의 복수"));
    assert_eq!(
        told(&read("half past two: 2:30\nquarter to five: 4:45\nnoon: 12:00")),
        "half past two=2:30|quarter to five=4:45|noon=12:00"
    );
}

#[test]
fn pairs_that_one_space_parts_are_read_so_or_doubted() {
    let text = "cosa thing\nanno year\nuomo person\ngiorno daytime\nvolta time\ncasa house\nparte portion\nvita life\ndonna woman\nmano hand\nandare to walk\nocchio an eyeball";
    assert!(told(&read(text)).ends_with("mano=hand|andare=to walk|occhio=an eyeball"));
    let neither_is_english = "can cane\ngat gatto\nrat ratto\nsira sera\nnocc notte\nbon buono\npan pane\nvin vino\nman mano\nfioeu figlio\nbon dì buon giorno\nbona sira buona sera\nbona nocc buona notte\nme la va come va";
    assert_eq!(read(neither_is_english).choices.doubt, Some(Doubt::Close));
    let phrases = "give up\nlook after\ntake off\nturn down\nbreak away\nbring back\ncarry over\ncome along\nfall apart\nhold back\nmove forward";
    assert_eq!((read(phrases).words.len(), read(phrases).choices.doubt), (11, None));
}

#[test]
fn of_synonyms_the_first_is_played_and_a_phrase_stays_whole() {
    for (line, expected) in [
        ("ac, atque = and", "ac=and"),
        ("Merci, madame = Thanks", "Merci, madame=Thanks"),
        ("oppure / o = oder", "oppure=oder"),
        ("yes, please = ja bitte", "yes, please=ja bitte"),
        ("sí, claro = yes, sure", "sí, claro=yes, sure"),
        ("north, south = directions", "north, south=directions"),
        ("rock, paper, scissors = 가위바위보", "rock, paper, scissors=가위바위보"),
    ] {
        let text = format!("{}{line}", SPANISH.replace(" - ", " = "));
        assert_eq!(told(&read(&text)).rsplit('|').next(), Some(expected));
    }
}

#[test]
fn what_stands_round_the_entries_is_told_from_them() {
    let expected = each("W=C|");
    for text in [
        each("boats -- W -- C\n"),
        each("W, \"C\", \"one, two\"\n"),
        each("1, \"W\", \"C\"\n").replacen('1', "0", 1),
        each("- W: C\nThey all went down to look, and there it was.\n") + "That is all for this week.\n",
        each("W\tC\n\"they all looked at the W for a while\"\t\"an example\"\n"),
    ] {
        assert_eq!(told(&read(&text)), expected.trim_end_matches('|'), "{text}");
    }
    let senses = read(&format!("{}- bank: 1. a shore  2. a lender", each("- W: C\n")));
    assert!(told(&senses).ends_with("|bank=1. a shore 2. a lender"));
    let topics =
        read(&format!("1. Food - comida\n{SPANISH}2. More - más\n{SPANISH}3. Again - otra vez\n{SPANISH}"));
    assert_eq!((topics.parts.len(), topics.words.len()), (3, 6));
}

#[test]
fn a_dash_at_the_end_of_a_clue_takes_no_line_with_it() {
    let list = read("1 | perro | dog\n2 | ex | former -\n3 | gato | cat\n4 | casa | house");
    assert!(told(&list).ends_with("|gato=cat|casa=house"), "{}", told(&list));
}

#[test]
fn numbers_that_count_up_before_their_words_are_no_numbering() {
    let list = read(
        "hallo = hello\ndanke = thanks\nbitte = please\nja = yes\nnein = no\n1 = one\n2 = two\n3 = three\n4 = four",
    );
    assert_eq!((list.words.len(), list.skipped_count), (9, 0));
}
