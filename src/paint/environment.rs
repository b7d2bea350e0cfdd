//! What the environment says that the terminal can show.

use super::medium::{Colours, Medium};

/// `variable` gives the value of one that is set and not empty.
pub fn medium_from(variable: impl Fn(&str) -> Option<String>) -> Medium {
    let term = variable("TERM").unwrap_or_default();
    let colorterm = variable("COLORTERM");
    let has_24_bits = matches!(colorterm.as_deref(), Some("truecolor" | "24bit"))
        || ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"].iter().any(|sign| term.contains(sign))
        // Windows Terminal.
        || variable("WT_SESSION").is_some()
        // Windows sets no TERM, and its console has had them since Windows 10.
        || (cfg!(windows) && term.is_empty());
    // GNU screen passes on the variables of the terminal that it was started in, and garbles those colours.
    let is_in_screen =
        variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
    let colours = if variable("NO_COLOR").is_some() || (term.starts_with("vt") && !term.starts_with("vte")) {
        Colours::None
    } else if has_24_bits && !is_in_screen {
        Colours::True
    } else if colorterm.is_some() || term.is_empty() || term.contains("256") {
        Colours::Indexed
    } else {
        Colours::Sixteen
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
    // VTE's terminals can too, and are asked not to.
    let reorders_text = variable("KONSOLE_VERSION").or_else(|| variable("MLTERM")).is_some()
        || variable("TERM_PROGRAM").is_some_and(|program| program == "Apple_Terminal");
    Medium { colours, ascii: locale.is_some_and(|locale| !is_utf8(&locale)), reorders_text }
}

/// A locale that names no encoding, such as `en_IN`, has UTF-8.
fn is_utf8(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => locale != "C" && locale != "POSIX",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(settings: &str) -> Medium {
        medium_from(|name| {
            settings.split(' ').find_map(|one| Some(one.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        })
    }

    #[test]
    fn knows_the_colours_of_real_terminals() {
        for (settings, colours) in [
            ("TERM=vte-256color", Colours::Indexed),
            ("TERM=vt100", Colours::None),
            ("TERM=linux", Colours::Sixteen),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Colours::Indexed),
            ("TERM=xterm-256color WT_SESSION=1", Colours::True),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Colours::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=41.pts-0", Colours::Indexed),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=default,1,0", Colours::True),
            ("TERM=xterm-kitty NO_COLOR=1", Colours::None),
        ] {
            assert!(with(settings).colours == colours, "{settings}");
        }
    }

    #[test]
    fn only_a_locale_that_is_not_utf8_gets_ascii() {
        for settings in ["", "LANG=en_IN", "LANG=C.UTF-8", "LC_CTYPE=UTF-8", "LANG=sr_RS.utf8@latin"] {
            assert!(!with(settings).ascii, "{settings}");
        }
        for settings in ["LANG=C", "LANG=ko_KR.EUC-KR", "LC_ALL=POSIX LANG=en_US.UTF-8"] {
            assert!(with(settings).ascii, "{settings}");
        }
    }
}
