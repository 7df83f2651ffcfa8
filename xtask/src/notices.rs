//! The licence notices of the libraries and fonts in a page.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde::Deserialize;

use crate::web::{PACKAGE, TARGET, cargo};

#[derive(Deserialize)]
pub(crate) struct Metadata {
    packages: Vec<Package>,
    pub(crate) target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// The project's own have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Metadata {
    pub(crate) fn read() -> io::Result<Self> {
        let arguments = ["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET];
        Ok(serde_json::from_str(&output_of(cargo().args(arguments))?)?)
    }

    /// Those that the libraries are unpacked in.
    pub(crate) fn registry_folders(&self) -> BTreeSet<&Path> {
        self.libraries().filter_map(|package| package.folder().parent()).collect()
    }

    fn libraries(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| package.source.is_some())
    }
}

impl Package {
    fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// Of a choice of licences, MIT is taken. Fonts have theirs beside them.
    fn licence_files(&self) -> Vec<PathBuf> {
        let named = |folder: &Path, is_wanted: &dyn Fn(&str) -> bool| -> BTreeSet<PathBuf> {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let wanted =
                entries.filter(|it| is_wanted(&it.file_name().to_string_lossy().to_uppercase()));
            wanted.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
        };
        let is_licence =
            |name: &str| ["LICEN", "COPY", "NOTICE"].iter().any(|it| name.starts_with(it));
        let mit = named(self.folder(), &|name| is_licence(name) && name.contains("MIT"));
        let is_choice = !self.license.as_deref().unwrap_or_default().contains(" AND ");
        let own =
            if is_choice && !mit.is_empty() { mit } else { named(self.folder(), &is_licence) };
        let fonts = named(&self.folder().join("fonts"), &|name| name.contains(".TXT"));
        own.into_iter().chain(fonts).collect()
    }
}

pub(crate) fn of(metadata: &Metadata) -> io::Result<String> {
    let tree =
        output_of(cargo().args(["tree", "--locked", "-p", PACKAGE, "--target", TARGET]).args([
            "--edges=normal,no-proc-macro",
            "--prefix=none",
            "--format={p}",
        ]))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let mut notices = "This page holds Tanchiki, Rust's standard library (MIT OR Apache-2.0) and these libraries \
                       and fonts. Their licences follow the list.\n\n"
        .to_owned();
    let mut users: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in metadata.libraries() {
        let Package { name, version, license, authors, repository, .. } = package;
        if !linked.contains(&*format!("{name} v{version}")) {
            continue;
        }
        let files = package.licence_files();
        _ = write!(notices, "{name} {version}: {}", license.as_deref().unwrap_or("see below"));
        if files.is_empty() {
            // Its licence's text is here for another library, so only its owners are missing.
            let owners = authors.iter().chain(repository).map(String::as_str);
            _ = write!(notices, ", by {}", owners.collect::<Vec<_>>().join(", "));
        }
        notices.push('\n');
        for file in files {
            users
                .entry(reflowed(&String::from_utf8_lossy(&fs::read(file)?)))
                .or_default()
                .push(name);
        }
    }
    Ok(notices + &each_paragraph_once(&users).replace("<!--", "<! --"))
}

/// Most licences differ only in their owners, so a long paragraph that has been given is referred to.
fn each_paragraph_once(users: &BTreeMap<String, Vec<&str>>) -> String {
    const LONG: usize = 200;
    let (mut all, mut first_users) = (String::new(), BTreeMap::new());
    for (text, names) in users {
        _ = write!(all, "\n==== {}\n\n", names.join(", "));
        for paragraph in text.lines() {
            let first = *first_users.entry(paragraph).or_insert(names[0]);
            _ = if first == names[0] || paragraph.len() < LONG {
                writeln!(all, "{paragraph}")
            } else {
                writeln!(
                    all,
                    "{}… [as above for {first}]",
                    paragraph.chars().take(40).collect::<String>()
                )
            };
        }
    }
    all
}

/// One line to a paragraph, so that the same licence is the same text however it was wrapped.
fn reflowed(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

fn output_of(command: &mut Command) -> io::Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(io::Error::other(format!("{command:?} failed")));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}
