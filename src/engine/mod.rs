//! What every game is made of, and the host that runs any of them.

mod challenge;
mod command;
mod context;
mod edition;
mod entry;
mod failure;
mod finale;
mod game;
mod host;
mod job;
mod kept;
mod level;
mod lines;
pub mod options;
mod past;
mod request;
mod round;
mod scores;
mod screen;
mod series;
mod setting;
mod table;

pub use self::challenge::Challenge;
pub use self::command::{Command, Response, View};
pub use self::context::Context;
pub use self::edition::Edition;
pub use self::entry::{
    Dialog, Entry, EntryInfo, FrontEnd, Listing, Opened, Opener, Particulars, Scrutiny, Square, StatsPage,
    Step, usual_command,
};

pub use self::failure::Failure;
pub use self::game::{Deal, Dice, Ending, Game, Moment, Report};
pub use self::job::Job;
pub use self::kept::Kept;
pub use self::level::Level;
pub use self::lines::{InLines, Line, Lines, Offer};
pub use self::options::{Flags, Options};
pub use self::past::{Correction, Filing, Past};
pub use self::request::{CHALLENGE, DAILY, Request, Resume};
pub use self::round::{Round, Rules};
pub use self::scores::{HighScores, Score, ScoreTable};
pub use self::screen::{OnScreen, Screen, Stay};
pub use self::series::{Logged, Series};
pub use self::setting::{Choice, MODE, Setting, Settings};
pub use crate::store::{
    Archive, Card, CardKey, CardState, Filed, OneMode, Paused, SavedOptions, Verdict, Window,
};
