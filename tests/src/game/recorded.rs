//! The program takes whoever presses its keys for a person. Here that is a script.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use egui::{Event, Key, Modifiers, Role};
use tanchiki::{
    GameApp, Launch,
    play::{PlayScreen, View},
};
use tanchiki_exchange::Source;
use tanchiki_platform::files::read_level;
use tanchiki_shared::{
    Outcome, Ticks,
    internal::{
        chance::Chance,
        game::Game,
        games::{
            battlefield::{Players, TankGame},
            tanchiki::World,
        },
        playtest::Recordable,
        runs::{Allowance, Run, Runs, Standing},
    },
};

use super::{
    OPEN_FIELD,
    flag::LANE,
    flag_world_of, opens_game, plays,
    ring::{duels, ring_of, saved_seconds, starts_career},
    towers::view_of,
    world_of,
};
use crate::{
    events::key_event,
    user::{Home, User, level_text},
};

fn opens(home: &Home, path: &Path) -> User<GameApp> {
    opens_game(home, Launch::File { path: path.to_owned(), seed: None })
}

fn kept(home: &Home, level: &Path) -> Vec<Run> {
    home.profile().games.on(&read_level(level).unwrap()).unwrap().games
}

fn outcomes(runs: &Runs) -> Vec<Outcome> {
    runs.games().map(|(_, run)| run.result.outcome).collect()
}

/// A file of a game that was given up and one that was won, on `a.ron`.
pub(crate) fn saved_games(home: &Home, rows: &[&str]) -> PathBuf {
    let mut user = plays(home, rows);
    user.holds(Key::ArrowRight, 0.5).taps(Key::P).clicks("Retry").drives_to_the_finish();
    user.clicks("Save my games").types("Ия").saves_a_file(home)
}

impl User<GameApp> {
    fn saves_a_file(&mut self, home: &Home) -> PathBuf {
        let path = home.path("games.ron");
        self.clicks("Save a file")
            .presses(Modifiers::COMMAND, Key::A)
            .types(path.to_str().unwrap());
        assert!(self.taps(Key::Enter).sees("Your games are in “games.ron”"));
        self.taps(Key::Enter);
        path
    }

    /// In a spoken menu.
    fn picks(&mut self, item: &str) -> &mut Self {
        assert!((0..9).any(|_| self.taps(Key::ArrowDown).sees(&format!("{item}, "))));
        self.taps(Key::Enter)
    }

    fn is_level_with_ghost(&self) -> bool {
        self.ghost() == Some(self.world())
    }

    fn ghost(&self) -> Option<&World> {
        let Some(PlayScreen::Tanchiki(session)) = self.app().playing() else { panic!() };
        session.ghost()
    }
}

#[test]
fn a_game_is_watched_again_from_its_end_card_and_cannot_be_taken_over_there() {
    let home = Home::new();
    let mut user = plays(&home, &OPEN_FIELD);
    let won = user.drives_to_the_finish().world().clone();
    assert!(user.clicks("Watch again").world().time() < won.time() && !user.sees("Take over"));
    assert!(user.taps(Key::Enter).sees("Timeline") && *user.waits(2.0).world() == won);
    assert!(*user.taps(Key::Home).clicks("Back").world() == won && user.sees("Next round"));
    assert_eq!(kept(&home, &home.path("a.ron")).len(), 1);
}

#[test]
fn a_paused_game_goes_on_as_it_was_after_it_has_been_watched() {
    let mut user = plays(&Home::new(), &OPEN_FIELD);
    let paused = user.holds(Key::ArrowRight, 0.5).taps(Key::P).world().clone();
    assert!(*user.clicks("Watch again").taps(Key::Escape).world() == paused);
    assert!(user.clicks("Resume").world().time() > paused.time());
}

#[test]
fn the_ghost_is_the_best_game_on_its_own_start_also_on_a_later_day() {
    let home = Home::new();
    let text = level_text(&OPEN_FIELD).replace("seed: 1, ", "");
    let path = home.write("a.ron", &text);
    let mut user = opens(&home, &path);
    assert!(!user.sees("Race my best"));
    let best = user.drives_to_the_finish().world().clone();
    opens(&home, &path).taps(Key::Space).waits(1.0).drives_to_the_finish();

    let mut user = opens(&home, &path);
    assert!(user.ghost().is_none() && user.clicks("Race my best").is_level_with_ghost());
    assert_eq!(user.taps(Key::Space).ghost().unwrap().time(), user.world().time());
    assert!(user.waits(1.0).ghost() == Some(&best) && user.sees("Your best game was won by now"));
    assert_ne!(user.world().field().players()[0].corner, best.field().players()[0].corner);
    assert!(user.taps(Key::P).clicks("Retry").is_level_with_ghost());
    assert!(user.taps(Key::Escape).clicks("Play without the ghost").ghost().is_none());
}

