//! `arcade host GAME`, with the game's own flags and the room's.

use std::net::IpAddr;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::app::{GameId, Invitation};
use crate::engine::{Flags, options};
use crate::games::CONTESTS;
use crate::room::{MOST_GUESTS, Terms};
use crate::ssh::Plan;
use crate::text::locale::room as t;

/// A room has no computer, and its players bring their own names.
const NOT_IN_A_ROOM: [&str; 3] = ["level", "teams", "players"];

#[derive(Args)]
struct RoomFlags {
    #[arg(long, value_name = "ADDRESS", help = t::LISTEN_FLAG.get())]
    listen: Option<IpAddr>,
    #[arg(long, value_name = "N", help = t::PORT_FLAG.get())]
    port: Option<u16>,
    #[arg(long, value_name = "N", help = t::GUESTS_FLAG.get(), value_parser = clap::value_parser!(u8).range(1..=MOST_GUESTS as i64))]
    guests: Option<u8>,
    #[arg(long, help = t::WATCH_FLAG.get())]
    watch: bool,
    #[arg(long, value_name = "N", help = t::WORDS_FLAG.get(), value_parser = clap::value_parser!(u8).range(1..=50))]
    words: Option<u8>,
}

pub fn command() -> Command {
    let of_contests = CONTESTS.iter().filter_map(|contest| {
        let mut own = options::args((GameId::named(contest.game)?.info().options)().as_ref());
        own.retain(|flag| !NOT_IN_A_ROOM.contains(&flag.get_id().as_str()));
        let has_words = own.iter().any(|flag| flag.get_id() == "list");
        let command = RoomFlags::augment_args(Command::new(contest.game).args(own));
        Some(command.mut_arg("words", |flag| flag.hide(!has_words)).about(contest.about.get()))
    });
    Command::new("host").about(t::ABOUT.get()).subcommand_required(true).subcommands(of_contests)
}

/// `None` if the flags name no game, which `command` does not allow.
pub fn invitation(flags: &ArgMatches) -> Option<Invitation> {
    let (game, flags) = flags.subcommand()?;
    let contest = CONTESTS.iter().find(|contest| contest.game == game)?;
    let RoomFlags { listen, port, guests, watch, words } = RoomFlags::from_arg_matches(flags).ok()?;
    let plan = Plan {
        listen,
        port,
        guests: guests.map(usize::from),
        only_watches: watch,
        terms: Terms { words: words.map(usize::from) },
    };
    Some(Invitation { contest, flags: Flags::new(flags.clone()), plan })
}
