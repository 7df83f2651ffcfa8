use super::{
    Press, Role, Tool, ToolSettings,
    choose::Handle,
    float::Float,
    gesture::{Gesture, Scene},
    lead::Lead,
    move_selection::MoveSelection,
    place::{PlaceTile, Print},
    place_object::PlaceObject,
};

/// The gesture that a press begins.
pub(super) fn start(press: Press, scene: &Scene<'_>) -> Box<dyn Gesture> {
    let mut gesture = choose(press, scene);
    gesture.pass(press.cell, scene);
    gesture
}

fn choose(press: Press, scene: &Scene<'_>) -> Box<dyn Gesture> {
    let ToolSettings { tool, tile, stamp, thing, .. } = scene.tool_settings;
    if let Some(&at) = scene.chosen.cells.first().filter(|_| scene.chosen.is_leading) {
        return Box::new(Lead { at, ends: press.is_right_button });
    }
    let tool = match (stamp, thing) {
        _ if press.is_right_button
            && let Some(handle) = Handle::under(press, scene) =>
        {
            return Box::new(handle);
        }
        _ if press.is_right_button => Tool::ERASER,
        _ if press.alt => Tool::PICK,
        (Some(stamp), _) => return Box::new(Print::new(stamp.clone(), press.cell)),
        (_, Some(thing)) => return Box::new(PlaceObject::new(thing.clone(), press.cell)),
        (None, None) => *tool,
    };
    match tool.role {
        Role::Selects if let Some(grabbed) = grab(press, scene) => Box::new(grabbed),
        Role::Paints if scene.design.game().most_of(*tile).is_some() => {
            Box::new(PlaceTile { tile: *tile, adds: press.shift })
        }
        _ => (tool.start)(press, scene),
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
