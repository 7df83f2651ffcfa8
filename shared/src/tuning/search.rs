//! Racing changes against each other, round by round, until a level has its win rate.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    advice::{Advice, Suggestion},
    candidate::{Aim, Candidate, Sample},
    change::{Change, ChangeKind},
    proposals::Workbench,
};
use crate::{
    chance::Chance,
    games::{Design, Survey},
    grid::{Grid, Symmetry},
    playtest::{Observer, Report, Skill, Tally, Trial},
    text::Message,
    units::Percent,
};

/// A measurement this near to the target ends the search.
const BULLSEYE: f64 = 0.05;
/// Far from the seeds that people use, so that theirs are fresh.
const FIRST_SEED: u64 = 1 << 40;
/// How many candidates go into each heat of a race, and the games that each gets there.
const HEATS: [(usize, u32); 3] = [(16, 20), (8, 25), (4, 40)];
const BATCH: u32 = 40;
/// A change is offered once it has had so many games, and the last of a plan is then adjusted over more.
const GAMES_TO_OFFER: u32 = 120;
const GAMES_TO_FINISH: u32 = 400;
/// More than any round takes.
const GAMES_OF_A_ROUND: u32 = 3000;

/// What may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub kinds: BTreeSet<ChangeKind>,
    /// With none, the whole map.
    pub area: Option<Grid<bool>>,
    pub symmetry: Symmetry,
}

/// A request for advice. The same one always gets the same answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuner {
    pub target: Percent,
    pub skill: Skill,
    pub scope: Scope,
    pub most_changes: usize,
    /// Decides the games that choose the changes.
    pub seed: u64,
    /// The level's own seed.
    pub start: Option<u64>,
    pub seeks_alternatives: bool,
}

impl Tuner {
    pub const USUAL_CHANGES: usize = 12;
    /// It never plays more.
    pub const MOST_GAMES: u32 = 12_000;

    pub fn new(target: Percent) -> Self {
        Self {
            target,
            skill: Skill::Regular,
            scope: Scope { kinds: ChangeKind::ALL.into(), area: None, symmetry: Symmetry::Off },
            most_changes: Self::USUAL_CHANGES,
            seed: 0,
            start: None,
            seeks_alternatives: false,
        }
    }

    /// For a map that is to stay as it was generated.
    pub fn of_rules(target: Percent) -> Self {
        let mut tuner = Self::new(target);
        tuner.scope.kinds = [ChangeKind::Rules].into();
        tuner
    }

    /// It `tells` of the advice each time that grows. What it gives after it is cancelled means nothing.
    pub fn run(
        &self,
        design: &Design,
        observer: &dyn Observer,
        mut tell: impl FnMut(&Advice),
    ) -> Result<Advice, Message> {
        let first_seed = FIRST_SEED + (Chance::new(self.seed).seed() >> 24);
        let (survey, design) = (design.survey(), design.clone());
        let mut search = Search {
            tuner: self,
            observer,
            design,
            survey,
            first_seed,
            games: 0,
            original: None,
            spent: Vec::new(),
        };
        let before = search.measure(None)?.tally();
        let mut advice =
            Advice { target: self.target, before, plan: Vec::new(), alternatives: Vec::new() };
        tell(&advice);
        let mut runners_up = None;
        while advice.plan.len() < self.most_changes && search.has_room_for(GAMES_OF_A_ROUND) {
            let Some((aim, mut finalists)) = search.race()? else { break };
            let mut winner = finalists.remove(0);
            search.spent.push(winner.change(1).clone());
            let Some(notch) = search.settle(&mut winner, GAMES_TO_OFFER, aim)? else { continue };
            advice.plan.push(search.suggest(winner.change(notch))?);
            tell(&advice);
            let is_near = |it: &Candidate| it.best_guess(aim).1 <= 2.0 * BULLSEYE;
            let finer = if is_near(&winner) {
                search.settle(&mut winner, GAMES_TO_FINISH, aim)?
            } else {
                None
            };
            if let Some(finer) = finer.filter(|&finer| finer != notch) {
                advice.plan.pop();
                advice.plan.push(search.suggest(winner.change(finer))?);
                tell(&advice);
            }
            runners_up.get_or_insert_with(|| (search.design.clone(), aim, finalists));
            advice.plan.last().inspect(|last| last.change.apply_to(&mut search.design));
            if finer.is_some_and(|notch| {
                (winner.sample(notch).tally.win_rate() - aim.target).abs() <= BULLSEYE
            }) {
                break;
            }
        }
        // A change with which nothing is won, or nothing lost that should be, only serves on the way to a later one.
        let is_too_easy = before.percent() > self.target.0;
        let is_idle = |after: Tally| after.wins == 0 || (is_too_easy && after.wins == after.games);
        while advice.plan.pop_if(|last| is_idle(last.after)).is_some() {
            tell(&advice);
        }
        if let Some((design, aim, finalists)) = runners_up.filter(|_| self.seeks_alternatives) {
            search.design = design;
            for mut finalist in finalists {
                if search.has_room_for(GAMES_OF_A_ROUND / 3)
                    && let Some(notch) = search.settle(&mut finalist, GAMES_TO_OFFER, aim)?
                    && finalist.sample(notch).tally.wins > 0
                {
                    advice.alternatives.push(search.suggest(finalist.change(notch))?);
                    tell(&advice);
                }
            }
        }
        Ok(advice)
    }
}

