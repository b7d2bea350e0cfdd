//! From crossterm's events to ours.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::app::Event;
use crate::text::layouts::latin_key;
use crate::ui::{Input, Key};

#[derive(Default)]
pub struct Keyboard {
    /// The characters whose keys are down, in small letters. Only Windows reports a key going up.
    held: Vec<char>,
}

impl Keyboard {
    /// Windows sends a character that was typed by its Alt code as a release with no press before it.
    fn is_typed(&mut self, event: KeyEvent) -> bool {
        let is_release = event.kind == KeyEventKind::Release;
        let KeyCode::Char(typed) = event.code else { return !is_release };
        let small = typed.to_lowercase().next().unwrap_or(typed);
        match self.held.iter().position(|&held| held == small) {
            Some(place) if is_release => _ = self.held.remove(place),
            Some(_) => {}
            None if !is_release => self.held.push(small),
            // An ASCII key may have gone down in another program, as when it closed the editor.
            None if self.held.is_empty() => return !typed.is_ascii(),
            // With Shift let go first, a key goes up as another character than it went down.
            None => _ = self.held.remove(0),
        }
        !is_release
    }

    pub fn translate(&mut self, event: event::Event) -> Option<Event> {
        Some(match event {
            event::Event::Key(pressed) if self.is_typed(pressed) => Event::Input(Input::Key(key(pressed)?)),
            event::Event::Paste(pasted) => Event::Input(Input::Paste(pasted)),
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Event::Click((mouse.column, mouse.row).into()),
                MouseEventKind::ScrollUp => Event::Wheel(-2),
                MouseEventKind::ScrollDown => Event::Wheel(2),
                _ => return None,
            },
            event::Event::Key(_)
            | event::Event::Resize(..)
            | event::Event::FocusGained
            | event::Event::FocusLost => return None,
        })
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|modifier| event.modifiers.contains(modifier));
    // Windows gives Ctrl with the letter of the layout that is on.
    let code = match (event.code, held) {
        (KeyCode::Char(c), [true, false]) => KeyCode::Char(latin_key(c)),
        (code, _) => code,
    };
    Some(match (code, held) {
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), [true, false]) => Key::Backspace,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), [true, false]) => Key::Enter,
        (KeyCode::Char(c), [true, false]) => Key::Ctrl(c),
        (KeyCode::Char(_), [false, true]) => return None,
        // Both at once is AltGr, which types letters.
        (KeyCode::Char(c), _) => Key::Char(c),
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Delete, _) => Key::Delete,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        (KeyCode::F(1), _) => Key::F1,
        (KeyCode::F(2), _) => Key::F2,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_keys_as_terminals_send_them() {
        let typed = |c, modifiers| key(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(typed('ł', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('ł')));
        assert_eq!(typed('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(typed('n', KeyModifiers::CONTROL), Some(Key::Ctrl('n')));
        assert_eq!(typed('т', KeyModifiers::CONTROL), Some(Key::Ctrl('n')));
        assert_eq!(typed('р', KeyModifiers::CONTROL), Some(Key::Backspace));
    }

    #[test]
    fn on_windows_an_alt_code_is_typed_and_no_other_release_is() {
        // Each character goes down after a `+`, and up after a `-`.
        let typed = |script: &str| -> String {
            let mut keyboard = Keyboard::default();
            let events = script.split(' ').map(|step| {
                let kind = if step.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
                KeyEvent::new_with_kind(KeyCode::Char(step.chars().last().unwrap()), KeyModifiers::NONE, kind)
            });
            events
                .filter(|&event| keyboard.is_typed(event))
                .filter_map(|event| event.code.as_char())
                .collect()
        };
        assert_eq!(typed("+a -a -ñ +o -o"), "año");
        assert_eq!(typed("+д +а -д -а"), "да");
        assert_eq!(typed("+É +É -é +2 -é -ü"), "ÉÉ2ü");
        assert_eq!(typed("-q"), "");
    }
}
