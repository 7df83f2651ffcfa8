use egui::{Key, Modifiers, Role};
use tanchiki::play::View;
use tanchiki_editor::EditorApp;
use tanchiki_shared::{
    Cell, Outcome,
    internal::{
        game::Game,
        games::towers::{MonsterKind, Wave, World},
        level::Level,
        playtest::Skill,
        units::Percent,
    },
};

use super::{CTRL, opens_editor};
use crate::{
    game::towers::view_of,
    user::{Home, User},
};

const FORK: [&str; 4] = ["E++++++++F", "....+.....", "....+.....", "E++++....."];
const WAVES: &str = "[(kind: Walker, count: 2)], [(kind: Giant, count: 9, entry: (0, 3))]";

fn edits_waves(home: &Home) -> User<EditorApp> {
    let mut user = opens_editor(home, &[home.towers_level(&FORK, WAVES, "")]);
    user.presses(CTRL, Key::Num5);
    user
}

impl User<EditorApp> {
    fn waves(&self) -> &[Wave] {
        &self.level().towers().unwrap().waves
    }

    fn counts(&self) -> Vec<u64> {
        self.waves().iter().map(Wave::monsters).collect()
    }

    fn field(&self) -> &World {
        view_of(self.app().play_test()).world()
    }

    fn sets(&mut self, field: &str, text: &str) -> &mut Self {
        self.clicks_a(Role::SpinButton, field).types(text).taps(Key::Enter)
    }
}

#[test]
fn a_blank_level_is_painted_with_road_and_its_problems_follow() {
    let mut user = opens_editor(&Home::new(), &[]);
    user.presses(CTRL, Key::N).clicks("Tower Defence").clicks("Blank").clicks("Create");
    assert!(user.sees("No problems") && user.sees("Waves"));
    assert!(user.taps(Key::E).paints(&[(5, 10)]).sees("No road leads from this entry"));
    assert!(user.taps(Key::B).paints(&[(4, 9), (6, 9)]).sees("route 21 steps"));
    user.clicks("Waves").presses(CTRL, Key::N).clicks("Tanchiki").clicks("Create");
    assert!(!user.sees("Waves") && user.sees("DESCRIPTION"));
}

#[test]
fn waves_are_typed_duplicated_reordered_scaled_and_each_change_undoes() {
    let home = Home::new();
    let mut user = edits_waves(&home);
    assert!(user.sees("Health, wave 1: 600") && user.sees("Reward, wave 1: 40"));
    user.sets("Count: wave 1, group 1", "4").clicks("Duplicate the wave").clicks("Add a group");
    assert_eq!(user.counts(), [4, 8, 9]);
    assert_eq!(user.clicks("Move the wave later").counts(), [4, 9, 8]);
    assert_eq!(user.sets("Scale count by", "1.5").clicks("Apply").counts(), [4, 9, 12]);
    user.clicks_a(Role::ComboBox, "Enemy: wave 3, group 2").clicks("Runner");
    user.clicks_a(Role::ComboBox, "Entry: wave 3, group 2").clicks("(0, 0)");
    let group = user.sets("Spacing: wave 3, group 2", "-5").waves()[2].0[1];
    assert_eq!(
        (group.kind, group.spacing.0, group.health, group.entry),
        (MonsterKind::Runner, 0, Percent(130), Some(Cell::new(0, 0)))
    );
    assert!(user.clicks("Remove: wave 1, group 1").sees("Wave 1 is empty"));
    assert_eq!(user.clicks("Delete the wave").clicks("Add a wave").counts(), [9, 8, 12]);

    user.presses(CTRL, Key::S);
    let saved = std::fs::read_to_string(home.path("towers.ron"));
    assert_eq!(&saved.unwrap().parse::<Level>().unwrap(), user.level());
    for _ in 0..11 {
        assert_ne!(user.counts(), [2, 9]);
        user.presses(CTRL, Key::Z);
    }
    assert_eq!(user.counts(), [2, 9]);
}

