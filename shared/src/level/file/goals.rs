//! The goals of a Tanchiki level.

use ron::value::RawValue;
use serde::Serialize;

use super::{
    field::{Field, Number},
    source::{self, Source},
};
use crate::{
    games::tanchiki::Goals,
    message,
    text::{Message, unknown_word},
};

#[derive(Serialize)]
pub(super) enum GoalFile {
    DestroyAll,
    Unseen,
    Within(Number),
}

pub(super) fn write(Goals { destroy_all, unseen, within }: Goals) -> Vec<GoalFile> {
    let goals = [
        destroy_all.then_some(GoalFile::DestroyAll),
        unseen.then_some(GoalFile::Unseen),
        within.map(|time| GoalFile::Within(time.into())),
    ];
    goals.into_iter().flatten().collect()
}

pub(super) fn read(source: Source<'_>, values: &[&RawValue]) -> Result<Goals, Message> {
    let mut goals = Goals::default();
    for value in values {
        read_goal(&mut goals, value).map_err(|cause| source.blame(value, 0, cause))?;
    }
    Ok(goals)
}

fn read_goal(goals: &mut Goals, value: &RawValue) -> Result<(), Message> {
    let (name, rest) = source::split_name(value);
    let is_repeated = match (name, rest) {
        ("DestroyAll", "") => std::mem::replace(&mut goals.destroy_all, true),
        ("Unseen", "") => std::mem::replace(&mut goals.unseen, true),
        ("Within", _) => {
            let (value,) = source::parse_brackets(rest).ok_or_else(|| message!("wanted-within"))?;
            goals.within.replace(Field { name, value }.seconds(Goals::TIMES)?).is_some()
        }
        ("", _) => return Err(message!("expected-name")),
        _ => return Err(unknown_word(value.trim().get_ron(), &["DestroyAll", "Unseen", "Within"])),
    };
    if is_repeated { Err(message!("repeated-goal", goal = name)) } else { Ok(()) }
}
