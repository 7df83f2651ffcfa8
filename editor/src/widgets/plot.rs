use egui::Ui;
use egui_plot::Plot;
use tanchiki_ui::look::theme::palette;

/// A plot that is only to be read, and does not move under the pointer.
pub(crate) fn still_plot<'a>(ui: &Ui, plot: Plot<'a>) -> Plot<'a> {
    plot.show_crosshair(false)
        .show_background(false)
        .grid_spacing(1.0..=40.0)
        .grid_color(palette(ui).line)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}
