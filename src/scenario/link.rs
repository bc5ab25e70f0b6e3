//! A scenario as the fragment of a link.

use super::patch::Patch;
use super::settings::{KEYS, Scenario};
use crate::data::Origin;
use crate::fault::Fault;

const VERSION: &str = "1";

impl Patch {
    /// Reads `key=value&…`, with or without a leading `#`.
    pub fn from_link(fragment: &str) -> Result<Self, Fault> {
        let mut patch = Self::default();
        for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            match &*key {
                "v" if value == VERSION => {}
                "v" => return Err(Fault::NewerLink { version: value.chars().take(20).collect() }),
                key => patch = patch.with(key, (*value).into()),
            }
        }
        Ok(patch)
    }
}

impl Scenario {
    /// The fragment that restores this scenario. All that shapes the run is spelled out, so that a
    /// change of default cannot change a link; the presentation is given only where it is not the default.
    pub fn link(&self) -> String {
        let position = |key| KEYS.iter().position(|own| *own == key);
        let (defaults, generated) = (Self::default(), matches!(self.data.origin(), Origin::Generated(_)));
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.append_pair("v", VERSION);
        for &key in KEYS {
            let wanted = if position(key) > position("playhead") {
                self.get(key) != defaults.get(key)
            } else {
                generated || !(position("rows")..position("y")).contains(&position(key))
            };
            if let Some(value) = self.get(key).filter(|_| wanted) {
                link.append_pair(key, &value.text());
            }
        }
        link.finish().replace("%2C", ",")
    }
}
