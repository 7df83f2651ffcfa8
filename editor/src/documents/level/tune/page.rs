use std::collections::BTreeSet;

use egui::{Button, ProgressBar, RichText, Ui, vec2};
use tanchiki_shared::{
    internal::{
        games::GameKind,
        playtest::Tally,
        tuning::{self, Advice, Change, ChangeKind, Suggestion, Tuner},
        units::Percent,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        slider,
        theme::palette,
        widgets::{caption, large_button, primary_button},
    },
    tr,
};

use super::{Advisor, Pick};
use crate::documents::level::{
    OpenLevel, Scope, TuneCommand, glimpse::Subject, randomise_page::wide_slider,
};

/// The page's own settings. All tabs share them.
pub(crate) struct TunePage {
    pub(crate) target: Percent,
    kinds: BTreeSet<ChangeKind>,
}

impl Default for TunePage {
    fn default() -> Self {
        Self { target: Percent(70), kinds: ChangeKind::ALL.into() }
    }
}

impl TunePage {
    pub(crate) fn tuner(&self, Scope { area, symmetry }: Scope) -> Tuner {
        let scope = tuning::Scope { kinds: self.kinds.clone(), area, symmetry };
        Tuner { scope, seeks_alternatives: true, ..Tuner::new(self.target) }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, level: &mut OpenLevel) -> Option<TuneCommand> {
        caption(ui, &tr!(ui, "tune-target"));
        wide_slider(ui, slider(&mut self.target.0, 0..=100, |slider| slider.suffix(" %")))
            .accessible_name(tr!(ui, "tune-target"));
        caption(ui, &tr!(ui, "may-change"));
        ui.horizontal_wrapped(|ui| self.kinds(ui, level.game()));
        let command = ui.horizontal(|ui| self.controls(ui, &level.advisor)).inner;
        if let Some(cause) = &level.advisor.refusal {
            ui.colored_label(palette(ui).bad, ui.translate(cause));
        }
        let Some(advice) = level.advisor.advice() else {
            ui.weak(tr!(ui, "tune-hint"));
            return command;
        };
        let mut rows = Rows { picked: None, pointed: None };
        rows.show(ui, &advice, &level.advisor);
        if let Some(change) = rows.pointed {
            level.glimpse_at(Subject::Change(change));
        }
        command.or(rows.picked.map(TuneCommand::Take))
    }

    fn kinds(&mut self, ui: &mut Ui, game: GameKind) {
        for kind in ChangeKind::ALL {
            let label = match kind {
                ChangeKind::Tiles if game == GameKind::Ring => message!("rules-bonuses"),
                ChangeKind::Tiles => message!("tiles"),
                ChangeKind::Enemies => message!("rules-enemies"),
                ChangeKind::Rules => message!("rules"),
            };
            if ui.checkbox(&mut self.kinds.contains(&kind), ui.translate(&label)).clicked()
                && !self.kinds.remove(&kind)
            {
                self.kinds.insert(kind);
            }
        }
    }

    fn controls(&self, ui: &mut Ui, advisor: &Advisor) -> Option<TuneCommand> {
        let Some((share, left)) = advisor.progress() else {
            let button = ui.add_enabled_ui(!self.kinds.is_empty(), |ui| {
                primary_button(ui, tr!(ui, "find-changes"))
            });
            return button.inner.clicked().then_some(TuneCommand::Start);
        };
        let cancels = large_button(ui, tr!(ui, "cancel")).clicked();
        let text = left.map(|left| tr!(ui, "at-most-left", seconds = left.as_secs_f64().ceil()));
        let text = RichText::new(text.unwrap_or_default()).color(palette(ui).text);
        ui.add(ProgressBar::new(share).text(text).corner_radius(5).desired_height(24.0));
        cancels.then_some(TuneCommand::Stop)
    }
}

/// What the designer does with the suggestions in one frame.
struct Rows {
    picked: Option<Pick>,
    pointed: Option<Change>,
}

impl Rows {
    fn show(&mut self, ui: &mut Ui, advice: &Advice, advisor: &Advisor) {
        let is_growing = advisor.is_busy();
        let mut before = advice.before;
        if !advice.plan.is_empty() {
            caption(ui, &tr!(ui, "changes-in-order"));
        }
        for (nth, step) in advice.plan.iter().enumerate() {
            self.row(ui, std::mem::replace(&mut before, step.after), step, Pick::Step(nth));
        }
        if advice.plan.len() > 1 && large_button(ui, tr!(ui, "apply-all")).clicked() {
            self.picked = Some(Pick::WholePlan);
        }
        let (rate, target) = (advice.after().percent(), advice.target.0);
        if advisor.is_cut_short && !advice.is_met() {
            ui.label(tr!(ui, "tune-stopped"));
        } else if !is_growing && !advice.is_met() {
            ui.colored_label(
                palette(ui).accent,
                tr!(ui, "tune-missed", rate = rate, target = target),
            );
        } else if !is_growing && advice.plan.is_empty() {
            ui.label(tr!(ui, "tune-not-needed", rate = rate));
        }
        if !advice.alternatives.is_empty() {
            caption(ui, &tr!(ui, "or-instead"));
        }
        for (nth, alternative) in advice.alternatives.iter().enumerate() {
            self.row(ui, advice.before, alternative, Pick::Alternative(nth));
        }
        ui.label(RichText::new(tr!(ui, "tune-figures")).small().weak());
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        before: Tally,
        Suggestion { change, after }: &Suggestion,
        pick: Pick,
    ) {
        let effect = RichText::new(tr!(
            ui,
            "tune-effect",
            before = before.percent(),
            after = after.percent()
        ))
        .color(palette(ui).accent);
        let button = Button::new(ui.translate(&change.description)).right_text(effect).wrap();
        let response = ui.add(button.min_size(vec2(ui.available_width(), 0.0)));
        self.picked = self.picked.or(response.clicked().then_some(pick));
        if response.hovered() || response.has_focus() {
            self.pointed = Some(change.clone());
        }
    }
}
