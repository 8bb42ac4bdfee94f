//! Holds the code to `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::imports::Imports;

/// Each folder may use only those in the layers before its own.
const LAYERS: [&[&str]; 7] = [
    &["rules"],
    &["engine"],
    &["series"],
    &["friend", "language", "puzzle"],
    &["formats", "wording"],
    &["app"],
    &["web", "bin"],
];

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(path).flat_map(files).collect() } else { vec![path] }
}

#[test]
fn imports_run_one_way_between_layers_and_in_no_circle() {
    let imports = Imports::read("src".as_ref());
    let layer = |folder: &str| LAYERS.iter().position(|layer| layer.contains(&folder)).unwrap();
    for module in imports.modules() {
        for used in imports.of(module) {
            let is_allowed = used[0] == module[0] || layer(&used[0]) < layer(&module[0]);
            assert!(is_allowed, "{module:?} uses {used:?}");
        }
    }
    assert_eq!(imports.circling(), [""; 0]);
}

/// The lines of a file that hold `text`, outside comments.
fn lines_with(file: &Path, text: &str) -> Vec<String> {
    let source = fs::read_to_string(file).unwrap();
    let code = source.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    code.filter(|line| line.contains(text)).map(String::from).collect()
}

#[test]
fn no_path_outside_a_use_line_hides_an_import() {
    for file in files("src".into()) {
        for line in [lines_with(&file, "crate::"), lines_with(&file, "super::")].concat() {
            assert!(line.starts_with("use ") || line.contains(" use "), "{line} in {file:?}");
        }
    }
}

#[test]
fn only_the_web_layer_and_the_programs_know_a_browser_a_clock_or_entropy() {
    for file in LAYERS[..6].concat().iter().flat_map(|folder| files(Path::new("src").join(folder)))
    {
        for name in ["leptos", "web_sys", "wasm_bindgen", "getrandom", "std::time"] {
            assert_eq!(lines_with(&file, name), [""; 0], "{file:?}");
        }
    }
}

#[test]
fn the_one_leptos_effect_is_the_diff_of_the_cells() {
    let mut files = files("src/web".into());
    files.retain(|file| !lines_with(file, "Effect::new").is_empty());
    assert_eq!(files, [Path::new("src/web/board/mod.rs")]);
}

#[test]
fn the_learners_path_stays_short() {
    let map = fs::read_to_string("docs/architecture.md").unwrap();
    let section = map.split("## ").find(|section| section.starts_with("The learner")).unwrap();
    let targets = section.split("](../").skip(1).filter_map(|rest| rest.split(')').next());
    let lines = |file| fs::read_to_string(file).unwrap().lines().count();
    let total: usize = targets.flat_map(|target| files(target.into())).map(lines).sum();
    assert!((500..1_000).contains(&total), "{total} lines");
}

#[test]
fn the_code_map_names_every_folder() {
    let map = fs::read_to_string("docs/architecture.md").unwrap();
    for top in entries("src").filter(|path| path.is_dir()) {
        assert!(
            LAYERS.concat().iter().any(|folder| top.ends_with(folder)),
            "{top:?} is in no layer"
        );
        for folder in entries(&top).filter(|path| path.is_dir()).chain([top.clone()]) {
            assert!(
                map.contains(&format!("`{}/`", folder.display())),
                "{folder:?} is not on the map"
            );
        }
    }
}

#[test]
fn the_benchmark_can_still_switch_off_each_technique() {
    for row in include_str!("../../benches/engine/techniques.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let source = fs::read_to_string(format!("src/engine/search/{}", fields[1])).unwrap();
        assert_eq!(source.matches(fields[2]).count(), 1, "{row}");
    }
}

#[test]
fn links_in_the_docs_lead_to_a_file_or_a_game() {
    let pages = entries("docs").filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    for page in pages.chain(["./README.md".into()]) {
        let text = fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            match target.split_once('#').unwrap_or((target, "")) {
                ("http://127.0.0.1:8080/", game) => {
                    assert!(matches!(tictactoe::formats::link::read(game), Ok(Some(_))), "{target}")
                }
                (address, _) if address.starts_with("https:") => {}
                (file, _) => assert!(page.with_file_name(file).exists(), "{target} in {page:?}"),
            }
        }
    }
}
