//! The fields of the objects on a map.

use egui::{Button, Id, TextEdit, Ui, Vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Cell, Direction, Message, Ticks,
    internal::{
        games::{
            TileDesign,
            objects::{
                Colour, Duty, MOST_SIGN_CHARS, Object, PickupKind, PlacedTank, Signal, Thing,
            },
            tanchiki::Rules,
        },
        rules::Unit,
        units::{Cells, Speed},
    },
    message,
};
use tanchiki_ui::{language::Translate, look::Atlas, tr};

use super::{TileMapTab, tools::Item};
use crate::{
    documents::level::{
        inspector::{Inspector, Quantity, buttons, inspector_panel, list},
        level_page::forget_undo,
    },
    icons,
};

const ROWS_OF_A_TANK: usize = 9;
const ROWS_OF_A_SIGN: usize = 3;

impl TileMapTab {
    /// Returns whether there is anything to inspect.
    pub(super) fn show_inspector(&mut self, ui: &mut Ui) -> bool {
        let before = self.session.inspected();
        let title = match &before[..] {
            [] => return false,
            [one] => format!("{} · {}", ui.translate(&one.thing.label()), one.at),
            several => tr!(ui, "objects-chosen", count = several.len()),
        };
        let (mut objects, design) = (before.clone(), self.session.shown_design());
        let leads = inspector_panel(ui, &title, rows_for(&before), |ui| {
            // A preview is not the level that these objects are in.
            if self.session.level.preview.is_open() {
                ui.disable();
            }
            fields(&mut Inspector { ui, items: &mut objects }, design);
            lead_button(ui, &mut objects)
        });
        let has_become_a_patrol = |(old, new): (&Object, &Object)| {
            Item::of(&old.thing) != Item::Patrol && Item::of(&new.thing) == Item::Patrol
        };
        let leads =
            leads || (before.len() == 1 && before.iter().zip(&objects).any(has_become_a_patrol));
        if objects != before {
            let label = message!("edit-object", thing = before[0].thing.label());
            self.session.edit_inspected(label, |edited| *edited = objects);
        }
        if leads {
            self.session.lead_from(before[0].at);
        }
        true
    }
}

/// A new sign is there to be written on.
pub(super) fn focus_sign(ctx: &egui::Context) {
    ctx.data_mut(|data| data.insert_temp(sign_id(), ()));
}

fn sign_id() -> Id {
    Id::unique("sign-text")
}

fn rows_for(objects: &[Object]) -> usize {
    let has =
        |is_it: fn(&Thing) -> bool| usize::from(objects.iter().any(|object| is_it(&object.thing)));
    let rows = has(|it| it.tank().is_some()) * ROWS_OF_A_TANK
        + has(|it| matches!(it, Thing::Sign { .. })) * ROWS_OF_A_SIGN
        + has(|it| it.tank().is_none() && it.gives().or(it.waits_for()).is_some())
        + has(|it| matches!(it, Thing::Pickup { .. }))
        + has(|it| matches!(Item::of(it), Item::Teleport | Item::Patrol));
    rows.max(1)
}

fn fields(inspector: &mut Inspector<'_, Object>, design: &TileDesign) {
    inspector.field(
        |it| it.thing.signal_mut(),
        |ui, current| {
            let options = Signal::ALL.map(|signal| (signal, badge(ui, signal), signal.label()));
            buttons(ui, &message!("field-signal"), current.as_ref(), options.into_iter())
        },
    );
    let game = design.game();
    let kinds = PickupKind::ALL.into_iter().filter(|&kind| game.takes(&Thing::Pickup { kind }));
    inspector.list(
        &message!("field-pickup"),
        |it| if let Thing::Pickup { kind } = &mut it.thing { Some(kind) } else { None },
        kinds.map(|kind| (kind, kind.label())),
    );
    inspector.field(
        |it| if let Thing::Sign { text } = &mut it.thing { Some(text) } else { None },
        sign_text,
    );
    if let TileDesign::Tanchiki(setup) = design {
        tank_orders(inspector);
        tank_numbers(inspector, &setup.tuning.rules(), design);
        tank_signals(inspector);
    }
}

fn sign_text(ui: &mut Ui, current: Option<String>) -> Option<String> {
    let hint = if current.is_some() { tr!(ui, "sign-text") } else { tr!(ui, "various") };
    let mut text = current.unwrap_or_default();
    let field =
        TextEdit::multiline(&mut text).id(sign_id()).char_limit(MOST_SIGN_CHARS).hint_text(hint);
    let response = ui.add(field.desired_rows(3).desired_width(f32::INFINITY));
    if ui.data_mut(|data| data.remove_temp::<()>(sign_id())).is_some() {
        response.request_focus();
    }
    forget_undo(ui, &response);
    response.accessible_name(tr!(ui, "sign-text")).changed().then_some(text)
}

