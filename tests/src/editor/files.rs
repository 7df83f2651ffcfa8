use std::{fs, path::PathBuf};

use egui::{Event, Key};
use tanchiki_platform::files::{level_files, read_level};

use super::{CTRL, CTRL_SHIFT, FIELD, edits_field, opens_editor};
use crate::user::{Home, level_text};

const OTHER: [&str; 4] = ["F###", "....", "....", "B..."];

fn rows_in(home: &Home, name: &str) -> Vec<String> {
    read_level(&home.path(name)).unwrap().map().unwrap().to_rows()
}

fn recovery_copies(home: &Home) -> Vec<PathBuf> {
    let folder = fs::read_dir(home.path("data/recovery")).unwrap().next().unwrap().unwrap();
    level_files(&folder.path())
}

#[test]
fn a_bad_file_gets_its_cause_and_the_open_level_is_kept() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let painted = user.paints(&[(2, 2)]).rows();
    home.level("bad.ron", &["F...", "...", "....", "B..."]);
    assert!(user.presses(CTRL, Key::O).names_file("bad.ron").sees("row 1 of the map is 3 long"));
    assert_eq!(user.taps(Key::Enter).rows(), painted);
}

#[test]
fn closing_a_changed_tab_asks_first() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let painted = user.paints(&[(2, 2)]).rows();
    assert_eq!(user.presses(CTRL, Key::W).clicks("Cancel").rows(), painted);
    assert!(!user.presses(CTRL, Key::W).clicks("Don't save").sees("a.ron"));
    assert_eq!(user.clicks("File").clicks("Open recent").clicks("a.ron").rows(), FIELD);
    assert!(!user.paints(&[(2, 2)]).presses(CTRL, Key::W).clicks("Save").sees("Close a.ron"));
    assert_eq!(rows_in(&home, "a.ron"), painted);
}

#[test]
fn closing_the_window_asks_about_every_changed_level() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.paints(&[(2, 2)]).presses(CTRL, Key::N).taps(Key::Enter).paints(&[(1, 1)]);
    assert!(!user.closes_window());
    user.waits(0.1).clicks("Save").clicks("Save").clicks("Cancel");
    assert!(!user.has_closed && rows_in(&home, "a.ron")[2] == "..%...");
    assert!(user.presses(CTRL, Key::Q).clicks("Save").names_file("new").has_closed);
    assert!(rows_in(&home, "data/levels/new.ron")[1].starts_with(".%"));
    drop(user);
    assert_eq!(fs::read_dir(home.path("data/recovery")).into_iter().flatten().count(), 0);
}

#[test]
fn a_failed_save_says_why_and_keeps_the_level_and_the_window() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[]);
    let painted = user.taps(Key::Num0).paints(&[(2, 2)]).rows();
    let full_disk = cfg!(target_os = "linux").then(|| {
        #[cfg(unix)]
        std::os::unix::fs::symlink("/dev/full", home.path("full.ron")).unwrap();
        ("full.ron", "the disk is full")
    });
    for (file, cause) in [("no/such/a.ron", "no such file or folder")].into_iter().chain(full_disk)
    {
        user.presses(CTRL, Key::Q)
            .clicks("Save")
            .names_file(&home.path(file).display().to_string());
        if user.sees("Replace it?") {
            user.clicks("Replace");
        }
        assert!(user.sees(cause), "{cause}");
        assert!(!user.clicks("OK").has_closed, "{cause}");
        assert_eq!(user.rows(), painted);
        assert!(user.sees("Untitled •"));
    }
}

#[test]
fn a_file_changed_outside_is_reloaded_or_the_designer_chooses() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let changes_to = |rows: &[&str]| {
        home.level("a.ron", rows);
        [Event::WindowFocused(true)]
    };
    assert_eq!(user.does(changes_to(&OTHER)).rows(), OTHER);

    let mine = user.paints(&[(2, 2)]).rows();
    assert_eq!(user.does(changes_to(&FIELD)).clicks("Load the file").rows(), FIELD);
    assert_eq!(user.presses(CTRL, Key::Z).rows(), mine);
    user.does(changes_to(&OTHER)).clicks("Keep mine").presses(CTRL, Key::S);
    assert_eq!(rows_in(&home, "a.ron"), mine);
}

#[test]
fn a_save_does_not_overwrite_a_change_that_has_not_been_seen() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.paints(&[(2, 2)]);
    home.level("a.ron", &OTHER);
    assert!(user.presses(CTRL, Key::S).sees("changed outside"));
    assert_eq!(rows_in(&home, "a.ron"), OTHER);
}

#[test]
fn a_file_spoilt_outside_leaves_the_level_open_and_unsaved() {
    let home = Home::new();
    let mut user = edits_field(&home);
    home.write("a.ron", "Level(version: 1, na");
    assert!(
        user.does([Event::WindowFocused(true)]).sees("last good level") && user.sees("a.ron •")
    );
    assert!(user.presses(CTRL, Key::S).sees("a.ron.orig"));
    assert_eq!(rows_in(&home, "a.ron"), FIELD);
}

