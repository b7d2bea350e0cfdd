//! Hangman, as the catalogue holds it.

mod history;
mod lists;
mod modes;
mod options;
mod race;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use ratatui::widgets::Widget;

use self::lists::picker::Picker;
use self::modes::learn;
use self::options::Options;
pub use self::race::RACE;
use self::view::stage::Preview;
use crate::engine::{
    Challenge, CommandInfo, GameInfo, Listing, PuzzleInfo, RecordsInfo, Report, Square, Tool,
};
use crate::text::locale::{hangman as t, tr};
use crate::ui::Themed;
use crate::words::builtin;
use crate::{engine, words};

/// Of a challenge's clue, which has to fit in a code and on the stage.
const LONGEST_CLUE: usize = 100;

pub static GAME: GameInfo = GameInfo {
    id: "hangman",
    group: "hangman",
    title: t::TITLE,
    blurb: t::BLURB,
    options: || Box::new(Options::default()),
    modes: modes::ALL,
    usual_mode: "classic",
    preview: |options, mode, area, buffer, ui| {
        let look = if mode.options.contains(&"class_figure") {
            own(options).class_look()
        } else {
            own(options).look
        };
        Themed(&Preview(look.figure), ui).render(area, buffer);
    },
    command: Some(CommandInfo {
        about: t::BLURB,
        mode_help: t::MODE_FLAG,
        implied_modes: &[("teams", "class"), ("list", "classic")],
        stand_in: None,
    }),
    records: Some(RecordsInfo {
        chart: Some(t::CHART),
        list_title: t::MOST_MISSED,
        listing: Listing::MostLost,
        columns: history::COLUMNS,
        history_row: history::history_row,
        are_results: false,
    }),
    puzzles: Some(PuzzleInfo {
        daily: |options, edition| {
            Box::new(own(options).as_for_everyone(builtin::everyday(edition.language).name))
        },
        challenge,
        squares,
        // The clue is worth far more than the miss that it costs.
        strokes: |report| report.count + u32::from(report.hinted),
        par: 3,
        hides_numbers: false,
    }),
    list_picker: Some(|options, pasted| {
        Box::new(Picker::new(
            own(options).list.clone(),
            |options| &mut options.typed_mut::<Options>().list,
            pasted,
        ))
    }),
    tools: &[
        Tool {
            name: "words",
            declare: lists::tool::declare,
            run: |flags, options, _| lists::tool::run(flags, &own(options).list),
            is_for_scripts: false,
        },
        Tool {
            name: "cards",
            declare: learn::tool::declare,
            run: |flags, options, editor| learn::tool::run(flags, &own(options).list, editor),
            is_for_scripts: false,
        },
    ],
};

fn own(options: &dyn engine::Options) -> &Options {
    options.typed()
}

fn challenge(
    options: &dyn engine::Options,
    challenge: &Challenge,
) -> Result<Box<dyn engine::Options>, String> {
    words::check_playable(&challenge.secret).map_err(|reason| tr!(t::BAD_WORD, reason))?;
    if challenge.clue.chars().count() > LONGEST_CLUE {
        return Err(tr!(t::LONG_CLUE, limit = LONGEST_CLUE));
    }
    Ok(Box::new(own(options).as_for_everyone(builtin::EVERYDAY)))
}

fn squares(report: &Report) -> Vec<Vec<Square>> {
    let square = |sign| match sign {
        '●' => Square::Right,
        '★' => Square::Star,
        '?' => Square::Hint,
        _ => Square::Wrong,
    };
    let squares: Vec<_> = report.trail.chars().map(square).collect();
    squares.chunks(8).map(Vec::from).collect()
}
