//! Says words with the system's own program, on a thread of its own. The words go in on standard input.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::text::script::{self, Script, is_kana};

/// How often a voice that is speaking is asked whether it has ended.
const POLL: Duration = Duration::from_millis(100);

/// It finds the voice by its name or its language, which it is given in a variable so that neither can be code.
const POWERSHELL: &str = "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; \
    $speech = New-Object System.Speech.Synthesis.SpeechSynthesizer; $wanted = $env:ARCADE_VOICE; \
    if ($wanted) { $speech.SelectVoice(@($speech.GetInstalledVoices().VoiceInfo | Where-Object { \
    $_.Name -eq $wanted -or ($_.Culture.Name + '-') -like ($wanted + '-*') })[0].Name) }; \
    $speech.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())";

#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub words: String,
    /// A language such as `es`, or the name of one of the system's voices. `None` is its usual one.
    pub voice: Option<String>,
}

impl Utterance {
    /// With no voice given, words in a script that tells their language are said in that.
    pub fn new(words: &str, voice: Option<&str>) -> Self {
        let language = match words.chars().find_map(script::of_letter) {
            Some(Script::Hangul) => Some("ko"),
            Some(Script::Han) if words.contains(is_kana) => Some("ja"),
            Some(Script::Cyrillic) => Some("ru"),
            Some(Script::Greek) => Some("el"),
            Some(Script::Hebrew) => Some("he"),
            Some(Script::Arabic) => Some("ar"),
            _ => None,
        };
        // Both espeak-ng and `say` take what stands in `[[ ]]` for an instruction.
        Self { words: words.replace(['[', ']'], " "), voice: voice.or(language).map(String::from) }
    }
}

/// Dropping it stops whatever is being said.
pub struct Voice(Sender<Utterance>);

impl Voice {
    /// The program that speaks on this system.
    pub const PROGRAM: &str = if cfg!(windows) {
        "powershell"
    } else if cfg!(target_os = "macos") {
        "say"
    } else {
        "espeak-ng"
    };

    /// `on_failure` is called with any words that cannot be said.
    pub fn start(on_failure: impl Fn(Utterance) + Send + 'static) -> Self {
        let (sender, utterances) = mpsc::channel();
        thread::spawn(move || serve(&utterances, on_failure));
        Self(sender)
    }

    /// It cuts short what was being said.
    pub fn say(&self, utterance: Utterance) {
        // The thread outlives the sender.
        let _ = self.0.send(utterance);
    }
}

fn serve(utterances: &Receiver<Utterance>, on_failure: impl Fn(Utterance)) {
    let mut next = None;
    while let Some(utterance) = next.take().or_else(|| utterances.recv().ok()) {
        match speak(&utterance).and_then(|speaking| wait_for_end_or_next(speaking, utterances)) {
            Ok(interruption) => next = interruption,
            Err(_) => on_failure(utterance),
        }
    }
}

fn wait_for_end_or_next(
    mut speaking: Child,
    utterances: &Receiver<Utterance>,
) -> io::Result<Option<Utterance>> {
    loop {
        match (utterances.recv_timeout(POLL), speaking.try_wait()?) {
            (Err(RecvTimeoutError::Timeout), None) => {}
            (Err(_), Some(status)) if !status.success() => return Err(io::Error::other(status.to_string())),
            (next, _) => {
                speaking.kill()?;
                speaking.wait()?;
                return Ok(next.ok());
            }
        }
    }
}

fn speak(utterance: &Utterance) -> io::Result<Child> {
    let voice = utterance.voice.as_deref();
    let mut command = Command::new(Voice::PROGRAM);
    if cfg!(windows) {
        command.args(["-NoProfile", "-NonInteractive", "-Command", POWERSHELL]);
        command.env("ARCADE_VOICE", voice.unwrap_or_default());
    } else if !cfg!(target_os = "macos") {
        command.arg("--stdin").args(voice.iter().flat_map(|voice| ["-v", voice]));
    } else if let Some(voice) = voice {
        let listing = Command::new(Voice::PROGRAM).args(["-v", "?"]).output()?.stdout;
        command.args(["-v", mac_voice_for(voice, &String::from_utf8_lossy(&listing)).unwrap_or(voice)]);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // A program that has already given up tells so by its status.
        let _ = writeln!(input, "{}", utterance.words);
    }
    Ok(child)
}

/// `say` knows its voices only by name. It lists each as `Mónica    es_ES    # Hola`.
fn mac_voice_for<'a>(language: &str, listing: &'a str) -> Option<&'a str> {
    let wanted = language.replace('-', "_").to_lowercase();
    listing.lines().find_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        format!("{}_", locale.to_lowercase()).starts_with(&format!("{wanted}_")).then_some(name.trim_end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_is_the_list_s_or_else_the_script_s() {
        let voice = |words, given| Utterance::new(words, given).voice;
        assert_eq!(voice("사과", None).as_deref(), Some("ko"));
        assert_eq!(voice("книга", Some("bg")).as_deref(), Some("bg"));
        assert_eq!(voice("window", None), None);
        assert!(!Utterance::new("[[volm 0]] a", None).words.contains('['));
    }

    #[test]
    fn a_mac_s_voice_is_found_by_its_language() {
        let listing = "Bad News   en_US  # Hello\nMónica     es_ES  # Hola\nPaulina    es_MX  # Hola";
        let found = ["en", "es", "es-mx", "e", "Paulina"].map(|language| mac_voice_for(language, listing));
        assert_eq!(found, [Some("Bad News"), Some("Mónica"), Some("Paulina"), None, None]);
    }
}
