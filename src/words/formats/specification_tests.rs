//! Files that use what their formats' specifications allow, written out here with no more markup than that takes.

use std::fs::File;
use std::io::Write;

use rusqlite::{Connection, MAIN_DB};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::calendar::Day;
use crate::words::{Document, List, Reading, Studied, Word};

/// As `part: word=clue, word=clue | part: …`.
fn of_zip(members: &[(&str, &[u8])], reading: &Reading) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut zip = ZipWriter::new(File::create(&file).unwrap());
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(List::open(file.path(), reading).unwrap().choices.doubt, None);
    super::tests::by_parts(file.path(), reading)
}

fn relations(kinds_and_targets: &[(&str, &str)]) -> String {
    let each = (1..).zip(kinds_and_targets).map(|(id, (kind, target))| {
        format!(r#"<Relationship Id="rId{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#)
    });
    format!("<Relationships>{}</Relationships>", each.collect::<String>())
}

#[test]
fn word_gives_what_is_seen_on_the_page() {
    let run = |text: &str| format!("<r><t>{text}</t></r>");
    let paragraph = |inside: &str| format!("<p>{inside}</p>");
    let cell = |span: usize, text: &str| {
        format!(r#"<tc><tcPr><gridSpan val="{span}"/></tcPr>{}</tc>"#, paragraph(&run(text)))
    };
    let label = format!("<txbxContent>{}</txbxContent>", paragraph(&run("Name: ___")));
    let body = [
        paragraph(&format!(r#"<pPr><pStyle val="1"/></pPr>{}"#, run("Home"))),
        paragraph(&format!(
            "{}<r><drawing><posOffset>39</posOffset>{label}</drawing><Fallback>{label}</Fallback></r>{}",
            run("se"),
            run("dia")
        )),
        paragraph(&format!(
            r#"<pPr><pPrChange><pPr><pStyle val="1"/></pPr></pPrChange></pPr>{}<r><rPr><vanish/></rPr><t>old</t></r>"#,
            run("letto")
        )),
        paragraph(&format!("<r><ruby><rt>{}</rt><rubyBase>{}</rubyBase></ruby></r>", run("まど"), run("窓"))),
        format!(
            "<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{}</sdtContent></sdt>",
            paragraph(&run("Type here"))
        ),
        paragraph(&format!(r#"<pPr><pStyle val="mine"/></pPr>{}"#, run("Weather"))),
        format!(
            "<tbl><tr><tc><tbl><tr>{}{}</tr><tr>{}{}</tr></tbl></tc></tr></tbl>",
            cell(2, "pioggia"),
            cell(1, "it falls in drops"),
            cell(1, "vento"),
            cell(2, "it blows the leaves")
        ),
    ];
    let styles = r#"<styles><style styleId="1"><name val="heading 1"/></style><style styleId="mine"><name val="Mine"/><basedOn val="1"/></style></styles>"#;
    let (document, rels) =
        (format!("<body>{}</body>", body.concat()), relations(&[("officeDocument", "word/document2.xml")]));
    let members = [
        ("_rels/.rels", rels.as_bytes()),
        ("word/styles.xml", styles.as_bytes()),
        ("word/document2.xml", document.as_bytes()),
    ];
    assert_eq!(
        of_zip(&members, &Reading::default()),
        "Home: sedia, letto, まど=(窓) | Weather: pioggia=it falls in drops, vento=it blows the leaves"
    );
}

#[test]
fn bold_tells_a_term_from_its_definition() {
    let entries = [
        ("sample rate", "how often a sound is measured"),
        ("gain", "how much louder it is made"),
        ("zero crossing", "where a wave meets the line"),
        ("latency", "the wait before it is heard"),
    ];
    let expected = format!("1: {}", entries.map(|(word, clue)| format!("{word}={clue}")).join(", "));
    let paragraphs =
        |pattern: &str| entries.map(|(word, clue)| pattern.replace('W', word).replace('C', clue)).concat();

    let document =
        format!("<body>{}</body>", paragraphs("<p><r><rPr><b/></rPr><t>W </t></r><r><t>C</t></r></p>"));
    assert_eq!(of_zip(&[("word/document.xml", document.as_bytes())], &Reading::default()), expected);

    let style = r#"<style name="T1"><text-properties font-weight="bold"/></style>"#;
    let content = format!("<d>{style}{}</d>", paragraphs(r#"<p><span style-name="T1">W</span> C</p>"#));
    assert_eq!(of_zip(&[("content.xml", content.as_bytes())], &Reading::default()), expected);
}

#[test]
fn a_clue_in_a_merged_cell_belongs_to_each_word_beside_it() {
    let expected = "1: glad=feeling very good, merry=feeling very good, glum=feeling rather low";
    let cell = |merge: &str, text: &str| format!("<tc><tcPr>{merge}</tcPr><p><r><t>{text}</t></r></p></tc>");
    let rows = [
        cell("", "glad") + &cell(r#"<vMerge val="restart"/>"#, "feeling very good"),
        cell("", "merry") + &cell("<vMerge/>", ""),
        cell("", "glum") + &cell("", "feeling rather low"),
    ];
    let document = format!("<body><tbl><tr>{}</tr></tbl></body>", rows.join("</tr><tr>"));
    assert_eq!(of_zip(&[("word/document.xml", document.as_bytes())], &Reading::default()), expected);

    let cell = |more: &str, text: &str| format!("<table-cell {more}><p>{text}</p></table-cell>");
    let rows = [
        cell("", "glad") + &cell(r#"number-rows-spanned="2""#, "feeling very good"),
        cell("", "merry") + "<covered-table-cell/>",
        cell("", "glum") + &cell("", "feeling rather low"),
    ];
    let content =
        format!("<d><table><table-row>{}</table-row></table></d>", rows.join("</table-row><table-row>"));
    assert_eq!(of_zip(&[("content.xml", content.as_bytes())], &Reading::default()), expected);
}

#[test]
fn an_old_workbook_gives_what_is_shown_of_it_too() {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists/hidden.xls");
    assert_eq!(super::tests::by_parts(&path, &Reading::default()), "Shown: Bond=007, half=50%, price=3.50 ₩");
}

#[test]
fn a_sheet_gives_what_is_shown_of_it() {
    let expected = "Shown: Bond=007, half=50%";
    let row = |more: &str, cells: [&str; 3]| {
        format!(
            "<table-row {more}>{}</table-row>",
            cells.map(|cell| format!("<table-cell><p>{cell}</p></table-cell>")).concat()
        )
    };
    let rows = [
        row("", ["x", "Bond", "007"]),
        row(r#"visibility="filter""#, ["y", "gone", "1"]),
        row("", ["z", "half", "50%"]),
    ]
    .concat();
    let content = format!(
        r#"<d><style name="off"><table-properties display="false"/></style><spreadsheet><table name="Shown"><table-column visibility="collapse"/>{rows}</table><table name="Key" style-name="off">{rows}</table></spreadsheet></d>"#
    );
    assert_eq!(of_zip(&[("content.xml", content.as_bytes())], &Reading::default()), expected);

    let row = |line: usize, more: &str, word: &str, number: f64| {
        let text = |column: char, text: &str| {
            format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#)
        };
        format!(
            r#"<row r="{line}" {more}>{}{}<c r="C{line}" s="{}"><v>{number}</v></c></row>"#,
            text('A', "old"),
            text('B', word),
            line / 2 + 1
        )
    };
    let rows =
        [row(1, "", "Bond", 7.0), row(2, r#"hidden="1""#, "gone", 1.0), row(3, "", "half", 0.5)].concat();
    let sheet = format!(
        r#"<worksheet><cols><col min="1" max="1" hidden="1"/></cols><sheetData>{rows}</sheetData></worksheet>"#
    );
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></styleSheet>"#;
    let book = r#"<workbook xmlns:r="r"><sheets><sheet name="Shown" r:id="rId1"/><sheet name="Key" state="veryHidden" r:id="rId2"/></sheets></workbook>"#;
    let (top, inner) = (
        relations(&[("officeDocument", "xl/workbook.xml")]),
        relations(&[("worksheet", "worksheets/sheet1.xml"), ("worksheet", "worksheets/sheet1.xml")]),
    );
    let members = [
        ("_rels/.rels", top.as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", inner.as_bytes()),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet.as_bytes()),
    ];
    assert_eq!(of_zip(&members, &Reading::default()), expected);
}

#[test]
fn a_deck_gives_its_cards_in_their_own_decks_and_order() {
    let mut database = Connection::open_in_memory().unwrap();
    database
        .execute_batch(
            r#"create table col (crt, decks, models);
            create table notes (id, mid, flds);
            create table cards (nid, ord, did, odid, type, due, odue, queue default 0, ivl default 0, factor default 0, data default '');
            insert into col values (0, '{"1": {"name": "Home"}, "2": {"name": "Sky::Weather"}, "3": {"name": "Cram"}}',
                '{"1": {"flds": [{"name": "Italian"}, {"name": "English"}]}, "2": {"flds": [{"name": "Text"}]}}');
            insert into notes values
                (1, 1, '<!-- a > b -->sedia<BR>' || char(31) || 'chair'),
                (2, 1, '[anki:tts lang=it_IT]letto[/anki:tts]' || char(31) || '[latex]bed[/latex]'),
                (3, 2, 'La {{c1::porta}} e il {{c2::muro}}'),
                (4, 1, 'vento' || char(31) || 'wind');
            insert into cards (nid, ord, did, odid, type, due, odue) values
                (1, 0, 1, 0, 0, 3, 0), (1, 1, 1, 0, 0, 3, 0), (2, 0, 3, 1, 0, -9, 1),
                (3, 0, 1, 0, 0, 2, 0), (3, 1, 1, 0, 0, 4, 0), (4, 0, 2, 0, 0, 0, 0);"#,
        )
        .unwrap();
    let bytes = database.serialize(MAIN_DB).unwrap();
    let read = |word: Option<&str>| {
        of_zip(
            &[("collection.anki21", &bytes)],
            &Reading { word: word.map(String::from), ..Reading::default() },
        )
    };
    assert_eq!(
        read(None),
        "Home: letto=bed, porta=La ___ e il muro, sedia=chair, muro=La porta e il ___ | Sky / Weather: vento=wind"
    );
    assert!(read(Some("English")).starts_with("Home: bed=letto, porta=La ___ e il muro, chair=sedia"));
}

#[test]
fn a_studied_deck_says_when_each_card_is_due() {
    let mut database = Connection::open_in_memory().unwrap();
    let created = crate::testing::noon();
    database
        .execute_batch(&format!(
            r#"create table col (crt, decks, models);
            create table notes (id, mid, flds);
            create table cards (nid, ord default 0, did default 1, odid, type, due, odue, queue, ivl, factor, data);
            insert into col values ({created}, '{{}}', '{{}}');
            insert into notes values (1, 1, 'sedia'), (2, 1, 'letto'), (3, 1, 'vento'), (4, 1, 'muro'), (5, 1, 'porta');
            insert into cards (nid, odid, type, due, odue, queue, ivl, factor, data) values
                (1, 0, 2, 300, 0, 2, 120, 2500, '{{"s": 130.5, "d": 4}}'), (2, 7, 2, -9, 40, -1, 30, 2300, ''),
                (3, 0, 1, {created}, 0, 1, 0, 0, ''), (4, 0, 0, 1, 0, -1, 0, 0, ''), (5, 0, 0, 2, 0, 0, 0, 0, '');"#
        ))
        .unwrap();
    let sections = super::anki::read(database.serialize(MAIN_DB).unwrap().to_vec()).unwrap();
    let list = List::gather(&Document::of(sections), &Reading::default()).unwrap();
    let told = |word: &Word| {
        let Studied { is_suspended, schedule } = word.studied()?;
        Some((
            is_suspended,
            schedule.map(|schedule| (schedule.due.since(Day::of(created)), schedule.interval, schedule.fsrs)),
        ))
    };
    assert_eq!(
        list.words.iter().map(told).collect::<Vec<_>>(),
        [
            Some((false, Some((300, 120, Some((130.5, 4.0)))))),
            Some((true, Some((40, 30, None)))),
            Some((false, Some((0, 1, None)))),
            Some((true, None)),
            None
        ]
    );
}

#[test]
fn a_translation_is_known_by_its_id() {
    let side = |id: usize, text: &str| format!(r#"<translation id="{id}"><text>{text}</text></translation>"#);
    let text = format!("<kvtml><entry>{}{}</entry></kvtml>", side(1, "sea"), side(0, "mare"));
    let list = List::gather(&super::of_text(&text).unwrap(), &Reading::default()).unwrap();
    assert_eq!((list.words[0].text.as_str(), list.words[0].clue.as_str()), ("mare", "sea"));
}
