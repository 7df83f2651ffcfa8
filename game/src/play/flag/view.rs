use egui::{Rect, Ui};
use tanchiki_art::{Sprite, Tune};
use tanchiki_shared::{
    Message, Outcome,
    internal::{
        game::Game,
        games::{
            GameKind,
            battlefield::{Controls, Event, Key, Players, TankGame},
            flag::{Cheats, Setup, World},
        },
        playtest::{MatchOptions, Recordable},
    },
    message,
};
use tanchiki_ui::{
    sound::Speaker,
    storage::{Action, Record, Settings},
};

use super::{menus, panel};
use crate::play::{
    battlefield::{BattlefieldView, Props, figures, key_for, main_figures, prompt, signs, tally},
    laurels::Tally,
    session::Driving,
    touch_pads,
    view::{FrameInfo, KeyHelp, View},
};

pub struct FlagView {
    setup: Setup,
    world: World,
    /// They stay on from one game to the next, until the level is left.
    cheats: Cheats,
    battlefield_view: BattlefieldView,
}

impl FlagView {
    pub(in crate::play) fn new(setup: Setup, options: MatchOptions) -> Result<Self, Message> {
        Ok(Self {
            world: World::start_on(&setup, options)?,
            setup,
            cheats: Cheats::default(),
            battlefield_view: BattlefieldView::default(),
        })
    }

    fn can_set_record(&self) -> bool {
        !self.world.has_cheated()
            && self.world.enemies() == self.setup.enemies()
            && *self.world.rules() == self.setup.rules()
    }
}

impl View for FlagView {
    type World = World;
    type Scheme = Driving;

    const GAME: GameKind = GameKind::Flag;
    const TUNE: Option<Tune> = Some(Tune::Vigil);
    const SHOWS_FRAME_RATE: bool = true;
    const HAS_MENUS: bool = true;

    fn key_at(place: egui::Key, settings: &Settings) -> Option<(usize, Key)> {
        let (seat, action) = settings.keys.meaning(place)?;
        (action != Action::Boost).then(|| (seat, key_for(action)))
    }

    fn starting_speed(settings: &Settings) -> u32 {
        settings.flag_speed
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self, inputs: &[Controls], speaker: &Speaker) -> Vec<Event> {
        self.battlefield_view.step(&mut self.world, inputs, speaker)
    }

    fn execute(&mut self, cheats: Cheats, _: &Speaker) {
        self.cheats = cheats;
        self.world.execute(cheats);
    }

    fn take_commands(&mut self) -> Vec<Cheats> {
        if self.world.cheats() == self.cheats {
            return Vec::new();
        }
        self.world.execute(self.cheats);
        vec![self.cheats]
    }

    fn anew(&self, options: MatchOptions) -> Result<Self, Message> {
        Self::new(self.setup.clone(), options)
    }

    fn restore(&mut self, world: World) {
        (self.cheats, self.world, self.battlefield_view) =
            (world.cheats(), world, BattlefieldView::default());
    }

    fn draw_field(&mut self, ui: &Ui, rect: Rect, frame: FrameInfo, ghost: Option<&World>) {
        let props = Props {
            goal: self.world.flag(),
            is_goal_shut: false,
            watched: &[],
            pickup: self.world.shell_crate().map(|cell| (Sprite::Crate, cell)),
            green_flickers: false,
            shell_speed: self.world.rules().shell_speed,
        };
        self.battlefield_view.draw(ui, rect, (&self.world, ghost), props, frame);
    }

    fn draw_panel(&mut self, ui: &mut Ui, _: FrameInfo) {
        panel::draw(ui, &self.world, self.cheats);
    }

    fn draw_menus(&mut self, ui: &mut Ui, settings: &mut Settings) {
        menus::draw(ui, &mut self.cheats, settings, &self.setup);
    }

    fn verdict(&self) -> Option<Message> {
        Some(match self.world.outcome() {
            Outcome::Won if self.can_set_record() => message!("flag-held"),
            Outcome::Won => message!("flag-held-with-help"),
            _ if self.world.is_flag_taken() => message!("flag-taken"),
            _ if self.world.is_an_enemy_out_of_reach() => message!("out-of-reach"),
            _ => message!("out-of-lives"),
        })
    }

    fn main_figures(&self) -> Vec<(Message, String)> {
        let shells = self.world.defenders().iter().map(|defender| defender.shells().to_string());
        let shells = (message!("shells"), shells.collect());
        main_figures(self.world.field(), shells, self.world.enemies_left())
    }

    fn news(&mut self, _: &Ui) -> Option<String> {
        signs(self.world.field())
    }

    fn prompt(&self, ui: &Ui, keys: &KeyHelp) -> Option<String> {
        prompt(ui, self.world.field(), keys)
    }

    fn made_for(&self) -> Players {
        self.setup.players
    }

    fn draw_touch_pads(&mut self, ui: &mut Ui, settings: &Settings) {
        touch_pads::show_for_tank::<Self>(ui, settings);
    }

    fn figures(&self) -> Vec<(Message, String)> {
        figures(self.world.field(), self.world.enemies(), self.world.enemies_left())
    }

    fn tally(&self) -> Tally {
        tally(self.world.field())
    }

    fn result(&self) -> Option<Record> {
        let counts = self.world.outcome() == Outcome::Won && self.can_set_record();
        counts.then(|| Record::Seconds(self.world.time().seconds()))
    }

    fn retry(&mut self, options: MatchOptions) -> Result<MatchOptions, Message> {
        self.world = World::start_on(&self.setup, options)?;
        self.battlefield_view = BattlefieldView::default();
        Ok(options)
    }
}
