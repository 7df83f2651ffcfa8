use egui::{Event, InputState, Key};
use tanchiki_shared::{Cell, Direction, Message, internal::games::towers::TowerKind, message};
use tanchiki_ui::{input::named_key, storage::key_label};

use super::build_cursor::Intent;
use crate::play::view::KeyHelp;

/// In the order of [`TowerKind::ALL`].
pub(super) const TOWERS: [Key; 3] = [Key::F, Key::I, Key::D];
pub(super) const UPGRADE: Key = Key::U;
pub(super) const RESEARCH: Key = Key::R;
pub(super) const SELL: Key = Key::S;
pub(super) const UNDO_SALE: Key = Key::Z;
pub(super) const TARGET: Key = Key::T;
pub(super) const CALL: Key = Key::N;

/// How far an arrow moves the cursor with Shift.
const LONG_STRIDE: i32 = 5;

/// Takes the game's keys out of the input. Esc is among them only while `can_let_go`.
pub(super) fn take(input: &mut InputState, can_let_go: bool) -> Vec<Intent> {
    let mut intents = Vec::new();
    input.events.retain(|event| {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return true;
        };
        let intent = intent_of(named_key(key, physical_key), modifiers.shift).filter(|&intent| {
            !modifiers.command && !modifiers.alt && (can_let_go || intent != Intent::LetGo)
        });
        intents.extend(intent.filter(|intent| !repeat || matches!(intent, Intent::MoveBy(_))));
        intent.is_none()
    });
    intents
}

fn intent_of(key: Key, shift: bool) -> Option<Intent> {
    let walk = |direction: Direction| {
        let (Cell { column, row }, stride) =
            (direction.offset(), if shift { LONG_STRIDE } else { 1 });
        Intent::MoveBy(Cell::new(column * stride, row * stride))
    };
    Some(match key {
        Key::ArrowUp => walk(Direction::Up),
        Key::ArrowDown => walk(Direction::Down),
        Key::ArrowLeft => walk(Direction::Left),
        Key::ArrowRight => walk(Direction::Right),
        Key::Tab if shift => Intent::PreviousTower,
        Key::Tab => Intent::NextTower,
        Key::Enter | Key::Space => Intent::Press { keeps_holding: shift },
        Key::Escape => Intent::LetGo,
        UPGRADE => Intent::Upgrade,
        RESEARCH => Intent::Research,
        SELL => Intent::Sell,
        UNDO_SALE => Intent::UndoSale,
        TARGET => Intent::NextTargeting,
        CALL => Intent::CallWave,
        _ => Intent::Take(TowerKind::ALL[TOWERS.iter().position(|&known| known == key)?]),
    })
}

pub(super) fn help() -> KeyHelp {
    let named = |keys: &[Key]| keys.iter().copied().map(key_label).collect();
    let rows: [(Message, Vec<Message>); 8] = [
        (message!("help-take"), named(&TOWERS)),
        (
            message!("help-cursor"),
            vec![message!("key-mouse"), message!("key-arrows"), key_label(Key::Tab)],
        ),
        (message!("help-press"), vec![message!("key-click"), key_label(Key::Enter)]),
        (
            message!("help-let-go"),
            vec![message!("key-right-click"), message!("key-named", key = "Esc")],
        ),
        (message!("help-improve"), named(&[RESEARCH, UPGRADE])),
        (message!("help-manage"), named(&[TARGET, SELL, UNDO_SALE])),
        (message!("help-call"), named(&[CALL])),
        (
            message!("help-zoom"),
            vec![
                message!("key-wheel"),
                message!("key-named", key = "+"),
                message!("key-named", key = "-"),
            ],
        ),
    ];
    rows.into_iter().map(|(what, keys)| (what, vec![keys])).collect()
}
