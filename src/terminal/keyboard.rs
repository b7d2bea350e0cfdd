//! From crossterm's events to ours.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::app::Event;
use crate::ui::{Input, Key};

pub fn translate(event: event::Event) -> Option<Event> {
    Some(match event {
        event::Event::Key(pressed) => Event::Input(Input::Key(key(pressed)?)),
        event::Event::Paste(pasted) => Event::Input(Input::Paste(pasted)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Event::Click((mouse.column, mouse.row).into()),
            MouseEventKind::ScrollUp => Event::Wheel(-2),
            MouseEventKind::ScrollDown => Event::Wheel(2),
            _ => return None,
        },
        event::Event::Resize(..) | event::Event::FocusGained | event::Event::FocusLost => return None,
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let held = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|modifier| event.modifiers.contains(modifier));
    Some(match (event.code, held) {
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), [true, false]) => Key::Backspace,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), [true, false]) => Key::Enter,
        (KeyCode::Char(c), [true, false]) => Key::Ctrl(c.to_ascii_lowercase()),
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
        assert_eq!(
            key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release)),
            None
        );
    }
}
