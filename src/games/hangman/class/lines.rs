//! A class in plain mode.

use super::lesson::{Lesson, Order, Stage};
use super::wording;
use crate::engine::{Command, Lines, Offer, Response, View};
use crate::games::hangman::game::{Action, Event, Hangman, awaits_word};
use crate::games::hangman::lines::{self, HangmanLines};
use crate::games::hangman::series::{self, Choice};
use crate::text;
use crate::text::locale::{class as t, games, tr};

#[derive(Default)]
pub struct ClassLines(HangmanLines);

fn order(order: Order) -> Command<Hangman> {
    Command::Choose(Choice::Class(order))
}

/// The latest lesson that left words to review, while this one can still begin with them.
fn to_review(view: &View<Hangman>) -> Option<Lesson> {
    if view.series.lesson()?.stage != Stage::Fresh {
        return None;
    }
    series::past_lessons(view.kept).into_iter().find(|earlier| !earlier.troubles().is_empty())
}

fn report(lesson: &Lesson, view: &View<Hangman>) -> Vec<String> {
    let mut said = vec![wording::result(lesson), tr!(t::REPORT_LINE, summary = wording::summary(lesson))];
    for played in lesson.troubles() {
        let mut line = format!("{}: {}.", text::clean(&played.word.text), wording::mark(played));
        if !played.wrong_letters.is_empty() {
            line +=
                &format!(" {}: {}", t::WRONG_LETTERS, wording::wrong_letters(played, view.options.letters));
        }
        said.push(line);
    }
    said
}

impl Lines<Hangman> for ClassLines {
    fn preamble(&self, view: &View<Hangman>) -> Option<String> {
        let mut said = Vec::from_iter(self.0.preamble(view));
        said.push(tr!(t::COMMANDS));
        Some(said.join(" "))
    }

    fn greet(&self, view: &View<Hangman>) -> Vec<String> {
        if awaits_word(view.round) {
            return Vec::new();
        }
        let mut said = self.0.greet(view);
        if let Some(earlier) = to_review(view) {
            said.push(tr!(t::REVIEW_LINE, words = wording::leftovers(&earlier)));
        }
        said
    }

    fn state(&self, view: &View<Hangman>) -> Vec<String> {
        let Some(lesson) = view.series.lesson() else { return Vec::new() };
        let mut said = Vec::new();
        if !awaits_word(view.round) {
            said = lines::board(view);
            said.push(tr!(t::TURN_LINE, name = wording::turn(lesson, view)));
            said.extend(lines::ending(view));
        }
        let scores = lesson.names().into_iter().zip(lesson.scores(view.round));
        let scores: Vec<_> = scores.map(|(name, score)| format!("{name} {score}")).collect();
        said.push(tr!(t::SCORES_LINE, scores = scores.join(", ")));
        if awaits_word(view.round) {
            said.extend(report(lesson, view));
        }
        said
    }

    fn help(&self, view: &View<Hangman>) -> String {
        format!("{}\n{}", self.0.help(view), t::COMMANDS)
    }

    fn read(&mut self, typed: &str, view: &View<Hangman>) -> Response<Hangman> {
        Action::typed(typed, view.round).map_or(Response::Nothing, Response::act)
    }

    fn tell(&self, event: &Event, view: &View<Hangman>) -> Vec<String> {
        self.0.tell(event, view)
    }

    fn hint(&mut self, _: &View<Hangman>) -> Response<Hangman> {
        Response::act(Action::Hint)
    }

    fn command(&mut self, typed: &str, view: &View<Hangman>) -> Option<Response<Hangman>> {
        let lesson = view.series.lesson()?;
        Some(match typed {
            "/pass" => Response::act(Action::Pass),
            "/skip" if !self.is_over(view) => Response::Send(order(Order::Skip(Lesson::number(view.round)))),
            "/end" => Response::Send(order(Order::End(Lesson::number(view.round)))),
            "/review" if let Some(earlier) = to_review(view) => Response::Send(order(Order::Begin {
                names: lesson.names(),
                first: earlier.words_to_review(),
            })),
            "/skip" | "/review" => Response::refuse(games::NOT_NOW),
            _ => Response::refuse(t::COMMANDS),
        })
    }

    fn undo(&mut self, view: &View<Hangman>) -> Response<Hangman> {
        let goes_back = view.round.moves().is_empty()
            && !view.round.is_over()
            && view.series.lesson().is_some_and(Lesson::can_go_back);
        Response::Send(if goes_back { order(Order::Back) } else { Command::Undo })
    }

    /// The report follows the last word at once.
    fn goes_on(&self, view: &View<Hangman>) -> bool {
        view.series.lesson().is_some_and(Lesson::is_over)
    }

    fn is_over(&self, view: &View<Hangman>) -> bool {
        view.round.is_over() || awaits_word(view.round)
    }

    fn offer(&self, view: &View<Hangman>) -> Option<Offer<Hangman>> {
        let lesson = view.series.lesson().filter(|lesson| lesson.is_over())?;
        match lesson.troubles().len() {
            0 => None,
            count => Some(Offer { label: tr!(t::REPLAY_OFFER, count), command: order(Order::Replay) }),
        }
    }
}
