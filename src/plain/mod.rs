//! The line-by-line front end, for screen readers, pipes and scripts.

mod hosting;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::app::{
    Arcade, FrontEnd, GameId, Invitation, Item, Launch, Start, daily, items, paused, share, stats,
};
use crate::engine::{Awaited, CheckDepth, Failure, Flags};
use crate::games::CONTESTS;
use crate::terminal::Unechoed;
use crate::text::locale::{self, challenge, plain as t, tr};
use crate::text::stdio::{complain, print, read_line};
use crate::text::{self, MAX_LINE_BYTES};

/// How long a line waits for the disk, so that a failure to save is told before the next prompt.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(arcade: Arcade, start: Start) -> Result<(), Failure> {
    let mut talk = Talk { arcade, prompts: io::stdin().is_terminal() };
    let talked = match start {
        Start::Menu => talk.menu(),
        Start::Daily => talk.daily(),
        Start::Host(invitation) => hosting::run(&invitation, &mut talk.arcade),
        Start::Challenge(code) => talk.challenge(&code),
        Start::Game { game, flags } => talk.game(game, flags),
    };
    for problem in talk.arcade.context.store.close() {
        complain(paused::explain(&problem, &talk.arcade));
    }
    talked
}

struct Talk {
    arcade: Arcade,
    prompts: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Echo {
    Shown,
    Hidden,
}

impl Talk {
    /// Saves first, since a reader that has stopped reading would hold up whatever came after.
    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.arcade.context.store.commit();
        print(lines)
    }

    /// Waits for a line. `None` is the end of input, or the wish to stop.
    fn listen(&mut self, echo: Echo) -> io::Result<Option<String>> {
        let store = &mut self.arcade.context.store;
        let was_behind = store.is_behind();
        store.commit();
        store.wait(if was_behind { Duration::ZERO } else { PATIENCE });
        print(store.news())?;
        if was_behind && !store.is_behind() {
            print([locale::store::SAVED_AGAIN])?;
        }
        loop {
            let hidden = if echo == Echo::Hidden { Unechoed::begin() } else { None };
            if self.prompts {
                write!(io::stdout(), "> ")?;
                io::stdout().flush()?;
            }
            let Some(bytes) = read_line(&mut io::stdin().lock(), hidden.is_some())? else { return Ok(None) };
            if hidden.is_some() {
                print([""])?;
            }
            self.arcade.context.clock = jiff::Timestamp::now().as_second();
            let store = &mut self.arcade.context.store;
            if store.is_on_disk() && !store.is_behind() {
                store.flush(PATIENCE);
            }
            if bytes.len() <= MAX_LINE_BYTES {
                let line = text::clean(&String::from_utf8_lossy(&bytes));
                return Ok(if line.eq_ignore_ascii_case("/quit") { None } else { Some(line) });
            }
            print([tr!(t::TOO_LONG, limit = MAX_LINE_BYTES / 1024)])?;
        }
    }

    fn menu(&mut self) -> Result<(), Failure> {
        let items = items(&self.arcade);
        print((1..).zip(&items).map(|(number, item)| format!("{number}. {}", item.title())))?;
        loop {
            print([tr!(t::CHOOSE, last = items.len())])?;
            let Some(line) = self.listen(Echo::Shown)?.filter(|line| line != "q") else { return Ok(()) };
            match text::numbered(&line, &items) {
                Some(&Item::Game(game)) => return self.game(game, Flags::default()),
                Some(Item::Daily) => return self.daily(),
                Some(Item::Challenge) => {
                    print([challenge::ASK_CODE])?;
                    if let Some(code) = self.listen(Echo::Shown)?.filter(|code| !code.is_empty()) {
                        return self.challenge(&code);
                    }
                }
                Some(Item::Stats) => {
                    let history = stats::History::read(&self.arcade.context.store.archive());
                    print(stats::as_lines(&self.arcade, &history, None))?;
                }
                Some(Item::Host) => return self.host(),
                Some(Item::Paused) => return self.paused(),
                None => {}
            }
        }
    }

    fn host(&mut self) -> Result<(), Failure> {
        print(
            (1..)
                .zip(CONTESTS)
                .map(|(number, contest)| format!("{number}. {}: {}", contest.title, contest.about)),
        )?;
        loop {
            print([tr!(t::CHOOSE, last = CONTESTS.len())])?;
            let Some(line) = self.listen(Echo::Shown)?.filter(|line| line != "q") else { return Ok(()) };
            if let Some(contest) = text::numbered(&line, CONTESTS) {
                return hosting::run(&Invitation::to(contest), &mut self.arcade);
            }
        }
    }

    fn paused(&mut self) -> Result<(), Failure> {
        let mut games = paused::all(&self.arcade);
        print((1..).zip(&games).map(|(number, game)| format!("{number}. {}: {}", game.title, game.state)))?;
        let places: Vec<_> = (0..games.len()).collect();
        while !games.is_empty() {
            print([tr!(t::CHOOSE, last = games.len())])?;
            let Some(line) = self.listen(Echo::Shown)?.filter(|line| line != "q") else { break };
            if let Some(&place) = text::numbered(&line, &places) {
                self.play(games.swap_remove(place).launch)?;
                break;
            }
        }
        Ok(())
    }

    fn game(&mut self, game: GameId, flags: Flags) -> Result<(), Failure> {
        let launch = Launch::from_command_line(game, flags, FrontEnd::Plain, &self.arcade);
        self.play(launch)?;
        Ok(())
    }

    fn challenge(&mut self, code: &str) -> Result<(), Failure> {
        self.play(Launch::of_code(code, &self.arcade).map_err(Failure::Data)?)?;
        Ok(())
    }

    fn daily(&mut self) -> Result<(), Failure> {
        let edition = self.arcade.context.today();
        print([tr!(t::DAILY, date = edition.date)])?;
        loop {
            let Some(launch) = daily::next(edition, &self.arcade) else { break };
            if self.play(launch)? == Awaited::PlayerLeft {
                break;
            }
        }
        Ok(self.say(daily::share_in_signs(edition, &self.arcade))?)
    }

    /// Returns why play has stopped.
    fn play(&mut self, launch: Launch) -> Result<Awaited, Failure> {
        let (game, challenge) = (launch.game, launch.request.challenge.clone());
        let mut session = launch.open_plain(&mut self.arcade.context)?;
        for warning in self.arcade.warnings(CheckDepth::Quick) {
            complain(warning);
        }
        if self.prompts {
            print([t::COMMANDS])?;
        }
        let mut reply = session.greet(&self.arcade.context);
        loop {
            self.say([reply.said, reply.state].concat())?;
            if let (Some(challenge), Some(ending)) = (&challenge, &reply.ending) {
                print(share::challenge(game.info(), challenge, ending))?;
            }
            print(reply.question)?;
            let typed = match reply.awaited {
                Awaited::Line => self.listen(Echo::Shown)?,
                Awaited::Secret => self.listen(Echo::Hidden)?,
                stop => return Ok(stop),
            };
            let Some(typed) = typed else { return Ok(Awaited::PlayerLeft) };
            reply = session.reply(&typed, &mut self.arcade.context);
        }
    }
}
