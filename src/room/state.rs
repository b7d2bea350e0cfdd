//! Who is in a room, who is playing, and how the games have gone.

use std::time::Duration;

use super::contest::{Contest, ContestInfo, Mark, Progress};
use crate::engine::{Context, Moment, RoundId};
use crate::store::{Change, Filed, Summary, Verdict};
use crate::text;
use crate::text::locale::{Language, room as t, tr};

pub const MOST_GUESTS: usize = 32;
const LONGEST_NAME: u16 = 16;

/// No two seats of a room ever have the same.
pub type SeatId = u32;
pub const HOST: SeatId = 0;

pub struct Seat {
    pub id: SeatId,
    pub name: String,
    pub language: Language,
    pub has_screen: bool,
    /// False while a guest's line has dropped.
    pub is_here: bool,
    pub only_watches: bool,
    /// How late its keys come, in milliseconds.
    pub delay: i32,
    pub wins: u32,
    games: u32,
    /// When it finished its part of the game.
    pub(super) done_at: Option<Duration>,
    /// For a seat without a screen, the lines that it is still to be sent.
    pub mail: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Lobby,
    Playing,
    Results { since: Duration },
}

/// Someone who is in the present game or was in the last, and may since have been removed.
pub struct Player {
    pub seat: SeatId,
    pub name: String,
}

/// A line of the leaderboard.
pub struct Standing<'a> {
    /// From 1. Players who are level share one.
    pub place: usize,
    pub player: &'a Player,
    pub progress: Progress,
}

pub struct Room {
    pub info: &'static ContestInfo,
    pub(super) contest: Box<dyn Contest>,
    /// The host's is the first.
    pub seats: Vec<Seat>,
    pub phase: Phase,
    pub(super) players: Vec<Player>,
    /// The first game begins by itself once so many guests are in.
    pub awaited: Option<usize>,
    /// It changes whenever everyone's picture may have.
    pub version: u64,
    /// As it was when the room last looked, in the host's language.
    known_progress: Vec<Progress>,
    last_id: SeatId,
}

impl Seat {
    fn new(id: SeatId, name: String, has_screen: bool, language: Language) -> Self {
        Self {
            id,
            name,
            language,
            has_screen,
            is_here: true,
            only_watches: false,
            delay: 0,
            wins: 0,
            games: 0,
            done_at: None,
            mail: Vec::new(),
        }
    }
}