#[test]
fn saving_over_comments_says_where_the_original_is() {
    let home = Home::new();
    let text = format!("// Mine\n{}", level_text(&FIELD));
    let mut user = opens_editor(&home, &[home.write("a.ron", &text)]);
    assert!(user.paints(&[(2, 2)]).presses(CTRL, Key::S).sees("“a.ron.orig”"));
    assert_eq!(fs::read_to_string(home.path("a.ron.orig")).unwrap(), text);
}

#[test]
fn unsaved_levels_are_on_disk_before_a_play_test_and_offered_after_a_crash() {
    let (home, later) = (Home::new(), Home::new());
    let mut user = edits_field(&home);
    let titled = user.paints(&[(2, 2)]).rows();
    let untitled =
        user.presses(CTRL, Key::N).taps(Key::Enter).paints(&[(1, 1)]).taps(Key::F5).rows();
    assert!(!opens_editor(&home, &[]).sees("Recover"));

    // What a kill would leave, in a home where this editor holds no lock.
    for (number, copy) in recovery_copies(&home).into_iter().enumerate() {
        later.write(
            &format!("data/recovery/killed/{number}.ron"),
            &fs::read_to_string(copy).unwrap(),
        );
    }
    assert!(!opens_editor(&later, &[]).clicks("Later").sees("Untitled •"));
    home.level("a.ron", &OTHER);
    let mut survivor = opens_editor(&later, &[]);
    assert_eq!(survivor.clicks("Recover").rows(), untitled);
    assert!(survivor.clicks("a.ron •").sees("changed outside"));
    assert_eq!(survivor.clicks("Keep mine").rows(), titled);
    assert_eq!(rows_in(&home, "a.ron"), OTHER);
    assert!(!later.path("data/recovery/killed").exists());
}

#[test]
fn a_crash_during_a_save_leaves_no_copy_older_than_the_file() {
    let home = Home::new();
    let mut user = edits_field(&home);
    // A save that fails stops at the point where the file is written.
    let painted = user.paints(&[(2, 2)]).presses(CTRL_SHIFT, Key::S).names_file("no/a.ron").rows();
    let copies = recovery_copies(&home);
    assert_eq!(read_level(&copies[0]).unwrap().map().unwrap().to_rows(), painted);

    // Had the file been written before the crash, the copy would not conflict with it.
    let later = Home::new();
    later.write("data/recovery/killed/1.ron", &fs::read_to_string(&copies[0]).unwrap());
    user.clicks("OK").presses(CTRL, Key::S);
    let mut survivor = opens_editor(&later, &[]);
    assert_eq!(survivor.clicks("Recover").rows(), painted);
    assert!(!survivor.sees("changed outside") && !survivor.sees("a.ron •"));
}

#[test]
fn levels_open_from_a_drop_and_the_browser_and_a_file_opens_once() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let painted = user.paints(&[(2, 2)]).rows();
    assert_eq!(user.drops(home.level("b.ron", &OTHER)).rows(), OTHER);
    assert_eq!(
        user.presses(CTRL_SHIFT, Key::O).clicks("Prickly spiral").level().name,
        "Prickly spiral"
    );
    assert_eq!(user.drops(home.path("config/../a.ron")).rows(), painted);
}

#[test]
fn a_level_is_exported_and_comes_back_with_no_question() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let level = user.level().clone();
    user.presses(CTRL_SHIFT, Key::E).taps(Key::Enter).presses(CTRL, Key::E).taps(Key::Enter);
    assert!(home.path("a.png").is_file() && home.path("tanchiki-tiles.tsx").is_file());
    assert!(
        user.presses(CTRL, Key::I).names_file("a.tmx").sees("Trial •") && *user.level() == level
    );
}

#[test]
fn save_as_names_an_untitled_level_and_refuses_a_file_that_another_tab_has() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.presses(CTRL, Key::N).taps(Key::Enter).presses(CTRL_SHIFT, Key::S);
    user.names_file(&home.path("a.ron").display().to_string()).clicks("Replace");
    assert!(user.sees("open in another tab") && rows_in(&home, "a.ron") == FIELD);
    user.clicks("OK").presses(CTRL_SHIFT, Key::S).names_file("Fort");
    assert_eq!(read_level(&home.path("data/levels/Fort.ron")).unwrap().name, "Fort");
}

#[test]
fn a_file_is_still_watched_after_its_folder_is_made_anew() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[home.level("up/in/a.ron", &FIELD)]);
    fs::remove_dir_all(home.path("up")).unwrap();
    user.waits_for(|user| user.sees("last good level"));
    for rows in [OTHER, FIELD] {
        home.level("up/in/a.ron", &rows);
        user.waits_for(|user| user.rows() == rows);
    }
}
