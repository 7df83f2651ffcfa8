use super::{
    controls::{Controls, Key},
    event::Event,
    field::Battlefield,
};
use crate::game::Game;

/// A game that is played on a [`Battlefield`].
pub trait TankGame: Game<Key = Key, Input = Controls, Event = Event> {
    fn field(&self) -> &Battlefield;
}
