use egui::{Key, Role};
use tanchiki_shared::internal::{
    game::Game,
    games::{GameKind, battlefield::TankGame},
    map::Tile,
};

use super::{CTRL, FIELD, edits_field, opens_editor};
use crate::{game::flag_world_of, user::Home};

#[test]
fn a_flag_level_is_made_randomised_tuned_and_played_by_two() {
    let mut user = opens_editor(&Home::new(), &[]);
    user.clicks("Red tank").presses(CTRL, Key::N).clicks("Flag Defence").clicks("Create");
    assert!(user.sees("No problems") && !user.sees("Red tank"));
    assert_eq!(&user.paints(&[(3, 3)]).rows()[3][..4], "...%");
    assert!(user.clicks("Apply").level().map().unwrap().census().of(Tile::RedWall) > 40);
    user.clicks("Flag").paints(&[(1, 19)]);
    assert_eq!(
        user.level().map().unwrap().find(Tile::Flag).collect::<Vec<_>>(),
        [tanchiki_shared::Cell::new(1, 19)]
    );

    user.clicks("Rules").clicks_a(Role::SpinButton, "Lives").types("5").taps(Key::Enter);
    let world =
        flag_world_of(user.taps(Key::F5).clicks("2 players").taps(Key::F).app().play_test());
    assert!(
        world.time().0 > 0
            && world
                .field()
                .players()
                .iter()
                .map(|tank| (tank.lives, tank.shots))
                .eq([(5, 0), (5, 1)])
    );
}

#[test]
fn changing_the_game_keeps_the_map_lists_what_no_longer_fits_and_undoes() {
    let mut user = edits_field(&Home::new());
    user.presses(CTRL, Key::Num1).clicks("Flag Defence");
    assert!(user.sees("This game has no “Finish” tile") && user.sees("The pace is dropped"));
    assert!(user.clicks("OK").level().design.kind() == GameKind::Flag && user.rows() == FIELD);
    assert!(!user.presses(CTRL, Key::Z).app().tab().is_changed());
}
