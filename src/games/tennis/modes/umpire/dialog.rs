//! The scoreboard's forms: a new match, the score by hand, the names, a result from elsewhere, and a search.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::Umpire;
use crate::calendar::read_date;
use crate::engine::{Round, View};
use crate::games::tennis::club::matches::{self, Filter, Period};
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::joining::Position;
use crate::games::tennis::rules::moves::Move;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{Text, club, tennis as t, tr};
use crate::ui;
use crate::ui::{Form, Hint, Ink, Notice, TextBox, Themed, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Player(Side),
    Partner(Side),
    Format,
    Server,
    Games,
    Points,
    Retires,
    Since,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NewMatch,
    SetScore,
    Names,
    Result,
    Find,
}

/// What a form comes to.
pub enum Filled {
    NewMatch(BoardOptions),
    Move(Move),
    Unchanged,
    /// A side that was left as the form showed it is `None`, since another window may have renamed it meanwhile.
    Names([Option<Team>; 2]),
    Result(Box<Round<Match>>),
    Find(Filter),
}

pub struct Dialog {
    kind: Kind,
    pub form: Form<Field>,
    /// The names of those that the form offers.
    formats: Vec<String>,
    /// The empty field that has been pointed out.
    doubted: Option<Field>,
    /// The sides as the form first showed them.
    shown_teams: [Team; 2],
}

/// The games and the points as the score form shows them.
fn as_typed(game: &Match) -> [String; 2] {
    let scores = [game.to_string(), game.score.points_shown().join("-")];
    scores.map(|score| if score == "0-0" { String::new() } else { score })
}

impl Dialog {
    fn of(kind: Kind) -> Self {
        Self {
            kind,
            form: Form::new(),
            formats: Vec::new(),
            doubted: None,
            shown_teams: Side::BOTH.map(Team::usual),
        }
    }

    fn ask_for_names(&mut self, teams: &[Team; 2]) {
        self.shown_teams.clone_from(teams);
        for (side, label) in Side::BOTH.into_iter().zip([t::FIRST_SIDE, t::SECOND_SIDE]) {
            // The stand-in name is left out, so that a real one can be typed at once.
            let team = Some(&teams[side]).filter(|&team| *team != Team::usual(side));
            let name = |index: usize| team.and_then(|team| team.names.get(index)).map_or("", String::as_str);
            self.form.name(Field::Player(side), label, name(0));
            self.form.name(Field::Partner(side), t::PARTNER, name(1));
        }
    }

    fn ask_for_format(&mut self, view: &View<Umpire>) {
        self.formats = view.configured.formats.all().map(|known| known.name.clone()).collect();
        let in_use = self.formats.iter().position(|name| *name == view.round().setup().name).unwrap_or(0);
        self.form.choice(
            Field::Format,
            t::FORMAT,
            self.formats.iter().map(|name| wording::format_name(name)),
            in_use,
        );
    }

    pub fn new_match(view: &View<Umpire>) -> Self {
        let setup = view.round().setup();
        let mut dialog = Self::of(Kind::NewMatch);
        // After a match, the next is most likely between others.
        dialog.ask_for_names(&if view.round().is_over() {
            Side::BOTH.map(Team::usual)
        } else {
            setup.teams.clone()
        });
        dialog.form.offer_to_replace();
        dialog.ask_for_format(view);
        dialog.form.choice(
            Field::Server,
            t::SERVES_FIRST,
            [t::FIRST_SIDE, t::SECOND_SIDE],
            setup.first_server as usize,
        );
        dialog
    }

    pub fn set_score(round: &Round<Match>) -> Self {
        let game = round.state();
        let teams = &round.setup().teams;
        let [games, points] = as_typed(game);
        let mut dialog = Self::of(Kind::SetScore);
        let form = &mut dialog.form;
        form.text(Field::Games, t::GAMES, TextBox::holding(&games));
        form.text(Field::Points, t::POINTS_FIELD, TextBox::holding(&points));
        form.choice(Field::Server, t::SERVES_NEXT, teams, game.score.server() as usize);
        form.choice(
            Field::Retires,
            t::RETIREMENT,
            [tr!(t::NOBODY), teams[0].to_string(), teams[1].to_string()],
            0,
        );
        dialog
    }

    pub fn names(round: &Round<Match>) -> Self {
        let mut dialog = Self::of(Kind::Names);
        dialog.ask_for_names(&round.setup().teams);
        dialog
    }

    pub fn result(view: &View<Umpire>) -> Self {
        let mut dialog = Self::of(Kind::Result);
        dialog.ask_for_names(&Side::BOTH.map(Team::usual));
        dialog.form.text(Field::Games, club::SETS, TextBox::default());
        dialog.ask_for_format(view);
        dialog.form.choice(Field::Retires, t::RETIREMENT, [t::NOBODY, t::FIRST_SIDE, t::SECOND_SIDE], 0);
        dialog
    }

    pub fn find(filter: &Filter) -> Self {
        let mut dialog = Self::of(Kind::Find);
        dialog.form.name(
            Field::Player(Side::One),
            club::columns::PLAYER,
            filter.player.as_deref().unwrap_or_default(),
        );
        dialog.form.name(
            Field::Player(Side::Two),
            club::AGAINST,
            filter.against.as_deref().unwrap_or_default(),
        );
        let since = match filter.period {
            Period::Ever => String::new(),
            Period::Evening(date) | Period::Since(date) => date.to_string(),
        };
        dialog.form.text(Field::Since, club::SINCE, TextBox::holding(&since));
        dialog
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints(if self.kind == Kind::NewMatch { t::START } else { t::APPLY })
    }

