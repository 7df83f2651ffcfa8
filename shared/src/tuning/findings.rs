//! What is odd about the way that bots play a level.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        Design, Survey, TileDesign,
        battlefield::Errand,
        objects::{Object, Thing},
        tanchiki,
    },
    grid::{Cell, Distances, Edges, Grid},
    map::Tile,
    message,
    playtest::{Cause, Ending, Observer, Position, Report, ShortestWin, Trial},
    text::Message,
};

/// With fewer games, nothing can be said never to happen.
const LEAST_GAMES: u32 = 20;
const BLIND_GAMES: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Its id is the finding's code.
    pub message: Message,
    pub place: Option<Position>,
    /// The trial and the seed of a game that shows it.
    pub game: (Trial, u64),
}

/// Some bots' games on one level.
pub struct Review<'a> {
    pub design: &'a Design,
    /// From the weakest bot to the strongest.
    pub reports: &'a [(Trial, &'a Report)],
}

impl Review<'_> {
    /// In Tanchiki it has a blind driver play too.
    pub fn findings(&self, observer: &dyn Observer) -> Result<Vec<Finding>, Message> {
        let has_enough = |(_, report): &&(Trial, &Report)| report.tally().games >= LEAST_GAMES;
        let Some(&(trial, report)) = self.reports.iter().rfind(has_enough) else {
            return Ok(Vec::new());
        };
        let mut findings: Vec<Finding> = self.doubts().chain(self.spikes()).collect();
        if let Design::Tiles(TileDesign::Tanchiki(setup)) = self.design {
            let survey = self.design.survey();
            findings.extend(self.short_cut(setup, &survey));
            findings.extend(self.blind_win(trial, &survey, observer)?);
            // What never matters can be told only from games that reach the end.
            if let Some(win) = &report.shortest_win {
                let idle = self
                    .idle_enemies(setup)
                    .chain(idle_keys(setup, &survey))
                    .chain(self.idle_area(setup, &survey));
                let finding = |(message, cell)| Finding {
                    message,
                    place: Some(Position::middle_of(cell)),
                    game: (trial, win.seed),
                };
                findings.extend(idle.map(finding));
            }
        }
        Ok(findings)
    }

    fn doubts(&self) -> impl Iterator<Item = Finding> {
        let most_timeouts =
            self.reports.iter().max_by_key(|(_, report)| report.count(Ending::TimedOut));
        let timeouts = most_timeouts.and_then(|&(trial, report)| {
            let (count, games) = (report.count(Ending::TimedOut), report.tally().games);
            let message =
                message!("bots-time-out", bot = trial.skill.label(), count = count, games = games);
            example(message, (trial, report), Ending::TimedOut).filter(|_| 10 * count >= games)
        });
        let disorder = self.reports.windows(2).find_map(|pair| {
            let [(weaker, better), (stronger, worse)] = [pair[0], pair[1]];
            let message = message!(
                "bots-out-of-order",
                weaker = weaker.skill.label(),
                stronger = stronger.skill.label()
            );
            let is_beyond_doubt =
                better.tally().interval().start() > worse.tally().interval().end();
            example(message, (stronger, worse), Ending::Lost).filter(|_| is_beyond_doubt)
        });
        timeouts.into_iter().chain(disorder)
    }

    /// By the middle one of the bots.
    fn spikes(&self) -> impl Iterator<Item = Finding> {
        let waves = if let Design::Tiles(TileDesign::Towers(setup)) = self.design {
            setup.waves.len()
        } else {
            0
        };
        let (trial, report) = self.reports[self.reports.len() / 2];
        // The last wave is meant to be the hardest.
        (0..waves.saturating_sub(1)).filter_map(move |wave| {
            let leaks = |wave| report.hits_per_game_by(wave);
            let beside = wave.checked_sub(1).map_or(0.0, leaks).max(leaks(wave + 1));
            let games = Ending::ALL.into_iter().flat_map(|ending| report.examples(ending));
            let worst = games
                .max_by_key(|game| game.hits)
                .filter(|_| leaks(wave) >= 0.5 && leaks(wave) >= 4.0 * beside)?;
            let message = message!(
                "wave-spike",
                wave = wave + 1,
                leaks = (leaks(wave) * 10.0).round() / 10.0
            );
            Some(Finding { message, place: None, game: (trial, worst.seed) })
        })
    }

    /// A win with under half the driving of the way that needs neither shooting nor an edge.
    fn short_cut(&self, setup: &tanchiki::Setup, survey: &Survey) -> Option<Finding> {
        let long_way = survey.route.as_ref().filter(|route| route.is_open())?.steps();
        let wins = self
            .reports
            .iter()
            .filter_map(|&(trial, report)| Some((report.shortest_win.as_ref()?, trial)));
        let (&ShortestWin { steps, seed, ref way }, trial) =
            wins.min_by_key(|(win, _)| win.steps)?;
        let size = setup.map.size();
        let is_crossing = |pair: &&[Cell]| {
            pair[0].steps_to(pair[1]) > 2 && size.wrapped_steps(pair[0], pair[1]) == 1
        };
        let (message, cell) = if let Some(pair) = way.windows(2).find(is_crossing) {
            (message!("short-cut-over-edge", steps = steps, route = long_way), pair[0])
        } else {
            let wall = way.iter().find(|&&cell| setup.map[cell] == Tile::Concrete)?;
            (message!("short-cut-through-concrete", steps = steps, route = long_way), *wall)
        };
        (2 * steps < long_way).then(|| Finding {
            message,
            place: Some(Position::middle_of(cell)),
            game: (trial, seed),
        })
    }

    fn blind_win(
        &self,
        trial: Trial,
        survey: &Survey,
        observer: &dyn Observer,
    ) -> Result<Option<Finding>, Message> {
        if survey.enemies == 0 {
            return Ok(None);
        }
        let trial =
            Trial { skill: Trial::USUAL.skill, games: BLIND_GAMES, is_blind: true, ..trial };
        let report = self.design.playtest(&trial, observer)?;
        let (tally, message) =
            (report.tally(), message!("won-blindly", rate = report.tally().percent()));
        Ok(example(message, (trial, &report), Ending::Won)
            .filter(|_| 4 * tally.wins >= tally.games))
    }

    /// A guard or a patrol matters by where it keeps a player from going, so it is never idle.
    fn idle_enemies(&self, setup: &tanchiki::Setup) -> impl Iterator<Item = (Message, Cell)> {
        let mut matters = Grid::filled(setup.map.size(), false);
        for (_, report) in self.reports {
            let home = |(cause, _)| if let Cause::Shell(by) = cause { by.home } else { None };
            matters.fill_cells(report.causes(self.design).into_iter().filter_map(home), true);
            matters.fill_cells(report.fought.iter().copied(), true);
        }
        let placed = setup
            .objects
            .iter()
            .filter(|it| it.thing.tank().is_some_and(|tank| !tank.duty.keeps_watch()));
        let tanks = setup.map.cells_where(Tile::is_tank).chain(placed.map(|object| object.at));
        let idle: Vec<Cell> = tanks.filter(|&cell| matters.get(cell) == Some(false)).collect();
        let finding = |&first: &Cell| {
            (message!("idle-enemy", place = first.to_string(), others = idle.len() - 1), first)
        };
        idle.first().map(finding).into_iter()
    }

    /// The largest stretch of floor that no bot comes near, if it is a quarter of all.
    fn idle_area(&self, setup: &tanchiki::Setup, survey: &Survey) -> Option<(Message, Cell)> {
        const NEAR: Cell = Cell::new(3, 3);
        let (size, mut idle) = (setup.map.size(), survey.reachable.clone()?);
        let floor = idle.cells_where(|it| it).count();
        for cell in
            self.reports.iter().flat_map(|(_, report)| report.visits.cells_where(|count| count > 0))
        {
            idle.fill_cells(size.cells_between(cell - NEAR, cell + NEAR), false);
        }
        // Four such stretches would be the whole floor, so a few tries spread over it find one if there is one.
        let cells: Vec<Cell> = idle.cells_where(|it| it).collect();
        let stretches = cells.iter().step_by(cells.len() / 16 + 1).map(|&from| {
            let stretch = Distances::new(size, from, Edges::Closed, |cell| idle[cell]).reached();
            stretch.cells_where(|it| it).collect::<Vec<_>>()
        });
        let largest = stretches.max_by_key(Vec::len).filter(|it| 4 * it.len() >= floor)?;
        let (first, last) = Cell::bounds(largest.iter().copied())?;
        let middle = Cell::new(first.column.midpoint(last.column), first.row.midpoint(last.row));
        let place = largest.iter().copied().min_by_key(|cell| cell.steps_to(middle))?;
        Some((
            message!("idle-area", share = 100 * largest.len() / floor, place = place.to_string()),
            place,
        ))
    }
}

/// Keys and switches that the solution does without, and that wake no tank.
fn idle_keys(setup: &tanchiki::Setup, survey: &Survey) -> impl Iterator<Item = (Message, Cell)> {
    let is_used = |cell| {
        survey.steps.iter().any(|step| {
            step.cell == cell && matches!(step.errand, Errand::Key(_) | Errand::Switch(_))
        })
    };
    let wakes = |signal| {
        setup
            .objects
            .iter()
            .any(|it| it.thing.tank().is_some_and(|tank| tank.wakes_on == Some(signal)))
    };
    let idle = setup.objects.iter().find(|it| {
        matches!(it.thing, Thing::Key { gives } | Thing::Switch { gives } if !wakes(gives))
            && !is_used(it.at)
    });
    let finding = |it: &Object| {
        (message!("idle-key", what = it.thing.label(), place = it.at.to_string()), it.at)
    };
    idle.filter(|_| survey.route.is_some()).map(finding).into_iter()
}

fn example(message: Message, (trial, report): (Trial, &Report), ending: Ending) -> Option<Finding> {
    Some(Finding { message, place: None, game: (trial, report.examples(ending).first()?.seed) })
}
