//! Which way a bot goes next.

use super::{agenda::Agenda, habits::Habits, stealth::Stealth};
use crate::{
    chance::Chance,
    games::{
        battlefield::{
            Errand, Stance, Step, TankGame, TankId, TankKind,
            bot::{Foe, Navigator, Objective, STEP},
        },
        objects::Thing,
        tanchiki::World,
    },
    grid::{Cell, Edges},
    map::{Map, Tile},
    playtest::Skill,
    units::{Length, Speed, Ticks},
};

/// From this speed on, driving past an enemy is safer than stopping to shoot it.
const HURRYING_SPEED: Speed = Speed(60);
/// Fewer green bushes than this never make up for a detour.
const BUSHES_WORTH_A_DETOUR: u32 = 4;

pub(super) struct Course {
    pub(super) seat: usize,
    pub(super) habits: Habits,
    /// Only in a level that takes more than driving to the finish.
    agenda: Option<Agenda>,
    wants_star: bool,
    has_many_bushes: bool,
}

impl Course {
    pub(super) fn new(world: &World, seat: usize, skill: Skill, chart: &Map) -> Self {
        Self {
            seat,
            habits: Habits::of(skill),
            agenda: world.takes_thought().then(Agenda::default),
            wants_star: false,
            has_many_bushes: chart.census().of(Tile::GreenBush) >= BUSHES_WORTH_A_DETOUR,
        }
    }

    pub(super) fn plan(
        &mut self,
        world: &World,
        navigator: &mut Navigator,
        foes: &[Foe],
        chance: &mut Chance,
    ) -> Objective {
        let speed = world.rules().player_speed;
        let objective = Objective {
            lasts: speed
                .time_for(Length::CELL * 3)
                .clamp(Ticks::from_seconds(1.0), Ticks::from_seconds(2.0)),
            is_hurried: speed.0 >= HURRYING_SPEED.0,
            ..Objective::default()
        };
        self.weigh_ground(world, navigator, foes);
        if let Some(agenda) = &mut self.agenda {
            let step = agenda.next_for(self.seat, world);
            let stealth = Stealth::new(world, self.seat, self.habits, navigator, chance);
            return self.follow(step, &Outlook { world, foes, stealth, objective }, navigator);
        }
        if world.star().is_some_and(|star| self.wants_star && navigator.head_for(star)) {
            return objective;
        }
        if self.head_for_finish(world, navigator) {
            self.consider_star(world, navigator);
            return objective;
        }
        // The finish lies beyond the edges, and only a destroyed tank opens them.
        if let Some(quarry) = navigator.hunt(foes) {
            return objective.hunting(quarry);
        }
        navigator.explore(chance);
        objective
    }

    fn weigh_ground(&self, world: &World, navigator: &mut Navigator, foes: &[Foe]) {
        let seeks_bushes = self.habits.hides && foes.iter().any(|foe| foe.kind == TankKind::Red);
        navigator.set_cost(Tile::Concrete, Some(STEP + STEP / 2));
        navigator.set_cost(Tile::GreenBush, Some(if seeks_bushes { 1 } else { STEP }));
        navigator.seeks_bargains = seeks_bushes && self.has_many_bushes;
        navigator.edges =
            if self.habits.cuts_over_edges { world.field().edges() } else { Edges::Closed };
        for foe in foes {
            if foe.stance == Stance::Active {
                navigator.shun_gun_of(foe, self.habits.gun_berth);
            }
        }
    }

    fn head_for_finish(&mut self, world: &World, navigator: &mut Navigator) -> bool {
        let (finish, edges) = (world.finish(), world.field().edges());
        if navigator.head_for(finish) {
            return true;
        }
        let has_another_way = navigator.edges != edges;
        self.habits.cuts_over_edges |= has_another_way;
        navigator.edges = edges;
        has_another_way && navigator.head_for(finish)
    }

