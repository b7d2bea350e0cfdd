//! The tables that the board and the court share: the sets so far, and the figures after the match.

use super::score::{Side, Stage};
use super::state::Match;
use super::story::Story;
use super::team::Team;
use crate::engine::Round;
use crate::text;
use crate::ui::{Area, Canvas, Ink, Sheet};

pub const ART: Sheet = Sheet(include_str!("../../../assets/art/tennis.txt"));

/// Blue and orange, which every eye tells apart.
pub const INKS: [Ink; 2] = [Ink::Accent, Ink::Gold];

/// Two rows in the middle of `area`, in a box if there is room for one.
pub fn sets(canvas: &mut Canvas, area: Area, game: &Match, teams: &[Team; 2]) {
    const COLUMN: i32 = 5;
    let mut sets = game.all_sets();
    // After a retirement the points stay as they stood.
    let shows_points = game.score.winner.is_none() && game.score.stage != Stage::MatchTiebreak;
    sets.drain(..sets.len().saturating_sub(((area.w - 22) / COLUMN).max(1) as usize));
    let numbers = COLUMN * (sets.len() as i32 + i32::from(shows_points));
    let names = teams.iter().map(|team| text::width(&team.to_string())).max().unwrap_or(0) + 4;
    let place = area.centered(names + numbers + 4, 4);
    let inside = if place.h == 4 { canvas.panel(place, "", Ink::Quiet) } else { place.inset(2, 0) };

    for side in Side::BOTH {
        let mut line = inside.row(side as i32);
        let mark = match game.winner() {
            Some(winner) if winner == side => "★",
            None if game.score.server() == side => "●",
            _ => " ",
        };
        canvas.left(line.cut_left(line.w - numbers), &format!("{mark} {}", teams[side]), INKS[side].bold());
        for (index, set) in sets.iter().enumerate() {
            let cell = line.cut_left(COLUMN);
            let in_play = game.score.winner.is_none() && index + 1 == sets.len();
            let lost = !in_play && set.winner() != side;
            canvas.right(
                Area { w: 2, ..cell }.shifted(-i32::from(set.games[side] > 99), 0),
                &set.games[side].to_string(),
                if lost { Ink::Quiet.into() } else { Ink::Text.bold() },
            );
            if let Some(points) = set.tiebreak.filter(|_| lost && !set.is_match_tiebreak) {
                let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize - '0' as usize);
                let small = if canvas.look.ascii {
                    format!("({points})")
                } else {
                    points.to_string().chars().filter_map(raised).collect()
                };
                canvas.text(cell.x + 2, cell.y, &small, Ink::Quiet);
            }
        }
        if shows_points {
            canvas.right(line, &format!(" {:>2} ", game.score.points_shown()[side]), INKS[side].filled());
        }
    }
}

/// The last call, each side's figures, and the point that swung the match most.
pub fn figures(canvas: &mut Canvas, area: Area, call: &str, story: &Story, round: &Round<Match>) {
    let gap = i32::from(area.h >= 12);
    let mut area = area.inset(1, 0).centered(76, 9 + 3 * gap);
    let ink = round.outcome().map_or(Ink::Text, |winner| INKS[winner]);
    area.cut_top(gap);
    canvas.centered(area.cut_top(1 + gap), &format!(" {call} "), ink.filled());
    let names = ("", round.setup().teams.each_ref().map(Team::to_string));
    for (label, values) in [names].into_iter().chain(story.rows().map(|row| (row.label.get(), row.values))) {
        let mut line = area.cut_top(1).centered(64, 1);
        let side = (line.w - 18) / 2;
        canvas.right(line.cut_left(side), &values[Side::One], INKS[Side::One].bold());
        canvas.centered(line.cut_left(18), label, Ink::Quiet);
        canvas.left(line, &values[Side::Two], INKS[Side::Two].bold());
    }
    area.cut_top(gap);
    canvas.paragraph(area, &story.turning_point(round).unwrap_or_default(), Ink::Text);
}
