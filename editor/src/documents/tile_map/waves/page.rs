use egui::{Button, Label, RichText, Sides, Ui};
use tanchiki_shared::{
    Message, Ticks,
    internal::{
        games::{
            Design, TileDesign, flag,
            towers::{Group, Rules, Setup, TowerKind, Wave},
        },
        level::Level,
        playtest::Skill,
        rules,
        units::Percent,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        number_field,
        widgets::{caption, choice},
    },
    tr,
};

use super::{charts, columns::Columns, table::WaveTable};
use crate::{
    documents::{level::PlaytestState, tile_map::TileMapCommand},
    icons,
    icons::Icon,
};

/// On a lower page they come after the table.
const LEAST_HEIGHT_FOR_CHARTS_FIRST: f32 = 450.0;

pub(crate) enum Waves {
    Towers(Vec<Wave>),
    Flag(Vec<flag::Wave>),
}

/// The page's own settings. All tabs share them.
pub(crate) struct WavesPage {
    /// The kind of tower whose hits the canvas shows.
    pub(crate) aim: Option<TowerKind>,
    /// The wave that the buttons work on, counting from 0.
    chosen: usize,
    /// For a play-test from that wave: the points that were typed, and the usual ones that they
    /// replace. They hold only while those stay the same.
    points: Option<(u32, u32)>,
    /// Factors.
    count_scale: f64,
    health_scale: f64,
}

impl Default for WavesPage {
    fn default() -> Self {
        Self { aim: None, chosen: 0, points: None, count_scale: 1.0, health_scale: 1.3 }
    }
}

