//! The scoreboard's two forms: a new match, and the score by hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::game::{Action, Umpire};
use crate::engine::{Command, Round, View};
use crate::games::tennis::joining::Position;
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::Move;
use crate::games::tennis::score::Side;
use crate::games::tennis::state::Match;
use crate::games::tennis::team::Team;
use crate::games::tennis::wording;
use crate::text::locale::{tennis as t, tr};
use crate::ui::{self, Form, Hint, Ink, Notice, TextBox, Themed, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Player(Side),
    Partner(Side),
    Format,
    Server,
    Games,
    Points,
    Retires,
}

enum Kind {
    NewMatch { formats: Vec<String> },
    SetScore,
}

pub struct Dialog {
    kind: Kind,
    pub form: Form<Field>,
}

impl Dialog {
    pub fn new_match(view: &View<Umpire>) -> Self {
        let setup = view.round.setup();
        let mut form = Form::new();
        for (side, label) in Side::BOTH.into_iter().zip([t::FIRST_SIDE, t::SECOND_SIDE]) {
            // The stand-in name is left out, so that a real one can be typed at once.
            let team = Some(&setup.teams[side]).filter(|&team| *team != Team::usual(side));
            let name = |index: usize| {
                TextBox::holding(team.and_then(|team| team.names.get(index)).map_or("", String::as_str))
            };
            form.text(Field::Player(side), label, name(0));
            form.text(Field::Partner(side), t::PARTNER, name(1));
        }
        let formats: Vec<_> = view.configured.formats.all().map(|known| known.name.clone()).collect();
        let in_use = formats.iter().position(|name| *name == setup.name).unwrap_or(0);
        form.choice(Field::Format, t::FORMAT, formats.iter().map(|name| wording::format_name(name)), in_use);
        form.choice(
            Field::Server,
            t::SERVES_FIRST,
            [t::FIRST_SIDE, t::SECOND_SIDE],
            setup.first_server as usize,
        );
        Self { kind: Kind::NewMatch { formats }, form }
    }

    pub fn set_score(round: &Round<Match>) -> Self {
        let game = round.state();
        let teams = &round.setup().teams;
        let games = Some(game.to_string()).filter(|games| games != "0-0").unwrap_or_default();
        let mut form = Form::new();
        form.text(Field::Games, t::GAMES, TextBox::holding(&games));
        form.text(Field::Points, t::POINTS_FIELD, TextBox::default());
        form.choice(Field::Server, t::SERVES_NEXT, teams, game.score.server() as usize);
        form.choice(
            Field::Retires,
            t::RETIREMENT,
            [tr!(t::NOBODY), teams[0].to_string(), teams[1].to_string()],
            0,
        );
        Self { kind: Kind::SetScore, form }
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints(if matches!(self.kind, Kind::SetScore) { t::APPLY } else { t::START })
    }

    fn team(&self, side: Side) -> Result<Team, String> {
        let mut names = vec![self.form.typed(Field::Player(side)), self.form.typed(Field::Partner(side))];
        names.retain(|name| !name.is_empty());
        if names.is_empty() { Ok(Team::usual(side)) } else { Team::read(&names.join("/")) }
    }

    pub fn command(&self, view: &View<Umpire>) -> Result<Command<Umpire>, String> {
        let form = &self.form;
        let server = Side::BOTH[form.chosen(Field::Server)];
        if let Kind::NewMatch { formats } = &self.kind {
            return Ok(Command::Start(BoardOptions {
                format: formats[form.chosen(Field::Format)].clone(),
                players: Some([self.team(Side::One)?, self.team(Side::Two)?]),
                first_server: server,
                ..view.configured.clone()
            }));
        }
        let next = match [None, Some(Side::One), Some(Side::Two)][form.chosen(Field::Retires)] {
            Some(side) => Move::Retire(side),
            None => {
                let position = Position::read(&form.typed(Field::Games), &form.typed(Field::Points), server);
                Move::Join(position.ok_or_else(|| tr!(t::UNREADABLE_SCORE))?)
            }
        };
        Ok(Command::Act(Action::Play(next)))
    }

    fn advice(&self, view: &View<Umpire>) -> String {
        let Kind::NewMatch { formats } = &self.kind else {
            return tr!(t::SET_SCORE_ADVICE, name = view.round.setup().teams[Side::One]);
        };
        match view.configured.formats.find(&formats[self.form.chosen(Field::Format)]) {
            Ok(chosen) if self.form.is_on(Field::Format) => wording::describe(chosen.format),
            _ if !view.round.moves().is_empty() && !view.round.is_over() => tr!(t::WILL_BE_FILED),
            _ => tr!(t::NEW_MATCH_ADVICE),
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, notice: &Notice, view: &View<Umpire>) {
        let title = if matches!(self.kind, Kind::SetScore) { t::SET_SCORE_TITLE } else { t::NEW_MATCH_TITLE };
        let inside = ui::popup(title.get(), Size::new(56, self.form.height() + 4), area, buffer, ui);
        let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(3)];
        let [_, fields, foot] = Layout::vertical(heights).areas(inside);
        Themed(&self.form, ui).render(fields, buffer);
        let said = if notice.text.is_empty() { &Notice::new(self.advice(view), Ink::Quiet) } else { notice };
        Themed(said, ui).render(Rect { y: foot.y + 1, height: 2, ..foot }, buffer);
    }
}
