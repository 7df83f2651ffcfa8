//! The rules of the battlefield and of Tanchiki, each shown on a small scene.

mod bots;
mod checking;
mod driving;
mod enemies;
mod exhaustive;
mod generating;
mod goals;
mod ground;
mod guards;
mod objects;
mod playing;
mod properties;
mod scene;
mod shells;
mod solving;
mod thinking;
mod together;
