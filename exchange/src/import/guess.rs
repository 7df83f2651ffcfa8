//! A first legend: by names where there are any, and otherwise by where each symbol lies.

use std::{cmp::Reverse, collections::BTreeSet};

use tanchiki_shared::{
    Cell,
    internal::{games::TileGame, grid::Grid, map::Tile},
};

use super::{
    drawing::{Drawing, Origin, Usage},
    legend::Meaning,
    marks::{Shape, is_placed},
    region::is_on_edge,
    road,
    sense::Sense,
};

/// A layer with so many of the cells is the floor.
const FLOOR_COVER: f64 = 0.9;
/// If less lies above the floor, the walls are in its layer.
const LEAST_WALLS: f64 = 0.04;
/// No game leaves less of its map free.
const LEAST_GROUND: f64 = 0.4;

/// Fills in each of `given` that is missing.
pub(super) fn meanings(
    drawing: &Drawing,
    game: TileGame,
    given: &[Option<Meaning>],
) -> Vec<Meaning> {
    let lines = drawing.marks.iter().filter(|mark| matches!(mark.shape, Shape::Line(_)));
    let lines: BTreeSet<usize> = lines.map(|mark| mark.place).collect();
    let senses: Vec<_> = (0..given.len())
        .map(|place| drawing.sense_of(place, game, lines.contains(&place)))
        .collect();
    let mut known: Vec<Sense> = Vec::new();
    senses
        .iter()
        .flatten()
        .for_each(|sense| known.extend((!known.contains(sense)).then_some(sense)));
    let by_name = |(given, sense): (&Option<Meaning>, &Option<Sense>)| {
        given.or_else(|| sense.map(|sense| sense.meaning(game, |other| known.contains(&other))))
    };
    let mut meanings: Vec<Option<Meaning>> = given.iter().zip(&senses).map(by_name).collect();
    let top = drawing.topmost(|place| meanings[place] != Some(None));
    if game == TileGame::Towers {
        let may_be_road = |place: usize| {
            let is_weak = |sense: Sense| match drawing.origin {
                Origin::Text => !sense.is_placed(),
                _ => matches!(sense, Sense::Floor | Sense::Road),
            };
            given[place].is_none()
                && !drawing.usages[place].is_mark()
                && senses[place].is_none_or(is_weak)
        };
        road::find(drawing, &top, &mut meanings, may_be_road);
    } else {
        for (meaning, _) in
            meanings.iter_mut().zip(&drawing.usages).filter(|it| drawing.is_on_the_floor(it.1))
        {
            meaning.get_or_insert(Some(Tile::Ground));
        }
        find_floor(&top, &mut meanings);
    }
    if game == TileGame::Flag && !meanings.contains(&Some(Some(Tile::Flag))) {
        // Battle City's is in the middle of the bottom row, whole or in quarters or sixteenths.
        let there = top[Cell::new(top.size().width / 2, top.size().height - 1)];
        let is_alone = |&place: &usize| {
            meanings[place].is_none() && [1, 4, 16].contains(&drawing.usages[place].count)
        };
        there.filter(is_alone).inspect(|&place| meanings[place] = Some(Some(Tile::Flag)));
    }
    let otherwise = |usage: &Usage| match game {
        _ if usage.is_mark() => None,
        _ if drawing.is_on_the_floor(usage) => Some(Tile::Ground),
        TileGame::Towers if drawing.has_its_floor_among_its_walls() => Some(Tile::Ground),
        TileGame::Towers => Some(Tile::GreyBush),
        _ => Some(Tile::Concrete),
    };
    meanings
        .into_iter()
        .zip(&drawing.usages)
        .map(|(it, usage)| it.unwrap_or_else(|| otherwise(usage)))
        .collect()
}

impl Drawing {
    /// The one that its form or its names tell of.
    pub fn likely_game(&self) -> Option<TileGame> {
        let names = self
            .layers
            .iter()
            .map(|layer| &layer.name)
            .chain(self.usages.iter().flat_map(|usage| &usage.names));
        let has_a_road =
            names.flat_map(|name| Sense::of_name(name)).any(|sense| sense == Sense::Road);
        self.usual_game().or(has_a_road.then_some(TileGame::Towers))
    }

