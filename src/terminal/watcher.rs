//! Tells the loop when the config or a list has been saved, without polling.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::message::{Message, Sender};
use crate::app::Event;

/// An editor saves in several steps, and the file is whole only after the last.
const SETTLE: Duration = Duration::from_millis(40);

pub struct Watcher {
    sender: Sender,
    files: BTreeSet<PathBuf>,
    /// Where the files are looked for.
    folders: BTreeSet<PathBuf>,
    /// Watches for as long as it is kept.
    running: Option<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(sender: Sender) -> Self {
        Self { sender, files: BTreeSet::new(), folders: BTreeSet::new(), running: None }
    }

    /// Watches these files in place of the last. Where the system refuses, `e` on the menu still reloads.
    pub fn watch(&mut self, files: &[PathBuf]) {
        // A link is saved at its target.
        let files: BTreeSet<_> =
            files.iter().flat_map(|file| [path::absolute(file), file.canonicalize()]).flatten().collect();
        // Editors save by renaming a new file over the old one, so it is the folder that is watched; until
        // that has been made, the nearest one above it.
        let folders = files
            .iter()
            .filter_map(|file| file.ancestors().skip(1).find(|folder| folder.is_dir()))
            .map(Path::to_path_buf)
            .collect();
        if files != self.files || folders != self.folders {
            self.running = start(files.clone(), &folders, self.sender.clone()).ok();
            self.files = files;
            self.folders = folders;
        }
    }
}

fn start(
    files: BTreeSet<PathBuf>,
    folders: &BTreeSet<PathBuf>,
    sender: Sender,
) -> notify::Result<RecommendedWatcher> {
    let watched = folders.clone();
    let matters =
        move |path: &PathBuf| !watched.contains(path) && files.iter().any(|file| file.starts_with(path));
    let (touched, touches) = mpsc::channel();
    let on_event = move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| event.paths.iter().any(&matters)) {
            let _ = touched.send(());
        }
    };
    let mut watcher =
        RecommendedWatcher::new(on_event, Config::default().with_event_kinds(EventKindMask::CORE))?;
    for folder in folders {
        // One folder that cannot be watched is no reason to give up the others.
        let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
    thread::spawn(move || {
        while touches.recv().is_ok() {
            while touches.recv_timeout(SETTLE).is_ok() {}
            sender.send(Message::Event(Event::ConfigSaved));
        }
    });
    Ok(watcher)
}
