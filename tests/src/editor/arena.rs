use egui::{Key, Pos2, Role, vec2};
use tanchiki_editor::EditorApp;
use tanchiki_shared::internal::{
    game::Game,
    games::ring::{BonusKind, Driver, Object, Point, Thing, Trait},
    level::Level,
    playtest::{Position, Skill},
};

use super::{CTRL, edits_field, opens_editor};
use crate::{
    game::ring::ring_of,
    user::{Home, User},
};

fn edits_arena(home: &Home) -> User<EditorApp> {
    opens_editor(
        home,
        &[home.write("a.ron", r#"Level(version: 1, name: "", game: Ring(level: 3))"#)],
    )
}

impl User<EditorApp> {
    fn objects(&self) -> &[Object] {
        &self.level().ring().unwrap().objects
    }

    fn spot(&self, x: f64, y: f64) -> Pos2 {
        let place = Position::from(Point { x, y });
        self.board().at(vec2(place.x, place.y))
    }
}

#[test]
fn objects_are_placed_dragged_inspected_duplicated_deleted_saved_and_undone() {
    let home = Home::new();
    let mut user = edits_arena(&home);
    let [first, second, third] =
        [(3000.0, 3800.0), (4000.0, 3500.0), (2000.0, 2000.0)].map(|(x, y)| user.spot(x, y));
    assert!(user.sees("enemies 3") && user.taps(Key::T).drags(&[first]).sees("enemies 1"));
    user.drags(&[first, first + vec2(20.0, 0.0), second]);
    assert!(user.objects()[0].at.distance_to(Point { x: 4000.0, y: 3500.0 }).0 < 15.0);
    user.clicks_a(Role::CheckBox, "Shield")
        .clicks_a(Role::ComboBox, "Driver")
        .clicks("Ace")
        .presses(CTRL, Key::D);
    let Thing::Tank(crew) = &user.objects()[1].thing else { panic!() };
    assert!(crew.driver == Driver::Ace && crew.has(Trait::Shield));
    user.taps(Key::Delete).taps(Key::B).drags(&[third]).presses(CTRL, Key::S);
    assert_eq!(user.objects()[1].thing, Thing::Bonus(BonusKind::Armour));
    assert_eq!(
        &std::fs::read_to_string(home.path("a.ron")).unwrap().parse::<Level>().unwrap(),
        user.level()
    );
    assert_eq!(user.open_level().document.history.position(), 7);
    assert!((0..7).fold(&mut user, |user, _| user.presses(CTRL, Key::Z)).objects().is_empty());
}

#[test]
fn an_object_that_a_preview_hides_is_not_moved() {
    let mut user = edits_arena(&Home::new());
    let spot = user.spot(3000.0, 3800.0);
    let placed = user.taps(Key::T).drags(&[spot]).objects().to_vec();
    user.presses(CTRL, Key::R).taps(Key::ArrowUp).taps(Key::N).taps(Key::ArrowUp).taps(Key::Escape);
    assert_eq!(user.objects(), placed);
}

#[test]
fn the_keyboard_alone_places_a_fortress_and_moves_it_out_of_a_problem() {
    let mut user = edits_arena(&Home::new());
    assert!(
        user.taps(Key::F)
            .taps(Key::ArrowUp)
            .taps(Key::Enter)
            .sees("(3000, 3050) is in the safe zone")
    );
    assert!(user.taps(Key::N).taps(Key::ArrowUp).taps(Key::ArrowUp).sees("No problems"));
}

#[test]
fn an_arena_is_randomised_measured_played_and_watched() {
    let mut user = edits_arena(&Home::new());
    assert!(user.presses(CTRL, Key::R).objects().is_empty());
    assert_eq!(user.clicks("Apply").objects().len(), 3);
    assert!(
        user.waits_for_bots()
            .open_level()
            .playtest_state
            .result(Skill::Regular)
            .unwrap()
            .report()
            .tally()
            .wins
            > 150
    );
    user.taps(Key::F5).taps(Key::Enter).taps(Key::ArrowUp).waits(1.0);
    let played = ring_of(user.app().play_test()).time();
    assert!(!user.taps(Key::Escape).open_level().trail().unwrap().stretches.is_empty());
    assert!(ring_of(user.taps(Key::F7).taps(Key::End).app().play_test()).time() >= played);
}

#[test]
fn a_map_becomes_an_arena_and_back_and_no_grid_command_acts_on_an_arena() {
    let mut user = edits_field(&Home::new());
    assert!(user.presses(CTRL, Key::Num1).clicks("Tanks on the Ring").sees("starts anew"));
    user.clicks("OK")
        .presses(CTRL, Key::A)
        .taps(Key::X)
        .taps(Key::Num1)
        .presses(super::CTRL_SHIFT, Key::R);
    assert_eq!(
        user.does([egui::Event::Paste("##".to_owned())]).open_level().document.history.position(),
        1
    );
    assert!(user.clicks("Flag Defence").clicks("OK").sees("No problems"));
    assert!(!user.presses(CTRL, Key::Z).presses(CTRL, Key::Z).app().tab().is_changed());
}
