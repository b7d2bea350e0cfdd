//! The court's screen: keys in, strokes out. `picture` draws the rally.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::game::{Action, Court};
use super::picture;
use crate::engine::{Response, Screen, View};
use crate::games::tennis::options::Mode;
use crate::games::tennis::pictures::{self, Figures, INKS, ScoreBug};
use crate::games::tennis::rally::{Aim, Ending, Fault, Phase};
use crate::games::tennis::score::Side;
use crate::games::tennis::story::Story;
use crate::games::tennis::wording;
use crate::text::locale::{Named, Text, games, tennis as t, tr};
use crate::ui::{self, Heading, Hint, Ink, Input, Key, Keys, Notice, Prose, Themed, Ui, scenery};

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
        keys.group([(Key::Left, left(Aim::Up)), (Key::Right, left(Aim::Down))], t::CORNER)
            .or(['a', 'd'].map(Key::Char));
        keys.bind(Key::Char(' '), t::MIDDLE, left(Aim::Middle)).or([Key::Up, Key::Char('w')]);
        keys.bind(Key::Down, t::DROP_SHOT, left(Aim::Drop)).or([Key::Char('s')]);
    } else {
        let aims = [Aim::Up, Aim::Down, Aim::Middle, Aim::Drop];
        keys.group(['a', 'd', 'w', 's'].map(Key::Char).into_iter().zip(aims.map(left)), t::LEFT_PLAYER);
        keys.group(
            [Key::Left, Key::Right, Key::Up, Key::Down].into_iter().zip(aims.map(right)),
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
                Notice::new(format!("{what}  {score}"), INKS[winner])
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

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Court>, notice: &Notice) {
        let court = view.game;
        let round = view.round;
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        if let Some(Finished { story, at }) = &self.finished {
            pictures::dim_backdrop(area, buffer, ui);
            let is_glad = round.outcome().is_some_and(|winner| court.is_persons(winner));
            scenery::confetti(Some(*at).filter(|_| is_glad), 0, buffer, ui);
            return Themed(&Figures { round, story, rows: story.rows().into(), is_glad }, ui)
                .render(area, buffer);
        }
        picture::draw(area, buffer, ui, &court.rally, Side::BOTH.map(|side| court.is_persons(side)));
        Themed(&ScoreBug(round), ui).render(area, buffer);
        Themed(notice, ui).render(last_row, buffer);

        if court.is_paused {
            let inside = ui::popup("", Size::new(32, 1), area, buffer, ui);
            Prose(t::PAUSED.get(), ui.bold(Ink::Text)).render(inside, buffer);
        } else if self.is_teaching {
            let [swing, keys, serve] = if court.has_computer {
                [t::lesson::SWING, t::lesson::KEYS, t::lesson::SERVE]
            } else {
                [t::lesson_for_two::SWING, t::lesson_for_two::KEYS, t::lesson_for_two::SERVE]
            };
            let inside = ui::popup(t::LESSON_TITLE.get(), Size::new(44, 7), area, buffer, ui);
            let [top, middle, bottom] = Layout::vertical([2, 3, 2]).areas(inside);
            Prose(swing.get(), ui.style(Ink::Text)).render(top, buffer);
            Prose(keys.get(), ui.bold(Ink::Accent)).render(middle, buffer);
            Prose(serve.get(), ui.style(Ink::Text)).render(bottom, buffer);
        } else if !court.waits_for_a_key() {
            ui.clock.wake_at(ui.clock.now);
        }
    }
}
