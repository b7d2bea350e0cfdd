//! Tennis, as the catalogue holds it: a court to play on and a scoreboard, both scored by the same rules.

mod club;
mod modes;
mod options;
mod room;
mod rules;
#[cfg(test)]
mod tests;
mod tool;
mod view;

use self::options::{BOARD, BoardOptions, CourtOptions, GAME, UMPIRE};
pub use self::room::ROOM;
use self::view::pictures;
use crate::engine::{CommandInfo, GameInfo, Listing, RecordsInfo, Tool};
use crate::text::locale::tennis as t;

pub static COURT: GameInfo = GameInfo {
    id: GAME,
    group: GAME,
    title: t::TITLE,
    blurb: t::BLURB,
    options: || Box::new(CourtOptions::default()),
    modes: modes::OF_COURT,
    usual_mode: "play",
    preview: |options, _, area, buffer, ui| {
        pictures::preview(options.typed::<CourtOptions>().surface, area, buffer, ui)
    },
    // A rally cannot be played in lines, so in plain mode Tennis is the scoreboard.
    command: Some(CommandInfo {
        about: t::ABOUT,
        mode_help: t::MODE_FLAG,
        implied_modes: &[("court", UMPIRE)],
        stand_in: Some(&SCOREBOARD),
    }),
    records: Some(RecordsInfo {
        chart: None,
        list_title: t::PAST_MATCHES,
        listing: Listing::Latest,
        columns: club::history::COLUMNS,
        history_row: club::history::history_row,
        are_results: true,
    }),
    puzzles: None,
    list_picker: None,
    tools: &[],
};

/// It is opened by `tennis --mode umpire`, and its matches are among the court's in the stats.
pub static SCOREBOARD: GameInfo = GameInfo {
    id: BOARD,
    group: GAME,
    title: t::SCOREBOARD,
    blurb: t::SCOREBOARD_BLURB,
    options: || Box::new(BoardOptions::default()),
    modes: modes::OF_SCOREBOARD,
    usual_mode: UMPIRE,
    preview: |_, _, area, buffer, ui| modes::umpire::preview(area, buffer, ui),
    command: None,
    records: None,
    puzzles: None,
    list_picker: None,
    tools: &[
        Tool {
            name: "score",
            declare: tool::declare,
            run: |flags, options, _| tool::run(flags, options.typed()),
            is_for_scripts: true,
        },
        Tool {
            name: "result",
            declare: modes::umpire::tool::declare,
            run: |flags, options, editor| modes::umpire::tool::run(flags, options.typed(), editor),
            is_for_scripts: false,
        },
        Tool {
            name: "standings",
            declare: club::tool::declare,
            run: |flags, _, editor| club::tool::run(flags, editor.saved),
            is_for_scripts: false,
        },
    ],
};
