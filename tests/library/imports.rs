//! Which file imports from which, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::visit::Visit;
use syn::{Item, ItemUse, UseTree, Visibility};

/// A module or an item, such as `["engine", "position", "Threat"]`.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Imports {
    /// For each module with a file of its own, what its code names: in a `use`, public or not, or
    /// in a path such as `child::item`.
    uses: BTreeMap<Name, Vec<Name>>,
    /// Where each `pub use` leads. Whoever imports a re-exported item depends on its real home.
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
        let items = syn::parse_file(source).unwrap().items;
        let mut use_lines = UseLines::default();
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            use_lines.visit_item(item);
            if !matches!(item, Item::Use(_)) {
                uses.extend(
                    paths_in(item).iter().map(|path| path.iter().fold(module.into(), follow)),
                );
            }
        }
        for line in use_lines.0 {
            for (name, local_name) in flatten(&line.tree, module.into()) {
                if let Some(local_name) = local_name
                    && !matches!(line.vis, Visibility::Inherited)
                {
                    self.aliases.insert([module, &[local_name]].concat(), name.clone());
                }
                uses.push(name);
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

    /// The modules that lie on a circle of imports, or between two circles.
    pub fn circling(&self) -> Vec<String> {
        let mut left: BTreeMap<&Name, BTreeSet<Name>> =
            self.modules().map(|module| (module, self.of(module))).collect();
        loop {
            let is_an_end = |module: &&Name| {
                left[module].iter().all(|used| !left.contains_key(used))
                    || left.values().all(|used| !used.contains(*module))
            };
            let Some(end) = left.keys().copied().find(is_an_end) else { break };
            left.remove(end);
        }
        left.keys().map(|module| module.join("::")).collect()
    }
}

/// Collects every `use`, also those inside a function.
#[derive(Default)]
struct UseLines<'ast>(Vec<&'ast ItemUse>);

impl<'ast> Visit<'ast> for UseLines<'ast> {
    fn visit_item_use(&mut self, line: &'ast ItemUse) {
        self.0.push(line);
    }
}

fn is_for_tests(item: &Item) -> bool {
    item.to_token_stream().to_string().starts_with("# [cfg (test)]")
}

/// Every `a::b` in `item`. Reading the tokens, not the syntax tree, finds those in macros too.
fn paths_in(item: &Item) -> Vec<Name> {
    let code = item.to_token_stream().to_string().replace(" :: ", "·");
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_·".contains(letter));
    let paths = words.filter(|word| word.contains('·'));
    paths.map(|path| path.split('·').map(String::from).collect()).collect()
}

/// Takes one step along a path. Another crate's name comes out as an item of the module itself,
/// which is no import.
fn follow(mut so_far: Name, step: impl ToString) -> Name {
    match step.to_string().as_str() {
        "crate" => so_far.clear(),
        "super" => drop(so_far.pop()),
        "self" => {}
        name => so_far.push(name.into()),
    }
    so_far
}

/// What a `use` imports, each with the name that it gets. A glob gets none.
fn flatten(tree: &UseTree, so_far: Name) -> Vec<(Name, Option<String>)> {
    match tree {
        UseTree::Path(path) => flatten(&path.tree, follow(so_far, &path.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| flatten(tree, so_far.clone())).collect()
        }
        UseTree::Name(name) => vec![(follow(so_far, &name.ident), Some(name.ident.to_string()))],
        UseTree::Rename(name) => vec![(follow(so_far, &name.ident), Some(name.rename.to_string()))],
        UseTree::Glob(_) => vec![(so_far, None)],
    }
}

#[test]
fn a_circle_is_seen_however_its_imports_are_written() {
    let circling = |parent: &str, child: &str| {
        let mut imports = Imports::default();
        imports.add(&["e".into()], parent);
        imports.add(&["e".into(), "child".into()], child);
        imports.add(&["e".into(), "sister".into()], "use super::child::Item; use std::fs;");
        imports.circling()
    };
    for parent in [
        "use child::Item;",
        "pub use child::Item;",
        "pub(crate) use self::child::*;",
        "fn f() { use child::{Item as Other}; }",
        "fn f() { child::run() }",
        "fn f() { assert!(child::run()) }",
    ] {
        assert_eq!(circling(parent, "use super::Own;"), ["e", "e::child"], "{parent}");
        assert_eq!(circling(parent, ""), [""; 0], "{parent}");
    }
    let through_a_re_export = circling("pub use sister::Thing as Other;", "use crate::e::Other;");
    assert_eq!(through_a_re_export, ["e::child", "e::sister"]);
    assert_eq!(circling("#[cfg(test)] use child::Item;", "use super::Own;"), [""; 0]);
}
