use std::fs;

use egui::{Event, Key, Modifiers};
use tanchiki::{
    GameApp, Launch,
    play::{PlayScreen, View},
};
use tanchiki_shared::{
    Outcome,
    internal::{
        chance::Chance,
        game::Game,
        games::{
            GameKind,
            ring::{Career, Degrees, Gear, Improvement, Point, World},
        },
        playtest::{Bot, Playtestable, Skill},
        script::Script,
    },
};
use tanchiki_ui::storage::{CareerFile, RingAction, Save};

use super::opens_game;
use crate::{
    events::key_event,
    user::{Home, User},
};

pub(crate) fn ring_of(screen: Option<&PlayScreen>) -> &World {
    let Some(PlayScreen::Ring(session)) = screen else { panic!("the Ring is not being played") };
    session.view().world()
}

pub(super) fn enters(home: &Home) -> User<GameApp> {
    opens_game(home, Launch::Generated { game: GameKind::Ring, seed: None })
}

pub(super) fn duels(home: &Home, name: &str) -> User<GameApp> {
    let game = "Ring(level: 1, objects: [Tank(at: (3000, 3800))], rules: (start_cards: 4))";
    let path =
        home.write("duel.ron", &format!(r#"Level(version: 1, name: "{name}", game: {game})"#));
    opens_game(home, Launch::File { path, seed: None })
}

fn file(home: &Home) -> CareerFile {
    CareerFile::of(&home.profile().folders)
}

impl Home {
    pub(super) fn heard(&self) -> String {
        self.speaker.narrator.caption()
    }
}

impl User<GameApp> {
    pub(super) fn ring(&self) -> &World {
        ring_of(self.app().playing())
    }

    fn turns_to(&mut self, point: Point) -> &mut Self {
        for _ in 0..200 {
            let Degrees(off) = self.ring().way_to(point).bearing;
            let key = if off > 0.0 { Key::ArrowRight } else { Key::ArrowLeft };
            match off.abs() {
                ..0.3 => break,
                ..9.0 => self.taps(key),
                _ => self.holds(key, 0.45),
            };
        }
        self
    }

    pub(super) fn hears(&mut self, home: &Home, words: &str) -> &mut Self {
        let is_said = (0..2000).any(|_| {
            self.frame(0.05, []);
            home.heard().contains(words)
        });
        assert!(is_said, "“{words}” was never said, but “{}” was", home.heard());
        self
    }

    fn waits_until(&mut self, is_done: impl Fn(&World) -> bool) -> &mut Self {
        assert!((0..4000).any(|_| is_done(self.frame(0.05, []).ring())), "it never happened");
        self
    }
}

#[test]
fn the_menu_is_spoken_with_each_items_place_and_is_one_key_from_the_main_menu() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    user.waits(3.0);
    assert!(home.heard().contains("Press R for Tanks on the Ring"));
    user.taps(Key::R);
    assert!(
        home.heard().starts_with("Tanks on the Ring. ")
            && home.heard().ends_with("Training, 1 of 10")
    );
    assert!(user.taps(Key::ArrowDown).sees("New career, 2 of 10"));
    assert_eq!(home.heard(), "New career, 2 of 10");
    assert!(user.sees_it_rest() && user.taps(Key::Escape).taps(Key::Enter).sees("Flag Defence"));
    assert!(home.heard().contains("Press R"));
}

#[test]
fn the_training_is_finished_by_doing_what_is_said() {
    let home = Home::new();
    let mut user = enters(&home);
    user.taps(Key::Enter).taps(Key::Enter).hears(&home, "To refuel, press T");
    let pack =
        user.taps(Key::T).hears(&home, "The ticking is an ammunition").ring().pack().unwrap();
    user.turns_to(pack).hears(&home, "Press Up arrow once");
    user.taps(Key::ArrowUp).hears(&home, "press G to send the gunner");
    assert!(user.taps(Key::X).sees("Stop with X"), "the gear must not cut the lesson off");
    let enemy =
        user.taps(Key::G).hears(&home, "listen for the enemy's engine").ring().enemies()[0].at;
    user.turns_to(enemy).hears(&home, "The radar beeps");
    user.taps(Key::ArrowUp).hears(&home, "That is the radar's mark").taps(Key::X).turns_to(enemy);
    user.taps(Key::ArrowUp).hears(&home, "On the steady tone, press Space");
    user.waits_until(|world| world.lock().is_some_and(|lock| lock.is_direct)).taps(Key::Space);
    user.hears(&home, "Direct hit").hears(&home, "Training is complete");
    assert!(user.taps(Key::Enter).sees("New career, 2 of 10"));
}

#[test]
fn the_campaigns_first_duel_says_which_keys_to_press() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    user.clicks("Tanks on the Ring campaign").taps(Key::Enter).taps(Key::Enter);
    assert!(user.hears(&home, "Press Up arrow to drive").sees("The radar beeps"));
}

