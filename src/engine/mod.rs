//! What every game is built from, and the host that runs any mode. `docs/architecture.md` follows a key through it.

mod challenge;
mod command;
mod context;
mod descriptor;
mod edition;
mod editor;
mod failure;
mod finale;
mod game_info;
mod game_page;
mod host;
mod job;
mod level;
mod lines;
mod mode;
mod mode_info;
pub mod options;
mod output;
mod page;
mod past;
mod plain_game;
mod request;
mod round;
mod saved;
mod scores;
mod screen;
mod setting;

pub use self::challenge::Challenge;
pub use self::command::{Command, Reaction, Response, View};
pub use self::context::{Context, Dice, Moment};
pub use self::descriptor::ModeDescriptor;
pub use self::edition::Edition;
pub use self::editor::SavedEditor;
pub use self::failure::Failure;
pub use self::game_info::{
    CommandInfo, GameInfo, HistoryRow, Listing, ModeChoice, PuzzleInfo, RecordsInfo, Square, Tool,
};
#[cfg(test)]
pub use self::job::JOBS_ARE_SLOW;
pub use self::job::Job;
pub use self::level::Level;
pub use self::lines::{Lines, Offer, Prompt};
pub use self::mode::{Deal, Ending, Grading, MenuSummary, Mode, Report, Stage};
pub use self::mode_info::ModeInfo;
pub use self::options::{CheckDepth, Flags, Options};
pub use self::output::{CsvFlags, OutputFlags};
pub use self::page::{OptionsChange, Page, PageFlow, PageInfo, Speech};
pub use self::past::{Correction, Filing, Past, Status};
#[cfg(test)]
pub use self::plain_game::PlainReply;
pub use self::plain_game::{Awaited, PlainGame};
pub use self::request::{CHALLENGE, DAILY, Request, Resume};
pub use self::round::{Round, Rules};
pub use self::saved::{Logged, Saved, SavedReader};
pub use self::scores::{HighScores, Score, ScoreTable};
pub use self::screen::Screen;
pub use self::setting::{Choice, MODE, Setting, Settings};
/// Plain values that games have in common with the store. None of them can read or write it.
pub use crate::store::{
    Card, CardChange, CardKey, CardList, Filed, Memory, RoundId, SavedOptions, Verdict, Window,
};