impl Room {
    pub fn new(info: &'static ContestInfo, contest: Box<dyn Contest>, has_screen: bool) -> Self {
        Self {
            info,
            contest,
            seats: vec![Seat::new(HOST, tr!(t::HOST), has_screen, Language::current())],
            phase: Phase::Lobby,
            players: Vec::new(),
            awaited: None,
            version: 0,
            known_progress: Vec::new(),
            last_id: HOST,
        }
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    pub fn guests(&self) -> &[Seat] {
        &self.seats[1..]
    }

    /// A seat's place among the players of the present or the last game.
    pub(super) fn player(&self, id: SeatId) -> Option<usize> {
        self.players.iter().position(|player| player.seat == id)
    }

    /// The same, only while it has moves to make.
    pub fn active_player(&self, id: SeatId) -> Option<usize> {
        self.player(id)
            .filter(|&player| self.phase == Phase::Playing && !self.contest.progress(player).is_done)
    }

    /// Gives each seat without a screen some lines, in its own language.
    fn tell(&mut self, lines: impl Fn(&mut Self, SeatId) -> Vec<String>) {
        for place in 0..self.seats.len() {
            let &Seat { id, language, has_screen, is_here, .. } = &self.seats[place];
            if is_here && !has_screen {
                let said = language.speaking(|| lines(self, id));
                self.seats[place].mail.extend(said);
            }
        }
        self.version += 1;
    }

    /// `None` if the room is full. A name that is taken gets a number.
    pub fn admit(&mut self, name: &str, has_screen: bool, language: Language) -> Option<SeatId> {
        if self.guests().len() >= MOST_GUESTS {
            return None;
        }
        let wished =
            Some(text::clean(name)).filter(|name| text::width(name) > 0).unwrap_or_else(|| tr!(t::GUEST));
        let wished: String = text::fit(&wished.chars().take(40).collect::<String>(), LONGEST_NAME).into();
        let is_free =
            |name: &String| self.seats.iter().all(|seat| seat.name.to_lowercase() != name.to_lowercase());
        let name = [wished.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{wished} {number}")))
            .find(is_free)?;
        self.last_id += 1;
        self.tell(|_, _| vec![tr!(t::JOINED, name)]);
        self.seats.push(Seat::new(self.last_id, name, has_screen, language));
        Some(self.last_id)
    }

    pub fn come_back(&mut self, id: SeatId, has_screen: bool) {
        let Some(name) = self.seat(id).map(|seat| seat.name.clone()) else { return };
        self.tell(|_, _| vec![tr!(t::IS_BACK, name)]);
        if let Some(seat) = self.seat_mut(id) {
            (seat.is_here, seat.has_screen) = (true, has_screen);
        }
    }

    /// A guest's line has dropped. The seat is kept if it has been played from.
    pub fn step_out(&mut self, id: SeatId) {
        match self.seat_mut(id) {
            Some(seat) if seat.games > 0 => {
                seat.is_here = false;
                let name = seat.name.clone();
                self.tell(|_, _| vec![tr!(t::IS_AWAY, name)]);
            }
            _ => self.remove(id),
        }
    }

    pub fn remove(&mut self, id: SeatId) {
        if let Some(place) = self.seats.iter().position(|seat| seat.id == id && id != HOST) {
            let name = self.seats.remove(place).name;
            self.tell(|_, _| vec![tr!(t::LEFT, name)]);
        }
    }

    /// Those who would play the next game. Where not all can, those who have played least come first.
    fn next_players(&self) -> Vec<&Seat> {
        let can_play =
            |seat: &&Seat| seat.is_here && !seat.only_watches && (seat.has_screen || !self.info.is_live);
        let mut seats: Vec<_> = self.seats.iter().filter(can_play).collect();
        seats.sort_by_key(|seat| seat.games);
        seats.truncate(*self.info.players.end());
        seats
    }

    /// Fails with the reason.
    pub fn begin(&mut self, moment: Moment) -> Result<(), String> {
        let players: Vec<_> = self
            .next_players()
            .iter()
            .map(|seat| Player { seat: seat.id, name: seat.name.clone() })
            .collect();
        if self.phase == Phase::Playing {
            return Err(tr!(t::IS_ON));
        } else if players.len() < *self.info.players.start() {
            let words = if self.info.is_live { t::NEEDS_SCREENS } else { t::NEEDS_PLAYERS };
            return Err(tr!(words, count = self.info.players.start()));
        }
        self.contest.begin(&Vec::from_iter(players.iter().map(|player| player.name.clone())), moment);
        for seat in &mut self.seats {
            seat.games += u32::from(players.iter().any(|player| player.seat == seat.id));
            seat.done_at = None;
        }
        (self.players, self.phase, self.awaited) = (players, Phase::Playing, None);
        self.known_progress = self.all_progress();
        self.tell(|room, id| room.greeting(id));
        Ok(())
    }

    /// How things stand for a seat without a screen that has only now come to them.
    pub fn greeting(&mut self, id: SeatId) -> Vec<String> {
        match (self.phase, self.active_player(id)) {
            (Phase::Playing, Some(player)) => self.contest.news(player, true),
            (Phase::Playing, None) => vec![tr!(t::WATCHING)],
            _ if id == HOST => vec![tr!(t::START_LINE)],
            _ => vec![tr!(t::WAITING)],
        }
    }

    fn all_progress(&self) -> Vec<Progress> {
        (0..self.players.len()).map(|player| self.contest.progress(player)).collect()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let all = self.all_progress();
        let place = |progress: &Progress| 1 + all.iter().filter(|other| other.rank < progress.rank).count();
        let lines = self.players.iter().zip(&all);
        let mut lines: Vec<_> = lines
            .map(|(player, progress)| Standing { place: place(progress), player, progress: progress.clone() })
            .collect();
        lines.sort_by_key(|line| line.place);
        lines
    }

    /// Whoever is first alone, with something solved and someone to beat.
    pub fn winner(&self) -> Option<&Player> {
        match &self.standings()[..] {
            [first, second, ..] if second.place > 1 && first.progress.marks.contains(&Mark::Solved) => {
                Some(first.player)
            }
            _ => None,
        }
    }

    pub fn result_lines(&self) -> Vec<String> {
        let line = |Standing { place, player, progress }: Standing| {
            let wins = self.seat(player.seat).map_or(0, |seat| seat.wins);
            tr!(t::RESULT_LINE, place, name = player.name, words = progress.words, wins)
        };
        self.standings().into_iter().map(line).collect()
    }

    pub fn report(&self) -> Vec<String> {
        self.contest.report()
    }

    /// Ends the game as it stands.
    pub fn end(&mut self, now: Duration) {
        if self.phase != Phase::Playing {
            return;
        }
        self.phase = Phase::Results { since: now };
        self.contest.stop();
        if let Some(winner) = self.winner().map(|player| player.seat).and_then(|id| self.seat_mut(id)) {
            winner.wins += 1;
        }
        self.tell(|room, id| {
            let report = if id == HOST { room.report() } else { Vec::new() };
            [vec![tr!(t::RESULTS)], room.result_lines(), report, room.greeting(id)].concat()
        });
    }

    /// Does whatever follows from the time, and from the moves since it was last called.
    pub fn settle(&mut self, context: &mut Context) {
        if self.awaited.is_some_and(|count| self.guests().len() >= count) {
            // With too few who can play, it goes on waiting.
            let _ = self.begin(context.moment());
        }
        if self.phase != Phase::Playing {
            return self.file_rounds(context);
        }
        let delay =
            |player: &Player| self.seat(player.seat).filter(|seat| seat.is_here).map(|seat| seat.delay);
        let delays: Vec<_> = self.players.iter().map(delay).collect();
        self.contest.tick(&delays, context.moment());
        self.file_rounds(context);
        let progress = self.all_progress();
        if progress != self.known_progress {
            self.take_note(progress, context.now);
        }
        // Nobody waits for a player who has been removed.
        let is_out =
            |(player, progress): (&Player, &Progress)| progress.is_done || self.seat(player.seat).is_none();
        let has_lost_a_side =
            self.info.is_live && self.players.iter().any(|player| self.seat(player.seat).is_none());
        if self.contest.is_over()
            || has_lost_a_side
            || self.players.iter().zip(&self.known_progress).all(is_out)
        {
            self.end(context.now);
        }
    }

    fn take_note(&mut self, progress: Vec<Progress>, now: Duration) {
        let before = std::mem::replace(&mut self.known_progress, progress);
        let moved_on: Vec<_> = (0..before.len())
            .filter(|&player| before[player].short != self.known_progress[player].short)
            .collect();
        for player in 0..before.len() {
            let is_done = self.known_progress[player].is_done;
            if let Some(seat) = self.seat_mut(self.players[player].seat).filter(|_| is_done) {
                seat.done_at.get_or_insert(now);
            }
        }
        self.tell(|room, id| match room.player(id) {
            Some(player) => {
                let must_wait =
                    room.known_progress[player].is_done && !before[player].is_done && !room.contest.is_over();
                room.contest
                    .news(player, false)
                    .into_iter()
                    .chain(must_wait.then(|| tr!(t::OTHERS_PLAY)))
                    .collect()
            }
            None => {
                let line = |&player: &usize| {
                    tr!(
                        t::PROGRESS_LINE,
                        name = room.players[player].name,
                        words = room.contest.progress(player).words
                    )
                };
                moved_on.iter().map(line).collect()
            }
        });
    }

    fn file_rounds(&mut self, context: &mut Context) {
        for finished in self.contest.take_finished() {
            let summary = Summary {
                game: self.info.game.into(),
                mode: self.info.mode.into(),
                result: Verdict::Hosted,
                count: finished.report.count,
                label: finished.report.label,
                hinted: finished.report.hinted,
                list: finished.report.list,
                at: context.clock,
                ..Summary::default()
            };
            context.store.change(Change::File(Filed::new(RoundId::random(), summary, &finished.round)));
        }
    }
}
