//! The fields of an arena's objects.

use egui::Ui;
use tanchiki_shared::{
    internal::games::ring::{BonusKind, Crew, Driver, Gunner, Object, Point, Setup, Thing, Trait},
    message,
};
use tanchiki_ui::{language::Translate, look::number_field, tr};

use super::{ArenaTab, ArenaToolSettings, tools::name_of};
use crate::documents::level::inspector::{Inspector, inspector_panel};

const ROWS_OF_A_TANK: usize = 2 + Trait::ALL.len();

impl ArenaTab {
    /// Of the chosen objects, or else of the one in hand. Returns whether there is any.
    pub(super) fn show_inspector(&mut self, ui: &mut Ui, tools: &mut ArenaToolSettings) -> bool {
        let before: Vec<Object> = self.all_chosen().map(|(_, object)| object.clone()).collect();
        let in_hand = tools.thing_for(tools.tool).filter(|_| before.is_empty());
        let mut objects = before.clone();
        objects.extend(in_hand.map(|thing| Object { thing, at: Point::CENTRE }));
        let title = match &objects[..] {
            [] => return false,
            [one] => ui.translate(&name_of(&one.thing)),
            several => tr!(ui, "objects-chosen", count = several.len()),
        };
        let has_tank = objects.iter().any(|object| matches!(object.thing, Thing::Tank(_)));
        inspector_panel(ui, &title, 2 + usize::from(has_tank) * ROWS_OF_A_TANK, |ui| {
            fields(&mut Inspector { ui, items: &mut objects });
            if let ([_], [object]) = (&before[..], &mut objects[..]) {
                place(ui, &mut object.at);
            }
        });
        if before.is_empty() {
            for object in objects {
                tools.remember(object.thing);
            }
        } else if objects != before {
            self.replace_chosen(objects);
        }
        true
    }
}

fn fields(inspector: &mut Inspector<'_, Object>) {
    inspector.list(
        &message!("driver"),
        |it| Some(&mut crew(it)?.driver),
        Driver::ALL.map(|it| (it, it.label())),
    );
    inspector.list(
        &message!("gunner"),
        |it| Some(&mut crew(it)?.gunner),
        Gunner::ALL.map(|it| (it, it.label())),
    );
    for known in Trait::ALL {
        let set = |object: &mut Object, &has: &bool| {
            _ = crew(object)
                .map(|it| if has { it.traits.insert(known) } else { it.traits.remove(&known) });
        };
        inspector.derived(
            |it| Some(crew(it)?.has(known)),
            set,
            |ui, current| {
                let mut has = current.unwrap_or(false);
                let check = egui::Checkbox::new(&mut has, ui.translate(&known.label()));
                ui.add(check.indeterminate(current.is_none())).changed().then_some(has)
            },
        );
    }
    inspector.list(
        &message!("bonus-kind"),
        |it| if let Thing::Bonus(kind) = &mut it.thing { Some(kind) } else { None },
        BonusKind::ALL.map(|it| (it, it.label())),
    );
}

fn crew(object: &mut Object) -> Option<&mut Crew> {
    if let Thing::Tank(crew) = &mut object.thing { Some(crew) } else { None }
}

fn place(ui: &mut Ui, at: &mut Point) {
    ui.horizontal(|ui| {
        for (name, metres) in [("x", &mut at.x), ("y", &mut at.y)] {
            let label = ui.weak(name);
            let mut whole = metres.round() as u32;
            ui.add(number_field(&mut whole, |field| field.range(Setup::COORDINATES).speed(5)))
                .labelled_by(label.id);
            *metres = whole.into();
        }
    });
    ui.weak(tr!(ui, "from-station", metres = at.distance_to(Point::CENTRE).0.round()));
}
