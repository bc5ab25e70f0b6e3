//! A setting's value as it comes from JavaScript, an attribute or a link.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    /// The settings of a compared run.
    Settings(#[serde(serialize_with = "as_map")] Vec<(String, Value)>),
}

fn as_map<S: Serializer>(settings: &[(String, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(settings.iter().map(|(key, value)| (key, value)))
}

impl Value {
    /// As it stands in an attribute or a link.
    pub fn text(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) if *number == 0.0 || (1e-5..1e16).contains(&number.abs()) => {
                number.to_string()
            }
            Self::Number(number) => format!("{number:e}"),
            Self::Text(text) => text.clone(),
            Self::Settings(settings) => {
                let escaped =
                    |value: &Self| value.text().replace('%', "%25").replace('&', "%26").replace(';', "%3B");
                settings
                    .iter()
                    .map(|(key, value)| format!("{key}={}", escaped(value)))
                    .collect::<Vec<_>>()
                    .join("&")
            }
            Self::List(runs) if matches!(runs.first(), Some(Self::Settings(_))) => {
                // A run that differs in nothing still needs a place in the list.
                let text =
                    |run: &Self| Some(run.text()).filter(|text| !text.is_empty()).unwrap_or("&".to_owned());
                runs.iter().map(text).collect::<Vec<_>>().join(";")
            }
            Self::List(items) => {
                let quoted = |text: String| {
                    if text.contains([',', '"']) {
                        format!("\"{}\"", text.replace('"', "\"\""))
                    } else {
                        text
                    }
                };
                items.iter().map(|item| quoted(item.text())).collect::<Vec<_>>().join(",")
            }
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => crate::decimal::parse(&text.trim().replace('−', "-")),
            Self::Flag(_) | Self::List(_) | Self::Settings(_) => None,
        }
        .filter(|number: &f64| number.is_finite())
    }

    /// A list's items. In text they stand between commas, and an item that holds one is quoted.
    pub fn items(&self) -> Vec<Self> {
        let text = match self {
            Self::List(items) => return items.clone(),
            Self::Text(text) => text,
            single => return vec![single.clone()],
        };
        let (mut items, mut item, mut quoted) = (Vec::new(), String::new(), false);
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '"' if quoted && characters.next_if_eq(&'"').is_some() => item.push('"'),
                '"' if quoted || item.trim().is_empty() => quoted = !quoted,
                ',' if !quoted => items.push(std::mem::take(&mut item)),
                other => item.push(other),
            }
        }
        // A last comma is harmless, but a gap stays, since closing it would move every later item.
        items.extend((!item.trim().is_empty()).then_some(item));
        items.iter().map(|item| item.trim().into()).collect()
    }
}

impl From<&str> for Value {
    #[inline(never)]
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
