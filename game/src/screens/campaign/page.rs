//! The page of a campaign's levels.

use egui::{
    CentralPanel, Frame, Key, Label, Rect, RichText, ScrollArea, Sides, Ui, UiBuilder, vec2,
};
use tanchiki_ui::{
    dialogs::{
        Answer,
        card::{self, Milestone},
    },
    language::Translate,
    look::{
        Screen,
        theme::palette,
        widgets::{focus_by_default, large_button, primary_button},
    },
    storage::Profile,
    tr,
    window::{is_covered, struck},
};

use super::{levels::CampaignLevels, standing::star_count};
use crate::play::{record_label, record_name};

const GAP: f32 = 8.0;
/// For the scroll bar.
const GUTTER: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) enum PageChoice {
    /// The level at this place.
    Play(usize),
    SaveGames,
}

pub(super) fn show(ui: &mut Ui, levels: &CampaignLevels, profile: &Profile) -> Answer<PageChoice> {
    let wins = levels.wins(profile);
    let column = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let answer = header(ui, levels, &wins, levels.stars(profile));
        let area = ScrollArea::vertical().id_salt(&levels.key).auto_shrink(false);
        let chosen = area.show(ui, |ui| cards(ui, levels, &wins, profile)).inner;
        chosen.map(PageChoice::Play).map_or(answer, Answer::Given)
    };
    let centred = |ui: &mut Ui| {
        let (whole, pitch) = (ui.max_rect(), card::size(ui).x + GAP);
        let most = if wins.len() > 8 { 6.0 } else { 4.0 };
        let width = ((whole.width() - GUTTER) / pitch).floor().min(most) * pitch + GUTTER;
        let room = whole.shrink2(vec2((whole.width() - width) / 2.0, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(room), column).inner
    };
    let panel = CentralPanel::default().frame(
        Frame::new()
            .fill(palette(ui).backdrop)
            .inner_margin(vec2(8.0, if Screen::is_small(ui) { 6.0 } else { 20.0 })),
    );
    let answer = panel.show(ui, centred).inner;
    if !is_covered(ui) && struck(ui, Key::Escape) { Answer::Cancelled } else { answer }
}

fn header(ui: &mut Ui, levels: &CampaignLevels, wins: &[bool], stars: usize) -> Answer<PageChoice> {
    let (name, won) = (levels.name(), wins.iter().filter(|&&is_won| is_won).count());
    let next =
        (0..wins.len()).find(|&nth| !wins[nth] && levels.entries[nth].card.may_be_playable(ui));
    let title = |ui: &mut Ui| ui.add(Label::new(RichText::new(name).size(28.0)).truncate());
    let buttons = |ui: &mut Ui| {
        ui.add_space(GUTTER);
        let back = large_button(ui, tr!(ui, "menu"));
        let label = if won == 0 { tr!(ui, "start") } else { tr!(ui, "continue-campaign") };
        let go_on = next.map(|_| primary_button(ui, label));
        focus_by_default(go_on.as_ref().unwrap_or(&back));
        match next.filter(|_| go_on.is_some_and(|button| button.clicked())) {
            Some(nth) => Answer::Given(PageChoice::Play(nth)),
            None if back.clicked() => Answer::Cancelled,
            None => Answer::Pending,
        }
    };
    let row = Sides::new().shrink_left().height(38.0);
    let is_upright = Screen::of(ui) == Screen::Upright;
    let answer = if is_upright {
        ui.heading(levels.name());
        row.show(ui, |_| {}, buttons).1
    } else {
        row.show(ui, title, buttons).1
    };
    let tally = if won < wins.len() {
        RichText::new(tr!(ui, "levels-won", won = won, all = wins.len())).weak()
    } else {
        RichText::new(tr!(ui, "campaign-won")).color(palette(ui).good)
    };
    let progress = |ui: &mut Ui| {
        if Screen::of(ui) != Screen::Sideways {
            pips(ui, wins);
        }
        star_count(ui, stars);
        ui.add(Label::new(tally).truncate());
    };
    let save = |ui: &mut Ui| ui.button(tr!(ui, "save-my-games")).clicked();
    let saves = if is_upright {
        ui.horizontal(progress);
        save(ui)
    } else {
        let at_the_edge = |ui: &mut Ui| {
            ui.add_space(GUTTER);
            save(ui)
        };
        Sides::new().shrink_left().show(ui, progress, at_the_edge).1
    };
    let preface = ScrollArea::vertical().id_salt("preface");
    preface.max_height(ui.available_height() / 3.0).show(ui, |ui| {
        for text in levels.preface(won == wins.len()) {
            ui.label(ui.translate(&text));
        }
    });
    if saves { Answer::Given(PageChoice::SaveGames) } else { answer }
}

/// One for each level.
fn pips(ui: &mut Ui, wins: &[bool]) {
    let (_, bar) = ui.allocate_space(vec2(card::size(ui).x, 8.0));
    let pitch = bar.width() / wins.len() as f32;
    for (nth, &is_won) in wins.iter().enumerate() {
        let pip = Rect::from_min_size(
            bar.min + vec2(nth as f32 * pitch, 0.0),
            vec2(pitch * 0.85, bar.height()),
        );
        let to_come = palette(ui).weak_text.gamma_multiply(0.35);
        ui.painter().rect_filled(pip, 2, if is_won { palette(ui).good } else { to_come });
    }
}

fn cards(ui: &mut Ui, levels: &CampaignLevels, wins: &[bool], profile: &Profile) -> Option<usize> {
    let ctx = ui.ctx().clone();
    card::grid(ui, wins.len(), |ui, nth| {
        let entry = &levels.entries[nth];
        let note = |game| {
            let name = record_name(game, profile.settings().players, &entry.record_place);
            match profile.record(&name) {
                _ if !wins[nth] => tr!(ctx, "level-not-won"),
                Some(record) => ctx.translate(&record_label(record)),
                None => tr!(ctx, "level-won"),
            }
        };
        let stars = &profile.stars(&entry.record_place, wins[nth]);
        entry.card.show(ui, Some(&Milestone { number: nth + 1, stars, note: &note }))
    })
}
