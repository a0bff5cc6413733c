//! The architecture's rules, held against the source. Code that is only for tests is exempt.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, visit, visit::Visit};

/// A folder may import only those in later rows.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["host"],
    &["screens"],
    &["games"],
    &["ui"],
    &["gfx", "audio"],
    &["profile"],
    &["replay"],
    &["sim"],
];

/// A path in the code, segment by segment.
type Name = Vec<String>;

/// What one file says.
#[derive(Default)]
struct Source {
    file: PathBuf,
    children: Vec<String>,
    /// What each `use` brings in, by the word that it then goes by.
    imports: BTreeMap<String, Name>,
    paths: Vec<Name>,
    /// Every identifier, and `.name` for every method that is called.
    words: BTreeSet<String>,
    /// The types that it gives methods to.
    implemented: Vec<Name>,
}

fn name_of(path: &syn::Path) -> Name {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

fn is_for_tests(item: &Item) -> bool {
    let attributes = match item {
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        _ => return false,
    };
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Source {
    fn add_use(&mut self, tree: &UseTree, mut path: Name) {
        let (last, word) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.add_use(&tree.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, path.clone()));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(tree) => (&tree.ident, None),
            UseTree::Rename(tree) => (&tree.ident, Some(tree.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        let word = word.or(path.last().cloned()).unwrap();
        // `use name;` only exports a macro, and following it would never end.
        if word != path[0] {
            self.imports.insert(word, path.clone());
        }
        self.paths.push(path);
    }

    /// A macro's contents, which need not parse.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut marks = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(word) if !marks.ends_with('\'') => {
                    match self.paths.last_mut() {
                        Some(path) if marks == "::" => path.push(word.to_string()),
                        _ => self.paths.push(vec![word.to_string()]),
                    }
                    self.words.insert(word.to_string());
                    self.words.extend((marks == ".").then(|| format!(".{word}")));
                }
                _ => {}
            }
            marks.clear();
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            _ if is_for_tests(item) => return,
            Item::Mod(module) if module.content.is_none() => {
                self.children.push(module.ident.to_string())
            }
            Item::Use(item) => self.add_use(&item.tree, Name::new()),
            Item::Static(_) => _ = self.words.insert("static".into()),
            Item::Impl(block) => {
                if let syn::Type::Path(owner) = &*block.self_ty {
                    self.implemented.push(name_of(&owner.path));
                }
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(name_of(path));
        visit::visit_path(self, path);
    }

    fn visit_ident(&mut self, word: &syn::Ident) {
        self.words.insert(word.to_string());
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.words.insert(format!(".{}", call.method));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_lifetime(&mut self, _: &syn::Lifetime) {}

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn folder_of(module: &[String]) -> PathBuf {
    Path::new("src").join(module.join("/"))
}

/// Every file of the library, by its module.
struct Library(BTreeMap<Name, Source>);

impl Library {
    fn read() -> Self {
        let (mut sources, mut unread) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(module) = unread.pop() {
            let folder = folder_of(&module);
            let files = [folder.with_extension("rs"), folder.join("mod.rs"), folder.join("lib.rs")];
            let file = files.into_iter().find(|file| file.is_file()).unwrap();
            let syntax = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap();
            let mut source = Source { file, ..Source::default() };
            source.visit_file(&syntax);
            for child in &source.children {
                unread.push([&module[..], std::slice::from_ref(child)].concat());
            }
            sources.insert(module, source);
        }
        Self(sources)
    }

    /// Where a path that is written in `module` leads, through any imports and re-exports.
    fn resolve(&self, module: &[String], path: &[String]) -> Name {
        let mut place = module.to_vec();
        for word in path {
            let source = self.0.get(&place).filter(|source| !source.children.contains(word));
            match (word.as_str(), source.and_then(|source| source.imports.get(word))) {
                ("crate", _) => place.clear(),
                ("super", _) => _ = place.pop(),
                ("self", _) => {}
                (_, Some(import)) => place = self.resolve(&place, import),
                (_, None) => place.push(word.clone()),
            }
        }
        place
    }

    fn under(&self, folder: &str) -> impl Iterator<Item = (&Name, &Source)> {
        let folder = Path::new("src").join(folder);
        assert!(folder.is_dir(), "{} is missing", folder.display());
        self.0.iter().filter(move |(_, source)| source.file.starts_with(&folder))
    }

    /// A file in one folder that names something in another.
    fn importer(&self, from: &str, to: &str) -> Option<&Path> {
        let target: Name = to.split('/').map(String::from).collect();
        assert!(folder_of(&target).is_dir(), "src/{to} is missing");
        let mut importers = self.under(from).filter(|(module, source)| {
            source.paths.iter().any(|path| self.resolve(module, path).starts_with(&target))
        });
        importers.next().map(|(_, source)| source.file.as_path())
    }

    fn folders_in(&self, parent: &[String]) -> Vec<String> {
        let children = self.0[parent].children.iter();
        let modules = children.map(|child| [parent, std::slice::from_ref(child)].concat());
        let has_files = |module: &Name| !self.0[module].children.is_empty();
        modules.filter(has_files).map(|module| module.join("/")).collect()
    }

    fn forbid(&self, folder: &str, words: &str) {
        for (_, Source { file, words: used, .. }) in self.under(folder) {
            let found = words.split_whitespace().find(|&word| used.contains(word));
            assert_eq!(found, None, "in {}", file.display());
        }
    }
}

#[test]
fn the_layers_are_the_top_level_folders_and_modules() {
    let named: BTreeSet<String> = LAYERS.concat().into_iter().map(String::from).collect();
    let entries = fs::read_dir("src").unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    assert_eq!(named, folders.map(|entry| entry.file_name().into_string().unwrap()).collect());
    assert_eq!(named, Library::read().0[&Name::new()].children.iter().cloned().collect());
}

#[test]
fn imports_point_down_only() {
    let library = Library::read();
    assert!(library.importer("replay", "sim/maze").is_some(), "imports are not being seen");
    for (depth, &row) in LAYERS.iter().enumerate() {
        for &layer in row {
            for other in LAYERS[..=depth].concat().into_iter().filter(|&other| other != layer) {
                assert_eq!(library.importer(layer, other), None, "{layer} imports {other}");
            }
        }
    }
}

#[test]
fn sibling_folders_form_no_circle() {
    let library = Library::read();
    for parent in library.0.keys() {
        // With no circle, there is always one left that imports none of the others.
        let mut left = library.folders_in(parent);
        while !left.is_empty() {
            let stands_alone = |from: &String| {
                left.iter().all(|to| to == from || library.importer(from, to).is_none())
            };
            let next = left.iter().position(stands_alone);
            left.remove(next.unwrap_or_else(|| panic!("there is a circle among {left:?}")));
        }
    }
}

#[test]
fn the_games_never_import_each_other() {
    let library = Library::read();
    for (one, other) in [("games/car", "games/maze"), ("sim/driving", "sim/maze")] {
        assert_eq!(library.importer(one, other).or(library.importer(other, one)), None);
    }
}

#[test]
fn only_the_host_knows_the_machine() {
    let library = Library::read();
    for layer in LAYERS.concat().into_iter().filter(|&layer| layer != "host") {
        library.forbid(layer, "macroquad miniquad fs thread SystemTime");
    }
    for (module, source) in &library.0 {
        let may_time = source.file.starts_with("src/host") || *module == ["cli", "bench"];
        assert!(may_time || !source.words.contains("Instant"), "in {}", source.file.display());
    }
}

#[test]
fn the_rules_are_pure() {
    let library = Library::read();
    library.forbid("sim", "env HashMap HashSet static thread_local");
    // These differ in their last digits from one platform to another.
    library.forbid("sim", ".sin .cos .tan .sin_cos .atan2 .acos .asin .powf .powi .exp .ln .hypot");
    library.forbid("sim", "from_angle to_angle angle_between mul_add");
}

#[test]
fn no_types_methods_lie_in_more_than_three_files() {
    let (library, mut files) = (Library::read(), BTreeMap::<Name, BTreeSet<&Path>>::new());
    for (module, source) in &library.0 {
        for owner in &source.implemented {
            files.entry(library.resolve(module, owner)).or_default().insert(&source.file);
        }
    }
    assert!(files.values().any(|files| files.len() > 1), "types are not being followed");
    files.retain(|_, files| files.len() > 3);
    assert_eq!(files, BTreeMap::new());
}

#[test]
fn outside_its_own_folders_switchback_is_named_in_at_most_six_files() {
    let library = Library::read();
    let is_its_own = |file: &Path| file.iter().any(|folder| folder == "switchback");
    let names_it = |file: &&Path| {
        !is_its_own(file) && fs::read_to_string(file).unwrap().to_lowercase().contains("switchback")
    };
    let files = Vec::from_iter(library.0.values().map(|source| &*source.file).filter(names_it));
    assert!((2..=6).contains(&files.len()), "{files:?}");
}

#[test]
fn switchback_is_driven_by_both_modules() {
    let library = Library::read();
    for module in ["sim/driving/car/Car", "sim/maze/pacman/Pacman"] {
        let is_it = |(name, source): (&Name, &Source)| {
            source.paths.iter().any(|path| library.resolve(name, path).join("/") == module)
        };
        assert!(library.under("sim/switchback").any(is_it), "{module}");
    }
}
