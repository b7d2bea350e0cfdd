//! Every game's room under a monkey: a full house with awkward names, any key from any seat, and any size.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{CATALOGUE, CONTESTS};
use crate::engine::{Context, Dice};
use crate::paint::{Animation, Backdrops, Clock, Medium};
use crate::room::{Door, HOST, Lobby, MOST_GUESTS, Phase, Room, Terms, lines, screen};
use crate::store::Store;
use crate::text::locale::Language;
use crate::ui::{Input, Key, Theme, Themed, Ui};

const NAMES: [&str; 6] = [
    "",
    "Ann",
    "\u{1b}[2J\u{202e}",
    "김수한무거북이와두루미삼천갑자",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "e\u{301}\u{301}\u{200d}שלום",
];
const LINES: [&str; 10] = ["", "e", "123", "456", "/who", "/hint", "/help", "/lang ko", "/play", "가나다"];

fn draw(room: &Room, seat: u32, context: &Context, dice: &mut Dice) {
    let area = Rect::new(0, 1, dice.random_range(50..200), dice.random_range(14..58));
    let (backdrops, buffer) = (Backdrops::default(), &mut Buffer::empty(area));
    let ui = Ui::new(Theme::Auto, Medium::default(), Clock::new(context.now, Animation::Full), &backdrops);
    screen::draw(room, seat, area, buffer, &ui);
    let door = Door {
        command: "ssh -p 2222 YOURNAME@192.0.2.7".into(),
        code: "7KQ4-M2XP".into(),
        fingerprint: "x".repeat(50),
        is_open: true,
    };
    Themed(&Lobby { room, own: HOST, door: Some(&door), cursor: Some(seat) }, &ui).render(area, buffer);
}

#[test]
fn no_seat_can_bring_a_room_down_and_it_never_holds_too_many() {
    let keys: Vec<_> = "aeiost123456 w가"
        .chars()
        .map(Key::Char)
        .chain([Key::Enter, Key::Enter, Key::Tab, Key::Left, Key::Up, Key::Esc])
        .collect();
    for (contest, comers) in CONTESTS.iter().flat_map(|contest| [(contest, 1), (contest, 40)]) {
        let (dice, context) =
            (&mut Dice::seed_from_u64(comers), &mut Context::new(Store::default(), Some(1)));
        let options = (CATALOGUE.iter().find(|game| game.id == contest.game).unwrap().options)();
        let mut room =
            Room::new(contest, (contest.open)(options.as_ref(), Terms { words: Some(2) }).unwrap(), true);
        for _ in 0..comers {
            room.admit(NAMES.choose(dice).unwrap(), true, Language::En);
        }
        assert_eq!(room.guests().len(), MOST_GUESTS.min(comers as usize));
        let mut has_had_results = false;
        for _ in 0..1500 {
            let seat = room.seats.choose(dice).unwrap().id;
            context.now += Duration::from_millis(dice.random_range(0..300));
            match dice.random_range(0..200) {
                0 => room.end(context.now),
                1..=3 => drop(room.begin(context.moment())),
                4 if seat != HOST => room.step_out(seat),
                5 if comers > 1 => room.remove(seat),
                6..=9 => room.come_back(seat, true),
                10..=19 => draw(&room, seat, context, dice),
                20..=49 => drop(lines::read(&mut room, seat, LINES.choose(dice).unwrap(), context.moment())),
                _ => {
                    screen::input(&mut room, seat, &Input::Key(*keys.choose(dice).unwrap()), context.moment())
                }
            }
            room.settle(context);
            has_had_results |= matches!(room.phase, Phase::Results { .. });
        }
        assert!(has_had_results, "{}", contest.game);
    }
}
