use egui::{Event, Key, Modifiers, MouseWheelUnit, Role, TouchPhase, vec2};
use egui_kittest::kittest::Queryable;
use tanchiki_editor::EditorApp;
use tanchiki_platform::files::read_level;
use tanchiki_shared::{
    Cell, Outcome,
    internal::{
        game::Game,
        games::battlefield::TankGame,
        level::{Level, Theme},
        map::Tile,
        text::Language,
    },
};

use super::{CTRL, CTRL_SHIFT, FIELD, edits_field, opens_editor};
use crate::{
    events::{button_event, key_event},
    game::world_of,
    user::{Home, User},
};

#[test]
fn a_level_is_randomised_painted_played_and_saved() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[]);
    let generated = user.rows();
    assert_eq!(user.level().map().unwrap().census().of(Tile::Concrete), 60);

    assert!(user.clicks("Re-roll").sees("A preview") && user.rows() == generated);
    assert_ne!(user.clicks("Apply").rows(), generated);
    user.taps(Key::E).paints(&[(10, 18), (10, 17)]).clicks("Finish").paints(&[(10, 17)]);
    user.clicks("Rules").clicks("Arcade");
    let designed = Level { name: "мой".into(), ..user.level().clone() };

    user.clicks("Play").holds(Key::ArrowUp, 2.0);
    assert_eq!(world_of(user.app().play_test()).outcome(), Outcome::Won);
    user.taps(Key::Escape).presses(CTRL, Key::S).names_file("мой");
    assert_eq!(read_level(&home.path("data/levels/мой.ron")), Ok(designed));
    assert!(user.sees("Saved мой.ron"));
}

#[test]
fn a_play_test_changes_neither_the_level_nor_redo_nor_the_view_and_leaves_a_trail() {
    let mut user = edits_field(&Home::new());
    user.paints(&[(0, 2)]).paints(&[(4, 1)]).presses(CTRL, Key::Z).presses(CTRL, Key::Minus);
    let (level, board) = (user.level().clone(), user.board());

    user.clicks("Play")
        .taps(Key::Space)
        .presses(CTRL, Key::Z)
        .taps(Key::E)
        .holds(Key::ArrowUp, 0.3)
        .taps(Key::Enter);
    assert_eq!(world_of(user.app().play_test()).field().map()[Cell::new(0, 2)], Tile::Ground);
    assert!(user.taps(Key::P).sees("Paused"));
    user.taps(Key::Escape);
    assert_eq!((user.level(), user.board()), (&level, board));
    assert!(user.open_level().trail().unwrap().stretches[0].len() >= 2);
    assert_eq!(user.presses(CTRL_SHIFT, Key::Z).paints(&[(5, 1)]).rows()[1], "....%%");
}

#[test]
fn a_play_test_starts_at_the_hovered_cell_unless_that_is_a_wall() {
    let mut user = edits_field(&Home::new());
    assert!(
        user.paints(&[(2, 2)])
            .presses(Modifiers::SHIFT, Key::F5)
            .sees("cannot start on “Concrete”")
    );
    let point = user.clicks("OK").point_of((4, 1));
    user.does([Event::PointerMoved(point)]).presses(Modifiers::SHIFT, Key::F5);
    assert_eq!(
        world_of(user.app().play_test()).field().map().to_rows(),
        ["F.....", "....B.", "..%...", "......"]
    );
    assert_eq!(user.taps(Key::Escape).rows()[3], FIELD[3]);
}

#[test]
fn every_pointer_event_of_a_frame_is_painted_and_escape_or_undo_cancels_a_drag() {
    let mut user = edits_field(&Home::new());
    let painted = user.paints(&[(1, 0), (5, 0), (5, 3), (2, 3)]).rows();
    assert_eq!(painted, ["F%%%%%", ".....%", ".....%", "B.%%%%"]);
    for (modifiers, key) in [(Modifiers::NONE, Key::Escape), (CTRL, Key::Z)] {
        let pos = user.point_of((2, 1));
        assert_eq!(
            user.does([button_event(pos, true)])
                .presses(modifiers, key)
                .does([button_event(pos, false)])
                .rows(),
            painted
        );
    }
}

