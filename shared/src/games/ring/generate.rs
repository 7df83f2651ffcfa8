//! The enemies of each of the 170 levels.

use super::{
    crew::{Crew, Driver, Gunner, Trait},
    geometry::{Degrees, Metres, Point},
    level::Setup,
    object::{Object, Thing},
    rules::Rules,
};
use crate::{chance::Chance, games::survey::MOST_ENEMIES, units::Percent};

pub(super) const LEVELS_IN_A_STAGE: u32 = 10;
const HEALER_PERIOD: u32 = 5;
/// Of a level's tanks, so many have each higher trait of its stage.
const TRAIT_SHARE: Percent = Percent(30);
/// So many start within earshot.
const NEAR_TANKS: u32 = 2;
/// The tanks of a level spread this much further for each one.
const SPREAD_PER_TANK: Metres = Metres(60.0);

/// What stages 3 to 17 add, by the bits of their number less two.
const HIGHER_TRAITS: [fn(&mut Crew); 4] = [
    |crew| crew.driver = Driver::Ace,
    |crew| _ = crew.traits.insert(Trait::Automatic),
    |crew| _ = crew.traits.insert(Trait::AntiRadar),
    |crew| _ = crew.traits.insert(Trait::Shield),
];

fn higher_traits(number: u32) -> impl Iterator<Item = fn(&mut Crew)> {
    let bits = number.div_ceil(LEVELS_IN_A_STAGE).saturating_sub(2);
    (0..).zip(HIGHER_TRAITS).filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, add)| add)
}

/// A tank for the level with this number.
pub(super) fn recruit(number: u32, chance: &mut Chance) -> Crew {
    let mut crew = Crew::default();
    if number > LEVELS_IN_A_STAGE {
        crew.driver = chance.pick(&[Driver::Student, Driver::Professional]).unwrap_or_default();
        crew.gunner = chance.pick(&Gunner::ALL).unwrap_or_default();
    }
    for add in higher_traits(number) {
        if chance.happens(TRAIT_SHARE) {
            add(&mut crew);
        }
    }
    crew
}

/// `extra_tanks` are those that the last level's enemies have paid for.
pub(super) fn lay_out(
    number: u32,
    extra_tanks: u32,
    rules: &Rules,
    chance: &mut Chance,
) -> Vec<Object> {
    let count = number.saturating_add(extra_tanks).min(MOST_ENEMIES - 1);
    let mut crews: Vec<Crew> = (0..count).map(|_| recruit(number, chance)).collect();
    // Whatever the dice say, a level has some of everything that its stage promises.
    if let [student, professional, rest @ ..] = &mut crews[..]
        && number > LEVELS_IN_A_STAGE
    {
        *student = Crew::default();
        *professional =
            Crew { driver: Driver::Professional, gunner: Gunner::Professional, ..Crew::default() };
        rest.iter_mut().zip(higher_traits(number)).for_each(|(crew, add)| add(crew));
    }
    if let Some(crew) = crews.last_mut().filter(|_| number.is_multiple_of(HEALER_PERIOD)) {
        crew.traits.insert(Trait::Healer);
    }
    chance.shuffle(&mut crews);

    let (nearest, earshot) = (rules.most_range + rules.zone_radius(), rules.engine_earshot * 0.95);
    let mut place = |thing, nearest: Metres, furthest: Metres| {
        let distance =
            chance.between(nearest.0.min(furthest.0), furthest.0).min(rules.reach().0 * 0.95);
        let way = Point::towards(Degrees(chance.between(0.0, 360.0)), Metres(distance));
        Object { thing, at: (Point::CENTRE + way).rounded() }
    };
    let furthest =
        Metres((earshot + SPREAD_PER_TANK * f64::from(count)).0.min(rules.reach().0 * 0.95));
    let mut objects: Vec<Object> = (0..)
        .zip(crews)
        .map(|(nth, crew)| {
            place(Thing::Tank(crew), nearest, if nth < NEAR_TANKS { earshot } else { furthest })
        })
        .collect();
    if number.is_multiple_of(LEVELS_IN_A_STAGE) {
        objects.push(place(Thing::Fortress, earshot * 1.3, earshot * 1.7));
    }
    objects
}

impl Setup {
    /// The same level with its number's enemies in place of any placed ones.
    pub fn laid_out(mut self, seed: u64) -> Self {
        self.objects.retain(|object| matches!(object.thing, Thing::Bonus(_)));
        self.objects.extend(lay_out(self.number, 0, &self.rules(), &mut Chance::new(seed)));
        self.objects.drain(..self.objects.len().saturating_sub(Self::MOST_OBJECTS));
        self
    }
}
