//! With made-up events, since a test has no gamepad.

use egui::{Key, Modifiers};
use tanchiki::{GameApp, Launch, play::View};
use tanchiki_platform::gamepad::{
    Button::{
        self, Down, East, Left, LeftTrigger, North, Right, RightBumper, RightTrigger, Select,
        South, Start, Up, West,
    },
    PadEvent, Signal,
};
use tanchiki_shared::{
    Direction,
    internal::games::{GameKind, battlefield::Players, ring::Gear},
};
use tanchiki_ui::gamepad::Gamepads;

use super::{OPEN_FIELD, opens_game, plays, ring::duels, towers::view_of};
use crate::{
    events::key_event,
    user::{Home, User},
};

impl User<GameApp> {
    fn signals(&mut self, pad: usize, signal: Signal) -> &mut Self {
        Gamepads::deliver(&self.window.ctx, PadEvent { pad, signal });
        self.waits(0.1)
    }

    fn pushes(&mut self, buttons: &[Button]) -> &mut Self {
        buttons.iter().fold(self, |user, &button| {
            user.signals(0, Signal::Down(button)).signals(0, Signal::Up(button))
        })
    }

    fn shifts(&mut self, trigger: Button, button: Button) -> &mut Self {
        self.signals(0, Signal::Down(trigger)).pushes(&[button]).signals(0, Signal::Up(trigger))
    }
}

#[test]
fn the_menu_starts_a_game_and_start_pauses_it() {
    let mut user = opens_game(&Home::new(), Launch::Menu);
    assert_eq!(user.pushes(&[Right, South, South]).tanks()[0].shots, 1);
    assert!(user.pushes(&[Start]).sees("Resume") && !user.pushes(&[South]).sees("Resume"));
}

#[test]
fn a_stick_drives_and_neither_letting_go_nor_unplugging_clears_a_key_held_on_the_keyboard() {
    let mut user = plays(&Home::new(), &[&["F..."][..], &["...."; 20], &["B..."]].concat());
    let is_driving =
        |user: &mut User<GameApp>| user.tanks()[0].centre() != user.waits(0.1).tanks()[0].centre();
    assert!(!is_driving(user.signals(0, Signal::StickUp(0.4))));
    assert!(is_driving(user.signals(0, Signal::StickUp(0.9)).signals(0, Signal::StickUp(0.4))));
    assert!(!is_driving(user.signals(0, Signal::StickUp(0.1))));
    user.does([key_event(Key::ArrowUp, true, Modifiers::NONE)]);
    assert!(is_driving(
        user.pushes(&[Up]).signals(0, Signal::Down(Up)).signals(0, Signal::Unplugged)
    ));
    assert!(!is_driving(user.does([key_event(Key::ArrowUp, false, Modifiers::NONE)])));
}

#[test]
fn a_second_gamepad_drives_the_second_tank() {
    let home = Home::new();
    home.profile().change_settings(|settings| settings.players = Players::Two);
    let mut user = plays(&home, &OPEN_FIELD);
    user.pushes(&[Left]).signals(7, Signal::Down(Down));
    assert!(user.tanks().iter().map(|tank| tank.facing).eq([Direction::Left, Direction::Down]));
}

#[test]
fn towers_are_built_and_a_wave_is_called() {
    let mut user =
        opens_game(&Home::new(), Launch::Generated { game: GameKind::Towers, seed: Some(1) });
    user.pushes(&[South]).shifts(LeftTrigger, East).pushes(&[South, North]);
    let world = view_of(user.app().playing()).world();
    assert_eq!((world.economy().points(), world.waves_begun()), (295, 1));
}

#[test]
fn a_sale_is_undone_with_a_trigger() {
    let mut user =
        opens_game(&Home::new(), Launch::Generated { game: GameKind::Towers, seed: Some(1) });
    user.pushes(&[South]).shifts(LeftTrigger, East).pushes(&[South, Start]);
    assert!(user.shifts(RightTrigger, East).towers().is_empty());
    assert_eq!(user.shifts(LeftTrigger, South).towers().len(), 1);
}

#[test]
fn the_ring_is_driven_asked_and_described() {
    let home = Home::new();
    let mut user = duels(&home, "Duel");
    let tank = user.pushes(&[South, Up, RightBumper]).ring().player();
    assert_eq!((tank.gear, tank.range.0), (Gear::First, 450.0));
    assert!(user.shifts(LeftTrigger, West).sees("Fuel 100"));
    assert!(
        user.pushes(&[Start, West]).ring().radars_work()
            && home.heard() == "West button: Radars on or off"
    );
    assert!(user.pushes(&[Select]).sees("Resume, 1 of 7"));
}

#[test]
fn a_lesson_names_the_buttons_to_someone_who_holds_a_gamepad() {
    let home = Home::new();
    opens_game(&home, Launch::Generated { game: GameKind::Ring, seed: None })
        .pushes(&[South, South])
        .waits(1.0);
    assert!(home.heard().contains("To refuel, press West button with the right trigger"));
}
