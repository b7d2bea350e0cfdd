//! `arcade cards`: what Learn knows of each word in a list.

use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::json;

use super::card;
use crate::engine::{CardKey, CardState, Failure, Saved, options};
use crate::games::hangman::lists::choice::ListChoice;
use crate::games::hangman::lists::tool::list_args;
use crate::text::locale::{cli, learn as t};
use crate::text::stdio::print;

const JSON: &str = "json";

pub fn declare(command: Command) -> Command {
    let json = Arg::new(JSON).long(JSON).action(ArgAction::SetTrue).help(cli::JSON.get());
    command.about(cli::CARDS.get()).args(list_args()).arg(json)
}

/// With no list named, it is the one that Learn would play.
pub fn run(flags: &ArgMatches, configured: &ListChoice, saved: Saved) -> Result<(), Failure> {
    let choice = options::with_choices(configured, flags, saved);
    let list = choice.load()?;
    let cards = choice.cards_loader(saved)(&list);
    let mut lines = Vec::new();
    for word in &list.words {
        let (state, shown, due) = match cards.look_up(&CardKey::new(&word.text, cards.is_flipped), saved) {
            CardState::New => ("new", t::piles::NEW, None),
            CardState::Met(card) if card::is_known(&card) => ("known", t::piles::KNOWN, Some(card.due)),
            CardState::Met(card) => ("learning", t::piles::LEARNING, Some(card.due)),
            CardState::Unreadable => continue,
        };
        let due = due.map(|day| day.date().to_string());
        lines.push(if flags.get_flag(JSON) {
            json!({"word": word.text, "clue": word.clue, "state": state, "due": due}).to_string()
        } else {
            format!("{}\t{}\t{shown}\t{}", word.text, word.clue, due.unwrap_or_default())
        });
    }
    Ok(print(lines)?)
}
