//! The court's screen: keys in, strokes out. `picture` draws the rally.

use std::convert::Infallible;
use std::time::Duration;

use super::game::{Action, Court};
use super::picture;
use crate::engine::{Response, Screen, View};
use crate::games::tennis::options::Mode;
use crate::games::tennis::rally::{Aim, Ending, Fault, Phase};
use crate::games::tennis::score::Side;
use crate::games::tennis::story::Story;
use crate::games::tennis::{table, wording};
use crate::text;
use crate::text::locale::{Named, Text, games, tennis as t, tr};
use crate::ui::widgets::Notice;
use crate::ui::{Area, Canvas, Heading, Hint, Ink, Input, Key, Keys, motion};

pub struct CourtScreen {
    is_teaching: bool,
    finished: Option<Finished>,
}

struct Finished {
    story: Story,
    at: Duration,
}

fn keys(view: &View<Court>) -> Keys<Action> {
    let mut keys = Keys::new();
    let [left, right] = Side::BOTH.map(|side| move |aim| Action::Stroke(side, aim));
    if view.round.is_over() {
        return keys;
    } else if view.game.is_paused {
        keys.bind(Key::Char('p'), games::GO_ON, Action::PlayOn).or([Key::Char(' '), Key::Enter]);
        return keys;
    } else if view.game.has_computer {
        keys.group([(Key::Up, left(Aim::Up)), (Key::Down, left(Aim::Down))], t::CORNER)
            .or(['w', 's'].map(Key::Char));
        keys.bind(Key::Right, t::MIDDLE, left(Aim::Middle)).or([' ', 'd'].map(Key::Char));
        keys.bind(Key::Left, t::DROP_SHOT, left(Aim::Drop)).or([Key::Char('a')]);
    } else {
        let aims = [Aim::Up, Aim::Down, Aim::Middle, Aim::Drop];
        keys.group(['w', 's', 'd', 'a'].map(Key::Char).into_iter().zip(aims.map(left)), t::LEFT_PLAYER);
        keys.group(
            [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().zip(aims.map(right)),
            t::RIGHT_PLAYER,
        );
    }
    keys.bind(Key::Char('p'), t::PAUSE, Action::Pause);
    keys
}

fn fault_name(fault: Fault) -> Text {
    match fault {
        Fault::Net => t::NET,
        Fault::Out => t::OUT,
    }
}

/// The score, what hangs on the point, and who is to start it.
fn before_serve(view: &View<Court>) -> String {
    let game = view.round.state();
    let teams = &view.round.setup().teams;
    let server = view.game.rally.server;
    let mut parts = vec![wording::announcement(game, teams)];
    if let Some(stakes) = wording::stakes(game, teams) {
        parts.push(stakes);
    }
    parts.push(match server {
        _ if !view.game.has_computer => tr!(t::THEY_TOSS, name = teams[server]),
        Side::One => tr!(t::YOU_TOSS),
        Side::Two => tr!(t::READY_TO_RECEIVE),
    });
    parts.join(" · ")
}

impl Screen<Court> for CourtScreen {
    const ASKS_FIRST: bool = true;

    fn new(view: &View<Court>) -> Self {
        let knows_the_keys = view.game.has_computer && view.series.has_won_a_point;
        Self { is_teaching: view.round.moves().is_empty() && !knows_the_keys, finished: None }
    }

    fn reset(&mut self, _: &View<Court>) {
        self.finished = None;
    }

    fn heading(&self, view: &View<Court>) -> Heading {
        let opponent =
            if view.game.has_computer { view.round.aside().level.name() } else { Mode::Versus.name() };
        let strokes = view.game.rally.strokes;
        Heading {
            title: t::TITLE.to_string(),
            detail: format!("{opponent} · {}", wording::format_name(&view.round.setup().name)),
            status: if strokes > 2 { tr!(t::RALLY, count = strokes) } else { String::new() },
        }
    }

    fn help(&self, _: &View<Court>) -> String {
        format!("{}\n{}", t::HELP_COURT, t::HELP_SCORING)
    }

    fn hints(&self, view: &View<Court>) -> Vec<Hint> {
        keys(view).hints()
    }

    fn input(&mut self, input: &Input, view: &View<Court>) -> Response<Court> {
        let is_still = view.game.waits_for_a_key();
        if view.round.is_over() && is_still && self.finished.is_none() {
            self.finished = Some(Finished { story: Story::of(view.round), at: view.now });
        }
        let action = keys(view).action(input);
        if self.is_teaching
            && (matches!(action, Some(Action::Stroke(..))) || *input == Input::Key(Key::Enter))
        {
            self.is_teaching = false;
            return Response::Nothing;
        }
        match action {
            Some(action) => Response::act(action),
            None if *input == Input::Hidden && !is_still && !view.round.is_over() => {
                Response::act(Action::Pause)
            }
            None => Response::Nothing,
        }
    }

    fn show(&mut self, _: &[Infallible], _: &View<Court>) -> Option<Notice> {
        None
    }

    fn prompt(&self, view: &View<Court>) -> Notice {
        let court = view.game;
        let rally = &court.rally;
        match rally.phase {
            Phase::Over { how, winner, .. } => {
                let what = match how {
                    Ending::Fault(fault) => fault_name(fault),
                    Ending::DoubleFault => t::DOUBLE_FAULT,
                    Ending::Ace => t::ACE,
                    Ending::Winner => t::WINNER,
                    Ending::Missed => t::MISSED,
                };
                let score = wording::announcement(view.round.state(), &view.round.setup().teams);
                Notice::new(format!("{what}  {score}"), table::INKS[winner])
            }
            Phase::Faulted { shot, .. } => Notice::new(
                format!("{} {}", fault_name(shot.fault.unwrap_or(Fault::Net)), t::FAULT),
                Ink::Bad,
            ),
            Phase::Ready if rally.second_serve && court.is_persons(rally.server) => {
                Notice::new(t::TOSS_AGAIN, Ink::Text)
            }
            Phase::Ready if rally.second_serve => Notice::new(t::SECOND_SERVE, Ink::Text),
            Phase::Ready if court.waits_for_a_key() => Notice::new(before_serve(view), Ink::Text),
            _ if view.round.moves().len() < 4
                && rally.due().is_some_and(|due| court.is_persons(due.side)) =>
            {
                Notice::new(t::WHEN_TO_SWING, Ink::Quiet)
            }
            _ => Notice::default(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, view: &View<Court>, notice: &Notice) {
        let court = view.game;
        let game = view.round.state();
        let teams = &view.round.setup().teams;
        if let Some(Finished { story, at }) = &self.finished {
            if game.winner().is_some_and(|winner| court.is_persons(winner)) {
                motion::confetti(canvas, *at, 0);
            }
            let mut area = area.centered(area.w, 18);
            table::sets(canvas, area.cut_bottom(4), game, teams);
            return table::figures(canvas, area, &wording::announcement(game, teams), story, view.round);
        }
        table::sets(canvas, area.cut_top(2), game, teams);
        // There is one line, and what to do matters most.
        let notice = if text::width(&notice.text) <= area.w { notice } else { &self.prompt(view) };
        notice.draw(canvas, area.cut_bottom(1));
        picture::draw(canvas, area, &court.rally, Side::BOTH.map(|side| court.is_persons(side)));

        if court.is_paused {
            let inside = canvas.popup(area, "", 32, 1);
            canvas.centered(inside, t::PAUSED.get(), Ink::Text.bold());
        } else if self.is_teaching {
            let [swing, keys, serve] = if court.has_computer {
                [t::lesson::SWING, t::lesson::KEYS, t::lesson::SERVE]
            } else {
                [t::lesson_for_two::SWING, t::lesson_for_two::KEYS, t::lesson_for_two::SERVE]
            };
            let mut inside = canvas.popup(area, t::LESSON_TITLE.get(), 44, 7);
            canvas.paragraph(inside.cut_top(2), swing.get(), Ink::Text);
            canvas.paragraph(inside.cut_bottom(2), serve.get(), Ink::Text);
            let rows = keys.get().lines().count() as i32;
            canvas.paragraph(inside.centered(inside.w, rows), keys.get(), Ink::Accent.bold());
        } else if !court.waits_for_a_key() {
            canvas.wake_at(canvas.now);
        }
    }
}
