use tanchiki_shared::{Cell, map::Tile};

use super::{
    brush::Stroke,
    fill::Fill,
    float::Float,
    gesture::{Gesture, Press, Scene},
    line::Line,
    move_selection::MoveSelection,
    pick::Pick,
    place::{PlaceTile, Print},
    select::Select,
    shape::Shape,
    tool_settings::Tool,
};

/// What earlier gestures leave for the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    pub(super) strokes: u64,
    pub(super) last_end: Option<Cell>,
}

/// The gesture that a press begins.
pub(super) fn start(press: Press, scene: &Scene<'_>, past: Past) -> Box<dyn Gesture> {
    let mut gesture = choose(press, scene, past);
    gesture.pass(press.cell, scene);
    gesture
}

fn choose(press: Press, scene: &Scene<'_>, past: Past) -> Box<dyn Gesture> {
    let (tool_settings, start) = (scene.tool_settings, press.cell);
    let tool = match &tool_settings.stamp {
        _ if press.is_right_button => Tool::Eraser,
        _ if press.alt => Tool::Pick,
        Some(stamp) => return Box::new(Print::new(stamp.clone(), start)),
        None => tool_settings.tool,
    };
    let tile = if tool == Tool::Eraser { Tile::Ground } else { tool_settings.tile };
    match tool {
        Tool::Pick => Box::new(Pick),
        Tool::SelectRectangle | Tool::SelectRegion | Tool::SelectTile => match grab(press, scene) {
            Some(move_selection) => Box::new(move_selection),
            None => Box::new(Select { tool, press }),
        },
        _ if scene.design.kind().most_of(tile).is_some() => {
            Box::new(PlaceTile { tile, adds: press.shift })
        }
        Tool::Brush | Tool::Eraser if press.shift => {
            Box::new(Line { tile, start, joins: past.last_end })
        }
        Tool::Brush | Tool::Eraser | Tool::Spray => {
            Box::new(Stroke::new(tool, tile, start, past.strokes, scene))
        }
        Tool::Fill => Box::new(Fill(tile)),
        Tool::Line => Box::new(Line { tile, start, joins: None }),
        Tool::Shape => Box::new(Shape { tile, start }),
    }
}

/// A plain press inside the selection takes hold of it.
fn grab(press: Press, scene: &Scene<'_>) -> Option<MoveSelection> {
    let selection = scene.selection.filter(|selection| {
        selection.get(press.cell) == Some(true) && !press.shift && !press.ctrl
    })?;
    let float = scene.float.cloned().or_else(|| Float::lift(scene.design, selection))?;
    Some(MoveSelection { float, start: press.cell })
}
