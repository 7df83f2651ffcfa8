use super::{Family, MOST_OF_A_FAMILY, Workbench, dial::Turn::Down, hottest, swap};
use crate::{
    games::ring::{BonusKind, Crew, Gunner, Object, Point, Setup, Thing},
    message,
    playtest::Position,
    text::Message,
    tuning::{
        candidate::{Candidate, Way},
        change::{Change, ChangeKind, Edit},
    },
};

impl Workbench<'_> {
    pub(super) fn for_ring(&self, setup: &Setup) -> Vec<Family> {
        let rules = [
            ("student_scatter", Down),
            ("professional_scatter", Down),
            ("enemy_reload", Down),
            ("player_health", Down),
        ];
        let busy = hottest(&self.report.visits)
            .into_iter()
            .map(|cell| Point::from(Position::middle_of(cell)).rounded());
        let free: Vec<Point> =
            busy.filter(|&at| setup.objects.iter().all(|it| it.at != at)).take(3).collect();
        let is_tank = |it: &&Object| matches!(it.thing, Thing::Tank(_));
        let placed = if self.way == Way::Easier {
            let culprits = || self.causes().filter_map(|cause| cause.placed_on_ring(self.design));
            // With its last tank gone, an arena would get the tanks of its number.
            let has_spare_tanks = setup.objects.iter().filter(is_tank).count() > 1;
            vec![
                family(culprits().filter_map(|it| retrain(it, Gunner::Student))),
                family(culprits().filter(|_| has_spare_tanks).filter_map(remove)),
                family(free.iter().filter_map(|&at| add(at, &Thing::Bonus(BonusKind::Armour)))),
                family(free.iter().filter_map(|&at| add(at, &Thing::Bonus(BonusKind::Patron)))),
            ]
        } else {
            let tanks = || setup.objects.iter().filter(is_tank);
            let beside = |it: &Object| add(it.at + Point { x: 60.0, y: 60.0 }, &it.thing);
            vec![
                family(tanks().filter_map(|it| retrain(it, Gunner::Professional))),
                family(tanks().filter_map(beside)),
                family(
                    setup
                        .objects
                        .iter()
                        .filter(|it| matches!(it.thing, Thing::Bonus(_)))
                        .filter_map(remove),
                ),
            ]
        };
        placed.into_iter().chain([self.rules(&rules, false)]).collect()
    }
}

fn family(candidates: impl Iterator<Item = Candidate>) -> Family {
    candidates.take(MOST_OF_A_FAMILY / 4).collect()
}

fn candidate(about: &Thing, description: Message, edit: Edit) -> Option<Candidate> {
    let kind =
        if matches!(about, Thing::Bonus(_)) { ChangeKind::Tiles } else { ChangeKind::Enemies };
    Candidate::new(kind, vec![Change { description, edit }])
}

fn add(at: Point, thing: &Thing) -> Option<Candidate> {
    let description = swap(None, Some(thing.label()), at.to_string());
    candidate(thing, description, Edit::Arena(at, Some(thing.clone())))
        .filter(|_| Setup::is_place(at))
}

fn remove(Object { thing, at }: &Object) -> Option<Candidate> {
    candidate(thing, swap(Some(thing.label()), None, at.to_string()), Edit::Arena(*at, None))
}

fn retrain(Object { thing, at }: &Object, gunner: Gunner) -> Option<Candidate> {
    let Thing::Tank(crew) = thing else { return None };
    let description = message!(
        "change-gunner",
        place = at.to_string(),
        from = crew.gunner.label(),
        to = gunner.label()
    );
    let edit = Edit::Arena(*at, Some(Thing::Tank(Crew { gunner, ..crew.clone() })));
    candidate(thing, description, edit).filter(|_| crew.gunner != gunner)
}
