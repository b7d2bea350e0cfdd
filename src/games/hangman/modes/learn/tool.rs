//! `arcade cards`: what Learn knows of each word in a list.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use super::card::{self, Pile};
use super::course::Course;
use crate::engine::{Card, CardKey, Failure, OutputFlags, SavedEditor, options};
use crate::games::hangman::lists::choice::ListChoice;
use crate::games::hangman::lists::origin::Origin;
use crate::games::hangman::lists::tool::list_args;
use crate::text;
use crate::text::locale::{cli, learn as t, tr};
use crate::text::stdio::print;

const RESET: &str = "reset";

pub fn declare(command: Command) -> Command {
    let reset = Arg::new(RESET).long(RESET).action(ArgAction::SetTrue).conflicts_with_all(["json", "output"]);
    OutputFlags::augment_args(command.args(list_args()))
        .about(cli::CARDS.get())
        .arg(reset.help(t::RESET_FLAG.get()))
}

/// With no list named, it is the one that Learn would play.
pub fn run(flags: &ArgMatches, configured: &ListChoice, editor: SavedEditor) -> Result<(), Failure> {
    let choice = options::with_choices(configured, flags, editor.saved);
    let list = choice.load()?;
    let cards = choice.cards_loader(editor.saved)(&list);
    let course = Course::new(&cards, 0, editor.saved);
    if flags.get_flag(RESET) {
        return reset(&course, &choice.library.title(&choice.name), editor);
    }
    let output = OutputFlags::from_arg_matches(flags).map_err(|error| Failure::Usage(error.to_string()))?;
    if let Origin::File(path) = choice.library.origin(&choice.name) {
        output.spare(&path)?;
    }
    let mut lines = Vec::new();
    for word in &list.words {
        let key = CardKey::new(&word.text, &word.clue, cards.is_flipped);
        let Some(card) = cards.place_of(&key).and_then(|place| course.card(place)) else { continue };
        let (state, shown) = match Pile::of(&card) {
            Pile::New => ("new", t::NEW),
            Pile::Learning => ("learning", t::piles::LEARNING),
            Pile::Known => ("known", t::piles::KNOWN),
            Pile::Suspended => ("suspended", t::piles::SUSPENDED),
        };
        let due = card.memory.map(|memory| card::due_day(&memory, course.today).date().to_string());
        lines.push(if output.json {
            json!({"word": word.text, "clue": word.clue, "state": state, "due": due}).to_string()
        } else {
            format!("{}\t{}\t{shown}\t{}", word.text, word.clue, due.unwrap_or_default())
        });
    }
    output.print(lines)
}

fn reset(course: &Course, list: &str, editor: SavedEditor) -> Result<(), Failure> {
    let has_progress = |&place: &usize| course.card(place).is_none_or(|card| Pile::of(&card) != Pile::New);
    let places = (0..course.deck.saved.len()).filter(has_progress);
    let changes: Vec<_> =
        places.map(|place| course.deck.change(course.deck.key(place), Card::default())).collect();
    let count = changes.len();
    if count == 0 {
        return Ok(print([tr!(t::NOTHING_TO_RESET, list)])?);
    }
    let copy = editor.reset_cards(changes)?;
    Ok(print([tr!(t::WAS_RESET, count, list, path = text::path(&copy))])?)
}