#[test]
fn each_report_has_a_key_and_a_levels_name_is_said_as_it_is() {
    let home = Home::new();
    let mut user = duels(&home, "--help");
    assert!(home.heard().starts_with("--help. "));
    user.taps(Key::Enter);
    for (key, words) in [
        (Key::H, "Health 1000, armour 0"),
        (Key::A, "Shells 100, range 400"),
        (Key::F, "Fuel 100 litres"),
        (Key::B, "Battery 100 percent. Radars on"),
        (Key::O, "Points 0. Attempts 1. Info cards: 4"),
        (Key::L, "At 3000, 3000. Heading 0, north"),
        (Key::E, "Enemies left: 1"),
        (Key::D, "At the transformer"),
        (Key::Backspace, "At the transformer"),
        (Key::Backspace, "Enemies left: 1"),
        (Key::K, "A pack appears when the shells run out"),
        (Key::I, "Driver: Student. Gunner: Student. Info 4"),
        (Key::Space, "No firing in the safe zone"),
    ] {
        assert!(user.taps(key).sees(words) && home.heard().ends_with(words), "{}", home.heard());
    }
    user.taps(Key::ArrowUp).waits(4.0).taps(Key::X).taps(Key::D);
    assert!(home.heard().starts_with("Station: behind"), "{}", home.heard());
}

#[test]
fn in_a_pause_a_key_says_what_it_does_and_does_nothing() {
    let home = Home::new();
    let mut user = duels(&home, "Duel");
    let paused = user.taps(Key::Enter).taps(Key::P).ring().clone();
    for (key, words) in [
        (Key::ArrowUp, "Up arrow: Gear up"),
        (Key::Num8, "8: Game speed 8"),
        (Key::Z, "Z: does nothing"),
    ] {
        assert!(*user.taps(key).ring() == paused && home.heard() == words, "{}", home.heard());
    }
    assert!(user.taps(Key::Escape).sees("Resume, 1 of 7"));
    let world = user.taps(Key::Enter).waits(1.0).ring();
    assert!(world.player().gear == Gear::Stop && (world.time() - paused.time()).seconds() < 1.5);
}

#[test]
fn a_key_is_rebound_by_ear_and_a_reserved_one_is_refused() {
    let home = Home::new();
    let mut user = enters(&home);
    user.clicks("Keys").taps(Key::Enter).taps(Key::P);
    assert!(home.heard().contains("is kept for pausing"));
    user.taps(Key::H);
    assert_eq!(home.heard(), "Turn left: H. Say health and armour: Left arrow");
    assert_eq!(home.profile().settings().ring_keys.key(RingAction::TellHealth), Key::ArrowLeft);
    assert!(duels(&home, "Duel").taps(Key::Enter).taps(Key::H).ring().player().heading.0 > 359.0);
}

#[test]
fn speech_and_effects_have_their_own_volumes_and_every_sound_can_be_learnt() {
    let home = Home::new();
    let mut user = enters(&home);
    user.clicks("Sound and speech").taps(Key::ArrowDown).taps(Key::ArrowLeft);
    let volumes = home.profile().settings().volumes;
    assert_eq!((volumes.speech, volumes.effects), (90, 100));
    user.taps(Key::Escape).clicks("Learn the sounds");
    while !home.heard().starts_with("Back") {
        home.hears();
        user.frame(
            0.025,
            [true, false].map(|pressed| key_event(Key::Enter, pressed, Modifiers::NONE)),
        );
        assert!(home.hears().iter().any(|&peak| peak > 0.015), "{}", home.heard());
        user.taps(Key::ArrowDown);
    }
}

#[test]
fn a_career_that_is_left_in_mid_level_goes_on_exactly_as_it_would_have() {
    let home = Home::new();
    let mut user = enters(&home);
    user.clicks("New career")
        .taps(Key::Enter)
        .taps(Key::ArrowUp)
        .taps(Key::ArrowUp)
        .taps(Key::Num8)
        .waits(2.0);
    let mut left = user.taps(Key::Space).taps(Key::Escape).ring().clone();
    assert!(user.clicks("Save and leave").sees("Continue at level 1"));
    let mut resumed = enters(&home).taps(Key::Enter).ring().clone();
    let script: Script<World> = "left:1.3,fire:3,faster:120".parse().unwrap();
    for world in [&mut left, &mut resumed] {
        script.play(world);
    }
    assert!(left == resumed && left.time().seconds() > 20.0);
}

#[test]
fn a_damaged_save_is_set_aside_with_a_message_and_the_one_before_is_offered() {
    let home = Home::new();
    let mut save = Save::default();
    for cards in [7, 8] {
        save.career.equipment.cards = cards;
        file(&home).write(&save).unwrap();
    }
    let path = home.path("data/career.ron");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(file(&home).open().save, Some(save));

    fs::write(&path, text.replace("cards: 8", "cards: 9")).unwrap();
    let mut user = enters(&home);
    assert!(home.heard().contains("career.ron.damaged-1") && home.heard().contains("earlier save"));
    assert_eq!(user.taps(Key::Enter).ring().equipment().cards, 7);

    fs::write(&path, "spoilt in mid-game").unwrap();
    file(&home).write(&Save::default()).unwrap();
    assert!(home.path("data/career.ron.damaged-2").exists());
}

