use egui::{Button, CentralPanel, Frame, Label, Panel, RichText, ScrollArea, TextEdit, Ui};
use tanchiki_platform::files::file_name;
use tanchiki_shared::{
    Message,
    internal::level::{MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS},
};
use tanchiki_ui::{
    language::Translate,
    look::{theme::palette, widgets::caption},
    tr,
};

use super::{CampaignCommand, CampaignTab, chart, commands::CampaignText, curve, rows};
use crate::{
    documents::recorded::Leavers,
    icons,
    widgets::{MARGIN, status_panel},
};

pub(crate) fn show(
    ui: &mut Ui,
    tab: &CampaignTab,
    news: Option<&Message>,
) -> Option<CampaignCommand> {
    let news = news.map_or_else(|| tr!(ui, "campaign-saves-itself"), |news| ui.translate(news));
    status_panel(ui).show(ui, |ui| {
        ui.horizontal_centered(|ui| ui.add(Label::new(RichText::new(news).small()).truncate()))
    });

    let (width, height) = ((ui.available_width() * 0.36).min(520.0), ui.available_height());
    let side = Panel::right("campaign").exact_size(width).resizable(false);
    let side = side.frame(Frame::side_top_panel(ui.style()).inner_margin(MARGIN));
    let sections = |ui: &mut Ui| {
        [
            text_field(ui, tab, CampaignText::Name),
            other_texts(ui, tab),
            difficulty(ui, tab, height * 0.36),
            spares(ui, tab),
        ]
        .into_iter()
        .flatten()
        .next()
    };
    let aside = side
        .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, sections).inner)
        .inner;
    let list = |ui: &mut Ui| {
        if let Some(trouble) = tab.document.trouble() {
            ui.colored_label(palette(ui).bad, ui.translate(trouble));
        }
        ScrollArea::vertical()
            .id_salt(&tab.path)
            .auto_shrink(false)
            .show(ui, |ui| rows::show(ui, tab))
            .inner
    };
    let centre =
        CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop).inner_margin(MARGIN));
    centre.show(ui, list).inner.or(aside)
}

fn text_field(ui: &mut Ui, tab: &CampaignTab, text: CampaignText) -> Option<CampaignCommand> {
    let mut campaign = tab.document.current().clone();
    let typed = text.of(&mut campaign);
    let (label, is_long) = match text {
        CampaignText::Name => (tr!(ui, "campaign-name"), false),
        CampaignText::Author => (tr!(ui, "campaign-author"), false),
        CampaignText::Description => (tr!(ui, "campaign-description"), true),
        CampaignText::Ending => (tr!(ui, "campaign-ending"), true),
    };
    let label = caption(ui, &label);
    let field = if is_long {
        TextEdit::multiline(typed).char_limit(MOST_DESCRIPTION_CHARS).desired_rows(2)
    } else {
        TextEdit::singleline(typed).char_limit(MOST_NAME_CHARS)
    };
    let is_changed = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).changed();
    is_changed.then(|| CampaignCommand::Write(text, typed.clone()))
}

fn other_texts(ui: &mut Ui, tab: &CampaignTab) -> Option<CampaignCommand> {
    let texts = [CampaignText::Author, CampaignText::Description, CampaignText::Ending];
    let fields = |ui: &mut Ui| texts.map(|text| text_field(ui, tab, text));
    ui.collapsing(tr!(ui, "campaign-texts"), fields).body_returned?.into_iter().flatten().next()
}

fn difficulty(ui: &mut Ui, tab: &CampaignTab, height: f32) -> Option<CampaignCommand> {
    ui.add_space(8.0);
    let Leavers { players, ref left_at, .. } = tab.leavers;
    caption(
        ui,
        &if players > 0 {
            tr!(ui, "campaign-chart-with-people")
        } else {
            tr!(ui, "campaign-chart")
        },
    );
    let chosen = chart::show(ui, tab, height);
    if players > 0 {
        let left: u32 = left_at.iter().sum();
        ui.label(tr!(ui, "players-who-finished", players = players, finished = players - left));
    }
    let sorts = ui.horizontal(|ui| {
        let can_sort = tab.is_graded() && tab.members().count() > 1;
        let sort = ui.add_enabled(can_sort, Button::new(tr!(ui, "sort-campaign")));
        if tab.is_being_graded() {
            ui.weak(tr!(ui, "bots-are-grading"));
        }
        sort.on_hover_text(tr!(ui, "sort-campaign-hint")).clicked()
    });
    let curve = curve::show(ui, tab.curve);
    chosen
        .map(|member| CampaignCommand::Choose(member.inner.clone()))
        .or(sorts.inner.then_some(CampaignCommand::Sort))
        .or((curve != tab.curve).then_some(CampaignCommand::SetCurve(curve)))
}

fn spares(ui: &mut Ui, tab: &CampaignTab) -> Option<CampaignCommand> {
    ui.add_space(8.0);
    caption(ui, &tr!(ui, "add-levels"));
    let mut command =
        ui.button(tr!(ui, "add-level-file")).clicked().then_some(CampaignCommand::PickLevel);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (path, name) in tab.spares() {
        ui.horizontal(|ui| {
            if icons::quiet_button(ui, icons::PLUS, &tr!(ui, "add-named", name = file_name(path)))
                .clicked()
            {
                command = Some(CampaignCommand::Add(path.to_owned()));
            }
            ui.add(Label::new(name).truncate());
            ui.add(Label::new(RichText::new(file_name(path)).small().weak()).truncate());
        });
    }
    command
}
