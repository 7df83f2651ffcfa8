use std::sync::atomic::{AtomicU32, Ordering};

use super::scene::{design, tanchiki};
use crate::{
    games::Design,
    grid::{Cell, Grid, Symmetry},
    map::{Map, Tile},
    playtest::{Ending, Observer, PlayedGame, Trial},
    tuning::{Advice, ChangeKind, Tuner},
    units::Percent,
};

fn ambush() -> Design {
    let rows = ["R..F..R", ".......", "..%.%..", "R.....R", ".......", "W.....W", "...B..."];
    tanchiki(&rows, "", "lives: 1, enemy_distance: 3")
}

fn map_of(design: &Design) -> &Map {
    let Design::Tiles(design) = design else { panic!() };
    design.map()
}

fn only(kind: ChangeKind, target: u32) -> Tuner {
    let mut tuner = Tuner::new(Percent(target));
    tuner.scope.kinds = [kind].into();
    tuner
}

fn run(tuner: &Tuner, design: &Design) -> Advice {
    tuner.run(design, &(), |_| {}).unwrap()
}

#[test]
fn each_game_is_brought_to_its_target_on_games_that_the_search_has_not_seen() {
    let fort = r#"Flag(map: ["E.....E", ".......", ".=...=.", ".......", "..BP..."], rules: (enemies: 3))"#;
    let road = r#"Towers(map: ["E++++++F", "........", "........", "........"], waves: [[(kind: Walker, count: 6)]], rules: (lives: 2))"#;
    let arena = "Ring(level: 1, objects: [Tank(at: (3000, 3500))], rules: (enemy_health: 300))";
    for (level, target) in
        [(ambush(), 85), (design(fort), 50), (design(road), 85), (design(arena), 70)]
    {
        let advice = run(&Tuner::new(Percent(target)), &level);
        let tuned = advice.applied_to(&level);
        assert!(advice.is_met() && (1..=4).contains(&advice.plan.len()), "{advice:?}");
        assert_eq!(advice.after(), tuned.playtest(&Trial::USUAL, &()).unwrap().tally());
        let fresh =
            tuned.playtest(&Trial { first_seed: 5000, games: 400, ..Trial::USUAL }, &()).unwrap();
        assert!(
            fresh.tally().percent().abs_diff(target) <= 10,
            "{:?} after {advice:?}",
            fresh.tally()
        );
        assert!(
            fresh.count(Ending::TimedOut) < 20
                && tuned.survey().problems == level.survey().problems
        );
    }
}

#[test]
fn only_what_is_allowed_changes() {
    let level = ambush();
    let changed_by = |kind| {
        let tuned = run(&Tuner { most_changes: 2, ..only(kind, 95) }, &level).applied_to(&level);
        let cells = map_of(&level)
            .values()
            .iter()
            .zip(map_of(&tuned).values())
            .filter(|(old, new)| old != new);
        let are_tanks: Vec<bool> = cells.map(|(old, new)| old.is_tank() || new.is_tank()).collect();
        let own = |design: &Design| {
            design.rules().lines().into_iter().map(|line| line.own).collect::<Vec<_>>()
        };
        assert!(are_tanks.len() <= 2);
        [are_tanks.contains(&false), are_tanks.contains(&true), own(&tuned) != own(&level)]
    };
    assert_eq!(
        ChangeKind::ALL.map(changed_by),
        [[true, false, false], [false, true, false], [false, false, true]]
    );
}

#[test]
fn changes_keep_to_the_selection_and_the_symmetry_and_leave_the_base_and_the_finish() {
    let (level, mut tuner) = (ambush(), only(ChangeKind::Enemies, 95));
    let (before, size) = (map_of(&level), level.extent());
    tuner.scope.kinds.insert(ChangeKind::Tiles);
    (tuner.scope.symmetry, tuner.scope.area) =
        (Symmetry::LeftRight, Some(Grid::from_fn(size, |cell| cell.row >= 3)));
    let changed = run(&tuner, &level).applied_to(&level);
    let after = map_of(&changed);
    assert!(after != before && after.to_rows()[..3] == before.to_rows()[..3]);
    assert!(
        size.cells().all(|cell| after[cell] == after[Cell { column: 6 - cell.column, ..cell }])
    );
    assert_eq!(after[Cell::new(3, 6)], Tile::Base);
}

#[test]
fn a_target_out_of_reach_is_said_to_be_missed_and_the_level_stays_winnable() {
    let level = tanchiki(&["F###", ".###", ".###", "B###"], "", "");
    let advice = run(&only(ChangeKind::Tiles, 30), &level);
    assert!(!advice.is_met() && advice.plan.is_empty() && advice.verdict().id() == "aim-missed");
}

#[test]
fn it_keeps_to_its_games_and_stops_when_it_is_cancelled() {
    struct Counter(AtomicU32, u32);
    impl Observer for Counter {
        fn note(&self, _: &PlayedGame) {
            self.0.fetch_add(1, Ordering::Relaxed);
        }

        fn has_cancelled(&self) -> bool {
            self.0.load(Ordering::Relaxed) >= self.1
        }
    }
    let tuner = Tuner { seeks_alternatives: true, ..only(ChangeKind::Tiles, 100) };
    for (patience, most) in [(500, 600), (u32::MAX, Tuner::MOST_GAMES)] {
        let counter = Counter(AtomicU32::new(0), patience);
        tuner.run(&ambush(), &counter, |_| {}).unwrap();
        assert!((500..=most).contains(&counter.0.into_inner()));
    }
}

#[test]
fn a_change_after_which_every_game_still_ends_alike_is_taken_back_if_nothing_follows_it() {
    let hopeless = design(
        r#"Towers(map: ["E++++++F", "........", "........", "........"],
        waves: [[(kind: Walker, count: 60, health_factor: 900)]], rules: (lives: 2))"#,
    );
    let harmless = design(
        r#"Tanchiki(map: ["...F...", ".......", ".......", ".......", ".......", ".......", ".......", "...B..."],
        rules: (random_enemies: 0, star_lives: 0, lives: 99))"#,
    );
    for (level, kind) in [(hopeless, ChangeKind::Rules), (harmless, ChangeKind::Enemies)] {
        let (tuner, mut longest) = (Tuner { most_changes: 1, ..only(kind, 50) }, 0);
        let advice = tuner.run(&level, &(), |it| longest = it.plan.len().max(longest)).unwrap();
        assert_eq!((longest, advice.plan.len()), (1, 0), "{kind:?}");
    }
}
