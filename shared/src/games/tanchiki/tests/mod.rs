//! The rules of the battlefield and of Tanchiki, each shown on a small scene.

mod bots;
mod checking;
mod driving;
mod enemies;
mod generating;
mod playing;
mod properties;
mod scene;
mod shells;
mod together;
