//! Which bot some games are most like.

use crate::playtest::{Report, Skill};

/// With fewer, a win rate's interval takes in all three bots on most levels.
pub const FEWEST_GAMES_TO_COMPARE: u32 = 20;

/// The bot with the nearest win rate. Where the bots win about equally often, the hits that they take decide.
pub fn most_like(games: &Report, bots: [&Report; 3]) -> Option<Skill> {
    const WEIGHT_OF_HITS: f64 = 0.2;
    let distance = |skill: &Skill| {
        let bot = bots[*skill as usize];
        let [own, its] = [games, bot].map(Report::hits_per_game);
        let in_hits = (own - its).abs() / (own + its).max(1.0);
        (games.tally().win_rate() - bot.tally().win_rate()).abs() + WEIGHT_OF_HITS * in_hits
    };
    let nearest =
        Skill::ALL.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
    nearest.filter(|_| games.tally().games >= FEWEST_GAMES_TO_COMPARE)
}
