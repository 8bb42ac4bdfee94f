//! Which file imports from which, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree, Visibility};

/// A module or an item, such as `["engine", "position", "Threat"]`.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Imports {
    /// For each module with a file of its own, what its `use` lines name.
    uses: BTreeMap<Name, Vec<Name>>,
    /// Where each `pub use` leads. Passing an item on is not depending on it.
    aliases: BTreeMap<Name, Name>,
}

impl Imports {
    pub fn read(folder: &Path) -> Self {
        let mut imports = Self::default();
        imports.read_folder(folder, &[]);
        imports
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let module = [parent, &[stem.into()]].concat();
            match stem {
                "bin" | "main" | "lib" | "tests" => {}
                "mod" => self.add(parent, &fs::read_to_string(&path).unwrap()),
                _ if path.is_dir() => self.read_folder(&path, &module),
                _ if path.extension() != Some("rs".as_ref()) => {}
                _ => self.add(&module, &fs::read_to_string(&path).unwrap()),
            }
        }
    }

    pub fn add(&mut self, module: &[String], source: &str) {
        let uses = self.uses.entry(module.into()).or_default();
        for item in syn::parse_file(source).unwrap().items {
            let Item::Use(item) = item else { continue };
            for name in flatten(&item.tree, module.into()) {
                match (&item.vis, name.last()) {
                    (Visibility::Inherited, _) | (_, None) => uses.push(name),
                    (_, Some(last)) => {
                        self.aliases.insert([module, std::slice::from_ref(last)].concat(), name);
                    }
                }
            }
        }
    }

    /// The modules whose items `module` imports.
    pub fn of(&self, module: &Name) -> BTreeSet<Name> {
        let home = |mut name: Name| {
            while !self.uses.contains_key(&name) {
                name = match self.aliases.get(&name) {
                    Some(original) => original.clone(),
                    None => name.split_last()?.1.into(),
                };
            }
            Some(name)
        };
        self.uses[module].iter().cloned().filter_map(home).filter(|home| home != module).collect()
    }

    pub fn modules(&self) -> impl Iterator<Item = &Name> {
        self.uses.keys()
    }

    /// The modules that lie on a circle of imports, or lead to one.
    pub fn circling(&self) -> Vec<String> {
        let mut left: BTreeSet<Name> = self.modules().cloned().collect();
        while let Some(leaf) =
            left.iter().find(|module| self.of(module).is_disjoint(&left)).cloned()
        {
            left.remove(&leaf);
        }
        left.iter().map(|module| module.join("::")).collect()
    }
}

/// Another crate's name comes out as an item of the module itself, which is no import.
fn flatten(tree: &UseTree, mut so_far: Name) -> Vec<Name> {
    let mut follow = |part: String| match part.as_str() {
        "crate" => so_far.clear(),
        "super" => drop(so_far.pop()),
        "self" => {}
        _ => so_far.push(part),
    };
    match tree {
        UseTree::Path(path) => {
            follow(path.ident.to_string());
            return flatten(&path.tree, so_far);
        }
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| flatten(tree, so_far.clone())).collect();
        }
        UseTree::Name(name) => follow(name.ident.to_string()),
        UseTree::Rename(rename) => follow(rename.ident.to_string()),
        UseTree::Glob(_) => {}
    }
    vec![so_far]
}

#[test]
fn a_circle_is_seen_even_through_a_re_export() {
    let circling = |weights: &str| {
        let mut imports = Imports::default();
        imports.add(&["e".into()], "pub use position::Position;");
        imports.add(&["e".into(), "position".into()], "use super::{weights::ALL}; use std::fs;");
        imports.add(&["e".into(), "weights".into()], weights);
        imports.circling()
    };
    assert_eq!(circling("use crate::e::Position;"), ["e::position", "e::weights"]);
    assert_eq!(circling("").len(), 0);
}
