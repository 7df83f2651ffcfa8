//! The two rules of the layout: imports run one way, and only `platform` touches the machine.

use std::{fs, path::Path};

use crate::sources::{folder, source_files};

/// Each may import only those before it.
const LAYERS: [&str; 9] =
    ["shared", "levels", "platform", "art", "exchange", "cli", "ui", "game", "editor"];
/// Neither of these will run in a browser as it is.
const NATIVE: [&str; 2] = ["platform", "cli"];
/// What a browser does not have.
const MACHINE: [&str; 12] = [
    "fs::",
    "thread::",
    "Instant",
    "SystemTime",
    "env::",
    "process::Command",
    ".exists()",
    ".is_dir()",
    ".is_file()",
    ".is_symlink()",
    ".read_dir()",
    ".metadata()",
];

fn package(layer: &str) -> String {
    if layer == "game" { "tanchiki".to_owned() } else { format!("tanchiki-{layer}") }
}

#[test]
fn no_crate_imports_one_that_is_above_it() {
    for (nth, layer) in LAYERS.into_iter().enumerate() {
        let manifest = fs::read_to_string(folder(layer).join("Cargo.toml")).unwrap();
        let names: Vec<_> =
            manifest.lines().filter_map(|line| line.split(['.', ' ']).next()).collect();
        for above in &LAYERS[nth..] {
            assert!(!names.contains(&&*package(above)), "{layer} imports {above}");
        }
    }
}

/// The lines of a file that are neither tests nor comments.
fn code_of(path: &Path) -> Vec<String> {
    let is_test = path
        .iter()
        .skip_while(|part| *part != "src")
        .any(|part| part == "tests" || part == "tests.rs");
    let text = if is_test { String::new() } else { fs::read_to_string(path).unwrap() };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    code.filter(|line| !line.trim_start().starts_with("//")).map(str::to_owned).collect()
}

#[test]
fn only_the_platform_uses_threads_clocks_and_files() {
    for layer in LAYERS.into_iter().filter(|layer| !NATIVE.contains(layer)) {
        for path in source_files(layer) {
            for line in code_of(&path) {
                assert!(
                    !MACHINE.iter().any(|name| line.contains(name)),
                    "{}: {line}",
                    path.display()
                );
            }
        }
    }
}
