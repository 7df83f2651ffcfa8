//! A campaign's levels, one to a row.

use egui::{
    Align, CursorIcon, Label, Layout, Response, RichText, Role, Sense, Ui, UiBuilder, Vec2, vec2,
};
use tanchiki_shared::internal::{level::LevelPath, playtest::Skill, tuning::meets, units::Percent};
use tanchiki_ui::{
    language::Translate,
    look::{Thumbnail, theme::palette, widgets::describe},
    tr,
};

use super::{CampaignCommand, CampaignTab, chart::colour_of, member::Member, reader::Reading};
use crate::{documents::recorded::Leavers, icons};

const PICTURE: Vec2 = vec2(84.0, 56.0);
const HEIGHT: f32 = PICTURE.y + 10.0;
/// A narrower row has only the regular bot's figure.
const ROOMY_WIDTH: f32 = 640.0;

pub(super) fn show(ui: &mut Ui, tab: &CampaignTab) -> Option<CampaignCommand> {
    let chosen = tab.chosen().map(|(nth, _)| nth);
    ui.weak(if chosen.is_none() { tr!(ui, "campaign-is-empty") } else { tr!(ui, "campaign-hint") });
    ui.spacing_mut().item_spacing.y = 4.0;
    let targets = tab.targets();
    tab.members().enumerate().fold(None, |command, (nth, member)| {
        let target = targets.get(nth).copied();
        let row =
            Row { member, nth, is_chosen: Some(nth) == chosen, target, leavers: &tab.leavers };
        // The keyboard's focus goes with a level as that moves.
        ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with(&member.path)), |ui| {
            row.show(ui)
        })
        .inner
        .or(command)
    })
}

/// A row's place and its level.
type Dragged = (usize, LevelPath);