    /// Turns from the route to the finish towards the star, if that is not much further.
    fn consider_star(&mut self, world: &World, navigator: &mut Navigator) {
        let Some(star) = world.star().filter(|_| world.rules().star_lives > 0) else { return };
        let (here, finish) = (navigator.here(), world.finish());
        let allowed = navigator.steps_left() + self.habits.star_detour;
        if (here.steps_to(star) + star.steps_to(finish)) as usize <= allowed {
            let legs =
                [(here, star), (star, finish)].map(|(from, to)| navigator.steps_between(from, to));
            self.wants_star = matches!(legs, [Some(there), Some(on)] if there + on <= allowed);
            navigator.head_for(if self.wants_star { star } else { finish });
        }
    }
}

/// What one plan goes by.
struct Outlook<'a> {
    world: &'a World,
    foes: &'a [Foe],
    stealth: Stealth<'a>,
    objective: Objective,
}

impl Course {
    fn follow(
        &mut self,
        step: Option<Step>,
        outlook: &Outlook<'_>,
        navigator: &mut Navigator,
    ) -> Objective {
        let Outlook { world, objective, ref stealth, .. } = *outlook;
        navigator.edges = world.field().edges();
        // Before a fight, a pickup is worth a longer drive.
        let has_a_fight = step.is_some_and(|step| matches!(step.errand, Errand::Tank(_)));
        let reach = self.habits.pickup_reach * if has_a_fight { 3 } else { 1 };
        let target =
            navigator.head_for_object(reach, |it| matches!(it, Thing::Pickup { .. } | Thing::Star));
        if target.is_some() && stealth.passes(navigator) {
            return Objective { target, ..objective };
        }
        let Some(objective) = step.and_then(|step| head_for(step, outlook, navigator)) else {
            if let Some(agenda) = &mut self.agenda {
                agenda.doubt(world);
            }
            self.stand_by(world, navigator);
            stealth.passes(navigator);
            return objective;
        };
        if stealth.passes(navigator) {
            objective
        } else {
            stealth.force_way(navigator, outlook.foes, objective)
        }
    }

    /// Keeps near the other player and out of their way, or stands.
    fn stand_by(&self, world: &World, navigator: &mut Navigator) {
        let other = world.seats_in_play().find(|&seat| seat != self.seat);
        let other = other.map(|seat| world.field().cell_of(TankId::of_seat(seat)));
        let is_handy =
            |cell: Cell| other.is_some_and(|other| (3..=4).contains(&cell.steps_to(other)));
        navigator.keeps_to_firm_ground = true;
        if other.is_none() || !navigator.head_for_best(|_, cell, _| is_handy(cell).then_some(0)) {
            navigator.head_for(navigator.here());
        }
    }
}

/// Plans the route for a step, if there is one.
fn head_for(step: Step, outlook: &Outlook<'_>, navigator: &mut Navigator) -> Option<Objective> {
    let Outlook { world, foes, objective, .. } = *outlook;
    let is_two_way = world.field().ground().is_two_way;
    let target = Some(step.cell).filter(|_| !matches!(step.errand, Errand::Finish | Errand::Wait));
    match step.errand {
        Errand::Tank(gives) => {
            let wanted = foes.iter().filter(|foe| gives.is_none() || foe.gives == gives);
            let wanted: Vec<Foe> = wanted.copied().collect();
            // A chase must not lead it down a way with no return.
            navigator.keeps_to_firm_ground = true;
            let is_there = is_two_way || navigator.head_for(step.from);
            let quarry = is_there.then(|| outlook.stealth.hunt(navigator, &wanted)).flatten();
            navigator.keeps_to_firm_ground = false;
            quarry
                .map(|quarry| objective.hunting(quarry))
                .or_else(|| navigator.head_for(step.from).then_some(objective))
        }
        errand if errand.is_shot() => navigator.head_for(step.from).then_some(Objective {
            target,
            shoots: Some(step.way),
            ..objective
        }),
        _ if is_two_way => {
            navigator.head_for(step.cell).then_some(Objective { target, ..objective })
        }
        _ => {
            navigator.head_through(step.from, step.way).then_some(Objective { target, ..objective })
        }
    }
}
