use egui::{TouchPhase, vec2};

use super::{FIELD, edits_field, opens_editor};
use crate::{
    fingers::{NETBOOK, finger},
    user::Home,
};

const TABLET: egui::Vec2 = vec2(768.0, 1024.0);

#[test]
fn a_finger_paints_and_two_pan_and_zoom_without_painting() {
    let home = Home::new();
    let mut user = edits_field(&home);
    for size in [NETBOOK, TABLET] {
        assert_eq!(user.picks_up(size).cut_off(), [""; 0], "{size}");
    }
    let (before, [one, other]) = (user.board(), [(2, 1), (3, 1)].map(|cell| user.point_of(cell)));
    user.does(finger(0, TouchPhase::Start, one)).does(finger(1, TouchPhase::Start, other));
    let further = other + vec2(before.cell, 0.0);
    user.does(finger(1, TouchPhase::Move, further)).does(finger(1, TouchPhase::End, further));
    user.does(finger(0, TouchPhase::End, one));
    assert!(user.rows() == FIELD && (user.board().cell / before.cell - 2.0).abs() < 0.05);
    // Each finger has kept its cell under it.
    assert!(user.point_of((2, 1)).distance(one) < 3.0);
    assert_eq!(user.touches(one).rows()[1], "..%...");
}

#[test]
fn in_an_arena_a_tap_places_and_two_fingers_do_not() {
    let home = Home::new();
    let arena = home.write("a.ron", r#"Level(version: 1, name: "", game: Ring(level: 3))"#);
    let mut user = opens_editor(&home, &[arena]);
    let spot = user.taps(egui::Key::T).picks_up(TABLET).board().rect().center() + vec2(60.0, 0.0);
    let other = spot + vec2(50.0, 0.0);
    user.frame(0.02, finger(0, TouchPhase::Start, spot))
        .frame(0.02, finger(1, TouchPhase::Start, other));
    user.frame(0.02, finger(1, TouchPhase::End, other)).does(finger(0, TouchPhase::End, spot));
    assert!(user.level().ring().unwrap().objects.is_empty());
    assert_eq!(user.touches(spot).level().ring().unwrap().objects.len(), 1);
}
