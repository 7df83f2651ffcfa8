//! The panel that towers are bought, compared, upgraded and sold in.

use egui::{Align2, Button, FontId, Grid, Key, Rect, RichText, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Message,
    internal::games::towers::{Figures, Rules, Targeting, Tower, TowerKind, World},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{Atlas, Screen, theme::palette, widgets::caption},
    touch::Touch,
    tr,
};

use super::{
    build_cursor::{BuildCursor, Intent},
    keys,
};

const CARD_HEIGHT: f32 = 92.0;
const GAP: f32 = 6.0;

pub(super) struct Shop<'a> {
    world: &'a World,
    takes_orders: bool,
    intent: Option<Intent>,
}

impl<'a> Shop<'a> {
    pub(super) fn draw(
        ui: &mut Ui,
        world: &'a World,
        build_cursor: &BuildCursor,
        takes_orders: bool,
    ) -> Option<Intent> {
        let mut shop = Self { world, takes_orders, intent: None };
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        if let Some(sold) = world.economy().last_sold() {
            let price = sold.sale_price(world.rules());
            shop.button(
                ui,
                tr!(ui, "undo-sale", price = price),
                keys::UNDO_SALE,
                world.economy().affords(price),
                Intent::UndoSale,
            );
        }
        // On a phone the cards would push the chosen tower's buttons out of view.
        let chosen = build_cursor.chosen(world).filter(|_| build_cursor.held().is_none());
        if let Some(tower) = chosen.filter(|_| Screen::is_small(ui)) {
            shop.tower(ui, tower);
            return shop.intent;
        }
        if !Screen::is_small(ui) {
            caption(ui, &tr!(ui, "towers"));
        }
        let width = ((ui.available_width() - 2.0 * GAP) / 3.0).floor();
        let cards = |ui: &mut Ui| {
            TowerKind::ALL.map(|kind| {
                shop.card(ui, kind, width, build_cursor.held() == Some(kind)).then_some(kind)
            })
        };
        let hovered = ui.horizontal(cards).inner.into_iter().flatten().next();
        let is_by_touch = Touch::is_in_use(ui);
        match (hovered.filter(|_| !is_by_touch).or(build_cursor.held()), build_cursor.chosen(world))
        {
            (Some(kind), _) => {
                shop.kind(ui, kind, build_cursor.held() == Some(kind));
                hints(ui);
            }
            (None, Some(tower)) => shop.tower(ui, tower),
            (None, None) => {
                ui.label(if is_by_touch {
                    tr!(ui, "how-to-build-by-touch")
                } else {
                    tr!(ui, "how-to-build")
                });
                hints(ui);
            }
        }
        shop.intent
    }

    /// Returns whether the pointer is on it.
    fn card(&mut self, ui: &mut Ui, kind: TowerKind, width: f32, is_held: bool) -> bool {
        let (name, price) =
            (ui.translate(&kind.label()), Figures::of(kind, 1, self.world.rules()).price);
        let button = Button::new("").selected(is_held).min_size(vec2(width, CARD_HEIGHT));
        let card = ui.add_enabled(self.takes_orders, button).accessible_name(&name);
        let (top, colours) = (card.rect.center_top(), palette(ui));
        for sprite in [Sprite::Tower(kind), Sprite::Gun(kind)] {
            let rect = Rect::from_center_size(top + vec2(0.0, 29.0), Vec2::splat(42.0));
            Atlas::image(ui, sprite, 42.0).paint_at(ui, rect);
        }
        let price_colour =
            if self.world.economy().affords(price) { colours.accent } else { colours.bad };
        for (offset, text, size, colour) in [
            (vec2(0.0, 62.0), name.as_str(), 14.0, colours.text),
            (vec2(0.0, 79.0), &price.to_string(), 15.0, price_colour),
            (
                vec2(width / 2.0 - 9.0, 11.0),
                keys::TOWERS[kind as usize].name(),
                12.0,
                colours.weak_text,
            ),
        ] {
            ui.painter().text(
                top + offset,
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(size),
                colour,
            );
        }
        if card.clicked() {
            self.intent = Some(if is_held { Intent::LetGo } else { Intent::Take(kind) });
        }
        card.contains_pointer()
    }

    fn kind(&mut self, ui: &mut Ui, kind: TowerKind, is_held: bool) {
        let rules = self.world.rules();
        ui.label(RichText::new(ui.translate(&effect_of(kind, rules))).small());
        table(ui, &[(1, Figures::of(kind, 1, rules)), (2, Figures::of(kind, 2, rules))]);
        ui.add_enabled_ui(is_held, |ui| self.research(ui, kind));
    }

    fn tower(&mut self, ui: &mut Ui, tower: &Tower) {
        let title = tr!(ui, "tower-title", kind = tower.kind.label(), level = tower.level);
        let title = |ui: &mut Ui| ui.label(RichText::new(title).size(18.0));
        if Screen::is_small(ui) {
            if egui::Sides::new().show(ui, title, |ui| ui.button(tr!(ui, "back")).clicked()).1 {
                self.intent = Some(Intent::LetGo);
            }
            self.upgrade(ui, tower);
            self.sell(ui, tower);
            self.targeting(ui, tower);
            self.figures(ui, tower);
        } else {
            title(ui);
            self.figures(ui, tower);
            self.upgrade(ui, tower);
            self.targeting(ui, tower);
            ui.add_space(GAP);
            self.sell(ui, tower);
        }
    }

