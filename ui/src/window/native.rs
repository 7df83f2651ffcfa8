//! Opening either program's window on a desktop.

use std::process::ExitCode;

use egui::{IconData, ViewportBuilder};
use tanchiki_art::rasterise;
use tanchiki_platform::exit;

use crate::gamepad::Gamepads;

const SIZE: [f32; 2] = [1280.0, 820.0];

/// Runs an app until its window is closed.
pub fn run<A: eframe::App + 'static>(
    title: &str,
    app_id: &str,
    icon_svg: &str,
    create: impl FnOnce(&egui::Context) -> A,
) -> ExitCode {
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("off"));
    exit::watch();
    let viewport = ViewportBuilder::default()
        .with_app_id(app_id)
        .with_icon(icon(icon_svg))
        .with_inner_size(SIZE)
        .with_min_inner_size([840.0, 520.0]);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let start = |creation: &eframe::CreationContext<'_>| {
        fit_small_screen(creation);
        let app = create(&creation.egui_ctx);
        Gamepads::connect(&creation.egui_ctx);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    match eframe::run_native(title, options, Box::new(start)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cannot open a window: {error}");
            ExitCode::from(2)
        }
    }
}

/// On a screen with no room for the window and its title bar, the window's last rows would be lost.
fn fit_small_screen(creation: &eframe::CreationContext<'_>) {
    const BARS: f32 = 70.0;
    let Some(window) = creation.winit_window() else { return };
    // Under Wayland a window is on no monitor until it has been drawn.
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let mut size = monitor.size().to_logical::<f32>(monitor.scale_factor());
    if size.width >= SIZE[0] && size.height >= SIZE[1] + BARS {
        return;
    }
    let mut corner = monitor.position().to_logical::<f32>(monitor.scale_factor());
    corner.x += (size.width - SIZE[0]).max(0.0) / 2.0;
    (size.width, size.height) = (size.width.min(SIZE[0]), (size.height - BARS).min(SIZE[1]));
    // egui's own commands would multiply these by the interface's scale.
    _ = window.request_inner_size(size);
    window.set_outer_position(corner);
    // Under Wayland a window cannot place itself, and its title bar could end up under a panel.
    window.set_maximized(window.outer_position().is_err());
}

fn icon(svg: &str) -> IconData {
    const SIDE: u32 = 64;
    let image = rasterise(svg, SIDE);
    let rgba = image.pixels().iter().flat_map(egui::Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
