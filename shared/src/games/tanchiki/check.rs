use super::{exposure::Exposure, groundwork::Groundwork, level::Setup, orders::Orders};
use crate::{
    games::{
        battlefield::{
            Players,
            solver::{DeadEnds, Effort, Exhausted, Layout, Solution},
        },
        objects::line_of_sight,
        survey::{Survey, refuse_errors},
    },
    grid::{Cell, Edges},
    map::Tile,
    message,
    problem::Problem,
    text::Message,
};

pub(crate) fn survey(setup: &Setup) -> Survey {
    let groundwork = Groundwork::new(setup);
    let mut survey = Survey {
        problems: groundwork.problems.clone(),
        census: groundwork.census,
        enemies: groundwork.enemies,
        ..Survey::default()
    };
    survey.problems.extend(seen_at_start(&groundwork));
    groundwork.ask(|layout| {
        survey.reachable = layout.reach(Edges::Open, &Effort::thorough()).ok().map(|it| it.cells);
        if let Some(finish) = groundwork.finish() {
            add_solution(&mut survey, layout, setup, finish);
        }
    });
    survey.problems.sort_by_key(|problem| !problem.is_error());
    survey
}

fn add_solution(survey: &mut Survey, layout: &Layout<'_>, setup: &Setup, finish: Cell) {
    let unknown =
        |cause: Message| Problem::warning(message!("check-incomplete", cause = cause), None);
    let edges = match edges_needed(layout) {
        Ok(Some(edges)) => edges,
        Ok(None) if may_brake_against_tanks(setup) => {
            return survey.problems.push(unknown(message!("unknown-brakes")));
        }
        Ok(None) => return survey.problems.push(sealed(setup, finish)),
        Err(Exhausted) => return survey.problems.push(unknown(message!("unknown-if-winnable"))),
    };
    if edges == Edges::Open {
        survey.problems.push(Problem::warning(message!("finish-beyond-edges"), Some(finish)));
    }
    let Ok(Some(Solution { steps, routes })) = layout.solution(edges, &Effort::thorough()) else {
        return survey.problems.push(unknown(message!("unknown-route")));
    };
    let winner = steps.last().map_or(0, |step| step.seat);
    (survey.steps, survey.other_routes) = (steps, routes);
    survey.route = Some(survey.other_routes.remove(winner));
    match layout.dead_ends(&Effort::thorough()) {
        Ok(None) => {}
        Ok(Some(DeadEnds { cells, first })) => {
            survey.problems.push(Problem::warning(message!("dead-end"), Some(first)));
            survey.dead_ends = Some(cells);
        }
        Err(Exhausted) => survey.problems.push(unknown(message!("unknown-dead-ends"))),
    }
}

/// How the edges must be for a victory, if there can be one.
fn edges_needed(layout: &Layout<'_>) -> Result<Option<Edges>, Exhausted> {
    let effort = Effort::thorough();
    for edges in [Edges::Closed, Edges::Open] {
        if layout.can_be_won(edges, &effort)? {
            return Ok(Some(edges));
        }
    }
    Ok(None)
}

/// The search knows of no slide that ends against a tank. Whether one could matter is told by thawing the ice.
fn may_brake_against_tanks(setup: &Setup) -> bool {
    let (map, orders) = (&setup.map, Groundwork::new(setup).orders);
    let is_a_stop =
        |it: &Orders| (!it.drives() || it.wakes_on.is_some()) && map.is_beside_ice(it.cell);
    let has_ice = map.find(Tile::Ice).next().is_some();
    has_ice && (setup.players == Players::Two || orders.iter().any(is_a_stop)) && {
        let thawed = Setup {
            map: map.map(|it| if it == Tile::Ice { Tile::Ground } else { it }),
            ..setup.clone()
        };
        Groundwork::new(&thawed).ask(edges_needed).is_some_and(|edges| edges != Ok(None))
    }
}

fn seen_at_start(groundwork: &Groundwork<'_>) -> Option<Problem> {
    let starts =
        groundwork.starts(groundwork.setup.players).filter(|_| groundwork.setup.goals.unseen)?;
    let is_a_start =
        |cell| starts.iter().any(|it| it.1 == cell) && groundwork.terrain[cell] != Tile::GreenBush;
    let sees = |it: &&Orders| {
        it.facing.is_some_and(|facing| {
            line_of_sight(&groundwork.terrain, (it.cell, facing), it.sight).any(is_a_start)
        })
    };
    let watcher = groundwork
        .orders
        .iter()
        .filter(|it| it.keeps_watch() && it.wakes_on.is_none())
        .find(sees)?;
    Some(Problem::warning(message!("seen-at-start"), Some(watcher.cell)))
}

fn sealed(setup: &Setup, finish: Cell) -> Problem {
    let cause = if setup.goals.destroy_all {
        message!("sealed-by-enemies")
    } else if setup.objects.iter().any(|object| object.thing.is_solid()) {
        message!("sealed-by-doors")
    } else {
        message!("sealed-by-walls")
    };
    Problem::error(message!("finish-sealed", cause = cause), Some(finish))
}

/// Fails with the first reason why the level cannot be played. Where a victory may take destroying random
/// enemies, it gives the places in which they can be shot.
pub(super) fn playable(groundwork: &Groundwork<'_>) -> Result<Option<Exposure>, Message> {
    refuse_errors(groundwork.problems.clone())?;
    let (setup, finish) = (groundwork.setup, groundwork.finish().unwrap_or_default());
    let answer = groundwork.ask(|layout| {
        let edges = edges_needed(layout);
        if edges == Ok(None) && !may_brake_against_tanks(setup) {
            refuse_errors(vec![sealed(setup, finish)])?;
        }
        let needs_victims = setup.goals.destroy_all || edges != Ok(Some(Edges::Closed));
        let reach = needs_victims.then(|| layout.reach(Edges::Closed, &Effort::thorough()).ok());
        Ok(reach.flatten().map(|reach| Exposure::new(&reach, &groundwork.fixtures)))
    });
    answer.unwrap_or(Ok(None))
}
