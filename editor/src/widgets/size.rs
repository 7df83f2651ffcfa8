use egui::Ui;
use tanchiki_shared::internal::{grid::Size, map::SIDES};
use tanchiki_ui::{look::number_field, tr};

/// Two rows of a grid.
pub(crate) fn size_fields(ui: &mut Ui, size: &mut Size) {
    for (name, side) in [(tr!(ui, "width"), &mut size.width), (tr!(ui, "height"), &mut size.height)]
    {
        let label = ui.label(name);
        ui.horizontal(|ui| {
            ui.add_sized([64.0, 24.0], number_field(side, |field| field.range(SIDES).speed(0.2)))
                .labelled_by(label.id);
            ui.weak(tr!(ui, "side-range", least = *SIDES.start(), most = *SIDES.end()));
        });
        ui.end_row();
    }
}
