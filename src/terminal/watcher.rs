//! Tells the loop when the config, a list or the database has been saved, without polling.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::message::{Message, Sender};

/// An editor saves in several steps, and the file is whole only after the last.
const SETTLE: Duration = Duration::from_millis(40);

/// Links may go round in a circle.
const MOST_LINKS: usize = 8;

pub struct Watcher {
    sender: Sender,
    message: fn() -> Message,
    files: Vec<PathBuf>,
    /// Watches for as long as it is kept.
    running: Option<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(sender: Sender, message: fn() -> Message) -> Self {
        Self { sender, message, files: Vec::new(), running: None }
    }

    /// Watches these files in place of the last. Where the system refuses, `e` on the menu still reloads.
    pub fn watch(&mut self, files: &[PathBuf]) {
        if files != self.files {
            self.files = files.into();
            self.renew();
        }
    }

    /// A watch dies with its folder, and a link may lead somewhere new.
    pub fn renew(&mut self) {
        let paths = self.files.iter().flat_map(|file| ways_to(file)).collect();
        self.running =
            if self.files.is_empty() { None } else { start(paths, self.sender.clone(), self.message).ok() };
    }
}

/// A file, the links on the way to it, and where they lead, even if that is not there now.
fn ways_to(file: &Path) -> Vec<PathBuf> {
    let Ok(mut path) = path::absolute(file) else { return Vec::new() };
    let mut ways = Vec::from_iter(file.canonicalize());
    for _ in 0..MOST_LINKS {
        ways.push(path.clone());
        let Some((link, target)) = path.ancestors().find_map(|link| Some((link, link.read_link().ok()?)))
        else {
            break;
        };
        let (Some(folder), Ok(rest)) = (link.parent(), path.strip_prefix(link)) else { break };
        ways.push(link.into());
        path = folder.join(target).components().chain(rest.components()).collect();
    }
    ways
}

fn start(
    files: BTreeSet<PathBuf>,
    sender: Sender,
    message: fn() -> Message,
) -> notify::Result<RecommendedWatcher> {
    // Editors save by renaming a new file over the old one, so it is the folder that is watched; until
    // that has been made, the nearest one above it.
    let folders: BTreeSet<_> = files
        .iter()
        .filter_map(|file| file.ancestors().skip(1).find(|folder| folder.is_dir()))
        .map(Path::to_path_buf)
        .collect();
    let watched = folders.clone();
    let matters = move |event: notify::Event| {
        let is_gone = matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
        let is_on_the_way = |path: &PathBuf| files.iter().any(|file| file.starts_with(path));
        event.paths.iter().any(|path| is_on_the_way(path) && (is_gone || !watched.contains(path)))
    };
    let (touched, touches) = mpsc::channel();
    let on_event = move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(&matters) {
            let _ = touched.send(());
        }
    };
    let mut watcher =
        RecommendedWatcher::new(on_event, Config::default().with_event_kinds(EventKindMask::CORE))?;
    for folder in &folders {
        // One folder that cannot be watched is no reason to give up the others.
        let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
    thread::spawn(move || {
        while touches.recv().is_ok() {
            while touches.recv_timeout(SETTLE).is_ok() {}
            sender.send(message());
        }
    });
    Ok(watcher)
}
