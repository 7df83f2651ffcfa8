//! What `tanchiki` says before it opens a window.
#![cfg(test)]

use assert_cmd::cargo::cargo_bin_cmd;

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("new.ron"), "Level(version: 7, whatever: [])").unwrap();
    for (file, cause) in [("new.ron", "newer than this program"), ("missing.ron", "no such file")] {
        let output = cargo_bin_cmd!("tanchiki").arg(file).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(file) && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn a_game_that_is_not_the_files_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    std::fs::write(&path, r#"Level(version: 1, name: "", game: Ring(level: 1))"#).unwrap();
    let mut command = cargo_bin_cmd!("tanchiki");
    command.arg(path).args(["--game", "flag"]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a level of ring, not of flag"));
}
