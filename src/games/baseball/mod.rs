//! Number baseball, as the catalogue holds it.

mod batting;
mod modes;
mod options;
mod room;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use self::options::Options;
pub use self::room::ROOM;
use self::rules::Innings;
use self::rules::number::Call;
use self::rules::wording;
use crate::engine;
use crate::engine::{
    Challenge, CommandInfo, Filed, GameInfo, HistoryRow, Listing, PuzzleInfo, RecordsInfo, Report, Round,
    Square, Verdict,
};
use crate::text::locale::room::baseball as room_words;
use crate::text::locale::tr;
use crate::text::locale::{baseball as t, games};

/// For a daily or a challenge.
const INNINGS: u8 = 9;

pub static GAME: GameInfo = GameInfo {
    id: "baseball",
    group: "baseball",
    title: t::TITLE,
    blurb: t::BLURB,
    options: || Box::new(Options::default()),
    modes: modes::ALL,
    usual_mode: "solo",
    preview: |_, _, area, buffer, ui| view::park::preview(area, buffer, ui),
    command: Some(CommandInfo {
        about: t::BLURB,
        mode_help: t::MODE_FLAG,
        implied_modes: &[],
        stand_in: None,
    }),
    records: Some(RecordsInfo {
        chart: Some(t::CHART),
        list_title: games::LATEST,
        listing: Listing::Latest,
        columns: &["summary"],
        history_row,
        are_results: false,
    }),
    puzzles: Some(PuzzleInfo {
        daily: |_, _| Box::new(Options { guesses: INNINGS, ..Options::default() }),
        challenge,
        squares,
        strokes: |report| report.count,
        par: 6,
        hides_numbers: true,
    }),
    list_picker: None,
    tools: &[],
};

fn history_row(filed: &Filed) -> HistoryRow {
    let number = &filed.summary.label;
    let hosted = Some(filed).filter(|filed| filed.summary.result == Verdict::Hosted);
    let in_a_room = hosted.and_then(Filed::round::<Round<Innings>>).and_then(|round| {
        let words = if round.state().first.is_solved() { room_words::FOUND } else { room_words::PITCHES };
        Some(tr!(
            room_words::HISTORY,
            number,
            player = round.details().player.as_ref()?,
            words = tr!(words, count = filed.summary.count)
        ))
    });
    HistoryRow {
        sentence: in_a_room.unwrap_or(number.clone()),
        fields: vec![number.as_str().into()],
        cells: Vec::new(),
    }
}

/// 0 is always in play, so that the digits on offer give nothing away.
fn challenge(_: &dyn engine::Options, challenge: &Challenge) -> Result<Box<dyn engine::Options>, String> {
    let digits @ (3 | 4) = challenge.secret.chars().filter(|c| c.is_numeric()).take(5).count() as u8 else {
        return Err(t::THREE_OR_FOUR.to_string());
    };
    let options = Options { digits, zero: true, guesses: INNINGS, ..Options::default() };
    wording::read(options.setup().variant, &challenge.secret).map_err(|refusal| refusal.to_string())?;
    if challenge.clue.is_empty() { Ok(Box::new(options)) } else { Err(t::NO_CLUE.to_string()) }
}

fn squares(report: &Report) -> Vec<Vec<Square>> {
    let row = |call: Call| {
        let mut row = vec![Square::Strike; call.strikes.into()];
        row.extend(vec![Square::Ball; call.balls.into()]);
        row.resize(report.label.len().min(4), Square::Blank);
        row
    };
    report.trail.split_whitespace().filter_map(Call::read).map(row).collect()
}
