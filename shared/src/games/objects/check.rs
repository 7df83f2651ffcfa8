//! What can be wrong with the objects of a level, each by itself.

use rustc_hash::FxHashMap;

use super::{
    fixtures::Fixtures,
    object::{Object, Thing},
    round::Round,
    signal::{Signal, Signals},
    tank::{Duty, PlacedTank},
};
use crate::{
    grid::Cell,
    map::{Map, Tile},
    message,
    problem::Problem,
    text::Message,
};

/// One wall painted over a level's objects would otherwise bury every other problem.
const MOST_PROBLEMS: usize = 50;

pub(crate) struct ObjectCheck<'a> {
    pub(crate) problems: Vec<Problem>,
    /// Those that are where they can be, in their order.
    pub(crate) sound: Vec<&'a Object>,
    /// With their doors and switches as metal, and no painted tanks.
    pub(crate) terrain: Map,
    pub(crate) fixtures: Fixtures,
}

impl<'a> ObjectCheck<'a> {
    pub(crate) fn new(map: &Map, objects: &'a [Object], takes: fn(&Thing) -> bool) -> Self {
        let mut first_in: FxHashMap<Cell, usize> = FxHashMap::default();
        for (nth, object) in objects.iter().enumerate() {
            first_in.entry(object.at).or_insert(nth);
        }
        let places = Places { map, objects, first_in };
        let (mut problems, mut sound) = (Vec::new(), Vec::new());
        for (nth, object) in objects.iter().enumerate() {
            let mention = || object.mention(nth);
            let fault = if takes(&object.thing) {
                let cause = places.fault_of(nth, object);
                cause.map(|cause| message!("object-misplaced", object = mention(), cause = cause))
            } else {
                Some(message!("foreign-object", object = mention()))
            };
            match fault {
                Some(fault) => problems.push(places.about(nth, Problem::error(fault, None))),
                None => sound.push((nth, object)),
            }
        }
        let mut terrain = map.map(|tile| if tile.is_tank() { Tile::Ground } else { tile });
        let fixtures = Fixtures::set_on(&mut terrain, sound.iter().map(|&(_, object)| object));
        for &(nth, object) in &sound {
            if let Some(cause) = fault_of_patrol((&terrain, &fixtures), object) {
                let fault = message!("patrol-broken", object = object.mention(nth), cause = cause);
                problems.push(places.about(nth, Problem::error(fault, None)));
            }
        }
        problems.truncate(MOST_PROBLEMS);
        problems.extend(places.signals_never_on());
        let sound = sound.into_iter().map(|(_, object)| object).collect();
        Self { problems, sound, terrain, fixtures }
    }
}

struct Places<'a> {
    map: &'a Map,
    objects: &'a [Object],
    first_in: FxHashMap<Cell, usize>,
}

impl Places<'_> {
    fn about(&self, nth: usize, problem: Problem) -> Problem {
        let cell = self.map.size().clamp(self.objects[nth].at);
        Problem { cell: Some(cell), object: Some(nth), ..problem }
    }

    fn fault_of(&self, nth: usize, Object { at, thing }: &Object) -> Option<Message> {
        let Some(tile) = self.map.get(*at) else { return Some(message!("placed-outside")) };
        if !tile.bears_objects() {
            return Some(message!("placed-on-tile", tile = tile.label()));
        }
        if let Some(&other) = self.first_in.get(at).filter(|&&other| other != nth) {
            return Some(message!("placed-on-object", number = other + 1));
        }
        let &Thing::Teleport { to } = thing else { return None };
        let is_solid = self.first_in.get(&to).is_some_and(|&it| self.objects[it].thing.is_solid());
        let stands = |tank: &PlacedTank| tank.duty == Duty::Guard || tank.wakes_on.is_some();
        let is_manned = self
            .first_in
            .get(&to)
            .and_then(|&it| self.objects[it].thing.tank())
            .is_some_and(stands);
        match self.map.get(to) {
            _ if to == *at => Some(message!("leads-to-itself")),
            None => Some(message!("leads-outside", cell = to.to_string())),
            Some(tile) if is_solid || tile.stops_tanks() || tile == Tile::Flag => {
                Some(message!("leads-into-wall", cell = to.to_string()))
            }
            Some(_) => is_manned.then(|| message!("leads-onto-tank", cell = to.to_string())),
        }
    }

    fn signals_never_on(&self) -> impl Iterator<Item = Problem> {
        let given: Signals = self.objects.iter().filter_map(|it| it.thing.gives()).collect();
        Signal::ALL.into_iter().filter(move |&signal| !given.has(signal)).filter_map(|signal| {
            let nth = self.objects.iter().position(|it| it.thing.waits_for() == Some(signal))?;
            let object = self.objects[nth].mention(nth);
            let fault = message!("signal-never-on", object = object, signal = signal.label());
            Some(self.about(nth, Problem::warning(fault, None)))
        })
    }
}

fn fault_of_patrol(floor: (&Map, &Fixtures), object: &Object) -> Option<Message> {
    let tank = object.thing.tank()?;
    let Duty::Patrol(cells) = &tank.duty else { return None };
    if cells.is_empty() {
        return Some(message!("patrol-empty"));
    }
    if let Some(cell) = cells.iter().find(|&&cell| !floor.0.size().contains(cell)) {
        return Some(message!("leads-outside", cell = cell.to_string()));
    }
    let (from, to) = Round::new(floor, object.at, cells, tank.wakes_on).err()?;
    Some(message!("patrol-blocked", from = from.to_string(), to = to.to_string()))
}
