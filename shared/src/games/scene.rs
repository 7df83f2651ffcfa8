//! A game under test, whichever it is.

use super::battlefield::{Battlefield, Controls, Tank, TankGame};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    grid::{Direction, Edges},
    playtest::{Bot, Playtestable, Skill},
    script::Script,
    units::{Length, Ticks},
};

pub(super) struct Scene<W: Game> {
    pub(super) world: W,
    /// Everything that has happened, with its time in seconds.
    pub(super) log: Vec<(f64, W::Event)>,
}

impl<W: Game> Scene<W> {
    pub(super) fn new(setup: &W::Setup, seed: u64) -> Self {
        Self::of(W::start(setup, seed).unwrap())
    }

    pub(super) fn of(world: W) -> Self {
        Self { world, log: Vec::new() }
    }

    pub(super) fn play(&mut self, script: &str) -> &mut Self {
        self.play_both(script, "")
    }

    /// Plays a script for each player, until both have ended.
    pub(super) fn play_both(&mut self, first: &str, second: &str) -> &mut Self {
        let inputs = [first, second]
            .map(|script| script.parse::<Script<W>>().unwrap().inputs().collect::<Vec<_>>());
        for step in 0..inputs[0].len().max(inputs[1].len()) {
            let both =
                inputs.each_ref().map(|inputs| inputs.get(step).copied().unwrap_or_default());
            self.step(&both);
        }
        self
    }

    fn step(&mut self, inputs: &[W::Input]) {
        let events = self.world.step_together(inputs).to_vec();
        let now = self.world.time().seconds();
        self.log.extend(events.into_iter().map(|event| (now, event)));
    }

    pub(super) fn tick(&mut self) -> &mut Self {
        self.play("wait:0.01")
    }

    /// Fails, rather than hangs, if it takes over two minutes of game time.
    pub(super) fn wait_until(&mut self, is_over: impl Fn(&Self) -> bool) -> &mut Self {
        self.wait_at_most(120, is_over)
    }

    pub(super) fn wait_at_most(
        &mut self,
        seconds: u32,
        is_over: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        assert!((0..seconds * 60).any(|_| is_over(self.tick())), "it never happened");
        self
    }

    pub(super) fn times_of(&self, wanted: impl Fn(&W::Event) -> bool) -> Vec<f64> {
        self.log.iter().filter(|(_, event)| wanted(event)).map(|&(time, _)| time).collect()
    }
}

impl<W: TankGame> Scene<W> {
    pub(super) fn player(&self) -> &Tank {
        &self.world.field().players()[0]
    }

    pub(super) fn partner(&self) -> &Tank {
        &self.world.field().players()[1]
    }

    pub(super) fn enemy(&self) -> &Tank {
        self.world.field().enemies().next().unwrap()
    }

    pub(super) fn enemies_left(&self) -> usize {
        self.world.field().enemies().count()
    }

    pub(super) fn rows(&self) -> Vec<String> {
        self.world.field().map().to_rows()
    }

    pub(super) fn column(&self, column: usize) -> String {
        self.world.field().map().rows().map(|row| row[column].symbol()).collect()
    }
}

impl<W: TankGame + Playtestable> Scene<W> {
    /// Lets a bot play for this long or until the game ends, and gives what it pressed.
    pub(super) fn bot_plays(&mut self, skill: Skill, seconds: f64) -> Vec<Controls> {
        let mut bot = W::Bot::new(&self.world, 0, skill, Chance::new(0));
        let (end, mut inputs) = (self.world.time() + Ticks::from_seconds(seconds), Vec::new());
        while self.world.outcome() == Outcome::Playing && self.world.time() < end {
            let input = bot.input(&self.world);
            self.step(&[input]);
            inputs.push(input);
        }
        inputs
    }
}

/// A tank's top left corner in pixels.
pub(super) fn place(tank: &Tank) -> (f64, f64) {
    (tank.corner.x.pixels(), tank.corner.y.pixels())
}

pub(super) fn assert_nothing_overlaps(field: &Battlefield) {
    let map = field.map();
    let size = map.size();
    let tanks: Vec<&Tank> = field.tanks().collect();
    let may_share = |one: &Tank, other: &Tank| {
        field.has_ghosts() && one.kind.is_enemy() != other.kind.is_enemy()
    };
    for (index, tank) in tanks.iter().enumerate() {
        let last = Length::CELL - Length::LEAST;
        let far_corner =
            tank.corner.moved(Direction::Right, last).moved(Direction::Down, last).cell();
        assert!(size.contains(far_corner) || field.edges() == Edges::Open);
        assert!(
            tank.corner.cell().through(far_corner).all(|cell| !map[size.wrap(cell)].stops_tanks())
        );
        for other in tanks[..index].iter().filter(|other| !may_share(tank, other)) {
            let apart = |gap: Length, cells: i32| {
                gap.abs().min(Length::CELL * cells - gap.abs()) >= Length::CELL
            };
            let gap = tank.corner - other.corner;
            assert!(apart(gap.x, size.width) || apart(gap.y, size.height));
        }
    }
}
