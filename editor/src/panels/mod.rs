//! What is drawn around the level, and the canvas itself.

pub(crate) mod arena;
pub(crate) mod campaign;
pub(crate) mod canvas;
pub(crate) mod history;
pub(crate) mod level;
pub(crate) mod menu_bar;
pub(crate) mod meter;
pub(crate) mod minimap;
pub(crate) mod playtest;
mod plot;
pub(crate) mod problems;
pub(crate) mod randomise;
pub(crate) mod rules;
pub(crate) mod status;
pub(crate) mod tab_bar;
pub(crate) mod toolbox;
pub(crate) mod waves;
