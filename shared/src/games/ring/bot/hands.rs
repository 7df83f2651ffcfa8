//! Turning what a bot wants into presses of keys.

use super::{params::BotParams, plan::Wish};
use crate::{
    games::ring::{
        controls::{Controls, Key},
        geometry::Degrees,
        player::{Gear, Player},
        rules::Rules,
    },
    units::Ticks,
};

/// A wider turn is made by holding the key, which is let go this far short.
const WIDEST_TAPPED_TURN: Degrees = Degrees(4.0);
const LETTING_GO: Degrees = Degrees(1.0);

/// One hand turns, and the other does all else. They know the tank's heading, gear and range, as a
/// player does from their own presses.
#[derive(Default)]
pub(super) struct Hands {
    holding: Option<Key>,
    turns_at: Ticks,
    presses_at: Ticks,
}

impl Hands {
    pub(super) fn controls(
        &mut self,
        wish: &mut Wish,
        tank: &Player,
        now: Ticks,
        params: BotParams,
        rules: &Rules,
    ) -> Controls {
        let turn = self.turn((wish.heading - tank.heading).as_bearing(), now, params, rules);
        let mut press = None;
        if self.presses_at <= now {
            let gear = match wish.gear {
                gear if gear == tank.gear => None,
                Gear::Stop => Some(Key::Stop),
                gear if gear > tank.gear => Some(Key::Faster),
                _ => Some(Key::Slower),
            };
            let is_off = (wish.range - tank.range).abs() > rules.range_step * 0.5;
            let range =
                is_off.then_some(if wish.range > tank.range { Key::Further } else { Key::Nearer });
            press = wish
                .key
                .take()
                .filter(|&key| key != Key::Fire || tank.loaded_at <= now)
                .or(range)
                .or(gear);
            self.presses_at = now + if press.is_some() { params.tap_period } else { Ticks(0) };
        }
        turn.into_iter().chain(press).collect()
    }

    fn turn(
        &mut self,
        error: Degrees,
        now: Ticks,
        params: BotParams,
        rules: &Rules,
    ) -> Option<Key> {
        let key = if error.0 > 0.0 { Key::Right } else { Key::Left };
        if let Some(held) = self.holding {
            self.holding = (held == key && error.abs() > LETTING_GO).then_some(key);
            return self.holding;
        }
        if self.turns_at > now || error.abs() < rules.turn_tap * 0.55 {
            return None;
        }
        self.turns_at = now + params.tap_period;
        self.holding = (error.abs() > WIDEST_TAPPED_TURN).then_some(key);
        Some(key)
    }
}