struct Search<'a> {
    tuner: &'a Tuner,
    observer: &'a dyn Observer,
    /// With the changes so far.
    design: Design,
    /// Of the level as it came.
    survey: Survey,
    original: Option<Sample>,
    /// Of this round's games.
    first_seed: u64,
    games: u32,
    /// What has won a race, whether it then proved itself or not.
    spent: Vec<Change>,
}

impl Search<'_> {
    fn has_room_for(&self, games: u32) -> bool {
        self.games + games <= Tuner::MOST_GAMES && !self.observer.has_cancelled()
    }

    fn changed(&self, change: Option<&Change>) -> Design {
        let mut design = self.design.clone();
        change.inspect(|change| change.apply_to(&mut design));
        design
    }

    fn play(&mut self, design: &Design, trial: Trial) -> Result<Report, Message> {
        self.games += trial.games;
        design.playtest(
            &Trial { skill: self.tuner.skill, start: self.tuner.start, ..trial },
            self.observer,
        )
    }

    /// By the meter's own games.
    fn measure(&mut self, change: Option<&Change>) -> Result<Report, Message> {
        self.play(&self.changed(change), Trial::on_level_with(self.tuner.start))
    }

    fn suggest(&mut self, change: &Change) -> Result<Suggestion, Message> {
        Ok(Suggestion { after: self.measure(Some(change))?.tally(), change: change.clone() })
    }

    /// Gives at least one finalist, the best first, unless the target is met or nothing is left to try.
    fn race(&mut self) -> Result<Option<(Aim, Vec<Candidate>)>, Message> {
        self.first_seed += u64::from(Tuner::MOST_GAMES);
        let report =
            self.play(&self.design.clone(), Trial { first_seed: self.first_seed, ..Trial::USUAL })?;
        let mut base = Sample::default();
        base.add(&report);
        let aim = Aim {
            target: self.tuner.target.factor(),
            base,
            original: *self.original.get_or_insert(base),
        };
        if aim.gap() <= BULLSEYE {
            return Ok(None);
        }
        let workbench = Workbench::new(&self.design, &report, aim.way(), &self.tuner.scope);
        let is_new =
            |it: &Candidate| !self.spent.iter().any(|spent| spent.clashes_with(it.change(1)));
        let mut field: Vec<Candidate> = workbench.candidates().into_iter().filter(is_new).collect();
        for (places, games) in HEATS {
            keep_the_first(&mut field, places);
            for candidate in &mut field {
                self.try_out(candidate, games, aim)?;
            }
            field.retain(|candidate| !candidate.is_spent());
            field.sort_by(|one, other| one.score(aim).total_cmp(&other.score(aim)));
        }
        Ok((!field.is_empty()).then_some((aim, field)))
    }

    /// Gives more games to a candidate's most promising notch, of those that bring no new problem.
    fn try_out(&mut self, candidate: &mut Candidate, games: u32, aim: Aim) -> Result<(), Message> {
        while !candidate.is_spent() && !self.observer.has_cancelled() {
            let (notch, _) = candidate.best_guess(aim);
            let (design, played) =
                (self.changed(Some(candidate.change(notch))), candidate.sample(notch).tally.games);
            if played > 0 || !has_new_problems(&design.survey(), &self.survey) {
                let trial = Trial {
                    first_seed: self.first_seed + u64::from(played),
                    games,
                    ..Trial::USUAL
                };
                candidate.note(notch, &self.play(&design, trial)?, aim);
                break;
            }
            candidate.stop_before(notch);
        }
        Ok(())
    }

    /// Plays on until the notch that looks best has had so many `games`. Gives the best that has, if that helps.
    fn settle(
        &mut self,
        candidate: &mut Candidate,
        games: u32,
        aim: Aim,
    ) -> Result<Option<usize>, Message> {
        const SPARE_BATCHES: u32 = 5;
        let lacks = |it: &Candidate| {
            (!it.is_spent())
                .then(|| games.saturating_sub(it.sample(it.best_guess(aim).0).tally.games))
        };
        for _ in 0..SPARE_BATCHES {
            if lacks(candidate).is_some_and(|games| games > 0) {
                self.try_out(candidate, BATCH.max(games / SPARE_BATCHES), aim)?;
            }
        }
        if let Some(lacking) = lacks(candidate).filter(|&games| games > 0) {
            self.try_out(candidate, lacking, aim)?;
        }
        Ok(candidate.proven_notch(games, aim))
    }
}

fn has_new_problems(changed: &Survey, original: &Survey) -> bool {
    let count =
        |survey: &Survey, code: &str| survey.problems.iter().filter(|it| it.code() == code).count();
    changed.problems.iter().any(|it| count(changed, it.code()) > count(original, it.code()))
}

/// The first of each kind stays in any case, so that lucky games of one kind cannot crowd out another.
fn keep_the_first(field: &mut Vec<Candidate>, places: usize) {
    let kinds: BTreeSet<ChangeKind> = field.iter().map(|candidate| candidate.kind).collect();
    let (mut open, mut seen) = (places - kinds.len(), BTreeSet::new());
    field.retain(|it| {
        seen.insert(it.kind) || open.checked_sub(1).inspect(|&left| open = left).is_some()
    });
}
