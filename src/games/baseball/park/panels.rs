//! The two panels over the park: the innings so far, and the notepad or the review.

use super::field;
use super::scene::Scene;
use crate::games::baseball::notepad::{Mark, Square};
use crate::games::baseball::number::Call;
use crate::games::baseball::rules::Board;
use crate::games::baseball::wording;
use crate::text;
use crate::text::locale::{Text, baseball as t, tr};
use crate::ui::{Area, Canvas, Ink, Key, Pen, Target, widgets};

const PLACES: [Text; 4] = [t::places::FIRST, t::places::SECOND, t::places::THIRD, t::places::FOURTH];

fn spot_of(square: Square) -> usize {
    square.place.map_or(0, |place| place + 1) * 10 + usize::from(square.digit)
}

pub fn square_of(spot: usize) -> Square {
    Square { place: (spot / 10 % 5).checked_sub(1), digit: (spot % 10) as u8 }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas, mut area: Area) {
    let side = if area.w >= 74 { 36 } else { 26 };
    innings(scene, canvas, area.cut_left(area.w - side));
    if scene.review.is_some() && field::has_been_called(scene, canvas) {
        review(scene, canvas, area);
    } else {
        notepad(scene, canvas, area);
    }
}

/// The row for each inning in view: the latest ones, unless the player has scrolled back.
fn rows(scene: &Scene, mut inside: Area) -> impl Iterator<Item = (usize, Area)> + use<> {
    inside.cut_top(i32::from(scene.round.setup().duel));
    let first = scene.board().pitches.len().saturating_sub(inside.h as usize + scene.scroll.0);
    (first..).zip((0..inside.h).map(move |row| inside.row(row)))
}

fn innings(scene: &Scene, canvas: &mut Canvas, area: Area) {
    let state = scene.round.state();
    let played = state.first.pitches.len();
    let limit = usize::from(scene.round.setup().max_guesses);
    let title = if limit == 0 { tr!(t::INNINGS) } else { tr!(t::INNINGS_OF, played, limit) };
    let mut inside = canvas.panel(area, &title, Ink::Quiet).inset(-1, 0);
    let numbers = inside.cut_left(3);
    let columns = match &state.second {
        None => vec![(&state.first, inside, 0)],
        Some(second) => {
            let mut names = inside.row(0);
            canvas.left(names.cut_left(inside.w / 2), t::YOU.get(), Ink::Accent.bold());
            let hidden = scene.round.aside().players.map(String::from).unwrap_or_default();
            canvas.left(
                names,
                &if names.w > 14 && !hidden.is_empty() {
                    tr!(t::COMPUTER_AFTER, hidden)
                } else {
                    tr!(t::COMPUTER)
                },
                Ink::Rose.bold(),
            );
            vec![(&state.first, inside.cut_left(inside.w / 2), 0), (second, inside, field::COUNTER_MS)]
        }
    };
    let to_come = !scene.round.is_over();
    if rows(scene, numbers).next().is_some_and(|(first, _)| first > 0) {
        let place = Area { w: area.w - 2, ..area.row(0) };
        canvas.right(place, " ↑ PgUp ", Ink::Accent.bold());
        canvas.on_click(place, Target::Key(Key::PageUp));
    }
    for (inning, line) in rows(scene, numbers).take_while(|&(inning, _)| limit == 0 || inning < limit) {
        let pen: Pen = if inning == played && to_come { Ink::Accent.bold() } else { Ink::Quiet.into() };
        canvas.right(Area { w: 2, ..line }, &(inning + 1).to_string(), pen);
        for &(board, column, delay) in &columns {
            pitch(scene, canvas, Area { y: line.y, ..column }, board, inning, delay);
        }
    }
}

