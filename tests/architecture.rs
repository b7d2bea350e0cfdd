//! The rules of `docs/architecture.md`, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Imports point down this list.
const ROOMS: [&str; 14] = [
    "main", "plain", "cli", "terminal", "app", "games", "engine", "store", "ui", "paint", "words", "config",
    "calendar", "text",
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

/// For each file, the others that it imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut files);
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
