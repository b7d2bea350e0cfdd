//! A run's screen: the stage, with the score and the charms above it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::series::Run;
use crate::engine::{Command, Response, Screen, View};
use crate::games::hangman::game::{Event, Hangman};
use crate::games::hangman::guesser::Guesser;
use crate::games::hangman::rules::{Board, Outcome};
use crate::games::hangman::series::Choice;
use crate::games::hangman::stage::Scene;
use crate::games::hangman::wording;
use crate::paint::motion::{between, ease_out};
use crate::text::locale::{Text, hangman, run as t, scores, tr};
use crate::text::{self, thousands};
use crate::ui::{
    self, Fill, Heading, Headline, Hint, Ink, Input, Key, Keys, Notice, Panel, Prose, Target, Themed, Ui,
};

/// How long a solved word stays before the next follows by itself.
const PAUSE: Duration = Duration::from_millis(2600);

pub struct RunScreen {
    guesser: Guesser,
    solved_at: Option<Duration>,
    /// Among the charms on offer.
    cursor: usize,
}

#[derive(Clone, Copy)]
enum Press {
    Take(usize),
    Move(isize),
    Pass,
    Refuse,
}

/// The run, while the player has a charm to choose.
fn choosing<'a>(view: &View<'a, Hangman>) -> Option<&'a Run> {
    view.series.run().filter(|run| !run.offer.is_empty() && !view.round.is_over())
}

impl RunScreen {
    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        keys.group(
            ['1', '2', '3'].into_iter().zip(0..).map(|(digit, place)| (Key::Char(digit), Press::Take(place))),
            t::TAKE,
        );
        keys.group([(Key::Left, Press::Move(-1)), (Key::Right, Press::Move(1))], t::LOOK)
            .or([Key::Up, Key::Down]);
        keys.bind(Key::Enter, t::TAKE_THIS, Press::Take(self.cursor));
        keys.bind(Key::Char('0'), t::PASS, Press::Pass);
        keys.bind(Key::Ctrl('n'), t::CHOOSE_FIRST, Press::Refuse).help_only();
        keys
    }

    fn score_bar(&self, run: &Run, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        Fill(ui.palette.panel).render(area, buffer);
        let gained = run.reward.map_or(0, |reward| reward.points()) as f32;
        let rolled = ease_out(ui.clock.progress(self.solved_at, 300, 800));
        let shown = run.score.saturating_sub(between(gained, 0.0, rolled) as u32);
        let score = thousands(shown as usize);
        let score = if area.height > 1 { score } else { tr!(scores::SCORE_LINE, score) };
        let times = format!("×{}", run.times());
        let widths =
            if area.height > 1 { [48, 18] } else { [text::width(&score) + 2, text::width(&times) + 1] };
        let [first, second, rest] = Layout::horizontal([
            Constraint::Length(widths[0]),
            Constraint::Length(widths[1]),
            Constraint::Fill(1),
        ])
        .areas(area);
        Headline::new(&score, ui.palette.gold).render(first, buffer);
        Headline::new(&times, if run.times() > 1 { ui.palette.good } else { ui.palette.quiet })
            .render(second, buffer);
        if area.height > 1 {
            for (charm, row) in run.charms.iter().zip(ui::middle(rest, rest.width, 3).rows()) {
                let name = Span::styled(format!(" {} ", charm.name()), ui.filled(Ink::Accent));
                Line::from(vec![name, Span::styled(format!(" {}", charm.power()), ui.style(Ink::Text))])
                    .render(row, buffer);
            }
        } else {
            let names = run
                .charms
                .iter()
                .map(|charm| Span::styled(format!(" {} ", charm.name()), ui.filled(Ink::Accent)));
            names.flat_map(|name| [name, " ".into()]).collect::<Line>().right_aligned().render(rest, buffer);
        }
    }

    fn offer(&self, run: &Run, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let size = Size::new((area.width * 3 / 4).max(72), (area.height * 2 / 5).max(12));
        let inside = ui::popup(t::CHOOSE_TITLE.get(), size, area, buffer, ui);
        let [cards, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
        let places: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(cards);
        let longest = run
            .offer
            .iter()
            .map(|charm| charm.name().get().to_uppercase())
            .max_by_key(|name| text::width(name));
        let room = Size::new(places[0].width.saturating_sub(4), places[0].height / 2 - 1);
        let lettering =
            crate::paint::Lettering::fitting(&longest.unwrap_or_default(), room).filter(|_| area.width > 100);
        for (index, (charm, place)) in run.offer.iter().zip(places).enumerate() {
            let ink = if index == self.cursor { Ink::Gold } else { Ink::Quiet };
            Panel { title: &(index + 1).to_string(), ink, ui }.render(place, buffer);
            ui.on_click(place, Target::Item(index));
            let heights = [Constraint::Fill(1), Constraint::Length(6)];
            let [name, power] =
                Layout::vertical(heights).areas(place.inner(Margin::new(1 + u16::from(place.width > 18), 1)));
            Headline::new(&charm.name().get().to_uppercase(), ui.palette.accent)
                .sized(lettering)
                .render(name, buffer);
            Prose(charm.power().get(), ui.style(Ink::Text)).render(power, buffer);
        }
        let words = match run.oldest_charm() {
            Some(oldest) => tr!(t::PUSHES_OUT, name = oldest.name()),
            None => tr!(t::YOU_HOLD),
        };
        Prose(&words, ui.style(Ink::Quiet)).render(foot, buffer);
    }
}

