//! A run's screen: the stage, with the score and the charms above it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::mode::{self, Run, Take};
use super::progress::Progress;
use crate::engine::{Command, PageInfo, Response, Screen, View};
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::empty_stage::EmptyStage;
use crate::games::hangman::view::guesser::{Guesser, Shown};
use crate::games::hangman::view::wording;
use crate::paint::motion::{between, ease_out};
use crate::text::locale::{hangman, run as t, scores, tr};
use crate::text::thousands;
use crate::ui::{Fill, Heading, Headline, Ink, Input, Key, Keys, Notice, Panel, Prose, Target, Themed, Ui};
use crate::{text, ui};

/// How long a solved word stays before the next follows by itself.
const PAUSE: Duration = Duration::from_millis(2600);

pub struct RunScreen {
    /// `None` while a charm is being chosen.
    guesser: Option<Guesser>,
    solved_at: Option<Duration>,
    /// Among the charms on offer.
    cursor: usize,
}

#[derive(Clone, Copy)]
enum Press {
    Take(usize),
    Move(isize),
    Pass,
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
        keys
    }

    fn score_bar(&self, run: &Progress, area: Rect, buffer: &mut Buffer, ui: &Ui) {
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

    fn offer(&self, run: &Progress, area: Rect, buffer: &mut Buffer, ui: &Ui) {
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

impl Screen<Run> for RunScreen {
    fn new(view: &View<Run>) -> Self {
        Self { guesser: view.stage.round().map(Guesser::new), solved_at: None, cursor: 0 }
    }

    fn preamble(view: &View<Run>) -> Option<Notice> {
        Some(Notice::new(view.mode.deck.warning()?, Ink::Quiet))
    }

    fn info(&self, view: &View<Run>) -> PageInfo {
        let status = match view.saved.high_scores("hangman").best.first() {
            Some(best) if view.mode.is_on_whole_language => {
                tr!(scores::BEST, score = thousands(best.points as usize))
            }
            // A run has no use for the streak, which an empty status would give way to.
            _ => " ".into(),
        };
        let heading = Heading { status, ..Heading::new(hangman::TITLE, mode::whereabouts(view)) };
        let mut help = mode::help();
        for charm in &view.series.charms {
            help.insert_str(0, &format!("{}: {}\n", charm.name(), charm.power()));
        }
        match self.guesser.as_ref().zip(view.stage.round()) {
            Some((guesser, round)) => guesser.info(round, heading, help),
            None => PageInfo { heading, help, hints: self.keys().hints(), ..PageInfo::default() },
        }
    }

    fn input(&mut self, input: &Input, view: &View<Run>) -> Response<Run> {
        let run = view.series;
        if *input == Input::Frame
            && self.solved_at.is_some_and(|at| view.now >= at + PAUSE)
            && run.is_under_way()
        {
            return Response::Send(Command::Next);
        } else if let Some((guesser, round)) = self.guesser.as_mut().zip(view.stage.round()) {
            return guesser.input(input, round);
        }
        let clicked =
            if let Input::Click(Target::Item(place)) = *input { Some(Press::Take(place)) } else { None };
        match clicked.or(self.keys().action(input)) {
            Some(Press::Take(place)) if place < run.offer.len() => {
                return Response::choose(Take(Some(run.offer[place])));
            }
            Some(Press::Pass) => return Response::choose(Take(None)),
            Some(Press::Move(by)) => self.cursor = ui::step(self.cursor, by, run.offer.len()),
            Some(Press::Take(_)) | None => {}
        }
        Response::Nothing
    }

    fn show(&mut self, played: &[Played], view: &View<Run>) -> Option<Notice> {
        let (guesser, round) = self.guesser.as_mut().zip(view.stage.round())?;
        let notice = guesser.show(played, round, view.options.look, view.now);
        if round.outcome() != Some(Outcome::Solved) {
            return notice;
        }
        self.solved_at = Some(view.now);
        if !view.series.is_under_way() {
            return notice;
        }
        guesser.timeline.take_back(view.series.misses..round.state().misses, view.now);
        let slips = Notice::new(wording::slips(round).unwrap_or_default(), Ink::Text);
        Some(slips.followed_by(&Notice::new(view.series.reward?, Ink::Good)))
    }

    fn prompt(&self, view: &View<Run>) -> Notice {
        match self.guesser.as_ref().zip(view.stage.round()) {
            Some((_, round)) if view.series.solved.is_empty() && !round.is_over() => {
                Notice::new(t::OPENING, Ink::Text)
            }
            Some((guesser, round)) => guesser.prompt(round),
            None => Notice::default(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Run>, notice: &Notice) {
        let (run, look) = (view.series, view.options.look);
        let bar_rows = if area.height >= 38 && area.width >= 130 { 5 } else { 1 };
        let [bar, stage] = Layout::vertical([Constraint::Length(bar_rows), Constraint::Fill(1)]).areas(area);
        let Some((guesser, round)) = self.guesser.as_ref().zip(view.stage.round()) else {
            Themed(&EmptyStage { look, setup: run.setup() }, ui).render(stage, buffer);
            self.score_bar(run, bar, buffer, ui);
            return self.offer(run, stage, buffer, ui);
        };
        let shown = Shown::of(round);
        let worth = tr!(t::WORTH, points = thousands(run.worth(&shown.board).points() as usize));
        let relieved = shown.board.relieved(run.misses);
        let mut scene = guesser.scene(&shown, look, notice);
        if scene.caption.is_empty() && !round.is_over() {
            scene.caption = &worth;
        }
        if let Some(at) = self.solved_at.filter(|_| run.is_under_way()) {
            scene.shown_on_figure = &relieved;
            ui.clock.wake_at(at + PAUSE);
        }
        Themed(&scene, ui).render(stage, buffer);
        self.score_bar(run, bar, buffer, ui);
    }
}