struct Row<'a> {
    member: &'a Member,
    nth: usize,
    is_chosen: bool,
    target: Option<Percent>,
    leavers: &'a Leavers,
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui) -> Option<CampaignCommand> {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width() - 12.0, HEIGHT),
            Sense::click_and_drag(),
        );
        describe(&response, Role::ListItem, &self.member.name());
        ui.painter().rect_filled(
            rect,
            6,
            if self.is_chosen { palette(ui).selected } else { palette(ui).card },
        );
        let layout = Layout::right_to_left(Align::Center);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect.shrink(5.0)).layout(layout));
        inside.style_mut().interaction.selectable_labels = false;
        let mut clicked = self.buttons(&mut inside);
        if ui.is_rect_visible(rect) {
            self.win_rates(&mut inside, rect.width() >= ROOMY_WIDTH && self.target.is_none());
            clicked = clicked.or(self.tune_button(&mut inside));
            inside.with_layout(Layout::left_to_right(Align::Center), |ui| self.summary(ui));
        }
        clicked.or_else(|| self.drag(ui, &response)).or(if response.double_clicked() {
            Some(CampaignCommand::Edit(self.member.path.clone()))
        } else {
            response.clicked().then(|| CampaignCommand::Choose(self.member.inner.clone()))
        })
    }

    fn drag(&self, ui: &Ui, response: &Response) -> Option<CampaignCommand> {
        response.dnd_set_drag_payload((self.nth, self.member.inner.clone()));
        if response.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        let from =
            response.dnd_hover_payload::<Dragged>().filter(|dragged| dragged.0 != self.nth)?.0;
        let edges = response.rect.expand(2.0);
        ui.painter().hline(
            edges.x_range(),
            if from < self.nth { edges.bottom() } else { edges.top() },
            (3.0, palette(ui).accent),
        );
        response
            .dnd_release_payload::<Dragged>()
            .map(|dragged| CampaignCommand::Move(dragged.1.clone(), self.nth))
    }

    /// From the right.
    fn buttons(&self, ui: &mut Ui) -> Option<CampaignCommand> {
        let (nth, name) = (self.nth, self.member.name());
        let level = || self.member.inner.clone();
        let shift = |to| CampaignCommand::Move(level(), to);
        let buttons = [
            (icons::BIN, tr!(ui, "remove-named", name = &*name), CampaignCommand::Remove(level())),
            (icons::DOWN, tr!(ui, "later-named", name = &*name), shift(nth + 1)),
            (icons::UP, tr!(ui, "earlier-named", name = &*name), shift(nth.saturating_sub(1))),
            (
                icons::EDIT,
                tr!(ui, "edit-named", name = &*name),
                CampaignCommand::Edit(self.member.path.clone()),
            ),
            (icons::PLAY, tr!(ui, "play-named", name = &*name), CampaignCommand::Play(level())),
        ];
        ui.spacing_mut().item_spacing.x = 2.0;
        buttons.into_iter().fold(None, |clicked, (icon, name, command)| {
            let button = icons::quiet_button(ui, icon, &name);
            // The second click of a double one lands on the row that has taken this one's place.
            let is_slip = matches!(command, CampaignCommand::Remove(_)) && button.double_clicked();
            (button.clicked() && !is_slip).then_some(command).or(clicked)
        })
    }

    /// Only for a level that is off the curve.
    fn tune_button(&self, ui: &mut Ui) -> Option<CampaignCommand> {
        let tally = self.member.tally(Skill::Regular)?;
        let target = self.target.filter(|&target| !meets(tally, target))?;
        let name = tr!(ui, "tune-named", name = self.member.name(), target = target.0);
        let button = ui.button(tr!(ui, "tune-to", target = target.0)).accessible_name(name);
        button.clicked().then(|| CampaignCommand::Tune(self.member.path.clone(), target))
    }

    fn win_rates(&self, ui: &mut Ui, has_room: bool) {
        for skill in
            Skill::ALL.into_iter().rev().filter(|&skill| has_room || skill == Skill::Regular)
        {
            let tally = self.member.tally(skill);
            let text = RichText::new(
                tally.map_or_else(|| "–".to_owned(), |tally| format!("{} %", tally.percent())),
            );
            let figure = ui.add_sized([52.0, 20.0], Label::new(text.color(colour_of(ui, skill))));
            if let Some(tally) = tally {
                figure.on_hover_text(tr!(
                    ui,
                    "bot-won",
                    bot = skill.label(),
                    wins = tally.wins,
                    games = tally.games
                ));
            }
        }
    }

    fn summary(&self, ui: &mut Ui) {
        let Member { inner, path, reading, .. } = self.member;
        ui.spacing_mut().item_spacing = vec2(8.0, 2.0);
        ui.add_sized([24.0, 20.0], Label::new(RichText::new((self.nth + 1).to_string()).weak()));
        let frame = ui.allocate_space(PICTURE).1;
        if let Some(Reading { level: Ok(level), thumbnail, .. }) = reading
            && (thumbnail.get().is_some() || may_draw_thumbnail(ui))
        {
            thumbnail.get_or_init(|| Thumbnail::of(ui, level, PICTURE.x)).paint(ui, frame);
        }
        let note = match reading {
            None => RichText::new(inner.as_str()).weak(),
            Some(Reading { level: Err(cause), .. }) => {
                // The row names the file already, and its path would leave no room for the cause.
                let cause = ui.translate(cause).replacen(&format!("{}: ", path.display()), "", 1);
                RichText::new(cause).color(palette(ui).bad)
            }
            Some(Reading { problem: Some(problem), .. }) => {
                let colour = if problem.is_error() { palette(ui).bad } else { palette(ui).accent };
                RichText::new(ui.translate(&problem.message)).color(colour)
            }
            Some(Reading { level: Ok(level), .. }) => RichText::new(format!(
                "{} · {}",
                ui.translate(&level.design.kind().label()),
                inner.as_str()
            ))
            .weak(),
        };
        ui.vertical(|ui| {
            let people = self.people(ui);
            ui.add_space(if people.is_some() { 1.0 } else { 10.0 });
            ui.add(Label::new(self.member.name()).truncate());
            ui.add(Label::new(note.small()).truncate());
            if let Some(people) = people {
                ui.add(Label::new(RichText::new(people).small()).truncate());
            }
        });
    }

    fn people(&self, ui: &Ui) -> Option<String> {
        let Leavers { left_at, tallies, earlier, .. } = self.leavers;
        let tally = tallies.get(self.nth).copied().flatten();
        let won = tally.map(|it| tr!(ui, "people-won", wins = it.wins, games = it.games));
        let left = left_at.get(self.nth).filter(|&&left| left > 0);
        let left = left.map(|&players| tr!(ui, "players-left-here", players = players));
        let earlier = earlier.get(self.nth).filter(|&&games| games > 0);
        let earlier = earlier.map(|&games| tr!(ui, "games-on-earlier-versions", games = games));
        [won, left, earlier].into_iter().flatten().reduce(|text, next| format!("{text} · {next}"))
    }
}

/// A page of large levels would make one long frame, so each frame draws one new picture.
fn may_draw_thumbnail(ui: &Ui) -> bool {
    ui.request_repaint();
    let (id, frame) = (egui::Id::unique("last-thumbnail"), ui.cumulative_frame_nr());
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), frame)) != frame
}
