//! From a drawing and a legend to a level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{Design, TileDesign, TileGame},
        grid::{Grid, Size},
        level::Level,
        map::{Map, SIDES, Tile},
    },
    message,
};

use super::{
    alignment::{is_in_doubt, shift_between},
    drawing::{Drawing, Exported, Origin},
    finishing::{Finisher, join_squares},
    guess,
    legend::{Choice, Legend, Meaning},
    listed,
    marks::is_placed,
    scale::{Shrunk, shrink},
    stage::STAGE_SIZE,
};

/// A level, and how it was come to.
#[derive(Clone, Serialize, Deserialize)]
pub struct Import {
    pub level: Level,
    pub game: TileGame,
    pub scale: u32,
    /// Of each of the drawing's usages.
    pub meanings: Vec<Meaning>,
    /// Which of those were guessed.
    pub guesses: Option<Message>,
    /// All else that was changed or left out.
    pub notes: Vec<Message>,
}

impl Drawing {
    pub fn import(&self, legend: &Legend) -> Import {
        let game = match &self.origin {
            Origin::Exported(exported) => exported.design.game(),
            _ => legend.game.or(self.usual_game()).unwrap_or_default(),
        };
        let scale = legend.scale.unwrap_or_else(|| self.usual_scale(game));
        let chosen = legend.meanings(self.usages.iter().map(|usage| &usage.symbol));
        let given: Vec<_> = chosen
            .into_iter()
            .zip(&self.usages)
            .map(|(it, usage)| it.or(usage.tile.map(Some)))
            .collect();
        let meanings = guess::meanings(self, game, &given);
        let open =
            self.usages.iter().zip(&meanings).zip(given).filter(|(_, given)| given.is_none());
        let runs = Choice::runs(open.map(|((usage, &it), _)| (usage.symbol.clone(), it)).collect());
        let guesses = (!runs.is_empty()).then(|| message!("guessed", choices = listed(runs)));

        let mut notes = self.notes.clone();
        let (mut map, lines) = self.painted(&meanings);
        notes.extend(
            self.marks
                .iter()
                .any(|it| it.is_left_out(&meanings))
                .then(|| message!("left-out-shapes")),
        );
        if game != TileGame::Towers && !self.is_exported() {
            join_squares(&mut map, &mut notes);
        }
        let mut map = padded(&scaled(map, scale, game, &mut notes));
        let shrunk = |cell: Cell| Cell::new(cell.column / scale as i32, cell.row / scale as i32);
        let (mut level, mut design) = if let Origin::Exported(exported) = &self.origin {
            (exported.level.clone(), exported.on(map, shrunk, &mut notes))
        } else {
            let lines: Vec<_> =
                lines.into_iter().map(|(first, last)| (shrunk(first), shrunk(last))).collect();
            Finisher { map: &mut map, notes: &mut notes }.finish(game, &lines);
            let design = new_design(game, map);
            (Level::new(self.name.clone(), Design::Tiles(design.clone())), design)
        };
        match design.objects_mut().filter(|_| scale == 1) {
            _ if self.objects.is_empty() => {}
            Some(objects) => objects.clone_from(&self.objects),
            None => notes.push(message!("left-out-objects", count = self.objects.len())),
        }
        level.design = Design::Tiles(design);
        Import { level, game, scale, meanings, guesses, notes }
    }

    /// The one that its form tells of.
    pub fn usual_game(&self) -> Option<TileGame> {
        matches!(self.origin, Origin::Stage).then_some(TileGame::Flag)
    }

    /// Battle City and its clones draw a field of 13 tanks a side in halves or in quarters.
    fn usual_scale(&self, game: TileGame) -> u32 {
        let is_a_clone = matches!(self.origin, Origin::Stage)
            || (game == TileGame::Flag && self.usages.iter().all(|usage| usage.tile.is_none()));
        match self.size() {
            STAGE_SIZE if is_a_clone => 2,
            Size { width: 52, height: 52 } if is_a_clone => 4,
            _ => 1,
        }
    }

    /// Cell for cell. It also gives the ends of the roads that are lines.
    pub(super) fn painted(&self, meanings: &[Meaning]) -> (Map, Vec<(Cell, Cell)>) {
        let top = self.topmost(|place| meanings[place].is_some());
        let mut map =
            top.map(|place| place.and_then(|place| meanings[place]).unwrap_or(Tile::Ground));
        let lines = self.paint_marks(&mut map, meanings);
        (map, lines)
    }

    /// A legend that leaves nothing of `import` to a guess.
    pub fn spell_out(&self, import: &Import, mut legend: Legend) -> Legend {
        let foreign = self
            .usages
            .iter()
            .zip(&import.meanings)
            .filter(|(usage, it)| usage.tile.is_none_or(|own| Some(own) != **it));
        legend.choose(
            foreign
                .map(|(usage, &meaning)| (usage.symbol.clone(), meaning))
                .collect::<BTreeMap<_, _>>(),
        );
        Legend { game: Some(import.game), scale: Some(import.scale), ..legend }
    }
}

impl Exported {
    /// Its waves follow their entries.
    fn on(&self, map: Map, shrunk: impl Fn(Cell) -> Cell, notes: &mut Vec<Message>) -> TileDesign {
        let (old, has_named_cells) = (self.design.map(), !self.design.named_cells().is_empty());
        if has_named_cells && old.census().of(Tile::Entry) == 0 {
            notes.push(message!("entries-not-followed"));
        }
        if shrunk(Cell::new(1, 1)) != Cell::new(1, 1) {
            return self.design.rearranged(map, shrunk);
        }
        notes.extend(
            (has_named_cells && is_in_doubt(old, &map)).then(|| message!("entries-in-doubt")),
        );
        let shift = shift_between(old, &map);
        self.design.rearranged(map, |cell| cell + shift)
    }
}

fn scaled(map: Map, scale: u32, game: TileGame, notes: &mut Vec<Message>) -> Map {
    if scale == 1 {
        return map;
    }
    let (source, Shrunk { map: small, opened, filled }) = (&map, shrink(&map, scale as i32, game));
    let (from, map) = (source.size(), small);
    let is_lost = |&cell: &Cell| {
        is_placed(source[cell])
            && map[Cell::new(cell.column / scale as i32, cell.row / scale as i32)] != source[cell]
    };
    let lost: Vec<Cell> = from.cells().filter(is_lost).collect();
    notes.extend((!lost.is_empty()).then(|| message!("lost-in-scaling", cells = listed(lost))));
    notes.push(message!("scaled", from = from.to_string(), to = map.size().to_string()));
    notes.extend((filled > 0).then(|| message!("filled-walls", count = filled)));
    notes.extend((!opened.is_empty()).then(|| message!("opened-walls", cells = listed(opened))));
    map
}

/// To a level's smallest size.
fn padded(map: &Map) -> Map {
    let size =
        Size::new(map.size().width.max(*SIDES.start()), map.size().height.max(*SIDES.start()));
    Grid::from_fn(size, |cell| map.get(cell).unwrap_or(Tile::Ground))
}

/// With enemies that suit the map.
fn new_design(game: TileGame, map: Map) -> TileDesign {
    let has_tanks = map.values().iter().any(|tile| tile.is_tank());
    match game.with_map(map) {
        TileDesign::Towers(setup) => TileDesign::Towers(setup.with_generated_waves(0)),
        TileDesign::Tanchiki(mut setup) if has_tanks => {
            _ = setup.tuning.overrides.set_named("random_enemies", 0.0);
            TileDesign::Tanchiki(setup)
        }
        design => design,
    }
}
