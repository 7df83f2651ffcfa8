use std::{rc::Rc, sync::Arc};

use tanchiki::play::Trail;
use tanchiki_shared::internal::level::Level;

use super::{
    archive::{Archive, is_namesake, plays_alike},
    group::{Group, GroupKind, RecordedGame},
};

/// The recorded games of one open level, and which of them are looked at.
#[derive(Default)]
pub struct LevelGames {
    /// Those of the level as it is come first. The others have the number of their version, from 1.
    groups: Vec<(Option<usize>, Rc<Group>)>,
    /// Once a version is known for this level's, it stays so however the level is changed or renamed.
    versions: Vec<Arc<Level>>,
    proof: Option<Rc<RecordedGame>>,
    chosen: Option<(Arc<Level>, GroupKind)>,
    /// The game whose way is on the canvas.
    traced: Option<(Rc<RecordedGame>, Trail)>,
    /// The archive's revision and the level's.
    followed: Option<(u64, u64)>,
}

impl LevelGames {
    pub(crate) fn follow(
        &mut self,
        archive: &Archive,
        revision: u64,
        level: impl FnOnce() -> Level,
    ) {
        if self.followed.replace((archive.revision(), revision)) == self.followed {
            return;
        }
        if archive.is_empty() {
            return *self = Self { followed: self.followed, ..Self::default() };
        }
        let (level, known) = (level(), std::mem::take(&mut self.versions));
        let mut earlier = 0;
        self.groups.clear();
        for version in &archive.versions {
            let is_current = plays_alike(&version.level, &level);
            let is_known = known.iter().any(|known| Arc::ptr_eq(known, &version.level));
            if is_current || is_known || is_namesake(&version.level, &level) {
                earlier += usize::from(!is_current);
                let number = (!is_current).then_some(earlier);
                self.groups.extend(version.groups.iter().map(|group| (number, Rc::clone(group))));
                self.versions.push(Arc::clone(&version.level));
            }
        }
        self.groups.sort_by_key(|&(number, _)| number);
        self.proof = archive.proof(&level);
        if known.is_empty() {
            self.choose(Some(0));
        }
    }

    /// Each with the number of its version, if that is not the level as it is.
    pub fn groups(&self) -> impl Iterator<Item = (Option<usize>, &Group)> {
        self.groups.iter().map(|(number, group)| (*number, &**group))
    }

    /// The group that the page and the heat map are of, unless they are of a bot.
    pub fn chosen(&self) -> Option<(Option<usize>, &Group)> {
        let (level, kind) = self.chosen.as_ref()?;
        self.groups().find(|(_, group)| Arc::ptr_eq(&group.level, level) && group.kind == *kind)
    }

    /// By its place among [`Self::groups`].
    pub(crate) fn choose(&mut self, nth: Option<usize>) {
        let group = nth.and_then(|nth| self.groups.get(nth));
        self.chosen = group.map(|(_, group)| (Arc::clone(&group.level), group.kind));
        self.traced = None;
    }

    /// The first group on any of these versions.
    pub(crate) fn choose_among(&mut self, versions: &[Arc<Level>]) {
        let is_wanted = |group: &Group| versions.iter().any(|it| Arc::ptr_eq(it, &group.level));
        self.choose(self.groups.iter().position(|(_, group)| is_wanted(group)));
    }

    /// Whether any of these versions is this level's.
    pub(crate) fn has_any_of(&self, versions: &[Arc<Level>]) -> bool {
        self.versions.iter().any(|own| versions.iter().any(|it| Arc::ptr_eq(it, own)))
    }

    /// A verified game that has won the level as it is.
    pub fn proof(&self) -> Option<&Rc<RecordedGame>> {
        self.proof.as_ref()
    }

    /// Puts the way of one of the chosen group's games on the canvas.
    pub(crate) fn trace(&mut self, game: &Rc<RecordedGame>) {
        let kind = self.chosen().map(|(_, group)| group.level.design.kind());
        self.traced = kind.map(|kind| (Rc::clone(game), Trail::of_result(&game.run.result, kind)));
    }

    pub(crate) fn is_traced(&self, game: &Rc<RecordedGame>) -> bool {
        self.traced.as_ref().is_some_and(|(traced, _)| Rc::ptr_eq(traced, game))
    }

    pub(crate) fn forget_trace(&mut self) {
        self.traced = None;
    }

    /// With the level that it was driven on.
    pub(crate) fn trail(&self) -> Option<(&Trail, &Level)> {
        Some((&self.traced.as_ref()?.1, &self.chosen()?.1.level))
    }
}