fn pitch(scene: &Scene, canvas: &mut Canvas, mut line: Area, board: &Board, inning: usize, delay: u32) {
    let Some(pitch) = board.pitches.get(inning) else { return };
    let thrown = scene.thrown.filter(|_| inning + 1 == board.pitches.len());
    if thrown.is_some_and(|thrown| delay > 0 && canvas.progress(thrown, delay, 1) < 1.0) {
        return;
    }
    let length = board.variant.length() as i32;
    let roomy = line.w >= 32;
    let digits: Vec<_> = pitch.guess.digits().iter().map(u8::to_string).collect();
    let digits = digits.join(if roomy { " " } else { "" });
    let gap = if roomy { 3 } else { 1 };
    canvas.left(
        line.cut_left(text::width(&digits) + gap).shifted(i32::from(roomy), 0),
        &digits,
        Ink::Text.bold(),
    );

    let lit = field::lit(canvas, pitch.call, thrown, delay);
    if line.w >= 2 * length + 4 {
        let gap = i32::from(line.w >= 2 * length + 8);
        let mut x = line.x;
        for (letter, count, ink) in [
            ("B", lit.map_or(0, |call| call.balls), Ink::Good),
            ("S", lit.map_or(0, |call| call.strikes), Ink::Gold),
        ] {
            x = canvas.text(x, line.y, letter, ink) + gap;
            x = widgets::lamps(canvas, x, line.y, count.into(), length as usize, ink) + 1 + gap;
        }
        line.cut_left(x - line.x);
    }
    let words = if pitch.call == Call::default() && line.w >= 7 {
        pitch.call.to_string()
    } else {
        wording::short_call(pitch.call)
    };
    if lit == Some(pitch.call) && line.w >= 4 {
        canvas.left(line, &words, if pitch.is_home_run() { Ink::Good.bold() } else { Ink::Text.into() });
    }
}

fn notepad(scene: &Scene, canvas: &mut Canvas, area: Area) {
    let variant = scene.round.setup().variant;
    let title = scene.notepad_title;
    let mut inside = canvas.panel(area, title.get(), Ink::Quiet).inset(-1, 0);
    let rows = variant.length() as i32 + 1;
    let across = if inside.w >= 34 { 3 } else { 2 };
    canvas.centered(inside.cut_bottom(1), &scene.footnote, Ink::Quiet);

    let down = if inside.h >= 2 * rows - 1 { 2 } else { 1 };
    let grid = inside.centered(4 + across * variant.digits().len() as i32, down * (rows - 1) + 1);
    let marks = &scene.notepad;
    for (row, place) in (0..rows).map(|row| (row, (row as usize).checked_sub(1))) {
        let mut line = grid.row(row * down);
        canvas.left(line.cut_left(4), place.map_or("", |place| PLACES[place].get()), Ink::Quiet);
        for square in variant.digits().map(|digit| Square { place, digit }) {
            let (sign, ink) = match (marks.get(square), place) {
                (Mark::Crossed, _) => ("×".into(), Ink::Bad),
                (Mark::Circled, Some(_)) => ("●".into(), Ink::Good),
                (Mark::Open, Some(_)) => ("·".into(), Ink::Quiet),
                (Mark::Circled, None) => (square.digit.to_string(), Ink::Good),
                (Mark::Open, None) => (square.digit.to_string(), Ink::Text),
            };
            let cell = line.cut_left(across);
            let x = cell.x + across - 2;
            canvas.text(
                x,
                cell.y,
                &sign,
                if place.is_none() && ink == Ink::Good { ink.filled() } else { ink.bold() },
            );
            if let Some(cursor) = scene.cursor {
                canvas.on_click(cell, Target::Spot(spot_of(square)));
                if square == cursor {
                    canvas.text(x - 1, cell.y, "[", Ink::Accent.bold());
                    canvas.text(x + 1, cell.y, "]", Ink::Accent.bold());
                }
            }
        }
    }
}

/// Each line stands level with its inning.
fn review(scene: &Scene, canvas: &mut Canvas, area: Area) {
    let inside = canvas.panel(area, t::REVIEW.get(), Ink::Accent).inset(-1, 0);
    canvas.centered(
        area.row(area.h - 1),
        &format!(" {} ", wording::par(scene.round.setup().variant)),
        Ink::Gold,
    );
    for (reviewed, mut line) in
        rows(scene, inside).filter_map(|(inning, line)| Some((scene.review?.get(inning)?, line)))
    {
        let left = line.cut_left(inside.w * 2 / 5 + 1);
        if !reviewed.pitch.is_home_run() {
            canvas.right(left, &tr!(t::LEFT, count = text::thousands(reviewed.left)), Ink::Text);
        }
        line.cut_left(2);
        match reviewed.instead {
            None => canvas.left(line, t::SAME.get(), Ink::Good),
            Some(coach) => canvas.left(line, &tr!(t::COACH, guess = coach.guess), Ink::Accent),
        };
    }
}
