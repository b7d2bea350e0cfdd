//! A class in plain mode.

use super::lesson::{Lesson, Order, Phase};
use super::mode::{self, Action, Class};
use super::wording;
use crate::engine::{Command, Lines, Offer, Prompt, Response, Stage, View};
use crate::games::hangman::rules::details::Starter;
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::{lines, wording as common};
use crate::text;
use crate::text::locale::{class as t, games, tr};

#[derive(Default)]
pub struct ClassLines;

/// The latest lesson that left words to review, while this one can still begin with them.
fn to_review(view: &View<Class>) -> Option<Lesson> {
    if view.series.phase != Phase::Fresh {
        return None;
    }
    mode::past_lessons(view.saved).into_iter().find(|earlier| !earlier.troubles().is_empty())
}

fn report(lesson: &Lesson, view: &View<Class>) -> Vec<String> {
    let summary = format!("{} {}", wording::found(lesson), wording::skipped(lesson).unwrap_or_default());
    let mut said = vec![wording::result(lesson), tr!(t::REPORT_LINE, summary = summary.trim_end())];
    for played in lesson.troubles() {
        let mut line = format!("{}: {}.", text::clean(&played.word.text), wording::mark(played));
        if !played.wrong_words.is_empty() {
            line += &format!(" {}: {}.", t::WRONG_WORDS, wording::wrong_words(played));
        }
        if !played.wrong_letters.is_empty() {
            line += &format!(
                " {}: {}",
                t::WRONG_LETTERS,
                wording::wrong_letters(played, view.options.look.letters)
            );
        }
        said.push(line);
    }
    said
}

/// `red 150`, or `red +50`.
fn correct_score(typed: &str, view: &View<Class>) -> Response<Class> {
    let (name, score) = typed.rsplit_once(' ').unwrap_or((typed, ""));
    let names = view.series.names();
    let Some(team) = names.iter().position(|known| known.to_lowercase() == name) else {
        return Response::refuse(tr!(t::NO_SUCH_TEAM, names = names.join(", ")));
    };
    mode::correct_scores(&[(team, score)], view).map_or_else(Response::refuse, Response::Send)
}

impl Lines<Class> for ClassLines {
    fn preamble(&self, view: &View<Class>) -> Option<String> {
        let mut said = Vec::from_iter(view.mode.deck.warning());
        said.push(tr!(t::COMMANDS));
        Some(said.join(" "))
    }

    fn greet(&self, view: &View<Class>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let mut said = lines::greet(&common::whereabouts(round), &common::opening(round), round);
        if round.details().starter == Some(Starter::Everyone) {
            said.push(tr!(t::WARM_UP_ADVICE));
        }
        said.extend(to_review(view).map(|earlier| tr!(t::REVIEW_LINE, words = wording::leftovers(&earlier))));
        said
    }

    fn state(&self, view: &View<Class>) -> Vec<String> {
        let lesson = view.series;
        let scores = lesson.names().into_iter().zip(lesson.scores(view.stage.round()));
        let scores: Vec<_> = scores.map(|(name, score)| format!("{name} {score}")).collect();
        let scores = tr!(t::SCORES_LINE, scores = scores.join(", "));
        let Some(round) = view.stage.round() else { return [vec![scores], report(lesson, view)].concat() };
        let mut said = lines::state(round);
        // The turn comes before how the round ended.
        let place = if round.is_over() { 2 } else { said.len() };
        said.insert(place, tr!(t::TURN_LINE, name = wording::turn(lesson, round)));
        said.push(scores);
        said
    }

    fn help(&self, _: &View<Class>) -> String {
        format!("{}\n{}", mode::help(), t::COMMANDS)
    }

    fn read(&mut self, typed: &str, view: &View<Class>) -> Response<Class> {
        lines::read(typed, view.stage.round())
    }

    fn command(&mut self, typed: &str, view: &View<Class>) -> Option<Response<Class>> {
        let round = view.stage.round();
        Some(match typed {
            "/pass" => Response::act(Action::Pass),
            "/skip" if round.is_some_and(|round| !round.is_over()) => {
                Response::choose(Order::Skip(Lesson::number(round)))
            }
            "/end" => Response::choose(Order::End(Lesson::number(round))),
            "/review" if let Some(earlier) = to_review(view) => Response::choose(Order::Begin {
                names: view.series.names(),
                first: earlier.words_to_review(),
            }),
            "/skip" | "/review" => Response::refuse(games::NOT_NOW),
            "/undo" if mode::undo_goes_back(view) => Response::choose(Order::Back),
            "/hint" | "/undo" | "/redo" | "/new" => return lines::hint(typed),
            _ if let Some(rest) = typed.strip_prefix("/score ") => correct_score(rest, view),
            _ => Response::refuse(t::COMMANDS),
        })
    }

    fn tell(&self, played: &Played, view: &View<Class>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.class_look())
    }

    fn prompt(&self, view: &View<Class>) -> Prompt<Class> {
        match (view.stage, view.series.troubles().len()) {
            // The report follows the last word at once.
            (Stage::Round(_), _) if view.series.is_over() => Prompt::NextRound,
            (Stage::Round(_), _) => Prompt::usual(view),
            (Stage::Interlude(_), 0) => Prompt::PlayAgain(None),
            (Stage::Interlude(_), count) => Prompt::PlayAgain(Some(Offer {
                label: tr!(t::REPLAY_OFFER, count),
                command: Command::Choose(Order::Replay),
            })),
        }
    }
}
