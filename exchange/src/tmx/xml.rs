//! An XML document as a tree of limited depth.

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};
use tanchiki_shared::{Message, internal::text::excerpt, message};

const DEEPEST: usize = 64;
const MOST_ATTRIBUTES: usize = 64;

#[derive(Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) children: Vec<Self>,
    pub(super) attributes: Vec<(String, String)>,
}

impl Element {
    pub(super) fn called(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(super) fn with(mut self, attribute: &str, value: String) -> Self {
        self.attributes.push((attribute.to_owned(), value));
        self
    }

    /// The document's root.
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let (mut current, mut parents) = (Self::default(), Vec::new());
        loop {
            let offset = reader.buffer_position() as usize;
            let malformed = |error: quick_xml::Error| {
                let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
                message!(
                    "bad-xml",
                    line = line,
                    detail = error.to_string().chars().take(120).collect::<String>()
                )
            };
            match reader.read_event().map_err(malformed)? {
                Event::Start(_) if parents.len() == DEEPEST => {
                    return Err(message!("xml-too-deep", most = DEEPEST));
                }
                Event::Start(tag) if tag.attributes().nth(MOST_ATTRIBUTES).is_some() => {
                    return Err(message!("xml-too-many-attributes", most = MOST_ATTRIBUTES));
                }
                Event::Start(tag) => parents
                    .push(std::mem::replace(&mut current, Self::open(&tag).map_err(malformed)?)),
                Event::End(_) => {
                    let child = std::mem::replace(&mut current, parents.pop().unwrap_or_default());
                    current.children.push(child);
                }
                Event::Eof if parents.is_empty() => {
                    return Ok(current.children.into_iter().next().unwrap_or_default());
                }
                Event::Eof => {
                    return Err(message!("xml-ends-early", element = excerpt(&current.name)));
                }
                other => current.take_text(other).map_err(malformed)?,
            }
        }
    }

    fn open(tag: &BytesStart<'_>) -> quick_xml::Result<Self> {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let attributes = tag.attributes().map(|attribute| {
            let attribute = attribute?;
            Ok((
                text(attribute.key.0),
                attribute.normalized_value(XmlVersion::Explicit1_0)?.into_owned(),
            ))
        });
        Ok(Self {
            name: text(tag.name().0),
            attributes: attributes.collect::<quick_xml::Result<_>>()?,
            ..Self::default()
        })
    }

    fn take_text(&mut self, event: Event<'_>) -> quick_xml::Result<()> {
        match event {
            Event::Text(text) => self.text += &text.xml10_content()?,
            Event::CData(text) => self.text += &text.xml10_content()?,
            Event::GeneralRef(name) => self.text += &unescape(&format!("&{};", name.decode()?))?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn number<N: std::str::FromStr>(&self, name: &str) -> Result<N, Message> {
        let value = self.attribute(name).unwrap_or_default();
        value.trim().parse().map_err(|_| {
            message!(
                "bad-attribute",
                element = excerpt(&self.name),
                attribute = name,
                found = excerpt(value)
            )
        })
    }

    /// The names and values of Tiled's.
    pub(super) fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.named("properties").flat_map(|all| all.named("property"));
        all.map(|it| {
            (it.attribute("name").unwrap_or_default(), it.attribute("value").unwrap_or(&it.text))
        })
    }

    pub(super) fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}
