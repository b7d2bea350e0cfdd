//! The court's screen: steps the rally up to each input's time, and hands each point to the host.

mod picture;

use std::time::Duration;

use rand::RngExt;

use super::host::{Action, Host};
use super::rally::{Aim, Bot, Ending, Fault, Phase, Rally, STEP};
use super::rules::Move;
use super::score::Side;
use super::story::Story;
use super::{GAME, Mode, table, wording};
use crate::games::{Cabinet, Flow, Heading, Screen};
use crate::text::locale::{Named, Text, games, tennis as t, tr};
use crate::ui::{Area, Canvas, Hint, Ink, Input, Key, Keys, motion};

/// Set once the player has won a point, after which the keys need no teaching.
const TAUGHT: &str = "tennis.taught";
/// How long the end of a point stays in view, in the rally's milliseconds. Keys then are late swings, and ignored.
const AFTERMATH: i32 = 1000;

#[derive(Clone, Copy)]
enum Press {
    Stroke(Side, Aim),
    Pause,
    Again,
}

pub struct CourtScreen {
    host: Host,
    rally: Rally,
    bot: Option<Bot>,
    /// The moment that the rally has been stepped up to; `None` while it waits for a key.
    stepped: Option<Duration>,
    paused: bool,
    /// When the point was decided, in the rally's time.
    decided: Option<i32>,
    teaching: bool,
    /// The finished match, and when it was.
    story: Option<(Story, Duration)>,
}

impl CourtScreen {
    pub fn new(host: Host, cabinet: &mut Cabinet) -> Self {
        let teaching = host.round.moves().is_empty()
            && (host.mode == Mode::Versus || cabinet.store.note::<bool>(TAUGHT).is_none());
        let rally = Rally::new(Side::One, true, 0);
        let mut screen = Self {
            host,
            rally,
            bot: None,
            stepped: None,
            paused: false,
            decided: None,
            teaching,
            story: None,
        };
        screen.next_point(cabinet);
        screen
    }

    fn next_point(&mut self, cabinet: &mut Cabinet) {
        let score = self.host.state().score;
        self.rally = Rally::new(score.server(), score.serves_from_right(), cabinet.dice.random());
        self.bot = (self.host.mode == Mode::Play)
            .then(|| Bot::of_level(self.host.round.notes.level, cabinet.dice.random()));
        (self.stepped, self.decided, self.paused) = (None, None, false);
        self.story = self.host.round.is_over().then(|| (Story::of(&self.host.round), cabinet.now));
    }

