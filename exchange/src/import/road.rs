//! Telling which symbols are a road by their shape: one long thin line across the map.

use std::{cmp::Reverse, collections::BTreeSet};

use tanchiki_shared::internal::{grid::Grid, map::Tile};

use super::{
    drawing::Drawing,
    legend::Meaning,
    region::{self, is_on_edge},
};

/// The commonest are tried one by one. The rest go with their layer.
const MOST_SUSPECTS: usize = 48;
/// How many cells may be looked at in all, so that a large map is not slow.
const EFFORT: usize = 10_000_000;

/// Gives the meaning of road to the likeliest of the symbols that `may_be_road`, and takes it from the others.
pub(super) fn find(
    drawing: &Drawing,
    top: &Grid<Option<usize>>,
    meanings: &mut [Option<Meaning>],
    may_be_road: impl Fn(usize) -> bool,
) {
    let places = || 0..drawing.usages.len();
    let is_road = |place: &usize| meanings[*place] == Some(Some(Tile::Road));
    if places().filter(is_road).any(|place| !may_be_road(place)) {
        return;
    }
    let named: BTreeSet<usize> = places().filter(is_road).collect();
    let mut suspects: Vec<usize> = places()
        .filter(|&place| may_be_road(place) && (named.is_empty() || named.contains(&place)))
        .collect();
    suspects.sort_by_key(|&place| Reverse(drawing.usages[place].count));

    let (ends, _) = drawing.painted(&meanings.iter().map(|it| it.flatten()).collect::<Vec<_>>());
    let mut judge = Judge {
        top,
        ends: ends.map(|it| matches!(it, Tile::Entry | Tile::Finish)),
        tries: EFFORT / top.size().area(),
    };
    let layer_of = |place: usize| drawing.usages[place].layer.map(|(layer, _)| layer);
    let mut starts = vec![named.clone(), suspects.iter().skip(1).copied().collect()];
    starts.extend(
        (0..drawing.layers.len()).map(|layer| {
            suspects.iter().copied().filter(|&it| layer_of(it) == Some(layer)).collect()
        }),
    );
    // A picture that is cut up has each tile once, and then only its layers tell anything.
    let is_cut_up = suspects.first().is_some_and(|&place| drawing.usages[place].count == 1);
    suspects.truncate(if is_cut_up { 0 } else { MOST_SUSPECTS });
    starts.extend(suspects.iter().take(6).map(|&place| BTreeSet::from([place])));
    starts.retain(|start| !start.is_empty());
    let improved = starts.into_iter().map(|start| judge.improved(start, &suspects));
    let best = improved.reduce(|best, next| if next.0 > best.0 { next } else { best });
    let least = f64::from(top.size().width.min(top.size().height)) / 3.0;
    let road =
        best.filter(|(score, _)| *score >= least).map_or_else(|| named.clone(), |(_, road)| road);
    named.difference(&road).for_each(|&place| meanings[place] = None);
    for place in road {
        meanings[place] = Some(Some(Tile::Road));
    }
}

struct Judge<'a> {
    top: &'a Grid<Option<usize>>,
    /// The entries and exits that are known.
    ends: Grid<bool>,
    tries: usize,
}

impl Judge<'_> {
    /// Adds and drops symbols for as long as that helps.
    fn improved(
        &mut self,
        mut road: BTreeSet<usize>,
        suspects: &[usize],
    ) -> (f64, BTreeSet<usize>) {
        let (mut best, mut has_improved) = (self.score(&road), true);
        while std::mem::take(&mut has_improved) {
            for &place in suspects {
                let other = &road ^ &BTreeSet::from([place]);
                let score = self.score(&other);
                if score > best {
                    (best, road, has_improved) = (score, other, true);
                }
            }
        }
        (best, road)
    }

    /// The length of its largest part, lessened for other parts, for breadth and for running along the edge.
    fn score(&mut self, road: &BTreeSet<usize>) -> f64 {
        let Some(left) = self.tries.checked_sub(1) else { return 0.0 };
        self.tries = left;
        let mut open = self.top.map(|place| place.is_some_and(|place| road.contains(&place)));
        open.merge(&self.ends, |is_road, is_end| is_road || is_end);
        let (size, part) = (open.size(), region::largest(&open));
        let Some(&first) = part.first().filter(|_| 2 * part.len() <= size.area()) else {
            return 0.0;
        };
        let (one, _) = region::farthest(&open, &[first]);
        let (other, steps) = region::farthest(&open, &[one]);
        let (length, cells) = (f64::from(steps), part.len() as f64);
        let wholeness = cells / open.cells_where(|is_road| is_road).count() as f64;
        let inwardness =
            part.iter().filter(|&&cell| !is_on_edge(size, cell)).count() as f64 / cells;
        let thinness = (3.0 * length / cells).min(1.0) * (length / cells).sqrt();
        let known_ends = part.iter().filter(|&&cell| self.ends[cell]).take(2).count();
        let open_ends = [one, other].into_iter().filter(|&end| is_on_edge(size, end)).count();
        length
            * wholeness
            * inwardness.powf(1.5)
            * thinness.powi(2)
            * (1.0 + known_ends as f64 + 0.25 * open_ends as f64)
    }
}
