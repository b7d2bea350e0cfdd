//! The rules of `docs/architecture.md`, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Imports point down this list.
const ROOMS: [&str; 18] = [
    "main", "plain", "cli", "terminal", "app", "ssh", "games", "room", "run", "engine", "store", "ui",
    "paint", "sound", "words", "config", "calendar", "text",
];

type Module = Vec<String>;

/// The code of every file but the tests', by its module's path.
fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner =
            if name == "mod" { module.clone() } else { [module.clone(), vec![name.clone()]].concat() };
        if name.starts_with('.') || name.ends_with("tests") || name == "testing" || name == "snapshots" {
            continue;
        } else if path.is_dir() {
            sources(&path, &inner, found);
        } else {
            let code = fs::read_to_string(&path).unwrap();
            found.insert(inner, code.split("\nmod tests {").next().unwrap().to_owned());
        }
    }
}

/// `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`.
fn paths(tree: &str) -> Vec<String> {
    let mut prefixes = vec![String::new()];
    let mut paths = Vec::new();
    for part in tree.split_inclusive(['{', '}', ',']) {
        let name = part.trim_end_matches(['{', '}', ',']).trim();
        let path = format!("{}{name}", prefixes.last().unwrap());
        if part.ends_with('{') {
            prefixes.push(path);
            continue;
        } else if !name.is_empty() {
            paths.push(path);
        }
        if part.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn files() -> BTreeMap<Module, String> {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut files);
    files
}

/// For each file, the others that it imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let files = files();
    let mut imports = BTreeMap::new();
    for (module, code) in &files {
        let mut imported = BTreeSet::new();
        let code = code.replace("pub use ", "use ").replace("    ", "");
        for path in code.split("\nuse ").skip(1).flat_map(|rest| paths(rest.split(';').next().unwrap())) {
            let mut steps = path.split(" as ").next().unwrap().split("::");
            let mut target = match steps.next() {
                Some("crate") => Module::new(),
                Some("self") => module.clone(),
                Some("super") => module[..module.len() - 1].to_vec(),
                _ => continue,
            };
            target.extend(steps.map(String::from));
            while !target.is_empty() && !files.contains_key(&target) {
                target.pop();
            }
            if target != *module && !target.is_empty() {
                imported.insert(target);
            }
        }
        imports.insert(module.clone(), imported);
    }
    imports
}

#[test]
fn imports_point_down_and_no_game_knows_another_or_the_store() {
    let level = |module: &Module| ROOMS.iter().position(|room| *room == module[0]).unwrap();
    for (module, imported) in imports() {
        for target in imported {
            assert!(level(&module) <= level(&target), "{module:?} imports {target:?}");
            if module[0] == "games" && module.len() > 1 {
                let is_another_game = target[0] == "games" && target.get(1) != module.get(1);
                assert!(target[0] != "store" && !is_another_game, "{module:?} imports {target:?}");
            }
        }
    }
}

#[test]
fn no_game_reaches_the_store_through_the_engine() {
    let plain_values = [
        "Card",
        "CardChange",
        "CardKey",
        "CardList",
        "Filed",
        "Memory",
        "RoundId",
        "SavedOptions",
        "Verdict",
        "Window",
    ];
    for (module, code) in files() {
        if module[0] == "games" {
            let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
            assert!(!code.contains(".store") && !code.contains("store::"), "{module:?} uses the store");
        } else if module[0] == "engine" {
            for rest in code.split("pub use crate::store::").skip(1) {
                for name in paths(rest.split(';').next().unwrap()) {
                    assert!(plain_values.contains(&name.as_str()), "{module:?} hands {name} on to the games");
                }
            }
        }
    }
}

#[test]
fn in_a_game_the_modes_use_the_view_and_the_view_uses_the_rules() {
    let layer = |module: &Module| {
        ["modes", "view", "rules"].iter().position(|name| module.get(2).is_some_and(|folder| folder == name))
    };
    for (module, imported) in imports().iter().filter(|(module, _)| module[0] == "games") {
        for target in imported.iter().filter(|target| target[0] == "games") {
            if let (Some(from), Some(to)) = (layer(module), layer(target)) {
                let is_another_mode =
                    from == 0 && to == 0 && module.len() > 3 && module.get(3) != target.get(3);
                assert!(from <= to && !is_another_mode, "{module:?} imports {target:?}");
            }
        }
    }
}

#[test]
fn no_files_import_each_other() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 300, "the imports were not found");
    // Files that import nothing that is left are taken away, until only rings remain, and what leads to them.
    while let Some(free) =
        left.keys().find(|module| left[*module].iter().all(|target| !left.contains_key(target)))
    {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "a ring among {:?}", left.keys());
}
