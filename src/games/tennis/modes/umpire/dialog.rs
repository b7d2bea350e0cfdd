//! The scoreboard's forms: a new match, the score by hand, the names, a result from elsewhere or its
//! correction, a merge of two spellings, and a search.

use std::mem::discriminant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::Umpire;
use crate::calendar::{TypedDay, waking_date};
use crate::engine::{Round, View};
use crate::games::tennis::club::matches::{Filter, PastMatch};
use crate::games::tennis::club::results::Written;
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::details::court_name;
use crate::games::tennis::rules::joining::Position;
use crate::games::tennis::rules::moves::Move;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::{Match, Stop};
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
    Ending,
    Day,
    Court,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NewMatch,
    SetScore,
    Names,
    Result,
    Correct,
    Merge,
    Find,
}

/// What a form comes to.
pub enum Filled {
    NewMatch(BoardOptions),
    /// The score, how the match ends, both or neither.
    Moves(Vec<Move>),
    /// A side that was left as the form showed it is `None`, since another window may have renamed it meanwhile.
    Names {
        changed: [Option<Team>; 2],
        court: String,
    },
    Result([Team; 2], Written),
    Correct(Written),
    Merge {
        from: String,
        into: String,
    },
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
    /// The same for the date.
    shown_day: String,
}

/// As the forms offer them. A match on the board can end in the first four ways.
const ENDINGS: [Option<Stop>; 6] = [
    None,
    Some(Stop::Retired(Side::One)),
    Some(Stop::Retired(Side::Two)),
    Some(Stop::Timed),
    Some(Stop::Walkover(Side::One)),
    Some(Stop::Walkover(Side::Two)),
];