impl Screen<Hangman> for RunScreen {
    fn new(view: &View<Hangman>) -> Self {
        Self { guesser: Guesser::new(view.round), solved_at: None, cursor: 0 }
    }

    fn question(_: &View<Hangman>) -> Option<Text> {
        Some(scores::ASK_GIVE_UP)
    }

    fn preamble(view: &View<Hangman>) -> Option<Notice> {
        wording::preamble(view)
    }

    fn heading(&self, view: &View<Hangman>) -> Heading {
        let best = view
            .kept
            .high_scores("hangman")
            .best
            .first()
            .map(|best| tr!(scores::BEST, score = text::thousands(best.points as usize)));
        let status = best.filter(|_| view.options.runs_whole_language()).unwrap_or_else(|| " ".into());
        Heading { title: hangman::TITLE.to_string(), detail: wording::whereabouts(view), status }
    }

    fn help(&self, view: &View<Hangman>) -> String {
        let mut help = wording::help(view.options.mode);
        for charm in view.series.run().into_iter().flat_map(|run| &run.charms) {
            help.insert_str(0, &format!("{}: {}\n", charm.name(), charm.power()));
        }
        help
    }

    fn hints(&self, view: &View<Hangman>) -> Vec<Hint> {
        if choosing(view).is_some() { self.keys().hints() } else { self.guesser.hints(view.round) }
    }

    fn swallows(&mut self, input: &Input, view: &View<Hangman>) -> bool {
        self.guesser.swallows(input, view.now)
    }

    fn is_typing(&self) -> bool {
        self.guesser.is_typing()
    }

    fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        if *input == Input::Frame
            && self.solved_at.is_some_and(|at| view.now >= at + PAUSE)
            && view.series.run().is_some_and(Run::is_under_way)
        {
            return Response::Send(Command::Next);
        }
        let Some(run) = choosing(view) else { return self.guesser.input(input, view) };
        let clicked =
            if let Input::Click(Target::Item(place)) = *input { Some(Press::Take(place)) } else { None };
        match clicked.or(self.keys().action(input)) {
            Some(Press::Take(place)) if place < run.offer.len() => {
                return Response::Send(Command::Choose(Choice::Charm(Some(run.offer[place]))));
            }
            Some(Press::Pass) => return Response::Send(Command::Choose(Choice::Charm(None))),
            Some(Press::Move(by)) => self.cursor = ui::step(self.cursor, by, run.offer.len()),
            Some(Press::Take(_) | Press::Refuse) | None => {}
        }
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        let notice = self.guesser.show(events, view);
        let run = view.series.run()?;
        if view.round.outcome() != Some(Outcome::Solved) {
            return notice;
        }
        self.solved_at = Some(view.now);
        if !run.is_under_way() {
            return notice;
        }
        self.guesser.film.take_back(run.misses..view.round.state().misses, view.now);
        let slips = Notice::new(wording::slips(view).unwrap_or_default(), Ink::Text);
        Some(slips.followed_by(&Notice::new(run.reward?, Ink::Good)))
    }

    fn prompt(&self, view: &View<Hangman>) -> Notice {
        let is_first = view.series.run().is_some_and(|run| run.solved.is_empty());
        match wording::ending(view) {
            Some(ending) => ending,
            None if choosing(view).is_some() => Notice::default(),
            None if is_first => Notice::new(t::OPENING, Ink::Text),
            None => Notice::new(wording::opening(view), Ink::Quiet),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        let Some(run) = view.series.run() else { return };
        let bar_rows = if area.height >= 38 && area.width >= 130 { 5 } else { 1 };
        let [bar, stage] = Layout::vertical([Constraint::Length(bar_rows), Constraint::Fill(1)]).areas(area);
        let board = Board::of(view.round);
        let worth = tr!(t::WORTH, points = thousands(run.worth(&board).points() as usize));
        let relieved = board.relieved(run.misses);
        let mut scene: Scene = self.guesser.scene(view, &board, notice);
        if scene.caption.is_empty() && !view.round.is_over() && choosing(view).is_none() {
            scene.caption = &worth;
        }
        if let Some(at) = self.solved_at.filter(|_| run.is_under_way()) {
            scene.shown_on_figure = &relieved;
            ui.clock.wake_at(at + PAUSE);
        }
        Themed(&scene, ui).render(stage, buffer);
        self.score_bar(run, bar, buffer, ui);
        if choosing(view).is_some() {
            self.offer(run, stage, buffer, ui);
        }
    }
}