#[test]
fn save_my_games_has_every_attempt_and_no_trace_of_the_machine() {
    let home = Home::new();
    let path = saved_games(&home, &OPEN_FIELD);
    let runs = Source::file(path.clone()).games().unwrap();
    assert_eq!((outcomes(&runs), &*runs.player), (vec![Outcome::Playing, Outcome::Won], "Ия"));
    let text = fs::read_to_string(path).unwrap();
    assert!(!text.contains("дом") && !text.contains(".ron"), "{text}");

    let mut user = opens(&home, &home.path("a.ron"));
    user.taps(Key::Escape).clicks("Save my games").clicks("Copy a code");
    assert_eq!(Source::code(&user.clipboard).games(), Ok(Runs { player: String::new(), ..runs }));
}

#[test]
fn a_game_that_is_saved_in_a_pause_and_then_won_is_one_attempt() {
    let home = Home::new();
    let mut user = plays(&home, &OPEN_FIELD);
    assert!(user.taps(Key::Escape).clicks("Save my games").sees("nothing to save"));
    user.taps(Key::Enter).clicks("Resume").taps(Key::P).clicks("Save my games").saves_a_file(&home);
    user.clicks("Resume").drives_to_the_finish();
    let kept = kept(&home, &home.path("a.ron"));
    assert!(
        matches!(&kept[..], [Run { attempt: 1, result, .. }] if result.outcome == Outcome::Won)
    );
}

#[test]
fn a_campaign_saves_the_games_of_all_its_levels_and_one_that_is_left_by_closing_the_window() {
    let home = Home::new();
    home.level("a.ron", &OPEN_FIELD);
    home.level("b.ron", &["F..#", "....", "....", "B..."]);
    let campaign = home.campaign("c.ron", &["a.ron", "b.ron"]);
    opens(&home, &campaign)
        .taps(Key::Enter)
        .drives_to_the_finish()
        .taps(Key::Enter)
        .taps(Key::Space);
    let path = opens(&home, &campaign).clicks("Save my games").saves_a_file(&home);
    let runs = Source::file(path).games().unwrap();
    assert_eq!((runs.levels.len(), outcomes(&runs)), (2, vec![Outcome::Won, Outcome::Playing]));
}

#[test]
fn the_game_lists_recorded_games_shows_them_and_marks_an_altered_one() {
    let home = Home::new();
    let text = fs::read_to_string(saved_games(&home, &OPEN_FIELD)).unwrap();
    let mut user =
        opens(&home, &home.write("altered.ron", &text.replacen("seed: 1,", "seed: 2,", 1)));
    assert!(
        user.sees("Ия, game 1 · given up at 0:00 · not verified") && user.sees("it was altered")
    );
    assert!(user.taps(Key::Enter).app().playing().is_none());
    assert!(!user.taps(Key::ArrowDown).sees("it was altered"));
    assert_eq!(user.taps(Key::Enter).waits(2.0).world().outcome(), Outcome::Won);
    assert!(user.taps(Key::Escape).sees("Ия, game 2 · won in"));
    assert!(user.drops(home.write("cut.ron", &text[..300])).sees("cut.ron: line"));
    assert_eq!(kept(&home, &home.path("a.ron")).len(), 2);
}

#[test]
fn a_player_by_ear_hears_the_form_and_can_watch_a_career_without_winding_it_back() {
    let home = Home::new();
    let mut user = duels(&home, "a.ron");
    user.taps(Key::Enter).waits(0.5).taps(Key::Escape).picks("Save my games");
    assert!(home.heard().contains("can be sent to its designer"), "{}", home.heard());

    let mut user = starts_career(&home);
    user.waits(3.0).taps(Key::Escape).picks("Watch again").closes_window();
    assert!(user.ring().time().seconds() < 1.0 && saved_seconds(&home) > 3.0);
}

/// Strikes random keys of `keys` at random frame rates, and compares every world on the screen with the kept game's.
fn assert_is_recorded<G: Recordable + PartialEq>(
    (home, level): (&Home, &Path),
    setup: &G::Setup,
    world_of: fn(Option<&PlayScreen>) -> &G,
    keys: &[Key],
    mut now_and_then: impl FnMut(&mut User<GameApp>),
) -> Run {
    let (mut user, mut chance, mut seen) = (opens(home, level), Chance::new(17), BTreeMap::new());
    now_and_then(&mut user);
    for frame in 1..=400 {
        let key = chance.pick(keys).unwrap();
        let others = [Key::P, Key::Num1, Key::Num2, Key::Num8];
        let taps = chance.pick(&others).filter(|_| chance.below(15) == 0).into_iter();
        let events =
            taps.flat_map(|key| [(key, true), (key, false)]).chain([(key, chance.below(2) == 0)]);
        let events: Vec<Event> =
            events.map(|(key, down)| key_event(key, down, Modifiers::NONE)).collect();
        let world = world_of(user.frame(chance.between(0.002, 0.05), events).app().playing());
        seen.insert(world.time(), world.clone());
        if frame % 100 == 0 {
            now_and_then(&mut user);
        }
    }
    drop(user);
    let run = kept(home, level).pop().unwrap();
    let design = read_level(level).unwrap().design;
    let recording = run.recording::<G>(&design, setup, Allowance::WHOLE, &()).unwrap();
    assert!(seen.len() > 50, "{}", seen.len());
    for (time, world) in seen.into_iter().filter(|&(time, _)| time > Ticks(0)) {
        // A frame may show a moment before the last of its commands.
        let mut again = recording.world_at(time - Ticks(1));
        again.step_together(&recording.inputs_at(time - Ticks(1)).unwrap());
        let mut is_alike = again == world;
        for command in recording.commands_at(time) {
            again.execute(command);
            is_alike |= again == world;
        }
        assert!(is_alike, "{time:?}");
    }
    run
}

