//! Which part of the field is shown where.

use egui::{Rect, Ui, Vec2};
use tanchiki_shared::{
    Cell,
    internal::{
        games::battlefield::{Battlefield, Tank},
        map::Tile,
    },
};
use tanchiki_ui::look::{Board, Screen};

use crate::play::{effects::Effects, view::FrameInfo};

const LARGEST_CELL: f32 = 72.0;

/// In points.
struct Sizes {
    /// A field whose cells would be smaller scrolls instead of shrinking.
    smallest_cell: f32,
    scrolling_cell: f32,
    margin: f32,
}

const ON_A_MONITOR: Sizes = Sizes { smallest_cell: 15.0, scrolling_cell: 36.0, margin: 14.0 };
/// It is held closer to the eye.
const ON_A_PHONE: Sizes = Sizes { smallest_cell: 14.0, scrolling_cell: 20.0, margin: 6.0 };
/// A defender must see every way to the flag, even if that makes them small.
const AROUND_A_FLAG_ON_A_PHONE: Sizes = Sizes { smallest_cell: 11.0, ..ON_A_PHONE };

/// The whole field if it can be read so. Otherwise each player has a part of `rect` that follows them.
pub(super) fn shots(
    ui: &Ui,
    rect: Rect,
    field: &Battlefield,
    goal: Cell,
    effects: &Effects,
    frame: FrameInfo,
) -> Vec<(Rect, Board)> {
    let Sizes { smallest_cell, scrolling_cell, margin } = match Screen::of(ui) {
        Screen::Roomy => ON_A_MONITOR,
        _ if field.map()[goal] == Tile::Flag => AROUND_A_FLAG_ON_A_PHONE,
        _ => ON_A_PHONE,
    };
    let (size, extent) = (field.map().size(), Board::extent(field.map().size()));
    let shake = if frame.shake_and_flashes { effects.shake() } else { Vec2::ZERO };
    let shot = |rect: Rect, cell: f32, tank: &Tank| {
        let half_view = (rect.shrink(margin).size() / cell / 2.0).min(extent / 2.0);
        let focus = place_of(tank, frame).clamp(half_view, extent - half_view);
        (rect, Board::new(size, cell, focus + shake, rect.center(), ui.pixels_per_point()))
    };
    let (fitting, players) = (Board::cell_to_fit(size, rect.shrink(margin)), field.players());
    match players {
        [first, second] if fitting < smallest_cell => {
            // The first player's keys are on the right of the keyboard.
            let (left, right) = rect.split_left_right_at_fraction(0.5);
            [(right, first), (left, second)]
                .map(|(half, tank)| shot(half.shrink(3.0), scrolling_cell, tank))
                .into()
        }
        _ if fitting < smallest_cell => vec![shot(rect, scrolling_cell, &players[0])],
        _ => vec![shot(rect, fitting.min(LARGEST_CELL), &players[0])],
    }
}

/// A tank's centre between two steps, measured in cells.
pub(super) fn place_of(tank: &Tank, frame: FrameInfo) -> Vec2 {
    Board::place_of(tank.centre()) - Board::place_of(tank.last_move) * (1.0 - frame.blend)
}

#[cfg(test)]
mod tests {
    use egui::Pos2;
    use tanchiki_shared::internal::games::{
        battlefield::{Players, TankGame},
        flag::{Setup, World},
    };

    use super::*;

    const WINDOW: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1000.0, 800.0));
    const STILL: FrameInfo = FrameInfo {
        blend: 1.0,
        elapsed: 0.0,
        shake_and_flashes: false,
        waits_for_player: false,
        takes_orders: false,
        theme: tanchiki_shared::internal::level::Theme::Meadow,
        is_lesson: false,
    };

    #[test]
    fn a_small_field_is_shown_whole_and_a_large_one_follows_each_player() {
        for (side, players, parts) in
            [(20, Players::Two, 1), (99, Players::One, 1), (99, Players::Two, 2)]
        {
            let world =
                World::start_for(players, &Setup::generate(side, side, 1).unwrap(), 1).unwrap();
            egui::__run_test_ui(|ui| {
                let shots =
                    shots(ui, WINDOW, world.field(), Cell::default(), &Effects::default(), STILL);
                assert_eq!(shots.len(), parts);
                for ((rect, board), tank) in shots.iter().zip(world.field().players()) {
                    assert_eq!(rect.contains_rect(board.rect()), side == 20);
                    assert!(rect.contains(board.origin + place_of(tank, STILL) * board.cell));
                    assert!(board.cell >= ON_A_MONITOR.smallest_cell);
                }
            });
        }
    }

    #[test]
    fn on_a_phone_a_field_is_shown_whole_for_longer_if_it_has_a_flag() {
        let world =
            World::start_for(Players::One, &Setup::generate(28, 28, 1).unwrap(), 1).unwrap();
        let (field, phone) =
            (world.field(), Rect::from_min_max(Pos2::ZERO, Pos2::new(360.0, 640.0)));
        let goals = [field.map().find(Tile::Flag).next().unwrap(), Cell::default()];
        let input = egui::RawInput { screen_rect: Some(phone), ..Default::default() };
        let mut output = egui::Context::default().run_ui(input, |ui| {
            let board = |goal| shots(ui, phone, field, goal, &Effects::default(), STILL)[0].1;
            assert_eq!(goals.map(|goal| phone.contains_rect(board(goal).rect())), [true, false]);
        });
        output.textures_delta.clear();
    }
}
