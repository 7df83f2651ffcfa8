//! The rules of the layout: imports run one way, only `platform` touches the machine, and workers know every task.

use std::{fs, path::Path};

use crate::sources::{folder, source_files};

/// Each may import only those before it.
const LAYERS: [&str; 10] =
    ["shared", "levels", "platform", "art", "exchange", "cli", "ui", "game", "editor", "web"];
/// The first has a browser's side for each of these, and the second is not in a page.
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

/// A desktop would never notice, since a thread needs no handler.
#[test]
fn a_web_worker_has_a_handler_for_every_task() {
    for layer in LAYERS.into_iter().filter(|layer| !NATIVE.contains(layer)) {
        let code: Vec<_> = source_files(layer).iter().flat_map(|path| code_of(path)).collect();
        for task in code.iter().filter_map(|line| line.strip_prefix("impl Task for ")) {
            let handler = format!("{}>()", task.trim_end_matches(" {"));
            let is_it = |line: &String| line.contains("Handler::of::<") && line.contains(&handler);
            assert!(code.iter().any(is_it), "{task}");
        }
    }
}
