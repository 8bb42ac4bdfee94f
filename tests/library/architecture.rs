//! Holds the code to `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each folder may use only those in the layers before its own.
const LAYERS: [&[&str]; 5] =
    [&["rules"], &["engine"], &["series"], &["formats", "wording"], &["web", "bin"]];

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() { entries(path).flat_map(files).collect() } else { vec![path] }
}

#[test]
fn imports_run_one_way() {
    for (layer, folders) in LAYERS.iter().enumerate() {
        for folder in *folders {
            for file in files(Path::new("src").join(folder)) {
                let source = fs::read_to_string(&file).unwrap();
                // These would hide an import from the check below.
                assert!(
                    !source.contains("crate::{") && !source.contains("super::super"),
                    "{file:?}"
                );
                for other in LAYERS[layer..].concat().iter().filter(|&other| other != folder) {
                    assert!(!source.contains(&format!("crate::{other}")), "{file:?} uses {other}");
                }
            }
        }
    }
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
