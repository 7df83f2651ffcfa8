use egui::{Context, ScrollArea, Ui};
use tanchiki_art::{Sound, Tune};
use tanchiki_platform::IS_BROWSER;
use tanchiki_shared::internal::{games::GameKind, text::Language};

use super::{answer::Answer, key_binder::KeyBinder};
use crate::{
    look::{
        slider,
        widgets::{
            button_row, choice, dialog, dialog_list_height, focus_by_default, labelled_rows,
            primary_button,
        },
    },
    options::{choose_frame_rate, choose_speed},
    sound::{Placement, Speaker},
    storage::{Profile, SCALES, Settings, Theme, Volumes},
    tr,
    window::Handover,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    General,
    Sound,
    Keys,
}

#[derive(Default)]
pub struct SettingsForm {
    page: Page,
    binder: KeyBinder,
}

impl SettingsForm {
    /// Each change is saved at once, so there is never anything to give.
    pub fn show<T>(
        &mut self,
        ctx: &Context,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Answer<T> {
        let mut edited = profile.settings().clone();
        self.binder.listen(ctx, &mut edited.keys);
        let pages = [
            (Page::General, tr!(ctx, "page-general")),
            (Page::Sound, tr!(ctx, "page-sound")),
            (Page::Keys, tr!(ctx, "page-keys")),
        ];
        let response = dialog(ctx, "settings", &tr!(ctx, "settings"), 560.0, |ui| {
            if choice(ui, &tr!(ui, "pages"), &mut self.page, pages) {
                self.binder = KeyBinder::default();
            }
            ui.separator();
            let height = dialog_list_height(ctx, 240.0, 310.0);
            let area = ScrollArea::new([self.page == Page::Keys, true])
                .id_salt(self.page as u8)
                .max_height(height)
                .min_scrolled_height(height);
            area.auto_shrink(false).show(ui, |ui| match self.page {
                Page::General => general(ui, &mut edited),
                Page::Sound => sound(ui, &mut edited.volumes, speaker),
                Page::Keys => self.binder.show(ui, &mut edited.keys),
            });
            button_row(ui, |ui| {
                let button = primary_button(ui, tr!(ui, "done"));
                focus_by_default(&button);
                button.clicked()
            })
        });
        profile.set_settings(&edited);
        if response.inner || response.should_close() { Answer::Cancelled } else { Answer::Pending }
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    labelled_rows(ui, "choices", [24.0, 8.0], |ui| choices(ui, settings));
    ui.add_space(8.0);
    ui.checkbox(&mut settings.shake_and_flashes, tr!(ui, "setting-effects"));
    if !IS_BROWSER {
        ui.checkbox(&mut settings.system_file_dialogs, tr!(ui, "setting-system-dialogs"));
    } else if ui.button(tr!(ui, "licences")).clicked() {
        Handover::Licences.request(ui);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sample {
    Shot,
    Engine,
    Music,
}

/// Each slider plays a sample of what it sets.
fn sound(ui: &mut Ui, volumes: &mut Volumes, speaker: &Speaker) {
    let mut sample = None;
    ui.spacing_mut().slider_width = (ui.available_width() - 80.0).min(260.0);
    labelled_rows(ui, "volumes", [24.0, 12.0], |ui| {
        for (name, volume, heard) in [
            (tr!(ui, "volume-overall"), &mut volumes.overall, Sample::Shot),
            (tr!(ui, "volume-effects"), &mut volumes.effects, Sample::Shot),
            (tr!(ui, "volume-engines"), &mut volumes.engines, Sample::Engine),
            (tr!(ui, "volume-music"), &mut volumes.music, Sample::Music),
        ] {
            ui.label(&name);
            let slider = ui.add(slider(volume, 0..=100, |slider| slider.step_by(5.0).suffix(" %")));
            // A tune takes longer to judge than a slider takes to move.
            let is_tried = slider.changed()
                || (heard == Sample::Music && (slider.hovered() || slider.has_focus()));
            sample = is_tried.then_some(heard).or(sample);
            slider.accessible_name(name);
            ui.end_row();
        }
    });
    speaker.turn_on(*volumes);
    match sample {
        Some(Sample::Shot) => speaker.play(Sound::Shot, Placement::CENTRE),
        Some(Sample::Engine) => {
            speaker.sustain(Sound::Engine, 0, Placement { pitch: 1.6, ..Placement::CENTRE });
        }
        Some(Sample::Music) => {
            speaker.play_music(Tune::March);
            ui.request_repaint_after_secs(0.1);
        }
        None => {}
    }
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    ui.label(tr!(ui, "setting-language"));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    choice(
        ui,
        &tr!(ui, "setting-language"),
        &mut settings.language,
        [(None, tr!(ui, "language-system"))].into_iter().chain(languages),
    );
    ui.end_row();

    ui.label(tr!(ui, "setting-theme"));
    choice(
        ui,
        &tr!(ui, "setting-theme"),
        &mut settings.theme,
        [(Theme::Dark, tr!(ui, "theme-dark")), (Theme::Light, tr!(ui, "theme-light"))],
    );
    ui.end_row();

    ui.label(tr!(ui, "setting-scale"));
    choice(
        ui,
        &tr!(ui, "setting-scale"),
        &mut settings.scale,
        SCALES.map(|scale| (scale, format!("{scale} %"))),
    );
    ui.end_row();

    for (game, speed) in
        [(GameKind::Tanchiki, &mut settings.game_speed), (GameKind::Flag, &mut settings.flag_speed)]
    {
        let name = tr!(ui, "speed-of-game", game = game.label());
        ui.label(&name);
        choose_speed(ui, &name, speed);
        ui.end_row();
    }

    ui.label(tr!(ui, "frame-rate"));
    choose_frame_rate(ui, settings);
    ui.end_row();
}
