use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize};

use super::{
    source::{self, Source},
    syntax::syntax_error,
    text::{check_length, checked, clean},
    version,
};
use crate::{
    level::{
        campaign::{Campaign, Contents, LevelPath},
        model::{MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS},
    },
    message,
    text::{Message, decode},
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
struct CampaignFile<Number, Text> {
    version: Number,
    name: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Text>,
    levels: Vec<Text>,
}

impl Contents {
    /// Reads a file as [`Level::from_bytes`](crate::level::Level::from_bytes) does.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        check_length(bytes)?;
        let text = clean(&decode(bytes)?)?;
        if version::is_campaign(&text) {
            read(&text).map(Self::Campaign)
        } else {
            text.parse().map(Self::Level)
        }
    }

    /// Whether a file is meant for a campaign, which its first words tell.
    pub fn is_campaign(bytes: &[u8]) -> bool {
        decode(bytes).is_ok_and(|text| version::is_campaign(&text))
    }
}

fn read(text: &str) -> Result<Campaign, Message> {
    version::refuse_newer(text, "Campaign", version::CAMPAIGN)?;
    let file: CampaignFile<&RawValue, &RawValue> =
        source::options().from_str(text).map_err(|error| syntax_error(text, error))?;
    let source = Source(text);
    version::check(source, file.version)?;
    let optional = |field, value: Option<&RawValue>, most| {
        value.map_or(Ok(String::new()), |value| source.text(field, value, most))
    };
    let mut campaign = Campaign {
        name: source.text("name", file.name, MOST_NAME_CHARS)?,
        author: optional("author", file.author, MOST_NAME_CHARS)?,
        description: optional("description", file.description, MOST_DESCRIPTION_CHARS)?,
        ending: optional("ending", file.ending, MOST_DESCRIPTION_CHARS)?,
        levels: Vec::new(),
    };
    for value in file.levels {
        let typed: String = source.value("levels", value, || message!("wanted-text"))?;
        let added = LevelPath::new(&typed).and_then(|path| campaign.push(path));
        added.map_err(|cause| source.blame(value, 0, cause))?;
    }
    Ok(campaign)
}

impl Campaign {
    /// The text of its file. It has been read back, so it is sure to open as this campaign.
    pub fn to_ron(&self) -> Result<String, Message> {
        let levels = self.levels.iter().map(LevelPath::as_str).collect();
        let texts = [&self.author, &self.description, &self.ending]
            .map(|text| Some(text.as_str()).filter(|text| !text.is_empty()));
        // One that uses nothing new stays readable for friends with an earlier release.
        let version = if texts == [None; 3] { 1 } else { version::CAMPAIGN };
        let [author, description, ending] = texts;
        let file =
            CampaignFile { version, name: self.name.as_str(), author, description, ending, levels };
        let fields = source::options().to_string_pretty(&file, PrettyConfig::new().new_line("\n"));
        checked("Campaign", fields, self, read)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::level::Level;

    fn with_levels(levels: &str) -> Result<Contents, String> {
        let text = format!(r#"Campaign(version: 1, name: "Tour", levels: [{levels}])"#);
        Contents::from_bytes(text.as_bytes()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_campaign_as_people_save_and_type_it_is_the_clean_one() {
        let clean = with_levels(r#""01.ron", "hard/02.ron""#);
        assert_eq!(with_levels(r#""./01.ron", /* last */ "hard\\02.ron","#), clean);
        let Ok(Contents::Campaign(campaign)) = &clean else { panic!() };
        let text = format!("\u{feff}// Mine\n{}", campaign.to_ron().unwrap()).replace('\n', "\r\n");
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let nameless = text.replace("Campaign", "");
        for bytes in [text.as_bytes(), &wide, nameless.as_bytes()] {
            assert_eq!(Contents::from_bytes(bytes).ok(), clean.clone().ok());
        }
    }

    #[test]
    fn a_path_that_leaves_the_folder_or_is_repeated_is_refused_with_its_place() {
        let many: Vec<_> = (0..201).map(|nth| format!(r#""{nth}.ron""#)).collect();
        for (levels, cause) in [
            (r#""../a.ron""#, "outside"),
            (r#""a/../../a.ron""#, "outside"),
            (r#""..\\a.ron""#, "outside"),
            (r#""/a.ron""#, "outside"),
            (r#""C:a.ron""#, "outside"),
            (r#""act\north.ron""#, "backslash"),
            (r#""""#, "from 1 to 500"),
            ("7", "levels"),
            (r#""a.ron", "./a.ron""#, "already"),
            (&many.join(","), "at most 200"),
        ] {
            let error = with_levels(levels).unwrap_err();
            assert!(error.starts_with("line 1, column ") && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_newer_campaign_says_so_and_a_campaign_is_not_taken_for_a_level() {
        let newer = Contents::from_bytes(b"Campaign(version: 3, acts: [])").unwrap_err();
        assert!(newer.to_string().contains("newer"));
        let misspelt = Contents::from_bytes(b"campaign(version: 1)").unwrap_err();
        assert!(misspelt.to_string().contains("“Campaign(”"));
        let text = Campaign::default().to_ron().unwrap();
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("is a campaign"));
    }

    #[test]
    fn only_a_campaign_with_an_author_a_description_or_an_ending_is_written_as_version_2() {
        assert!(Campaign::default().to_ron().unwrap().contains("version: 1,"));
        let text = Campaign { ending: "Bye".into(), ..Campaign::default() }.to_ron().unwrap();
        assert!(text.contains("version: 2,") && text.contains("ending: \"Bye\","), "{text}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_texts_and_any_accepted_path_come_back([name, author, description, ending] in ["(?s).{0,9}"; 4], typed in "[./\\\\\"я a]{1,9}") {
            let campaign = Campaign { name, author, description, ending, levels: LevelPath::new(&typed).into_iter().collect() };
            let text = campaign.to_ron().unwrap();
            prop_assert_eq!(Contents::from_bytes(text.as_bytes()), Ok(Contents::Campaign(campaign)));
        }
    }
}