#[test]
fn the_click_that_closes_a_menu_paints_nothing() {
    assert_eq!(edits_field(&Home::new()).clicks("Help").paints(&[(5, 3)]).rows(), FIELD);
}

#[test]
fn a_level_is_painted_with_no_mouse() {
    let mut user = edits_field(&Home::new());
    user.taps(Key::Num2).taps(Key::Enter).taps(Key::ArrowDown).taps(Key::Num1).taps(Key::P);
    user.taps(Key::Enter).taps(Key::ArrowDown).taps(Key::ArrowRight).taps(Key::Enter);
    assert_eq!(user.rows(), ["F.....", "..#...", "..%%..", "B.%%.."]);
}

#[test]
fn problems_follow_the_brush_and_a_click_shows_their_cell() {
    let mut user = edits_field(&Home::new());
    assert!(user.sees("No problems") && user.sees("route 3 steps"));
    assert!(user.taps(Key::Num2).paints(&[(0, 1), (5, 1)]).sees("no route"));
    assert!(
        user.clicks("The finish cannot be reached, even by shooting concrete.")
            .sees("(0, 0)  Finish")
    );
    assert!(user.taps(Key::F5).sees("Cannot play this level"));
}

#[test]
fn cells_are_cut_as_text_and_pasted_flipped_into_another_tab() {
    let home = Home::new();
    let mut user = opens_editor(
        &home,
        &[home.level("a.ron", &FIELD), home.level("b.ron", &["F...", ".#%.", "....", "B..."])],
    );
    user.taps(Key::R).paints(&[(1, 1), (2, 1)]).does([Event::Cut]);
    assert_eq!((&*user.clipboard, &*user.rows()[1]), ("#%", "...."));
    user.clicks("a.ron").does([Event::Paste("#%".to_owned())]).taps(Key::X).paints(&[(3, 2)]);
    assert_eq!(user.rows()[2], "..%#..");
    assert!(user.does([Event::Paste("Dear Sir".to_owned())]).sees("does not hold map rows"));
}

#[test]
fn typing_a_name_picks_no_tools_and_is_one_step_that_the_history_goes_back_over() {
    let mut user = edits_field(&Home::new());
    user.presses(CTRL, Key::Num1).clicks_a(Role::TextInput, "Name");
    user.taps(Key::E).types("e").taps(Key::Num2).types("2").paints(&[(1, 1)]);
    assert_eq!((&*user.level().name, &*user.rows()[1]), ("Triale2", ".%...."));
    assert_eq!(user.open_level().document.history.labels().len(), 2);
    assert!(!user.clicks("Start").app().tab().is_changed());
    assert_eq!(user.clicks("Brush: Concrete").rows()[1], ".%....");
}

#[test]
fn a_rule_is_typed_kept_in_its_range_and_reset() {
    let mut user = edits_field(&Home::new());
    user.clicks("Rules").clicks_a(Role::SpinButton, "Lives").types("500").taps(Key::Enter);
    assert_eq!(user.level().tanchiki().unwrap().tuning.rules().lives, 99);
    assert_eq!(user.rows(), FIELD);
    assert!(!user.clicks("Reset “Lives” to 3").app().tab().is_changed());
}

#[test]
fn numbers_that_cannot_fit_say_so_and_change_nothing() {
    let mut user = edits_field(&Home::new());
    user.clicks_a(Role::SpinButton, "Concrete").types("100").taps(Key::Enter).clicks("Apply");
    assert_eq!(user.rows(), FIELD);
    assert!(user.sees("do not fit"));
}

