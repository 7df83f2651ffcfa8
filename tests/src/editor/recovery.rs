//! What is on the disk when the editor is killed.

use std::{fs, path::PathBuf};

use egui::{Event, Key, Role};
use tanchiki_editor::EditorApp;
use tanchiki_platform::files::{level_files, read_level};

use super::{CTRL, CTRL_SHIFT, FIELD, edits_field, opens_editor};
use crate::user::{Home, User};

type Editor = User<EditorApp>;

/// Starts another editor on the recovery copies as they are once the disk has caught up.
fn survivor_of(user: &mut Editor, home: &Home, later: &Home) -> Editor {
    eframe::App::on_exit(user.window.state_mut(), None);
    for folder in fs::read_dir(home.path("data/recovery")).unwrap() {
        for (nth, copy) in level_files(&folder.unwrap().path()).iter().enumerate() {
            later.write(
                &format!("data/recovery/killed/{nth}.ron"),
                &fs::read_to_string(copy).unwrap(),
            );
        }
    }
    let mut survivor = opens_editor(later, &[]);
    survivor.clicks("Recover");
    survivor
}

/// A level of each game, with a change of the designer's.
fn changed_levels() -> impl Iterator<Item = (Home, PathBuf, Editor)> {
    let files: [fn(&Home) -> PathBuf; 4] = [
        |home| home.level("a.ron", &FIELD),
        |home| home.flag_level(&["E.....", "......", "......", "B....P"], ""),
        |home| {
            home.towers_level(
                &["......", "E++++F", "......", "......"],
                "[(kind: Walker, count: 9)]",
                "",
            )
        },
        |home| home.write("a.ron", r#"Level(version: 1, name: "", game: Ring(level: 3))"#),
    ];
    files.into_iter().map(|file| {
        let home = Home::new();
        let path = file(&home);
        let mut user = opens_editor(&home, std::slice::from_ref(&path));
        if user.level().ring().is_some() {
            user.taps(Key::T).paints(&[(30, 20)]);
        } else {
            user.paints(&[(2, 2)]);
        }
        assert_ne!(*user.level(), read_level(&path).unwrap());
        (home, path, user)
    })
}

#[test]
fn in_every_state_of_every_kind_of_level_the_recovery_copy_has_the_designers_work() {
    let states: [fn(&mut Editor) -> &mut Editor; 6] = [
        |user| user.presses(CTRL, Key::R),
        |user| user.presses(CTRL, Key::R).taps(Key::F5),
        |user| user.presses(CTRL, Key::R).presses(CTRL, Key::Num5).presses(CTRL, Key::A),
        |user| user.presses(CTRL, Key::R).presses(CTRL_SHIFT, Key::R),
        |user| user.presses(CTRL, Key::R).presses(CTRL, Key::Q),
        |user| user.clicks_a(Role::CheckBox, "Aim at a win rate"),
    ];
    for (nth, state) in states.into_iter().enumerate() {
        for (home, _, mut user) in changed_levels() {
            let own = user.level().clone();
            let survivor = survivor_of(state(&mut user), &home, &Home::new());
            assert_eq!(*survivor.level(), own, "state {nth}");
        }
    }
}

#[test]
fn a_selection_that_was_moved_is_recovered_where_it_was_put() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.paints(&[(2, 2)]).taps(Key::R).paints(&[(1, 1), (2, 2)]).paints(&[(2, 2), (4, 2)]);
    assert_eq!(survivor_of(&mut user, &home, &Home::new()).rows()[2], "....%.");
}

#[test]
fn a_preview_is_saved_only_once_it_is_applied() {
    for (_home, path, mut user) in changed_levels() {
        let own = user.level().clone();
        assert!(user.presses(CTRL, Key::R).presses(CTRL, Key::S).sees("was not applied"));
        assert_eq!(read_level(&path).unwrap(), own);
        user.clicks("Apply").presses(CTRL, Key::S);
        assert_ne!(read_level(&path).unwrap(), own);
    }
    for (_home, path, mut user) in changed_levels() {
        let own = user.level().clone();
        assert!(user.presses(CTRL, Key::R).presses(CTRL, Key::Q).clicks("Save").has_closed);
        assert_eq!(read_level(&path).unwrap(), own);
    }
}

#[test]
fn a_question_about_a_changed_file_is_asked_again_after_a_kill() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.paints(&[(2, 2)]);
    home.level("a.ron", &["F###", "....", "....", "B..."]);
    assert!(user.does([Event::WindowFocused(true)]).sees("changed outside"));
    assert!(survivor_of(&mut user, &home, &Home::new()).sees("changed outside"));
}

#[test]
fn a_campaign_whose_file_is_deleted_is_asked_about_and_recovered() {
    let home = Home::new();
    let path = home.campaign("tour/campaign.ron", &["a.ron"]);
    let mut user = opens_editor(&home, std::slice::from_ref(&path));
    fs::remove_dir_all(home.path("tour")).unwrap();
    assert!(!user.closes_window());
    assert!(user.waits(0.1).clicks("Cancel").presses(CTRL, Key::W).sees("Don't save"));

    let mut survivor = survivor_of(&mut user, &home, &Home::new());
    assert!(survivor.presses(CTRL, Key::Q).clicks("Save").has_closed);
    assert!(fs::read_to_string(path).unwrap().contains("a.ron"));
}