const TANK_KEYS: [Key; 8] =
    [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::Space, Key::A, Key::D, Key::W, Key::F];

#[test]
fn random_play_of_a_later_round_is_kept_step_for_step() {
    let home = Home::new();
    let rows = ["F.%.....", "...%%...", "..#...%.", "........", "........", "........", "B......."];
    let text = level_text(&rows).replace("star_lives: 0", "lives: 99");
    let path = home.write("a.ron", &text);
    let setup = read_level(&path).unwrap().tanchiki().unwrap().clone();
    let run = assert_is_recorded((&home, &path), &setup, world_of, &TANK_KEYS, |user| {
        if user.world().round() == 1 {
            user.holds(Key::ArrowUp, 2.5).waits(1.5).clicks("Next round");
        }
    });
    assert_eq!(run.options.round.unwrap().number, 2);
}

#[test]
fn random_play_of_two_with_cheats_and_limits_is_kept_step_for_step() {
    let home = Home::new();
    home.profile().change_settings(|it| (it.players, it.limits.enemies) = (Players::Two, Some(40)));
    let path = home.flag_level(
        &["E.......", "........", "........", "........", "B......B", "...P...."],
        "lives: 99",
    );
    let level = read_level(&path).unwrap();
    let mut cheats =
        ["Unattainable flag", "God mode", "Easy move", "Unlimited ammo", "God mode"].into_iter();
    let run = assert_is_recorded(
        (&home, &path),
        level.flag().unwrap(),
        flag_world_of,
        &TANK_KEYS,
        |user| {
            user.clicks("Cheats").clicks_a(Role::CheckBox, cheats.next().unwrap()).clicks("Cheats");
        },
    );
    assert_eq!(
        (run.options.players, run.standing(&level.design)),
        (Players::Two, Standing::Helped)
    );
}

#[test]
fn random_orders_also_in_pauses_are_kept_step_for_step() {
    let home = Home::new();
    let rows = ["E+++++++++F", "...........", "...........", "..........."];
    let path = home.towers_level(
        &rows,
        &"[(kind: Brute, count: 30)],".repeat(5),
        "start_points: 9000, lives: 200",
    );
    let setup = read_level(&path).unwrap().towers().unwrap().clone();
    let keys = [
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::ArrowDown,
        Key::ArrowUp,
        Key::F,
        Key::I,
        Key::D,
        Key::Enter,
        Key::Enter,
        Key::T,
        Key::R,
        Key::U,
        Key::S,
        Key::N,
    ];
    let run = assert_is_recorded(
        (&home, &path),
        &setup,
        |screen| view_of(screen).world(),
        &keys,
        |user| {
            user.taps(Key::Enter);
        },
    );
    assert!(run.result.way.len() > 2, "{run:?}");
}

#[test]
fn random_play_on_the_ring_is_kept_step_for_step() {
    let home = Home::new();
    let path = home.write("a.ron", r#"Level(version: 1, name: "a", game: Ring(level: 9))"#);
    let setup = read_level(&path).unwrap().ring().unwrap().clone();
    let keys =
        [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Space, Key::A, Key::Z];
    let run = assert_is_recorded((&home, &path), &setup, ring_of, &keys, |user| {
        user.taps(Key::Enter);
    });
    assert!(run.result.length > Ticks(300));
}

#[test]
fn a_race_is_on_the_ghosts_own_options_whatever_the_settings_have_become() {
    let home = Home::new();
    let path = home.flag_level(&LANE, "enemies: 1, enemy_reload: 9, entry_shield: 0.3");
    assert!(opens(&home, &path).holds(Key::Space, 3.0).waits(1.0).sees("Victory!"));
    home.profile().change_settings(|settings| settings.limits.enemies = Some(9));
    let mut user = opens(&home, &path);
    assert_eq!(user.clicks("Race my best").flag_world().enemies_left(), 1);
    assert_eq!(user.taps(Key::Escape).clicks("Retry").flag_world().enemies_left(), 1);
}