    fn given(&self, field: Field) -> Option<String> {
        Some(self.form.typed(field)).filter(|typed| !typed.is_empty())
    }

    fn teams(&self) -> Result<[Team; 2], String> {
        let team = |side| {
            let names: Vec<_> = [Field::Player(side), Field::Partner(side)]
                .into_iter()
                .filter_map(|field| self.given(field))
                .collect();
            if names.is_empty() { Ok(Team::usual(side)) } else { Team::read(&names.join("/")) }
        };
        Ok([team(Side::One)?, team(Side::Two)?])
    }

    /// Goes to a name that seems to have been forgotten, and says so. The next Enter goes ahead without it.
    pub fn doubt(&mut self) -> Option<Text> {
        let players = Side::BOTH.map(|side| self.given(Field::Player(side)).is_some());
        let partners = Side::BOTH.map(|side| self.given(Field::Partner(side)).is_some());
        let (field, words) = match (players, partners) {
            ([true, false], _) if self.kind == Kind::NewMatch => (Field::Player(Side::Two), club::NAME_OTHER),
            ([true, true], [true, false]) => (Field::Partner(Side::Two), club::TWO_AGAINST_ONE),
            ([true, true], [false, true]) => (Field::Partner(Side::One), club::TWO_AGAINST_ONE),
            _ => return None,
        };
        if self.doubted.replace(field) == Some(field) {
            return None;
        }
        self.form.go_to(field);
        Some(words)
    }

    fn format(&self) -> &str {
        &self.formats[self.form.chosen(Field::Format)]
    }

    pub fn filled(&self, view: &View<Umpire>) -> Result<Filled, String> {
        let form = &self.form;
        let server = Side::BOTH[form.chosen(Field::Server)];
        let retired = [None, Some(Side::One), Some(Side::Two)][form.chosen(Field::Retires)];
        let game = view.round().state();
        let typed = [form.typed(Field::Games), form.typed(Field::Points)];
        Ok(match self.kind {
            Kind::NewMatch => Filled::NewMatch(BoardOptions {
                format: self.format().into(),
                players: Some(self.teams()?),
                first_server: server,
                changeover_clock: view.options.changeover_clock,
                ..view.configured.clone()
            }),
            Kind::SetScore if let Some(side) = retired => Filled::Move(Move::Retire(side)),
            Kind::SetScore if typed == as_typed(game) && server == game.score.server() => Filled::Unchanged,
            Kind::SetScore => {
                let position = Position::read(&typed[0], &typed[1], server);
                Filled::Move(Move::Join(position.ok_or_else(|| tr!(t::UNREADABLE_SCORE))?))
            }
            Kind::Names => {
                let teams = self.teams()?;
                Filled::Names(
                    Side::BOTH
                        .map(|side| Some(teams[side].clone()).filter(|team| *team != self.shown_teams[side])),
                )
            }
            Kind::Result if Side::BOTH.iter().any(|&side| self.given(Field::Player(side)).is_none()) => {
                return Err(tr!(club::NAME_BOTH));
            }
            Kind::Result => {
                let setup = view.configured.formats.setup(self.format(), Some(self.teams()?));
                let setup = setup.map_err(|failure| failure.to_string())?;
                Filled::Result(Box::new(matches::typed_in(setup, &typed[0], retired)?))
            }
            Kind::Find => {
                let mut players = Side::BOTH.into_iter().filter_map(|side| self.given(Field::Player(side)));
                let since = self.given(Field::Since).map(|typed| read_date(&typed)).transpose()?;
                Filled::Find(Filter {
                    period: Period::since(since),
                    player: players.next(),
                    against: players.next(),
                })
            }
        })
    }

    fn advice(&self, view: &View<Umpire>) -> String {
        if self.form.is_on(Field::Format)
            && let Ok(chosen) = view.configured.formats.find(self.format())
        {
            return wording::describe(chosen.format);
        }
        match self.kind {
            Kind::NewMatch if view.round().is_under_way() => {
                tr!(t::WILL_BE_FILED)
            }
            Kind::NewMatch => tr!(t::NEW_MATCH_ADVICE),
            Kind::SetScore => tr!(t::SET_SCORE_ADVICE, name = view.round().setup().teams[Side::One]),
            Kind::Names => tr!(club::NAMES_ADVICE),
            Kind::Result => tr!(club::RESULT_ADVICE),
            Kind::Find => tr!(club::FIND_ADVICE),
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, notice: &Notice, view: &View<Umpire>) {
        let title = match self.kind {
            Kind::NewMatch => t::NEW_MATCH_TITLE,
            Kind::SetScore => t::SET_SCORE_TITLE,
            Kind::Names => club::NAMES_TITLE,
            Kind::Result => club::RESULT_TITLE,
            Kind::Find => club::FIND_TITLE,
        };
        let inside = ui::popup(title.get(), Size::new(56, self.form.height() + 5), area, buffer, ui);
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(3)];
        let [_, fields, _, foot] = Layout::vertical(heights).areas(inside);
        Themed(&self.form, ui).render(fields, buffer);
        let said = if notice.text.is_empty() { &Notice::new(self.advice(view), Ink::Quiet) } else { notice };
        Themed(said, ui).render(foot, buffer);
    }
}