    fn is_persons(&self, side: Side) -> bool {
        side == Side::One || self.bot.is_none()
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        let [left, right] = Side::BOTH.map(|side| move |aim| Press::Stroke(side, aim));
        if self.story.is_some() {
            keys.bind(Key::Enter, t::PLAY_AGAIN, Press::Again).or([Key::Ctrl('n')]);
            return keys;
        } else if self.paused {
            keys.bind(Key::Char('p'), games::GO_ON, Press::Pause).or([Key::Char(' '), Key::Enter]);
            return keys;
        } else if self.host.mode == Mode::Versus {
            let aims = [Aim::Up, Aim::Down, Aim::Middle, Aim::Drop];
            keys.group(['w', 's', 'd', 'a'].map(Key::Char).into_iter().zip(aims.map(left)), t::LEFT_PLAYER);
            keys.group(
                [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().zip(aims.map(right)),
                t::RIGHT_PLAYER,
            );
        } else {
            keys.group([(Key::Up, left(Aim::Up)), (Key::Down, left(Aim::Down))], t::CORNER)
                .or(['w', 's'].map(Key::Char));
            keys.bind(Key::Right, t::MIDDLE, left(Aim::Middle)).or([' ', 'd'].map(Key::Char));
            keys.bind(Key::Left, t::DROP_SHOT, left(Aim::Drop)).or([Key::Char('a')]);
        }
        keys.bind(Key::Char('p'), t::PAUSE, Press::Pause)
            .bind(Key::Ctrl('n'), games::GIVE_UP, Press::Again)
            .if_room();
        keys
    }

    /// Fixed steps, however seldom this is called: a slow terminal drops frames and never changes the game.
    fn catch_up(&mut self, cabinet: &mut Cabinet) {
        let step = Duration::from_millis(STEP as u64);
        while let Some(stepped) =
            self.stepped.filter(|&stepped| !self.paused && stepped + step <= cabinet.now)
        {
            self.bot.iter_mut().for_each(|bot| bot.play(&mut self.rally));
            self.rally.step();
            let waits = self.rally.phase == Phase::Ready && self.is_persons(self.rally.server);
            self.stepped = (!waits).then_some(stepped + step);
            match (self.rally.winner(), self.decided) {
                (Some(winner), None) => {
                    self.decided = Some(self.rally.time);
                    // A rally is played only while the match is open, so the point is never refused.
                    let _ = self.host.act(Action::Play(Move::Point(winner)), cabinet);
                    if winner == Side::One {
                        cabinet.store.set_note(TAUGHT, &true);
                    }
                }
                (_, Some(decided)) if self.rally.time >= decided + AFTERMATH => self.next_point(cabinet),
                _ => {}
            }
        }
    }

    /// The line under the court: what happened, or what to do.
    fn prompt(&self) -> (String, Ink) {
        let (game, teams) = (self.host.state(), self.host.teams());
        let say = |text: Text, ink| (text.to_string(), ink);
        let fault = |fault| if fault == Fault::Net { t::NET } else { t::OUT };
        match self.rally.phase {
            Phase::Over { how, winner, .. } => {
                let what = match how {
                    Ending::Fault(kind) => fault(kind),
                    Ending::DoubleFault => t::DOUBLE_FAULT,
                    Ending::Ace => t::ACE,
                    Ending::Winner => t::WINNER,
                    Ending::Missed => t::MISSED,
                };
                (format!("{what}  {}", wording::announcement(game, teams)), table::INKS[winner])
            }
            Phase::Faulted { shot, .. } => {
                (format!("{} {}", fault(shot.fault.unwrap_or(Fault::Net)), t::FAULT), Ink::Bad)
            }
            Phase::Ready if self.rally.second_serve && self.is_persons(self.rally.server) => {
                say(t::TOSS_AGAIN, Ink::Text)
            }
            Phase::Ready if self.rally.second_serve => say(t::SECOND_SERVE, Ink::Text),
            Phase::Ready if self.stepped.is_none() => {
                let serve = if self.bot.is_none() {
                    tr!(t::THEY_TOSS, name = teams[self.rally.server])
                } else {
                    tr!(if self.rally.server == Side::One { t::YOU_TOSS } else { t::READY_TO_RECEIVE })
                };
                let parts = [wording::announcement(game, teams)]
                    .into_iter()
                    .chain(wording::stakes(game, teams))
                    .chain([serve]);
                (parts.collect::<Vec<_>>().join(" · "), Ink::Text)
            }
            _ if self.host.round.moves().len() < 4
                && self.rally.due().is_some_and(|(side, _)| self.is_persons(side)) =>
            {
                say(t::WHEN_TO_SWING, Ink::Quiet)
            }
            _ => (String::new(), Ink::Text),
        }
    }
}

impl Screen for CourtScreen {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        let opponent =
            if self.bot.is_some() { self.host.round.notes.level.name() } else { Mode::Versus.name() };
        let status = if self.rally.strokes > 2 {
            tr!(t::RALLY, count = self.rally.strokes)
        } else {
            cabinet.streak(GAME)
        };
        Heading {
            title: t::TITLE.to_string(),
            detail: format!("{opponent} · {}", wording::format_name(&self.host.round.setup().name)),
            status,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    fn help(&self) -> String {
        format!("{}\n{}", t::HELP_COURT, t::HELP_SCORING)
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        self.catch_up(cabinet);
        match self.keys().action(input) {
            Some(Press::Stroke(..)) if self.teaching => self.teaching = false,
            Some(Press::Stroke(side, aim)) => {
                self.stepped.get_or_insert(cabinet.now);
                self.rally.press(side, aim);
            }
            Some(Press::Pause) => {
                (self.paused, self.stepped) = (!self.paused, self.stepped.map(|_| cabinet.now))
            }
            Some(Press::Again) => {
                // Leaving a match against the computer is giving it up.
                if self.bot.is_some() && !self.host.round.moves().is_empty() {
                    let _ = self.host.act(Action::Play(Move::Retire(Side::One)), cabinet);
                }
                let _ = self.host.act(Action::Again, cabinet);
                self.next_point(cabinet);
            }
            None => self.teaching &= *input != Input::Key(Key::Enter),
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, _: &Cabinet) {
        let (game, teams) = (self.host.state(), self.host.teams());
        if let Some((story, ended)) = &self.story {
            if game.winner().is_some_and(|winner| self.is_persons(winner)) {
                motion::confetti(canvas, *ended, 0);
            }
            let mut area = area.centered(area.w, 18);
            table::sets(canvas, area.cut_bottom(4), game, teams);
            return table::figures(
                canvas,
                area,
                &wording::announcement(game, teams),
                story,
                &self.host.round,
            );
        }
        table::sets(canvas, area.cut_top(2), game, teams);
        let (words, ink) = self.prompt();
        canvas.centered(area.cut_bottom(1), &words, ink.bold());
        picture::draw(canvas, area, &self.rally, Side::BOTH.map(|side| self.is_persons(side)));

        if self.paused {
            let inside = canvas.popup(area, "", 32, 1);
            canvas.centered(inside, t::PAUSED.get(), Ink::Text.bold());
        } else if self.teaching {
            let [swing, keys, serve] = if self.bot.is_some() {
                [t::lesson::SWING, t::lesson::KEYS, t::lesson::SERVE]
            } else {
                [t::lesson_for_two::SWING, t::lesson_for_two::KEYS, t::lesson_for_two::SERVE]
            };
            let mut inside = canvas.popup(area, t::LESSON_TITLE.get(), 44, 7);
            canvas.paragraph(inside.cut_top(2), swing.get(), Ink::Text);
            canvas.paragraph(inside.cut_bottom(2), serve.get(), Ink::Text);
            let rows = keys.get().lines().count() as i32;
            canvas.paragraph(inside.centered(inside.w, rows), keys.get(), Ink::Accent.bold());
        } else if self.stepped.is_some() {
            canvas.wake_at(canvas.now);
        }
    }

    fn pause(&mut self) {
        self.paused |= self.stepped.is_some();
    }
}