impl WavesPage {
    /// `bots` say whose leaks are charted, and `height` is the room that it has without scrolling. Gives any
    /// edited waves, with the name of the step, and any command.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        design: &TileDesign,
        bots: (&PlaytestState, Skill),
        height: f32,
    ) -> (Option<(Message, Waves)>, Option<TileMapCommand>) {
        match design {
            TileDesign::Towers(setup) => self.show_towers(ui, setup, bots, height),
            TileDesign::Flag(setup) => (self.show_flag(ui, setup, height), None),
            TileDesign::Tanchiki(_) => (None, None),
        }
    }

    fn show_towers(
        &mut self,
        ui: &mut Ui,
        setup: &Setup,
        bots: (&PlaytestState, Skill),
        height: f32,
    ) -> (Option<(Message, Waves)>, Option<TileMapCommand>) {
        let bottom = ui.cursor().top() + height;
        let mut waves: Vec<_> = setup.waves.iter().map(|wave| wave.0.clone()).collect();
        self.chosen = self.chosen_of(setup);
        let was_chosen = self.chosen;
        let is_low = height < LEAST_HEIGHT_FOR_CHARTS_FIRST;
        if !is_low {
            self.overview(ui, setup, bots);
            ui.separator();
        }
        let row = |ui: &mut Ui| {
            let arranged = self.arrange(ui, &mut waves);
            (arranged, icons::quiet_button(ui, icons::DICE, &tr!(ui, "generate-waves")).clicked())
        };
        let (arranged, generates) = ui.horizontal(row).inner;
        let step = arranged.or(self.scale(ui, &mut waves));
        let plays = self.play(ui, setup);

        let reveals = step.is_some() || self.chosen != was_chosen;
        let table = WaveTable {
            waves: &mut waves,
            map: &setup.map,
            usual_spacing: Ticks(0),
            chosen: &mut self.chosen,
        };
        ui.scope(|ui| table.show(ui, bottom - ui.cursor().top() - 16.0, reveals));
        if is_low {
            self.overview(ui, setup, bots);
        }
        let command = plays
            .then_some(TileMapCommand::PlayFromWave)
            .or(generates.then_some(TileMapCommand::GenerateWaves));
        let waves: Vec<_> = waves.into_iter().map(Wave).collect();
        ((waves != setup.waves).then(|| (self.label(step), Waves::Towers(waves))), command)
    }

    fn show_flag(
        &mut self,
        ui: &mut Ui,
        setup: &flag::Setup,
        height: f32,
    ) -> Option<(Message, Waves)> {
        let bottom = ui.cursor().top() + height;
        let mut waves: Vec<_> = setup.waves.iter().map(|wave| wave.0.clone()).collect();
        self.chosen = self.chosen.min(waves.len().saturating_sub(1));
        let step = ui.horizontal(|ui| self.arrange(ui, &mut waves)).inner;
        if waves.is_empty() {
            ui.weak(tr!(ui, "no-waves-yet", count = setup.rules().enemies));
        } else {
            ui.label(RichText::new(tr!(ui, "flag-waves-hint")).small().weak());
            let usual_spacing = setup.rules().entry_period;
            let table = WaveTable {
                waves: &mut waves,
                map: &setup.map,
                usual_spacing,
                chosen: &mut self.chosen,
            };
            ui.scope(|ui| table.show(ui, bottom - ui.cursor().top() - 16.0, step.is_some()));
        }
        let waves: Vec<_> = waves.into_iter().map(flag::Wave).collect();
        (waves != setup.waves).then(|| (self.label(step), Waves::Flag(waves)))
    }

    /// For the history: the `step` that a button took, or else an edit of the chosen wave.
    fn label(&self, step: Option<Message>) -> Message {
        step.unwrap_or_else(|| message!("wave-numbered", wave = self.chosen + 1))
    }

    /// The level as it starts at the chosen wave.
    pub(crate) fn level_from_wave(&self, mut level: Level) -> Result<Level, Message> {
        if let Design::Tiles(TileDesign::Towers(setup)) = &mut level.design {
            setup.overrides.set_named("start_points", self.points_for(setup).into())?;
            setup.skipped_waves = self.chosen_of(setup);
        }
        Ok(level)
    }

    fn chosen_of(&self, setup: &Setup) -> usize {
        self.chosen.min(setup.waves.len().saturating_sub(1))
    }

    fn points_for(&self, setup: &Setup) -> u32 {
        let usual = self.usual_points(setup);
        self.points.filter(|&(_, replaced)| replaced == usual).map_or(usual, |(typed, _)| typed)
    }

    /// All that the earlier waves would have earned.
    fn usual_points(&self, setup: &Setup) -> u32 {
        let rules = setup.rules();
        let earned: u64 =
            setup.waves[..self.chosen_of(setup)].iter().map(|wave| wave.reward(&rules)).sum();
        (earned + u64::from(rules.start_points)).min(most_points().into()) as u32
    }

    /// The charts, and the choice of the hit map.
    fn overview(&mut self, ui: &mut Ui, setup: &Setup, bots: (&PlaytestState, Skill)) {
        self.chosen = charts::show(ui, setup, bots, self.chosen).unwrap_or(self.chosen);
        let kinds = TowerKind::ALL.map(|kind| (Some(kind), ui.translate(&kind.label())));
        let options = [(None, tr!(ui, "heat-off"))].into_iter().chain(kinds);
        let title = |ui: &mut Ui| caption(ui, &tr!(ui, "aim-map"));
        Sides::new().show(ui, title, |ui| choice(ui, &tr!(ui, "aim-map"), &mut self.aim, options));
        ui.add(Label::new(RichText::new(tr!(ui, "aim-map-legend")).small().weak()).truncate());
    }

    /// Gives the name of what was done, for the history.
    fn arrange<G: Columns>(&mut self, ui: &mut Ui, waves: &mut Vec<Vec<G>>) -> Option<Message> {
        let (at, count, mut done) = (self.chosen, waves.len(), None);
        let (exists, has_room) = (at < count, count < Wave::MOST);
        let mut button = |ui: &mut Ui, icon: Option<Icon>, label: Message, works: bool| {
            let name = ui.translate(&label);
            let add = |ui: &mut Ui| match icon {
                Some(icon) => icons::quiet_button(ui, icon, &name),
                None => ui.button(&name),
            };
            let is_clicked = ui.add_enabled_ui(works, add).inner.clicked();
            done = is_clicked.then_some(label).or(done.take());
            is_clicked
        };
        ui.spacing_mut().item_spacing.x = 3.0;
        if button(ui, None, message!("add-wave"), has_room) {
            self.chosen = count.min(at + 1);
            waves.insert(self.chosen, vec![G::usual()]);
        }
        if button(ui, None, message!("add-group"), exists && waves[at].len() < Wave::MOST_GROUPS) {
            let last = waves[at].last().copied();
            waves[at].push(last.unwrap_or_else(G::usual));
        }
        if button(ui, Some(icons::DUPLICATE), message!("duplicate-wave"), exists && has_room) {
            self.chosen = at + 1;
            waves.insert(at, waves[at].clone());
        }
        if button(ui, Some(icons::UP), message!("wave-earlier"), at > 0) {
            self.chosen = at - 1;
            waves.swap(at, self.chosen);
        }
        if button(ui, Some(icons::DOWN), message!("wave-later"), at + 1 < count) {
            self.chosen = at + 1;
            waves.swap(at, self.chosen);
        }
        if button(ui, Some(icons::BIN), message!("delete-wave"), exists) {
            waves.remove(at);
        }
        done
    }

    fn scale(&mut self, ui: &mut Ui, waves: &mut [Vec<Group>]) -> Option<Message> {
        let fields = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (share, name) in [
                (&mut self.count_scale, message!("scale-count")),
                (&mut self.health_scale, message!("scale-health")),
            ] {
                let label = ui.weak(ui.translate(&name));
                ui.add(number_field(share, |field| {
                    field.range(0.01..=10.0).speed(0.01).max_decimals(2)
                }))
                .labelled_by(label.id);
            }
        };
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            [message!("scale-all"), message!("scale-one")].map(|label| {
                ui.button(ui.translate(&label)).on_hover_text(tr!(ui, "scale-hint")).clicked()
            })
        };
        let ((), [all, one]) = Sides::new().show(ui, fields, buttons);
        for (_, wave) in
            waves.iter_mut().enumerate().filter(|&(nth, _)| all || (one && nth == self.chosen))
        {
            let [count, health] = [self.count_scale, self.health_scale].map(Percent::from_factor);
            for group in wave {
                group.scale(count, health);
            }
        }
        (all || one).then(|| message!("step-scale"))
    }

    /// Returns whether its button was pressed.
    fn play(&mut self, ui: &mut Ui, setup: &Setup) -> bool {
        let row = |ui: &mut Ui| {
            let label = tr!(ui, "play-from-this-wave", wave = self.chosen_of(setup) + 1);
            let button = Button::image_and_text(icons::image(icons::PLAY, 12.0), label);
            let plays = ui.add(button.image_tint_follows_text_color(true)).clicked();
            let (label, mut points) = (ui.weak(tr!(ui, "with-points")), self.points_for(setup));
            let field =
                ui.add(number_field(&mut points, |field| field.range(0..=most_points()).speed(5)));
            if field.labelled_by(label.id).on_hover_text(tr!(ui, "with-points-hint")).changed() {
                self.points = Some((points, self.usual_points(setup)));
            }
            plays
        };
        ui.horizontal(row).inner
    }
}

fn most_points() -> u32 {
    rules::field::<Rules>("start_points").map_or(0, |field| *field.range.end() as u32)
}