#[test]
fn the_palette_finds_a_command_and_resizing_undoes() {
    let mut user = edits_field(&Home::new());
    user.presses(CTRL_SHIFT, Key::P).types("resi").taps(Key::Enter);
    user.clicks("Top left").clicks_a(Role::SpinButton, "Width").types("4").taps(Key::Enter);
    assert_eq!(user.rows(), ["F...", "....", "....", "B..."]);
    assert_eq!(user.presses(CTRL, Key::Z).rows(), FIELD);
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_space_pans_without_painting() {
    let mut user = opens_editor(&Home::new(), &[]);
    let (rows, point, fitted) = (user.rows(), user.point_of((3, 4)), user.board());
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 100.0),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: CTRL,
    };
    user.does([Event::PointerMoved(point), wheel]).waits(0.5);
    assert!(user.board().cell > fitted.cell && user.point_of((3, 4)).distance(point) < 2.0);

    user.does([key_event(Key::Space, true, Modifiers::NONE)])
        .drags(&[point, point + vec2(40.0, 25.0)]);
    assert!(user.point_of((3, 4)).distance(point + vec2(40.0, 25.0)) < 2.0 && user.rows() == rows);
    assert_eq!(user.presses(CTRL, Key::Num0).board(), fitted);
}

#[test]
fn an_idle_editor_does_not_repaint() {
    let mut user = opens_editor(&Home::new(), &[]);
    assert!(user.waits_for_bots().sees_it_rest());
    assert!(user.paints(&[(3, 3), (8, 8)]).waits_for_bots().sees_it_rest());
    assert!(
        user.taps(Key::R)
            .paints(&[(3, 3), (8, 8)])
            .presses(CTRL, Key::R)
            .waits_for_bots()
            .sees_it_rest()
    );
    assert!(user.taps(Key::F5).taps(Key::Escape).sees_it_rest());
    assert!(user.presses(CTRL, Key::N).sees_it_rest());
}

/// The harness itself fails on a glyph that the fonts lack and on a widget with no accessible name.
#[test]
fn every_page_and_dialog_shows_in_russian() {
    let home = Home::new();
    home.profile().change_settings(|settings| settings.language = Some(Language::Russian));
    let mut user = edits_field(&home);
    for (modifiers, key, text) in [
        (CTRL, Key::Num1, "ОПИСАНИЕ"),
        (CTRL, Key::Num2, "ТЕМП"),
        (CTRL, Key::N, "Новый уровень"),
        (CTRL, Key::O, "Открыть уровень"),
        (CTRL_SHIFT, Key::O, "Первая встреча"),
        (CTRL_SHIFT, Key::R, "Привязка"),
        (CTRL_SHIFT, Key::P, "Палитра команд"),
        (Modifiers::NONE, Key::F1, "Правая кнопка"),
        (Modifiers::NONE, Key::F5, "ТОПЛИВО"),
    ] {
        assert!(user.presses(modifiers, key).sees(text) && !user.sees("keys-"), "{text}");
        user.taps(Key::Escape);
    }
    assert!(user.taps(Key::F6).waits_for_bots().sees("Длина партий"));
    assert!(user.clicks("Посмотреть").waits_for_bots().sees("Перехватить"));
}

#[test]
fn a_preview_is_played_as_it_is_shown_and_applied_by_painting_on_it() {
    let mut user = opens_editor(&Home::new(), &[]);
    let rows = user.rows();
    assert_eq!(user.clicks("Re-roll").presses(CTRL, Key::N).clicks("Cancel").rows(), rows);
    let shown = user.tile_map().session.shown_map().clone();
    assert_eq!(*world_of(user.taps(Key::F5).app().play_test()).field().map(), shown);
    assert_eq!(user.taps(Key::Escape).rows(), rows);
    assert_eq!(user.paints(&[(0, 0)]).rows()[1..], shown.to_rows()[1..]);
}

#[test]
fn undo_in_a_field_never_brings_text_from_another_tab() {
    let mut user = edits_field(&Home::new());
    user.presses(CTRL, Key::Num1).clicks_a(Role::TextInput, "Name").types("s").waits(2.0);
    user.clicks("New level").clicks("Create").clicks_a(Role::TextInput, "Name");
    assert_eq!(user.presses(CTRL, Key::Z).level().name, "Untitled");
}

#[test]
fn a_click_on_the_minimap_moves_the_view() {
    let mut user = opens_editor(&Home::new(), &[]);
    for _ in 0..4 {
        user.presses(CTRL, Key::Plus);
    }
    let before = user.board().origin;
    let minimap = user.window.get_by_role_and_label(Role::Canvas, "Minimap").rect();
    let moved = user.drags(&[minimap.center() - vec2(40.0, 40.0)]).board().origin - before;
    assert!(moved.min_elem() > 100.0, "{moved}");
}

