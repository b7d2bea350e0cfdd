//! The scoreboard's two forms: a new match, and the score by hand.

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
use crate::ui::widgets::Notice;
use crate::ui::{Area, Canvas, Form, Hint, Ink, TextBox};

enum Kind {
    /// With the names of the formats on offer, and whether a match would make way.
    NewMatch(Vec<String>, bool),
    /// With the side whose score comes first.
    SetScore(String),
}

pub struct Dialog {
    kind: Kind,
    pub form: Form,
}

impl Dialog {
    const FORMAT: usize = 4;

    pub fn new_match(view: &View<Umpire>) -> Self {
        let setup = view.round.setup();
        let mut form = Form::default();
        for (side, label) in Side::BOTH.into_iter().zip([t::FIRST_SIDE, t::SECOND_SIDE]) {
            // The stand-in name is left out, so that a real one can be typed at once.
            let team = Some(&setup.teams[side]).filter(|&team| *team != Team::usual(side));
            let name = |index: usize| {
                TextBox::holding(team.and_then(|team| team.names.get(index)).map_or("", String::as_str))
            };
            form.text(label, name(0)).text(t::PARTNER, name(1));
        }
        let formats: Vec<_> = view.configured.formats.all().map(|known| known.name.clone()).collect();
        form.choice(
            t::FORMAT,
            formats.iter().map(|name| wording::format_name(name)),
            formats.iter().position(|name| *name == setup.name).unwrap_or(0),
        );
        form.choice(t::SERVES_FIRST, [t::FIRST_SIDE, t::SECOND_SIDE], setup.first_server as usize);
        Self { kind: Kind::NewMatch(formats, !view.round.moves().is_empty() && !view.round.is_over()), form }
    }

    pub fn set_score(round: &Round<Match>) -> Self {
        let game = round.state();
        let mut form = Form::default();
        let games = Some(game.to_string()).filter(|games| games != "0-0").unwrap_or_default();
        form.text(t::GAMES, TextBox::holding(&games)).text(t::POINTS_FIELD, TextBox::default());
        form.choice(t::SERVES_NEXT, &round.setup().teams, game.score.server() as usize);
        form.choice(
            t::RETIREMENT,
            [tr!(t::NOBODY)].into_iter().chain(round.setup().teams.iter().map(Team::to_string)),
            0,
        );
        Self { kind: Kind::SetScore(round.setup().teams[0].to_string()), form }
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints(if matches!(self.kind, Kind::SetScore(_)) { t::APPLY } else { t::START })
    }

    fn options(&self, formats: &[String], view: &View<Umpire>) -> Result<BoardOptions, String> {
        let team = |side: Side| {
            let names = [0, 1].map(|partner| self.form.typed(side as usize * 2 + partner));
            let given: Vec<_> = names.into_iter().filter(|name| !name.is_empty()).collect();
            if given.is_empty() { Ok(Team::usual(side)) } else { Team::read(&given.join("/")) }
        };
        Ok(BoardOptions {
            format: formats[self.form.chosen(Self::FORMAT)].clone(),
            players: Some([team(Side::One)?, team(Side::Two)?]),
            first_server: Side::BOTH[self.form.chosen(Self::FORMAT + 1)],
            ..view.configured.clone()
        })
    }

    pub fn command(&self, view: &View<Umpire>) -> Result<Command<Umpire>, String> {
        match (&self.kind, self.form.chosen(3).checked_sub(1)) {
            (Kind::NewMatch(formats, _), _) => self.options(formats, view).map(Command::Start),
            (Kind::SetScore(_), Some(side)) => Ok(Command::Act(Action::Play(Move::Retire(Side::BOTH[side])))),
            (Kind::SetScore(_), None) => {
                let position =
                    Position::read(&self.form.typed(0), &self.form.typed(1), Side::BOTH[self.form.chosen(2)]);
                position
                    .map(|position| Command::Act(Action::Play(Move::Join(position))))
                    .ok_or_else(|| tr!(t::UNREADABLE_SCORE))
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, notice: &Notice, view: &View<Umpire>) {
        let (title, advice) = match &self.kind {
            Kind::SetScore(name) => (t::SET_SCORE_TITLE, tr!(t::SET_SCORE_ADVICE, name)),
            Kind::NewMatch(formats, displaces) => (
                t::NEW_MATCH_TITLE,
                match view.configured.formats.find(&formats[self.form.chosen(Self::FORMAT)]) {
                    Ok(setup) if self.form.focus == Self::FORMAT => wording::describe(setup.format),
                    _ => tr!(if *displaces { t::WILL_BE_FILED } else { t::NEW_MATCH_ADVICE }),
                },
            ),
        };
        canvas.fill(area, None);
        let mut inside = canvas.popup(area, title.get(), 56, self.form.rows() * 2 + 4);
        inside.cut_top(1);
        let foot = inside.cut_bottom(3).shifted(0, 1);
        self.form.draw(canvas, inside);
        let said = if notice.text.is_empty() { Notice::new(advice, Ink::Quiet) } else { notice.clone() };
        said.draw(canvas, Area { h: 2, ..foot });
    }
}
