//! The page on which a friend is set a word or a number, and on which their code can be typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::arcade::{Arcade, GameId};
use super::flow::Flow;
use super::launch::Launch;
use crate::engine::{Challenge, PageInfo};
use crate::paint::{Bounds, Pen, Picture, Rgb};
use crate::text::locale::{challenge as t, games};
use crate::ui;
use crate::ui::scenery::Landscape;
use crate::ui::{BoxAction, Form, Heading, Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Game,
    Secret,
    Clue,
    Code,
}

pub struct ChallengePage {
    form: Form<Field>,
    made: Option<Challenge>,
    notice: Notice,
}

impl ChallengePage {
    pub fn new() -> Self {
        let games = GameId::with_puzzles().into_iter().map(|game| game.info().title);
        let mut form = Form::new();
        form.choice(Field::Game, t::GAME, games, 0);
        form.text(Field::Secret, t::SECRET, TextBox::default());
        form.text(Field::Clue, t::CLUE, TextBox::default());
        form.text(Field::Code, t::CODE, TextBox::default());
        form.go_to(Field::Secret);
        Self { form, made: None, notice: Notice::default() }
    }

    fn keys() -> Keys<()> {
        let mut keys = Keys::new();
        keys.bind(Key::Enter, t::ANOTHER, ());
        keys
    }

    fn submit(&mut self, arcade: &Arcade) -> Result<Flow, String> {
        let secret = self.form.typed(Field::Secret);
        if self.form.is_on(Field::Code) {
            return Ok(Flow::Play(Box::new(Launch::of_code(&self.form.typed(Field::Code), arcade)?)));
        } else if Challenge::looks_like_code(&secret) {
            return Ok(Flow::Play(Box::new(Launch::of_code(&secret, arcade)?)));
        }
        let (games, clue) = (GameId::with_puzzles(), self.form.typed(Field::Clue));
        // `1984` with a clue is a word.
        let is_number = !secret.is_empty() && secret.chars().all(char::is_numeric) && clue.is_empty();
        let for_numbers = games.iter().find(|game| {
            is_number && game.info().puzzles.as_ref().is_some_and(|puzzles| puzzles.hides_numbers)
        });
        let game = for_numbers.unwrap_or(&games[self.form.chosen(Field::Game)]);
        let challenge = Challenge::new(game.info().id, &secret, &clue);
        Launch::challenge(challenge.clone(), arcade)?;
        self.made = Some(challenge);
        Ok(Flow::Stay)
    }

    pub fn info(&self) -> PageInfo {
        let hints = match self.made {
            Some(_) => Self::keys().hints(),
            None => self.form.hints(if self.form.is_on(Field::Code) { t::PLAY } else { t::MAKE }),
        };
        PageInfo {
            heading: Heading::titled(games::CHALLENGE),
            help: t::HELP.to_string(),
            hints,
            is_typing: self.made.is_none(),
            shareable: self.made.iter().map(Challenge::invitation).collect(),
            ..PageInfo::default()
        }
    }

    pub fn input(&mut self, input: &Input, arcade: &Arcade) -> Flow {
        if self.made.is_some() {
            if Self::keys().action(input).is_some() {
                *self = Self::new();
            }
            return Flow::Stay;
        }
        match self.form.input(input) {
            Some(BoxAction::Cancel) => Flow::Back,
            Some(BoxAction::Submit) => self.submit(arcade).unwrap_or_else(|reason| {
                self.notice = Notice::refusal(reason);
                Flow::Stay
            }),
            None => Flow::Stay,
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        ui.backdrop("challenge", area, buffer, |pen| {
            Landscape::usual(ui.palette).paint(pen, area.into(), 0.7)
        });
        if let Some(challenge) = &self.made {
            let inside = ui::popup(t::MADE_TITLE.get(), Size::new(66, 14), area, buffer, ui);
            let heights = [Constraint::Fill(1), Constraint::Length(4), Constraint::Length(3)];
            let [picture, code, advice] = Layout::vertical(heights).areas(inside);
            envelope(picture, buffer);
            Prose(&challenge.invitation(), ui.bold(Ink::Gold)).render(code, buffer);
            return Prose(t::SEND_IT.get(), ui.style(Ink::Text)).render(advice, buffer);
        }
        let inside = ui::popup(t::TITLE.get(), Size::new(60, 13), area, buffer, ui);
        let heights = [Constraint::Length(3), Constraint::Fill(1), Constraint::Length(2)];
        let [advice, fields, answer] = Layout::vertical(heights).areas(inside);
        Prose(t::BLURB.get(), ui.style(Ink::Text)).render(advice, buffer);
        Themed(&self.form, ui).render(fields, buffer);
        Themed(&self.notice, ui).render(answer, buffer);
    }
}

/// A sealed letter, for the menu.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("envelope", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
    envelope(ui::middle(area, area.width, area.height * 3 / 4), buffer);
}

fn envelope(area: Rect, buffer: &mut Buffer) {
    let bounds = Bounds::from(area);
    let picture = Picture::new(|pen: Pen| {
        let pen = pen.at(bounds.middle()).scaled((bounds.height / 110.0).min(bounds.width / 170.0));
        pen.block(Bounds::new(-80.0, -50.0, 160.0, 100.0), Rgb(255, 244, 214));
        pen.line(&[(-76.0, -46.0), (0.0, 10.0), (76.0, -46.0)], 5.0, Rgb(110, 90, 70));
        pen.disc((0.0, 10.0), 17.0, Rgb(120, 24, 50));
    });
    picture.render(area, buffer);
}
