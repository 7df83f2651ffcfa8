use egui::{ComboBox, Ui};
use tanchiki_shared::{
    Message,
    internal::games::ring::{BonusKind, Driver, Gunner, Object, Point, Setup, Thing, Trait},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{number_field, widgets::caption},
    tr,
};

use super::tools::name_of;

pub(super) fn object(ui: &mut Ui, object: &mut Object) {
    thing(ui, &mut object.thing);
    ui.horizontal(|ui| {
        for (name, metres) in [("x", &mut object.at.x), ("y", &mut object.at.y)] {
            let label = ui.weak(name);
            let mut whole = metres.round() as u32;
            ui.add(number_field(&mut whole, |field| field.range(Setup::COORDINATES).speed(5)))
                .labelled_by(label.id);
            *metres = whole.into();
        }
    });

    ui.weak(tr!(ui, "from-station", metres = object.at.distance_to(Point::CENTRE).0.round()));
}

pub(super) fn thing(ui: &mut Ui, thing: &mut Thing) {
    caption(ui, &ui.translate(&name_of(thing)));
    match thing {
        Thing::Tank(crew) => {
            list(ui, &message!("driver"), &mut crew.driver, &Driver::ALL, Driver::label);
            list(ui, &message!("gunner"), &mut crew.gunner, &Gunner::ALL, Gunner::label);
            for known in Trait::ALL {
                let mut has = crew.has(known);
                if ui.checkbox(&mut has, ui.translate(&known.label())).changed() {
                    _ = if has { crew.traits.insert(known) } else { crew.traits.remove(&known) };
                }
            }
        }
        Thing::Bonus(kind) => {
            list(ui, &message!("bonus-kind"), kind, &BonusKind::ALL, BonusKind::label);
        }
        Thing::Fortress => {}
    }
}

fn list<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &Message,
    current: &mut T,
    all: &[T],
    label: fn(T) -> Message,
) {
    let (name, shown) = (ui.translate(name), ui.translate(&label(*current)));
    let options = |ui: &mut Ui| {
        for &option in all {
            ui.selectable_value(current, option, ui.translate(&label(option)));
        }
    };
    let list = ComboBox::from_id_salt(&name).width(ui.available_width()).height(400.0).truncate();
    list.selected_text(format!("{name}: {shown}"))
        .show_ui(ui, options)
        .response
        .accessible_name(name);
}
