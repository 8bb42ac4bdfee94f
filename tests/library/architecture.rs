//! Holds the code to `docs/architecture.md`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Arm, ExprMatch, Item, Pat, Visibility};

use crate::imports::Imports;

/// Each folder may use only those in the layers before its own.
const LAYERS: [&[&str]; 6] =
    [&["rules"], &["engine"], &["series", "language"], &["formats"], &["app"], &["web", "bin"]];

/// The folders of `app` and `web` that any feature may use. Every other folder there is a feature.
const SHARED: [&str; 8] =
    ["account", "board", "exercise", "library", "screen", "storage", "browser", "controls"];

/// The one folder of the frame: saving has to know every feature.
const SAVE: &str = "save";

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The files of text in a folder, or the file itself.
fn files(path: PathBuf) -> Vec<PathBuf> {
    match path {
        _ if path.is_dir() => entries(path).flat_map(files).collect(),
        _ if path.ends_with("weights.bin") => Vec::new(),
        _ => vec![path],
    }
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

/// The folder directly inside `app` or `web` that a module lies in. The frame lies in none.
fn folder_of(module: &[String]) -> Option<&str> {
    let [top, folder, ..] = module else { return None };
    let is_a_folder = Path::new("src").join(top).join(folder).is_dir() && folder != SAVE;
    (["app", "web"].contains(&top.as_str()) && is_a_folder).then_some(folder)
}

#[test]
fn features_do_not_import_each_other_and_what_is_shared_imports_none() {
    let imports = Imports::read("src".as_ref());
    for module in imports.modules() {
        let Some(folder) = folder_of(module) else { continue };
        for used in imports.of(module) {
            let is_allowed = |other| other == folder || SHARED.contains(&other);
            assert!(folder_of(&used).is_none_or(is_allowed), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn of_the_frame_the_folders_of_app_import_only_the_kinds_of_job() {
    let imports = Imports::read("src".as_ref());
    for module in imports.modules().filter(|name| name[0] == "app" && folder_of(name).is_some()) {
        for used in imports.of(module).iter().filter(|name| name[0] == "app") {
            assert!(
                folder_of(used).is_some() || *used == ["app", "jobs"],
                "{module:?} uses {used:?}"
            );
        }
    }
}

/// The source files that have `text` outside comments.
fn files_with(text: &str) -> Vec<PathBuf> {
    files("src".into()).into_iter().filter(|file| !lines_with(file, text).is_empty()).collect()
}

#[test]
fn the_model_has_methods_only_in_the_frame() {
    let files = [files_with("impl Model"), files_with("for Model")].concat();
    assert!(!files.is_empty());
    for file in files {
        let folder = file.parent().unwrap();
        assert!(folder == Path::new("src/app") || folder.ends_with(SAVE), "{file:?}");
    }
}

#[test]
fn one_file_changes_where_the_player_is() {
    let files = [".place = ", "&mut self.place"].map(files_with).concat();
    assert_eq!(files, [Path::new("src/app/navigation.rs")]);
}

#[test]
fn no_match_on_the_place_has_a_wildcard() {
    struct Check;
    impl Visit<'_> for Check {
        fn visit_expr_match(&mut self, found: &ExprMatch) {
            let names_a_place =
                |arm: &Arm| arm.pat.to_token_stream().to_string().starts_with("Place");
            let is_wild = |arm: &Arm| matches!(arm.pat, Pat::Wild(_) | Pat::Ident(_));
            let is_open = found.arms.iter().any(names_a_place) && found.arms.iter().any(is_wild);
            assert!(!is_open, "{}", found.to_token_stream());
            visit::visit_expr_match(self, found);
        }
    }
    for file in files_with("Place") {
        Check.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
    }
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
    for file in LAYERS[..5].concat().iter().flat_map(|folder| files(Path::new("src").join(folder)))
    {
        for name in ["leptos", "web_sys", "wasm_bindgen", "getrandom", "std::time"] {
            assert_eq!(lines_with(&file, name), [""; 0], "{file:?}");
        }
    }
}

#[test]
fn the_one_leptos_effect_is_the_diff_of_the_cells() {
    assert_eq!(files_with("Effect::new"), [Path::new("src/web/board/mod.rs")]);
}

#[test]
fn a_public_type_has_a_name_of_its_own() {
    /// The names that each feature gives to the same part of itself.
    const ROLES: [&str; 3] = ["Message", "Action", "Purpose"];
    let mut homes: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    let is_code = |file: &PathBuf| {
        file.extension() == Some("rs".as_ref()) && !file.to_string_lossy().contains("tests")
    };
    for file in files("src".into()).into_iter().filter(is_code) {
        for item in syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap().items {
            let (visibility, name) = match item {
                Item::Struct(item) => (item.vis, item.ident),
                Item::Enum(item) => (item.vis, item.ident),
                _ => continue,
            };
            if !matches!(visibility, Visibility::Inherited) {
                homes.entry(name.to_string()).or_default().push(file.clone());
            }
        }
    }
    homes.retain(|name, files| files.len() > 1 && !ROLES.contains(&name.as_str()));
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn no_test_is_ignored_or_expected_to_fail() {
    let folders = ["src", "tools/src", "tests/library", "tests/browser"];
    let mut others = folders.into_iter().flat_map(|folder| files(folder.into()));
    let has_a_mark = |file: &PathBuf| {
        ["#[ignore", "test.fail", "test.fixme"]
            .iter()
            .any(|mark| !lines_with(file, mark).is_empty())
    };
    assert_eq!(others.find(|file| file != Path::new(file!()) && has_a_mark(file)), None);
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
            // A folder of `web` that mirrors one of `app` needs no row of its own.
            let name = folder.display().to_string();
            let is_named = |name: &str| map.contains(&format!("`{name}/`"));
            assert!(
                is_named(&name) || is_named(&name.replace("/web/", "/app/")),
                "{name} is not on the map"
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