    fn sense_of(&self, place: usize, game: TileGame, is_line: bool) -> Option<Sense> {
        let usage = &self.usages[place];
        // What is drawn over one of our own maps is likelier to be a remark than a part of it.
        if self.is_exported() && usage.is_mark() {
            return None;
        }
        // The floor's layer, and a tileset that has the floor, may be called anything.
        let layer =
            usage.layer.map(|(layer, _)| layer).filter(|&layer| Some(layer) > self.floor_layer());
        let of_layer = layer.into_iter().flat_map(|layer| Sense::of_name(&self.layers[layer].name));
        let of_layer = of_layer.filter(|&sense| sense != Sense::Floor || self.layers.len() > 1);
        let of_family = Sense::of_name(&usage.family)
            .filter(|&sense| sense != Sense::Floor && !self.is_on_the_floor(usage));
        let by_text = Sense::of_symbol(&usage.symbol, usage.count)
            .filter(|_| matches!(self.origin, Origin::Text));
        // In a tower game B and T are likelier to be building sites than bricks and trees.
        let by_text = by_text
            .filter(|it| game != TileGame::Towers || !matches!(it, Sense::Brick | Sense::Bush));
        let mut senses = usage
            .names
            .iter()
            .flat_map(|name| Sense::of_name(name))
            .chain(of_layer)
            .chain(of_family)
            .chain(by_text);
        let is_widespread =
            usage.count as usize > self.size().area() / 3 || self.is_on_the_floor(usage);
        match senses.find(|sense| usage.count <= sense.most()) {
            Some(Sense::Grass) if is_widespread => Some(Sense::Floor),
            None | Some(Sense::Enemy) if game == TileGame::Towers && usage.is_mark() && is_line => {
                Some(Sense::Road)
            }
            sense => sense,
        }
    }

    /// The topmost that covers the map.
    fn floor_layer(&self) -> Option<usize> {
        self.layers
            .iter()
            .rposition(|layer| layer.cells as f64 >= FLOOR_COVER * self.size().area() as f64)
    }

    fn has_its_floor_among_its_walls(&self) -> bool {
        let above =
            |floor: usize| self.layers[floor + 1..].iter().map(|layer| layer.cells).sum::<usize>();
        self.floor_layer()
            .is_some_and(|floor| (above(floor) as f64) < LEAST_WALLS * self.size().area() as f64)
    }

    fn is_on_the_floor(&self, usage: &Usage) -> bool {
        usage.layer.is_some_and(|(layer, _)| Some(layer) <= self.floor_layer())
            && !self.has_its_floor_among_its_walls()
    }
}

/// What keeps to the edge is a frame, and the commonest of the rest are ground until there is enough of that.
fn find_floor(top: &Grid<Option<usize>>, meanings: &mut [Option<Meaning>]) {
    let size = top.size();
    let (mut inside, mut on_edge) = (vec![0_usize; meanings.len()], vec![0; meanings.len()]);
    for (cell, place) in size.cells().filter_map(|cell| Some((cell, top[cell]?))) {
        (if is_on_edge(size, cell) { &mut on_edge } else { &mut inside })[place] += 1;
    }
    let edge = size.cells().filter(|&cell| is_on_edge(size, cell)).count();
    let area = size.area() - edge;
    let is_free = |meaning: Option<Meaning>| {
        meaning.flatten().is_some_and(|it| it == Tile::Ground || is_placed(it))
    };
    let mut ground = area
        - inside
            .iter()
            .zip(&*meanings)
            .filter(|(_, it)| !is_free(**it))
            .map(|it| it.0)
            .sum::<usize>();
    let mut unknown: Vec<usize> = (0..meanings.len())
        .filter(|&place| meanings[place].is_none() && inside[place] + on_edge[place] > 0)
        .collect();
    unknown.sort_by_key(|&place| Reverse(inside[place]));
    let is_closed = area > 0 && on_edge.iter().sum::<usize>() == edge;
    let has_a_floor = 4 * ground >= area;
    for place in unknown {
        let is_frame = 10 * on_edge[place] >= 9 * edge && 2 * inside[place] < area;
        if is_frame || (on_edge[place] >= edge / 8 && inside[place] == 0 && is_closed) {
            meanings[place] = Some(Some(Tile::Metal));
        } else if !has_a_floor && (ground as f64) < LEAST_GROUND * area as f64 {
            (meanings[place], ground) = (Some(Some(Tile::Ground)), ground + inside[place]);
        }
    }
}
