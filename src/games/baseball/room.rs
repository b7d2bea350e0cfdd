//! Baseball in a room. Two hide a number each, and more seek one. Nobody waits for a turn, and the fewest pitches win.

use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::batting::{self, Action, Event};
use super::options::Options;
use super::rules::details::Details;
use super::rules::notepad::Notepad;
use super::rules::number::Number;
use super::rules::wording::{self, Refusal};
use super::rules::{Innings, Outcome, Setup};
use super::view::batter::Batter;
use super::view::{commentary, lines};
use crate::engine::{Dice, Moment, PageInfo, Reaction, Round};
use crate::room::{Contest, ContestInfo, Finished, MOST_GUESTS, Mark, Progress};
use crate::text::locale::room::baseball as t;
use crate::text::locale::{baseball, tr};
use crate::ui::{Heading, Ink, Input, Key, Notice, Ui};

pub static ROOM: ContestInfo = ContestInfo {
    game: "baseball",
    mode: "room",
    title: baseball::TITLE,
    about: t::ABOUT,
    players: 1..=MOST_GUESTS + 1,
    is_live: false,
    open: |options, _| {
        Ok(Box::new(Ballpark {
            options: options.typed::<Options>().clone(),
            pitchers: Vec::new(),
            is_stopped: false,
        }))
    },
};

struct Ballpark {
    options: Options,
    pitchers: Vec<Pitcher>,
    is_stopped: bool,
}

struct Pitcher {
    name: String,
    /// In a duel, until both have hidden a number, it is a round that only asks for one.
    round: Round<Innings>,
    hidden: Option<Number>,
    batter: Batter,
    notice: Option<Notice>,
    /// How many had found their number before.
    found_after: Option<usize>,
    is_filed: bool,
    /// Without a screen: the last prompt that they were given, and how many of the other's pitches.
    told: (String, usize),
}

impl Pitcher {
    fn pitches(&self) -> usize {
        self.round.state().guesses_made()
    }
}

impl Ballpark {
    /// The other player of a duel.
    fn rival(&self, player: usize) -> Option<&Pitcher> {
        (self.pitchers.len() == 2).then(|| &self.pitchers[1 - player])
    }

    fn seeking(&self, secret: Option<Number>) -> Round<Innings> {
        Round::new(
            self.options.setup(),
            Details { secret, assist: self.options.assist, ..Details::default() },
        )
    }

    /// A duellist has as many pitches as the other needed, and no more.
    fn is_done(&self, player: usize) -> bool {
        let own = &self.pitchers[player];
        own.round.is_over()
            || self
                .rival(player)
                .is_some_and(|rival| rival.found_after.is_some() && own.pitches() >= rival.pitches())
    }

    fn hide(&mut self, player: usize, typed: &str, dice: &mut Dice) -> Result<Event, Refusal> {
        let pitcher = &mut self.pitchers[player];
        let number = batting::number_to_hide(typed, &pitcher.round, dice).map_err(Refusal::discreet)?;
        pitcher.hidden = Some(number);
        if let [Some(first), Some(second)] = [0, 1].map(|player| self.pitchers[player].hidden) {
            for (player, secret) in [second, first].into_iter().enumerate() {
                self.pitchers[player].round = self.seeking(Some(secret));
                (self.pitchers[player].batter, self.pitchers[player].notice) =
                    (Batter::without_review(), None);
            }
        }
        Ok(Event::HiddenByFriend)
    }

    fn act(&mut self, player: usize, action: Action, dice: &mut Dice) -> Result<Vec<Event>, String> {
        let found = self.pitchers.iter().filter(|pitcher| pitcher.found_after.is_some()).count();
        let pitcher = &mut self.pitchers[player];
        let events = match action {
            Action::Hint => Err(Refusal::NoCoach),
            Action::Number(typed) if batting::awaits_number(&pitcher.round) && pitcher.hidden.is_none() => {
                self.hide(player, &typed, dice).map(|hidden| vec![hidden])
            }
            _ if batting::awaits_number(&pitcher.round) => return Err(self.prompt(player)),
            action => {
                let events = batting::act(&mut pitcher.round, action);
                pitcher.found_after = (pitcher.round.outcome() == Some(Outcome::Won)).then_some(found);
                events
            }
        };
        events.map_err(|refusal| refusal.to_string())
    }

    /// What a player is to do, or how their round has ended.
    fn prompt(&self, player: usize) -> String {
        let Pitcher { round, hidden, .. } = &self.pitchers[player];
        match (commentary::ending(round), self.rival(player)) {
            (Some(ending), _) => ending.text,
            (_, Some(rival)) if self.is_done(player) => {
                tr!(baseball::LOST, number = rival.hidden.map(String::from).unwrap_or_default())
            }
            (_, Some(rival)) if rival.found_after.is_some() => {
                tr!(t::LAST_CHANCE, name = rival.name, count = rival.pitches())
            }
            (_, Some(rival)) if hidden.is_some() && rival.hidden.is_none() => {
                tr!(t::WAIT_FOR, name = rival.name)
            }
            (_, Some(rival)) if hidden.is_some() => {
                tr!(t::GUESS_THEIRS, name = rival.name, count = round.setup().variant.length())
            }
            (_, Some(rival)) => tr!(t::HIDE, name = rival.name, count = round.setup().variant.length()),
            _ => commentary::opening(round),
        }
    }
}

