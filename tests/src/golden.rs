//! Whole games of each kind, which must play out the same after any change that is not to a rule or a bot.

use tanchiki_shared::internal::{
    level::Level,
    playtest::{Ending, Trial},
};

#[test]
fn the_regular_bots_first_five_games_of_each_kind_take_exactly_as_long_as_they_did() {
    for (file, wins, ticks) in [
        ("the-citadel.ron", 2, 7967),
        ("two-gates.ron", 4, 39_273),
        ("two-lairs.ron", 3, 85_411),
        ("the-siege.ron", 2, 45_573),
    ] {
        let text = std::fs::read_to_string(crate::sources::folder("tests/golden").join(file));
        let level: Level = text.unwrap().parse().unwrap();
        let report = level.design.playtest(&Trial { games: 5, ..Trial::USUAL }, &()).unwrap();
        assert_eq!((report.count(Ending::Won), report.ticks), (wins, ticks), "{file}");
    }
}
