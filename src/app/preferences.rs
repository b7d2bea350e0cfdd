//! The options that belong to no game: the `[ui]` table.

use crate::engine::{Options, Setting, Settings};
use crate::paint::Animation;
use crate::text::locale::Language;
use crate::ui::Theme;

#[derive(Clone)]
pub struct Preferences {
    pub language: Language,
    pub theme: Theme,
    pub animation: Animation,
    pub ascii: bool,
    pub mouse: bool,
    pub sound: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::of_system(),
            theme: Theme::Auto,
            animation: Animation::Full,
            ascii: false,
            mouse: true,
            sound: false,
        }
    }
}

impl Options for Preferences {
    fn id(&self) -> &'static str {
        "ui"
    }

    fn declare(&mut self) -> Settings<'_> {
        let mut all = Settings::default();
        all.add(
            Setting::variant("language", &mut self.language)
                .read_by(|field| Ok(field.choice_or_auto()?.unwrap_or_else(Language::of_system)))
                .config("language")
                .remembered(),
        );
        all.add(Setting::variant("theme", &mut self.theme).config("theme").remembered());
        all.add(Setting::variant("animation", &mut self.animation).config("animation"));
        all.add(Setting::switch("ascii", &mut self.ascii).config("ascii"));
        all.add(Setting::switch("mouse", &mut self.mouse).config("mouse"));
        all.add(Setting::switch("sound", &mut self.sound).config("sound").remembered());
        all
    }
}
