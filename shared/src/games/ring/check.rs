use super::{geometry::Point, level::Setup, object::Thing};
use crate::{
    chance::Chance,
    games::survey::{MOST_ENEMIES, Survey},
    message,
    problem::Problem,
};

pub(crate) fn survey(setup: &Setup) -> Survey {
    let (rules, objects) = (setup.rules(), setup.starting_objects(0, &mut Chance::new(0)));
    let enemies =
        objects.iter().filter(|object| !matches!(object.thing, Thing::Bonus(_))).count() as u32;
    let mut problems = Vec::new();
    if enemies > MOST_ENEMIES {
        problems.push(Problem::error(
            message!("too-many-enemies", count = enemies, most = MOST_ENEMIES),
            None,
        ));
    }
    for (nth, object) in setup.objects.iter().enumerate() {
        let (Point { x, y }, is_enemy) = (object.at, !matches!(object.thing, Thing::Bonus(_)));
        let [x, y] = [x, y].map(|metres| metres.to_string());
        let message = if object.at.distance_to(Point::CENTRE) > rules.reach() {
            message!("outside-the-ring", x = x, y = y)
        } else if is_enemy && rules.is_in_zone(object.at) {
            message!("enemy-in-the-zone", x = x, y = y)
        } else {
            continue;
        };
        problems.push(Problem { object: Some(nth), ..Problem::error(message, None) });
    }
    Survey { problems, enemies, ..Survey::default() }
}