fn ending_name(ending: Option<Stop>, usual: Text, sides: &[String; 2]) -> String {
    match ending {
        None => usual.to_string(),
        Some(Stop::Retired(side)) => tr!(club::RETIRES, name = sides[side]),
        Some(Stop::Timed) => tr!(club::TIME_IS_UP),
        Some(Stop::Walkover(side)) => tr!(club::WALKOVER_FOR, name = sides[side]),
    }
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
            shown_day: String::new(),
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

    /// It offers `in_use` first, even if the config no longer has it.
    fn ask_for_format(&mut self, in_use: &str, view: &View<Umpire>) {
        self.formats = view.configured.formats.all().map(|known| known.name.clone()).collect();
        if self.kind == Kind::Correct && !self.formats.iter().any(|name| name == in_use) {
            self.formats.push(in_use.into());
        }
        let chosen = self.formats.iter().position(|name| name == in_use).unwrap_or(0);
        self.form.choice(
            Field::Format,
            t::FORMAT,
            self.formats.iter().map(|name| wording::format_name(name)),
            chosen,
        );
    }

    fn ask_for_ending(&mut self, present: Option<Stop>, sides: [String; 2]) {
        let (endings, usual) = if self.kind == Kind::SetScore {
            (&ENDINGS[..4], club::GOES_ON)
        } else {
            (&ENDINGS[..], club::PLAYED_OUT)
        };
        let chosen = endings.iter().position(|&ending| ending == present).unwrap_or(0);
        self.form.choice(
            Field::Ending,
            t::RETIREMENT,
            endings.iter().map(|&ending| ending_name(ending, usual, &sides)),
            chosen,
        );
    }

    fn ask_for_day(&mut self, label: Text, shown: String) {
        self.form.text(Field::Day, label, TextBox::holding(&shown));
        self.shown_day = shown;
    }

    fn ask_for_court(&mut self, round: &Round<Match>) {
        self.form.text(Field::Court, club::COURT, TextBox::holding(&round.details().court));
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
        dialog.ask_for_format(&setup.name, view);
        dialog.form.choice(
            Field::Server,
            t::SERVES_FIRST,
            [t::FIRST_SIDE, t::SECOND_SIDE],
            setup.first_server as usize,
        );
        dialog.ask_for_court(view.round());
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
        dialog.ask_for_ending(None, teams.each_ref().map(Team::to_string));
        dialog
    }

    pub fn names(round: &Round<Match>) -> Self {
        let mut dialog = Self::of(Kind::Names);
        dialog.ask_for_names(&round.setup().teams);
        dialog.ask_for_court(round);
        dialog
    }

    pub fn result(view: &View<Umpire>) -> Self {
        let mut dialog = Self::of(Kind::Result);
        dialog.ask_for_names(&Side::BOTH.map(Team::usual));
        dialog.form.text(Field::Games, club::SETS, TextBox::default());
        dialog.ask_for_format(&view.round().setup().name, view);
        dialog.ask_for_ending(None, [t::FIRST_SIDE, t::SECOND_SIDE].map(|side| side.to_string()));
        dialog.ask_for_day(club::DATE, String::new());
        dialog
    }

    pub fn correct(past: &PastMatch, view: &View<Umpire>) -> Self {
        let (game, setup) = (past.round.state(), past.round.setup());
        let mut dialog = Self::of(Kind::Correct);
        dialog.shown_teams.clone_from(&setup.teams);
        let sets = if game.all_sets().is_empty() { String::new() } else { game.to_string() };
        dialog.form.text(Field::Games, club::SETS, TextBox::holding(&sets));
        dialog.ask_for_format(&setup.name, view);
        dialog.ask_for_ending(game.stop, setup.teams.each_ref().map(Team::to_string));
        dialog.ask_for_day(club::DATE, waking_date(past.filing.at).to_string());
        dialog.form.offer_to_replace();
        dialog
    }

    pub fn merge(from: &str) -> Self {
        let mut dialog = Self::of(Kind::Merge);
        dialog.form.name(Field::Player(Side::One), club::WRITTEN_AS, from);
        dialog.form.name(Field::Player(Side::Two), club::IS_REALLY, "");
        dialog.form.go_to(Field::Player(Side::Two));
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
        let since = match filter.since {
            None => String::new(),
            Some(TypedDay::Today) => "today".into(),
            Some(TypedDay::On(date)) => date.to_string(),
        };
        dialog.ask_for_day(club::SINCE, since);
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
        Team::checked([team(Side::One)?, team(Side::Two)?])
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

    fn day(&self) -> Result<Option<TypedDay>, String> {
        self.given(Field::Day).map(|typed| TypedDay::read(&typed)).transpose()
    }

    /// What is typed among the sets, such as `ret`, counts where its own field has been left alone.
    fn written(&self, view: &View<Umpire>) -> Result<Written, String> {
        let formats = &view.configured.formats;
        let mut written = Written::read(&self.form.typed(Field::Games), formats)?;
        let ending = ENDINGS[self.form.chosen(Field::Ending)];
        if written
            .stop
            .zip(ending)
            .is_some_and(|(typed, chosen)| discriminant(&typed) != discriminant(&chosen))
        {
            return Err(tr!(club::TWO_ENDINGS));
        }
        written.stop = ending.or(written.stop);
        written.format = written.format.or(formats.find(self.format()).ok().cloned());
        if self.form.typed(Field::Day) != self.shown_day {
            written.day = self.day()?;
        }
        Ok(written)
    }

    fn moves(&self, game: &Match) -> Result<Vec<Move>, String> {
        let server = Side::BOTH[self.form.chosen(Field::Server)];
        let typed = [self.form.typed(Field::Games), self.form.typed(Field::Points)];
        let mut moves = Vec::new();
        if typed != as_typed(game) || server != game.score.server() {
            moves.push(Move::Join(
                Position::read(&typed[0], &typed[1], server).ok_or_else(|| tr!(t::UNREADABLE_SCORE))?,
            ));
        }
        moves.extend(ENDINGS[self.form.chosen(Field::Ending)].map(Move::from));
        Ok(moves)
    }

    pub fn filled(&self, view: &View<Umpire>) -> Result<Filled, String> {
        let court = court_name(&self.form.typed(Field::Court));
        let players = Side::BOTH.map(|side| self.given(Field::Player(side)));
        Ok(match (self.kind, players) {
            (Kind::NewMatch, _) => Filled::NewMatch(BoardOptions {
                format: self.format().into(),
                players: Some(self.teams()?),
                first_server: Side::BOTH[self.form.chosen(Field::Server)],
                changeover_clock: view.options.changeover_clock,
                court: Some(court).filter(|name| !name.is_empty()),
                ..view.configured.clone()
            }),
            (Kind::SetScore, _) => Filled::Moves(self.moves(view.round().state())?),
            (Kind::Names, _) => {
                let teams = self.teams()?;
                let changed = Side::BOTH
                    .map(|side| Some(teams[side].clone()).filter(|team| *team != self.shown_teams[side]));
                Filled::Names { changed, court }
            }
            (Kind::Result, [Some(_), Some(_)]) => Filled::Result(self.teams()?, self.written(view)?),
            (Kind::Result, _) => return Err(tr!(club::NAME_BOTH)),
            (Kind::Correct, _) => Filled::Correct(self.written(view)?),
            (Kind::Merge, [Some(from), Some(into)]) => Filled::Merge { from, into },
            (Kind::Merge, _) => return Err(tr!(club::MERGE_ADVICE)),
            (Kind::Find, players) => {
                let mut players = players.into_iter().flatten();
                Filled::Find(Filter {
                    since: self.day()?,
                    player: players.next(),
                    against: players.next(),
                    ..Filter::default()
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
            Kind::Result | Kind::Correct if self.form.is_on(Field::Day) => tr!(club::DATE_ADVICE),
            Kind::Result => tr!(club::RESULT_ADVICE),
            Kind::Correct => tr!(club::CORRECT_ADVICE, name = self.shown_teams[Side::One]),
            Kind::Merge => tr!(club::MERGE_ADVICE),
            Kind::Find => tr!(club::FIND_ADVICE),
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, notice: &Notice, view: &View<Umpire>) {
        let title = match self.kind {
            Kind::NewMatch => t::NEW_MATCH_TITLE,
            Kind::SetScore => t::SET_SCORE_TITLE,
            Kind::Names => club::NAMES_TITLE,
            Kind::Result => club::RESULT_TITLE,
            Kind::Correct => club::CORRECT_TITLE,
            Kind::Merge => club::MERGE_TITLE,
            Kind::Find => club::FIND_TITLE,
        };
        let inside = ui::popup(title.get(), Size::new(56, self.form.height() + 5), area, buffer, ui);
        let gap = Constraint::Length(u16::from(inside.height > 12));
        let heights = [gap, Constraint::Fill(1), gap, Constraint::Length(3)];
        let [_, fields, _, foot] = Layout::vertical(heights).areas(inside);
        Themed(&self.form, ui).render(fields, buffer);
        let said = if notice.text.is_empty() { &Notice::new(self.advice(view), Ink::Quiet) } else { notice };
        Themed(said, ui).render(foot, buffer);
    }
}