fn tank_orders(inspector: &mut Inspector<'_, Object>) {
    let colours = Colour::ALL.map(|colour| (colour, colour.tile().label()));
    let set_colour = |object: &mut Object, &colour: &Colour| {
        let Some(tank) = object.thing.tank_mut() else { return };
        if tank.duty == std::mem::replace(&mut tank.colour, colour).usual_duty() {
            tank.duty = colour.usual_duty();
        }
    };
    inspector.derived(
        |it| Some(it.thing.tank()?.colour),
        set_colour,
        |ui, current| list(ui, &message!("field-kind"), current.as_ref(), colours),
    );

    let bare = |duty: &Duty| {
        if let Duty::Patrol(_) = duty { Duty::Patrol(Vec::new()) } else { duty.clone() }
    };
    let set_duty = |object: &mut Object, new: &Duty| {
        if let Some(tank) = object.thing.tank_mut().filter(|tank| bare(&tank.duty) != *new) {
            tank.duty =
                if let Duty::Patrol(_) = new { Duty::Patrol(vec![object.at]) } else { new.clone() };
        }
    };
    inspector.derived(
        |it| Some(bare(&it.thing.tank()?.duty)),
        set_duty,
        |ui, current| {
            list(
                ui,
                &message!("field-duty"),
                current.as_ref(),
                Duty::ALL.map(|it| (it.clone(), it.label())),
            )
        },
    );

    inspector.field(
        |it| Some(&mut it.thing.tank_mut()?.facing),
        |ui, current| {
            let arrow = |way: Direction| {
                let angle = f32::from(way as u8) * std::f32::consts::FRAC_PI_2;
                let image = icons::image(icons::UP, 16.0).rotate(angle, Vec2::splat(0.5));
                let label = message!(format!("facing-{}", way.name().to_lowercase()));
                (Some(way), Button::image(image).image_tint_follows_text_color(true), label)
            };
            let options = [(None, Button::new("–"), message!("facing-unset"))]
                .into_iter()
                .chain(Direction::ALL.map(arrow));
            buttons(ui, &message!("field-facing"), current.as_ref(), options)
        },
    );
}

fn tank_numbers(inspector: &mut Inspector<'_, Object>, rules: &Rules, design: &TileDesign) {
    let Some(colour) = inspector.items.iter().find_map(|it| Some(it.thing.tank()?.colour)) else {
        return;
    };
    let (speed, armour, reload) = rules.of_colour(colour);
    let quantity = |range, unit: Unit, usual| Quantity {
        range,
        decimals: if unit.is_whole() { 0 } else { 2 },
        unit: unit.symbol(),
        usual,
    };
    let furthest = Cell::default().rings_to(design.map().size().last_cell());
    inspector.number(
        &message!("field-sight"),
        |it| Some(&mut it.thing.tank_mut()?.sight),
        (|Cells(cells)| cells.into(), |cells| Cells(cells as i32)),
        quantity(PlacedTank::SIGHTS, Unit::Cells, furthest.into()),
    );
    inspector.number(
        &message!("field-speed"),
        |it| Some(&mut it.thing.tank_mut()?.speed),
        (|Speed(speed)| speed.into(), |speed| Speed(speed as i32)),
        quantity(PlacedTank::SPEEDS, Unit::PixelsPerSecond, speed.0.into()),
    );
    inspector.number(
        &message!("field-armour"),
        |it| Some(&mut it.thing.tank_mut()?.armour),
        (f64::from, |hits| hits as u32),
        quantity(PlacedTank::ARMOURS, Unit::Count, armour.into()),
    );
    inspector.number(
        &message!("field-reload"),
        |it| Some(&mut it.thing.tank_mut()?.reload),
        (Ticks::rounded_seconds, Ticks::from_seconds),
        quantity(PlacedTank::RELOADS, Unit::Seconds, reload.rounded_seconds()),
    );
}

fn tank_signals(inspector: &mut Inspector<'_, Object>) {
    let signal_or_none = |ui: &mut Ui, name: Message, current: Option<Option<Signal>>| {
        let signals = Signal::ALL.map(|signal| (Some(signal), badge(ui, signal), signal.label()));
        let options = [(None, Button::new("–"), message!("no-signal"))].into_iter().chain(signals);
        buttons(ui, &name, current.as_ref(), options)
    };
    inspector.field(
        |it| Some(&mut it.thing.tank_mut()?.gives),
        |ui, it| signal_or_none(ui, message!("field-gives"), it),
    );
    inspector.field(
        |it| Some(&mut it.thing.tank_mut()?.wakes_on),
        |ui, it| signal_or_none(ui, message!("field-wakes-on"), it),
    );
}

fn badge(ui: &Ui, signal: Signal) -> Button<'static> {
    Button::image(Atlas::image(ui, Sprite::Badge(signal), 18.0))
}

/// For one teleport or one patrol. Returns whether its cells are now to be clicked.
fn lead_button(ui: &mut Ui, objects: &mut [Object]) -> bool {
    match objects {
        [Object { thing: Thing::Teleport { to }, .. }] => {
            ui.button(tr!(ui, "choose-exit", cell = to.to_string())).clicked()
        }
        [Object { at, thing: Thing::Tank(PlacedTank { duty: Duty::Patrol(cells), .. }) }] => {
            let buttons = |ui: &mut Ui| {
                [message!("add-cells"), message!("draw-anew")]
                    .map(|it| ui.button(ui.translate(&it)).clicked())
            };
            let [adds, redraws] = ui.horizontal(buttons).inner;
            if redraws {
                *cells = vec![*at];
            }
            adds || redraws
        }
        _ => false,
    }
}