#[test]
fn after_a_level_experience_is_assigned_and_applied_or_kept() {
    for (last_key, magazine, kept) in [(Key::Enter, 110, 1), (Key::Space, 100, 3)] {
        let (home, mut career) = (Home::new(), Career::default());
        career.equipment.experience = 3;
        let mut world = career.start_level(1).unwrap();
        let mut bot = <World as Playtestable>::Bot::new(&world, 0, Skill::Expert, Chance::new(1));
        let mut just_before = world.clone();
        while world.outcome() == Outcome::Playing {
            just_before = world.clone();
            world.step(bot.input(&world));
        }
        file(&home).write(&Save { career, level: Some(just_before) }).unwrap();

        let mut user = enters(&home);
        assert!(user.taps(Key::Enter).taps(Key::Enter).hears(&home, "Victory!").sees("Go on"));
        assert_eq!(file(&home).open().save.unwrap().career.number(), 2);
        for key in [
            Key::Enter,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::ArrowLeft,
        ] {
            user.taps(key);
        }
        assert_eq!(home.heard(), "Magazine: 2 assigned, makes 110; 1 left, 1 of 6");
        let world = user.taps(last_key).ring();
        let equipment = world.equipment();
        assert_eq!(
            (
                world.number(),
                equipment.figure(Improvement::Magazine, 0, world.rules()),
                equipment.experience
            ),
            (2, magazine, kept)
        );
    }
}

#[test]
fn any_level_can_be_practised() {
    let mut user = enters(&Home::new());
    user.clicks("Practice").taps(Key::ArrowRight).taps(Key::ArrowDown);
    for _ in 0..20 {
        user.taps(Key::ArrowRight);
    }
    assert_eq!(user.taps(Key::Enter).ring().enemies().len(), 171);
}

#[test]
fn a_save_from_a_newer_program_is_kept_and_the_failure_to_save_is_spoken() {
    let (home, newer) = (Home::new(), "(version: 99, checksum: 0, content: ())");
    let path = home.write("data/career.ron", newer);
    enters(&home).clicks("New career");
    assert!(home.heard().contains("newer version"), "{}", home.heard());
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_window_that_was_left_open_goes_on_from_the_newest_save_and_offers_its_experience() {
    let (home, mut save) = (Home::new(), Save::default());
    file(&home).write(&save).unwrap();
    let mut user = enters(&home);
    save.career.equipment.experience = 4;
    file(&home).write(&save).unwrap();
    assert!(user.taps(Key::Enter).sees("Magazine: 0 assigned"));
}

#[test]
fn trouble_with_the_settings_is_spoken_and_leaves_the_menu_its_keys() {
    let home = Home::new();
    home.write("config/settings.ron", "(");
    let mut user = enters(&home);
    assert!(home.heard().contains("settings.ron.damaged-1"));
    assert!(user.taps(Key::ArrowDown).sees("New career, 2 of 10"));
}

pub(super) fn starts_career(home: &Home) -> User<GameApp> {
    let mut user = enters(home);
    user.taps(Key::ArrowDown).taps(Key::Enter).taps(Key::Enter);
    user
}

pub(super) fn saved_seconds(home: &Home) -> f64 {
    file(home).open().save.unwrap().level.unwrap().time().seconds()
}

#[test]
fn a_paused_window_gives_way_to_a_career_that_has_gone_on_in_another() {
    let close = |user: &mut User<GameApp>| _ = user.closes_window();
    let resume = |user: &mut User<GameApp>| assert!(user.taps(Key::P).sees("in another window"));
    for act in [close, resume] {
        let home = Home::new();
        let mut first = starts_career(&home);
        first.waits(1.0).does([Event::WindowFocused(false)]);
        enters(&home).taps(Key::Enter).taps(Key::Enter).waits(5.0).closes_window();
        let newer = saved_seconds(&home);
        act(&mut first);
        assert!(newer > 6.0 && saved_seconds(&home) >= newer, "{newer}");
    }
}

#[test]
fn a_new_career_asks_about_one_that_another_window_has_begun() {
    let home = Home::new();
    let mut first = enters(&home);
    starts_career(&home);
    assert!(first.taps(Key::ArrowDown).taps(Key::Enter).sees("Keep my career"));
}

#[test]
fn quitting_without_closing_the_window_saves_the_career() {
    let home = Home::new();
    eframe::App::on_exit(starts_career(&home).waits(2.0).window.state_mut(), None);
    assert!(saved_seconds(&home) > 2.0);
}