    fn figures(&self, ui: &mut Ui, tower: &Tower) {
        let shots = tower.hits + tower.misses;
        let rate = tower
            .hit_rate()
            .map(|rate| message!("tower-hits", rate = rate.0, hits = tower.hits, shots = shots));
        ui.label(ui.translate(&rate.unwrap_or_else(|| message!("tower-has-not-fired"))));
        let next = tower.next_figures(self.world.rules()).map(|next| (tower.level + 1, next));
        table(ui, &[(tower.level, tower.figures)].into_iter().chain(next).collect::<Vec<_>>());
    }

    fn upgrade(&mut self, ui: &mut Ui, tower: &Tower) {
        let (economy, level) = (self.world.economy(), tower.level + 1);
        if let Some(Figures { price, .. }) = tower.next_figures(self.world.rules()) {
            // Each has a place of its own, so that a double click cannot buy both.
            self.research(ui, tower.kind);
            let is_researched = economy.researched(tower.kind) >= level;
            let label = tr!(ui, "upgrade-for", price = price);
            self.button(
                ui,
                label,
                keys::UPGRADE,
                is_researched && economy.affords(price),
                Intent::Upgrade,
            );
        }
    }

    fn targeting(&mut self, ui: &mut Ui, tower: &Tower) {
        caption(ui, &format!("{} · {}", tr!(ui, "targeting"), keys::TARGET.name()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for targeting in Targeting::ALL {
                let label = RichText::new(ui.translate(&label_of(targeting))).size(14.0);
                let button = Button::new(label).selected(tower.targeting == targeting);
                if ui.add_enabled(self.takes_orders, button).clicked() {
                    self.intent = Some(Intent::Target(targeting));
                }
            }
        });
    }

    fn sell(&mut self, ui: &mut Ui, tower: &Tower) {
        self.button(
            ui,
            tr!(ui, "sell-for", price = tower.sale_price(self.world.rules())),
            keys::SELL,
            true,
            Intent::Sell,
        );
    }

    fn research(&mut self, ui: &mut Ui, kind: TowerKind) {
        let economy = self.world.economy();
        let price = economy.research_price(kind, self.world.rules());
        let label = price.map(|price| {
            message!("research-for", level = economy.researched(kind) + 1, price = price)
        });
        let label = ui.translate(&label.unwrap_or_else(|| message!("all-researched")));
        self.button(
            ui,
            label,
            keys::RESEARCH,
            price.is_some_and(|price| economy.affords(price)),
            Intent::Research,
        );
    }

    fn button(&mut self, ui: &mut Ui, label: String, key: Key, economy: bool, intent: Intent) {
        let button = Button::new(RichText::new(label).size(14.0)).shortcut_text(key.name());
        let button = ui.add_enabled(
            self.takes_orders && economy,
            button.min_size(vec2(ui.available_width(), 0.0)),
        );
        if button.clicked() {
            self.intent = Some(intent);
        }
        if matches!(intent, Intent::Upgrade | Intent::Research) {
            let hint = tr!(ui, "research-hint");
            button.on_hover_text(&hint).on_disabled_hover_text(hint);
        }
    }
}

/// A column of the five figures for each level. Those that an upgrade raises stand out.
fn table(ui: &mut Ui, levels: &[(u32, Figures)]) {
    type Row = (Message, fn(&Figures) -> f64);
    let rows: [Row; 5] = [
        (message!("figure-damage"), |figures| figures.damage.points().round()),
        (message!("figure-reload"), |figures| figures.reload.seconds()),
        (message!("figure-shot-speed"), |figures| figures.shot_speed.units_a_second()),
        (message!("figure-range"), |figures| figures.range.units()),
        (message!("figure-price"), |figures| figures.price.into()),
    ];
    let small = |text: String| RichText::new(text).size(14.0);
    Grid::new("figures").spacing([10.0, 1.0]).min_row_height(18.0).min_col_width(44.0).show(
        ui,
        |ui| {
            ui.label(small(tr!(ui, "figure-level")).weak());
            for (level, _) in levels {
                ui.label(small(level.to_string()).weak());
            }
            ui.end_row();
            for (name, figure) in rows {
                ui.label(small(ui.translate(&name)).weak());
                for (_, figures) in levels {
                    let is_raised = figure(figures) > figure(&levels[0].1);
                    let colour = if is_raised { palette(ui).good } else { palette(ui).text };
                    ui.label(
                        small(((figure(figures) * 100.0).round() / 100.0).to_string())
                            .color(colour),
                    );
                }
                ui.end_row();
            }
        },
    );
}

fn hints(ui: &mut Ui) {
    ui.separator();
    caption(ui, &tr!(ui, "hints"));
    for hint in [
        message!("hint-misses"),
        message!("hint-bends"),
        message!("hint-head-on"),
        message!("hint-mix"),
    ] {
        ui.label(RichText::new(ui.translate(&hint)).small().weak());
    }
}

fn effect_of(kind: TowerKind, rules: &Rules) -> Message {
    match kind {
        TowerKind::Fire => {
            message!("effect-burn", damage = rules.burn_damage, seconds = rules.burn_time.seconds())
        }
        TowerKind::Ice => {
            message!("effect-slow", speed = rules.slow_speed.0, seconds = rules.slow_time.seconds())
        }
        _ => message!(
            "effect-shadow",
            damage = rules.shadow_damage_gain.0,
            seconds = rules.shadow_time.seconds()
        ),
    }
}

fn label_of(targeting: Targeting) -> Message {
    message!(format!("target-{}", targeting.name()))
}