#[test]
fn randomise_keeps_just_what_its_choice_names() {
    let home = Home::new();
    let mut user =
        opens_editor(&home, &[home.level("a.ron", &["F.====", "......", "....W.", "B....."])]);
    assert!(user.sees("Keep the bases, finish and tanks"));
    let rows = user.clicks("Apply").rows().concat();
    assert_eq!([0, 16, 18].map(|nth| rows.as_bytes()[nth]), *b"FWB");
    assert!(!rows.contains('='));
}

#[test]
fn the_rules_page_comes_back_where_it_was_scrolled_to() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let top = |user: &User<EditorApp>| {
        user.window.get_by_role_and_label(Role::SpinButton, "Lives").rect().top()
    };
    let at_first = top(user.clicks("Rules"));
    user.window.get_by_role_and_label(Role::SpinButton, "Rounds add up to").scroll_to_me();
    let scrolled = top(user.waits(1.0));
    assert!(scrolled < at_first - 300.0);
    assert!((top(user.clicks("Randomise").clicks("Rules")) - scrolled).abs() < 1.0);
}

#[test]
fn the_click_that_brings_the_window_to_the_front_changes_nothing() {
    let arena = r#"Level(version: 1, name: "", game: Ring(level: 3))"#;
    for text in [&crate::user::level_text(&FIELD), arena] {
        let home = Home::new();
        let mut user = opens_editor(&home, &[home.write("a.ron", text)]);
        let before = user.taps(Key::T).does([Event::WindowFocused(false)]).level().clone();
        user.frame(0.025, [Event::WindowFocused(true)]).paints(&[(2, 2)]);
        assert_eq!(*user.level(), before);
        assert_ne!(*user.paints(&[(2, 2)]).level(), before);
    }
}

#[test]
fn enter_after_a_won_play_test_goes_back_to_the_editor() {
    let home = Home::new();
    let mut user = edits_field(&home);
    assert!(user.taps(Key::F5).holds(Key::ArrowUp, 1.5).waits(1.5).sees("Next round"));
    assert!(user.taps(Key::Enter).app().play_test().is_none());
}

#[test]
fn a_large_map_that_is_randomised_and_at_once_saved_is_saved_as_it_was_made() {
    let (home, row) = (Home::new(), ".".repeat(300));
    let path = home.level("a.ron", &[row.as_str(); 300]);
    let mut user = opens_editor(&home, std::slice::from_ref(&path));
    user.clicks_without_waiting("Apply");
    assert!(user.app().is_working() && user.app().tab().is_changed());
    user.presses(CTRL, Key::S);
    assert_ne!(user.rows(), [row.as_str(); 300]);
    assert_eq!(&tanchiki_platform::files::read_level(&path).unwrap(), user.level());
}

#[test]
fn apply_keeps_the_preview_that_is_shown_whatever_another_tab_has_rolled() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[home.level("a.ron", &FIELD), home.level("b.ron", &FIELD)]);
    let shown = user.presses(CTRL, Key::R).tile_map().session.shown_map().to_rows();
    user.presses(Modifiers::CTRL, Key::Tab)
        .presses(CTRL, Key::R)
        .presses(Modifiers::CTRL, Key::Tab);
    assert_eq!(user.clicks("Apply").rows(), shown);
}

#[test]
fn a_theme_is_one_step_and_a_layout_changes_what_randomise_makes() {
    let mut user = opens_editor(&Home::new(), &[]);
    assert_eq!(user.presses(CTRL, Key::Num1).clicks("Snow").level().theme, Theme::Snow);
    assert_eq!(user.presses(CTRL, Key::Z).level().theme, Theme::Meadow);
    let rooms = user.presses(CTRL, Key::Num3).clicks("Rooms").open_level().shown_design().clone();
    assert_ne!(*user.clicks("Caves").open_level().shown_design(), rooms);
    assert_eq!(*user.clicks("Rooms").open_level().shown_design(), rooms);
}
