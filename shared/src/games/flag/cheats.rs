use crate::{
    playtest::Spelt,
    text::{Message, unknown_word},
};

/// Each may be switched at any moment of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Cheats {
    pub god_mode: bool,
    /// The widest assist, and driving through enemies.
    pub easy_move: bool,
    pub unlimited_ammo: bool,
    pub unattainable_flag: bool,
}

impl Cheats {
    fn switches(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("god-mode", &mut self.god_mode),
            ("easy-move", &mut self.easy_move),
            ("unlimited-ammo", &mut self.unlimited_ammo),
            ("unattainable-flag", &mut self.unattainable_flag),
        ]
    }
}

/// The names of those that are on, joined by `+`.
impl Spelt for Cheats {
    fn spelling(&self) -> String {
        let mut cheats = *self;
        let on = cheats.switches().into_iter().filter_map(|(name, is_on)| is_on.then_some(name));
        on.collect::<Vec<_>>().join("+")
    }

    fn from_spelling(text: &str) -> Result<Self, Message> {
        let mut cheats = Self::default();
        let known = cheats.switches().map(|(name, _)| name);
        for word in text.split_terminator('+') {
            let switch = cheats.switches().into_iter().find(|(name, _)| *name == word);
            *switch.ok_or_else(|| unknown_word(word, &known))?.1 = true;
        }
        Ok(cheats)
    }
}