#[test]
fn a_wave_whose_entry_is_erased_is_named_and_one_whose_map_is_flipped_follows() {
    let mut user = edits_waves(&Home::new());
    assert!(user.presses(CTRL, Key::A).taps(Key::X).taps(Key::Escape).sees("No problems"));
    assert_eq!(user.waves()[1].0[0].entry, Some(Cell::new(9, 3)));
    assert!(user.paints(&[(9, 3)]).sees("Wave 2 comes in at (9, 3), where there is no entry"));
}

#[test]
fn randomise_keeps_the_waves_unless_told_not_to_keep_what_was_placed() {
    let mut user = edits_waves(&Home::new());
    assert!(user.presses(CTRL, Key::R).clicks("Apply").rows() != FORK && user.counts() == [2, 9]);
    user.clicks_a(Role::CheckBox, "Keep the entries, exits and waves")
        .clicks("Apply")
        .clicks("Waves");
    assert!(user.waves().len() == 10 && user.sees("No problems"));
    assert_eq!(user.presses(CTRL, Key::Z).counts(), [2, 9]);
}

#[test]
fn play_starts_at_any_wave_with_chosen_points_and_leaves_the_level_alone() {
    let mut user = edits_waves(&Home::new());
    user.clicks("Wave 2").presses(Modifiers::SHIFT, Key::F5);
    assert_eq!((user.field().waves_begun(), user.field().economy().points()), (1, 440));
    user.taps(Key::Escape)
        .sets("with points", "900")
        .clicks("Play from wave 2")
        .taps(Key::Enter)
        .taps(Key::N);
    assert_eq!(
        (user.field().monsters()[0].kind, user.field().economy().points()),
        (MonsterKind::Giant, 900)
    );
    assert!(!user.taps(Key::Escape).app().tab().is_changed());
}

#[test]
fn the_bots_leaks_are_charted_by_wave_and_the_hit_map_follows_the_road() {
    let mut user = edits_waves(&Home::new());
    let report =
        &user.waits_for_bots().open_level().playtest_state.result(Skill::Regular).unwrap().report();
    assert_eq!(report.hits_by_wave, [0, 1000]);
    assert!(user.clicks("Wave 2").sees("Leaks, wave 2: 5.00"));

    let heat = |user: &mut User<EditorApp>| {
        user.waits_for_bots().tile_map().hit_map().unwrap().hits[Cell::new(5, 3)]
    };
    let head_on = heat(user.clicks("Dark"));
    assert!(head_on > 0.85 && heat(user.paints(&[(0, 3)])) < head_on);
    assert!(user.clicks("Off").tile_map().hit_map().is_none());
}

#[test]
fn what_was_built_in_a_pause_is_on_the_timeline_and_can_be_taken_over() {
    let mut user = edits_waves(&Home::new());
    for key in [Key::F5, Key::Enter, Key::N, Key::P, Key::F, Key::Enter, Key::P, Key::Num8] {
        user.taps(key);
    }
    let played = user.waits(1.0).taps(Key::P).taps(Key::T).field().clone();
    assert!(played.killed() > 0 && played.outcome() == Outcome::Playing);
    user.taps(Key::Escape).taps(Key::Escape);
    assert_eq!(user.open_level().trail().unwrap().stops.len(), 1);
    assert!(*user.taps(Key::F7).taps(Key::Num8).waits(3.0).field() == played);

    assert!(user.taps(Key::Home).field().economy().towers().is_empty());
    for key in [Key::Enter, Key::I, Key::Enter] {
        user.taps(key);
    }
    assert_eq!(user.field().economy().points(), 325);
}

#[test]
fn undo_drops_waves_that_are_still_being_made_and_not_the_edit_before() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[]);
    user.presses(CTRL, Key::N)
        .clicks("Tower Defence")
        .clicks("Create")
        .presses(CTRL, Key::Num5)
        .clicks("Duplicate the wave");
    let edited = user.level().clone();
    user.clicks_without_waiting("Replace all by ten random waves");
    assert!(user.app().is_working());
    assert_eq!(user.presses(CTRL, Key::Z).level(), &edited);
}
