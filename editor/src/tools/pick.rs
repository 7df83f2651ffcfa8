use tanchiki_shared::Cell;

use super::gesture::{Effect, Gesture, Scene};

pub(super) struct Pick;

impl Gesture for Pick {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        Effect::Pick(scene.map.get(end))
    }
}
