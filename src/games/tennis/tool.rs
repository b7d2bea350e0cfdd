//! `arcade score`: a match on each line in, a result on each line out, in constant memory.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde::Serialize;

use super::options::BoardOptions;
use super::rules::moves::Setup;
use super::rules::odds::Odds;
use super::rules::score::Side;
use super::rules::state::Match;
use super::rules::wording;
use crate::engine::{Failure, OutputFlags};
use crate::text;
use crate::text::MAX_LINE_BYTES;
use crate::text::locale::{self, Text, cli as t, tr};
use crate::text::stdio::{complain, read_line};

#[derive(Args)]
struct Flags {
    #[arg(help = t::SCORE_FILE.get())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = locale::tennis::FORMAT_FLAG.get())]
    format: Option<String>,
    #[arg(long, value_name = "P1,P2", default_value = "0.6,0.6", value_parser = chances, help = t::SERVE.get())]
    serve: [f64; 2],
    #[command(flatten)]
    output: OutputFlags,
}

fn chances(typed: &str) -> Result<[f64; 2], String> {
    let chance = |part: &str| part.trim().parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    typed
        .split_once(',')
        .and_then(|(first, second)| Some([chance(first)?, chance(second)?]))
        .ok_or_else(|| tr!(t::BAD_SERVE))
}

#[derive(Serialize)]
struct Report {
    score: String,
    points: [String; 2],
    call: String,
    server: Option<Side>,
    change_ends: bool,
    winner: Option<Side>,
    win_chance: f64,
}

/// What is wrong with a line, and at which byte.
struct Fault {
    words: Text,
    at: usize,
}

pub fn declare(command: Command) -> Command {
    Flags::augment_args(command).about(t::SCORE.get())
}

pub fn run(flags: &ArgMatches, options: &BoardOptions) -> Result<(), Failure> {
    let flags = Flags::from_arg_matches(flags).map_err(|error| Failure::Usage(error.to_string()))?;
    let setup =
        options.formats.setup(flags.format.as_ref().unwrap_or(&options.format), options.players.clone())?;
    let name = flags.file.as_deref().filter(|path| path.as_os_str() != "-");
    let unreadable =
        |error: io::Error| Failure::Data(format!("{}: {error}", name.map_or_else(|| "-".into(), text::path)));
    let source: Box<dyn Read> = match name {
        Some(path) => {
            flags.output.spare(path)?;
            Box::new(File::open(path).map_err(unreadable)?)
        }
        None => Box::new(io::stdin()),
    };
    let mut input = BufReader::with_capacity(1 << 16, source);
    let mut out = flags.output.open(None)?;
    let mut odds = Odds::new(flags.serve);
    let mut line = 0;
    let mut bad = 0;
    while let Some(bytes) = read_line(&mut input, false).map_err(unreadable)? {
        line += 1;
        let points = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        match play(points, &setup) {
            Ok(_) if points.trim_ascii().is_empty() => {}
            Ok(game) if flags.output.json => writeln!(
                out,
                "{}",
                serde_json::to_string(&report(&game, &setup, &mut odds)).map_err(io::Error::from)?
            )?,
            Ok(game) => writeln!(out, "{game}\t{}", wording::call(&game, &setup.teams))?,
            Err(Fault { words, at }) => {
                let found =
                    String::from_utf8_lossy(&points[at..]).chars().next().unwrap_or(' ').escape_debug();
                let error = tr!(words, line, column = at + 1, found);
                if flags.output.json {
                    writeln!(out, "{}", serde_json::json!({ "error": error }))?;
                }
                out.flush()?;
                complain(error);
                bad += 1;
            }
        }
        // Whoever feeds a line at a time gets each answer at once.
        if input.buffer().is_empty() {
            out.flush()?;
        }
    }
    out.flush()?;
    if bad == 0 { Ok(()) } else { Err(Failure::Data(tr!(t::BAD_LINES, count = bad))) }
}

fn play(points: &[u8], setup: &Setup) -> Result<Match, Fault> {
    if points.len() > MAX_LINE_BYTES {
        return Err(Fault { words: t::LONG_LINE, at: MAX_LINE_BYTES });
    }
    let mut game = Match::new(setup.format, setup.first_server);
    for (at, sign) in points.iter().enumerate() {
        let side = match sign {
            b'1' | b'2' => Side::One.swapped_if(*sign == b'2'),
            b'S' | b'A' | b'R' | b'D' => game.score.server().swapped_if(matches!(sign, b'R' | b'D')),
            b' ' | b'\t' | b'\r' | b';' | b'.' | b'/' | b',' => continue,
            _ => return Err(Fault { words: t::BAD_POINT, at }),
        };
        if game.winner().is_some() {
            return Err(Fault { words: t::AFTER_END, at });
        }
        game.point(side);
    }
    Ok(game)
}

fn report(game: &Match, setup: &Setup, odds: &mut Odds) -> Report {
    Report {
        score: game.to_string(),
        points: game.score.points_shown(),
        call: wording::call(game, &setup.teams),
        server: if game.winner().is_none() { Some(game.score.server()) } else { None },
        change_ends: game.change_ends,
        winner: game.winner(),
        win_chance: odds.chance(game.score),
    }
}