impl Contest for Ballpark {
    fn begin(&mut self, names: &[String], moment: Moment) {
        let setup = self.options.setup();
        let secret = setup.variant.numbers().choose(moment.dice).copied();
        let pitcher = |name: &String| Pitcher {
            name: name.clone(),
            round: if names.len() == 2 {
                Round::new(
                    Setup { duel: true, ..setup },
                    Details { friend: Some(Notepad::default()), ..Details::default() },
                )
            } else {
                self.seeking(secret)
            },
            hidden: None,
            batter: Batter::without_review(),
            notice: None,
            found_after: None,
            is_filed: false,
            told: Default::default(),
        };
        (self.pitchers, self.is_stopped) = (names.iter().map(pitcher).collect(), false);
    }

    fn progress(&self, player: usize) -> Progress {
        let pitcher = &self.pitchers[player];
        let (board, count, rival) = (&pitcher.round.state().first, pitcher.pitches(), self.rival(player));
        let is_done = self.is_done(player);
        let words = match pitcher.found_after {
            Some(_) => tr!(t::FOUND, count),
            None if rival.is_some() && pitcher.hidden.is_none() => tr!(t::HIDING),
            None => tr!(t::PITCHES, count),
        };
        // In a duel a guess is at the other's own number, and so tells them nothing.
        let last = board.pitches.last().map(|pitch| match rival {
            Some(_) => format!(", {} {}", pitch.guess, wording::short_call(pitch.call)),
            None => format!(", {}", wording::short_call(pitch.call)),
        });
        let nearness =
            board.pitches.iter().map(|pitch| 2 * pitch.call.strikes + pitch.call.balls).max().unwrap_or(0);
        let mark = match pitcher.found_after {
            Some(_) => Mark::Solved,
            None if is_done => Mark::Failed,
            None => Mark::Begun(f32::from(nearness) / (2 * board.variant.length()) as f32),
        };
        let rank = match pitcher.found_after {
            Some(after) => [0, count as i64, if rival.is_some() { 0 } else { after as i64 }],
            None => [1, if is_done { 0 } else { -i64::from(nearness) }, 0],
        };
        Progress {
            rank,
            words,
            short: format!("({}{})", tr!(t::PITCHES, count), last.unwrap_or_default()),
            marks: vec![mark],
            is_done,
        }
    }

    fn is_over(&self) -> bool {
        (0..self.pitchers.len()).all(|player| self.is_done(player))
    }

    fn take_finished(&mut self) -> Vec<Finished> {
        let mut finished = Vec::new();
        for player in 0..self.pitchers.len() {
            let has_ended = self.is_done(player) || (self.is_stopped && self.pitchers[player].pitches() > 0);
            if has_ended && !std::mem::replace(&mut self.pitchers[player].is_filed, true) {
                let Pitcher { name, round, .. } = &mut self.pitchers[player];
                round.details_mut().player = Some(name.clone());
                finished.push(Finished::new(round, batting::report));
            }
        }
        finished
    }

    fn stop(&mut self) {
        self.is_stopped = true;
    }

    fn info(&self, player: usize) -> PageInfo {
        let round = &self.pitchers[player].round;
        let mut info = Batter::info(round, Heading::new(baseball::TITLE, round.setup().variant), "");
        info.hints.retain(|hint| !hint.has(Key::Tab));
        info
    }

    fn input(&mut self, player: usize, input: &Input, moment: Moment) {
        let pitcher = &mut self.pitchers[player];
        match pitcher.batter.input(input, &pitcher.round) {
            Reaction::Nothing => {}
            Reaction::Say(notice) => pitcher.notice = Some(notice),
            Reaction::Act(action) => {
                let acted = self.act(player, action, moment.dice);
                let pitcher = &mut self.pitchers[player];
                pitcher.notice = match acted {
                    Ok(events) => pitcher.batter.show(&events, &pitcher.round, moment.now),
                    Err(refusal) => Some(Notice::refusal(refusal)),
                };
            }
        }
    }

    fn draw(&self, player: Option<usize>, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Some(player) = player else { return };
        let pitcher = &self.pitchers[player];
        let prompt = Notice::new(self.prompt(player), Ink::Text);
        let is_urgent =
            pitcher.pitches() == 0 || self.rival(player).is_some_and(|rival| rival.found_after.is_some());
        let notice = match &pitcher.notice {
            Some(notice) if is_urgent => notice.followed_by(&prompt),
            notice => notice.clone().unwrap_or(prompt),
        };
        pitcher.batter.draw(area, buffer, ui, &pitcher.round, None, &notice);
    }

    fn news(&mut self, player: usize, is_new: bool) -> Vec<String> {
        let (prompt, pitcher) = (self.prompt(player), &self.pitchers[player]);
        let mut said = Vec::from_iter(wording::innings(&pitcher.round.state().first).filter(|_| is_new));
        if let Some(rival) = self.rival(player) {
            let new = rival.round.state().first.pitches.iter().skip(pitcher.told.1);
            said.extend(new.map(|pitch| tr!(t::THEIR_PITCH, name = rival.name, guess = pitch.guess)));
        }
        said.extend((is_new || prompt != pitcher.told.0).then(|| prompt.clone()));
        self.pitchers[player].told = (prompt, self.rival(player).map_or(0, Pitcher::pitches));
        said
    }

    fn read(&mut self, player: usize, typed: &str, moment: Moment) -> Vec<String> {
        let action = if typed == "/hint" { Action::Hint } else { Action::Number(typed.into()) };
        match self.act(player, action, moment.dice) {
            Ok(events) => events
                .into_iter()
                .flat_map(|event| lines::tell(event, &self.pitchers[player].round))
                .collect(),
            Err(refusal) => vec![refusal],
        }
    }
}
