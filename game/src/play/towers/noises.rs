//! What the events of Tower Defence sound like.

use tanchiki_art::Sound;
use tanchiki_shared::{
    Cell,
    internal::{
        games::towers::{Event, MonsterKind, Order, TowerKind},
        grid::Size,
    },
};
use tanchiki_ui::{
    look::Board,
    sound::{Placement, Speaker},
};

pub(super) fn react(event: &Event, size: Size, speaker: &Speaker) {
    let from = |sound, cell: Cell| {
        let across = 2.0 * Board::middle_of(cell).x / Board::extent(size).x - 1.0;
        speaker.play(sound, Placement { pan: across * Placement::WIDEST_PAN, ..Placement::CENTRE });
    };
    let everywhere = |sound| speaker.play(sound, Placement::CENTRE);
    match *event {
        Event::Obeyed(Order::Build(_, cell)) => from(Sound::Hammer, cell),
        Event::Obeyed(Order::Upgrade(_) | Order::Research(_) | Order::UndoSale) => {
            everywhere(Sound::Pickup);
        }
        Event::Obeyed(Order::Sell(cell)) => from(Sound::Crumble, cell),
        Event::Obeyed(Order::Target(_, cell)) => from(Sound::Clang, cell),
        Event::Refused(..) => everywhere(Sound::EmptyGun),
        Event::WaveBegan { .. } => everywhere(Sound::Horn),
        Event::Fired { kind: TowerKind::Fire, from: cell, .. } => from(Sound::Fireball, cell),
        Event::Fired { kind: TowerKind::Ice, from: cell, .. } => from(Sound::IceBall, cell),
        Event::Fired { from: cell, .. } => from(Sound::DarkMatter, cell),
        Event::Hit { at, .. } => from(Sound::Thud, at.cell()),
        Event::Killed { kind: MonsterKind::Giant, at, .. } => from(Sound::Explosion, at.cell()),
        Event::Killed { at, .. } => from(Sound::Pop, at.cell()),
        Event::Escaped { .. } => everywhere(Sound::Alarm),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::{
        Outcome,
        internal::{
            chance::Chance,
            game::Game,
            games::towers::{Setup, World},
            playtest::{Bot, Playtestable, Skill},
        },
    };

    use super::*;

    #[test]
    fn all_but_a_miss_is_heard_and_a_tower_from_its_own_side() {
        let mut world = World::start(&Setup::generate(20, 20, 1).unwrap(), 1).unwrap();
        let mut bot = <World as Playtestable>::Bot::new(&world, 0, Skill::Regular, Chance::new(1));
        let (size, mut heard) = (world.map().size(), 0);
        while world.outcome() == Outcome::Playing && heard < 200 {
            for event in world.step(bot.input(&world)) {
                let (speaker, mut frames) = (Speaker::default(), vec![[0.0; 2]; 4800]);
                react(event, size, &speaker);
                speaker.render(&mut frames);
                let [left, right] =
                    [0, 1].map(|side| frames.iter().map(|frame| frame[side]).fold(0.0, f32::max));
                let is_silent =
                    matches!(event, Event::Missed { .. } | Event::Obeyed(Order::CallWave));
                assert_eq!(left + right < 0.01, is_silent, "{event:?}");
                if let Event::Fired { from, .. } = event {
                    assert_eq!(left > right, from.column < 10);
                }
                heard += 1;
            }
        }
        assert_eq!(heard, 200);
    }
}
