//! Enums whose variants have fixed names in settings, links and TypeScript.

pub trait Keyword: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];
    fn name(self) -> &'static str;
}

macro_rules! keywords {
    ($(#[$doc:meta])* pub enum $kind:ident { $($(#[$about:meta])* $variant:ident = $name:tt,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
        #[serde(into = "&'static str")]
        pub enum $kind { $($(#[$about])* #[serde(rename = $name)] $variant,)* }

        impl $crate::keyword::Keyword for $kind {
            const ALL: &[Self] = &[$(Self::$variant),*];
            const NAMES: &[&str] = &[$($name),*];
            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl From<$kind> for &'static str {
            fn from(word: $kind) -> Self {
                $crate::keyword::Keyword::name(word)
            }
        }
    };
}
pub(crate) use keywords;

/// The variant with this name.
pub fn named<K: Keyword>(name: &str) -> Option<K> {
    K::ALL.get(position(K::NAMES, name)?).copied()
}

#[inline(never)]
fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|own| *own == name.trim())
}

/// The candidate that `typed` most likely meant, if any is close.
pub fn nearest(typed: &str, candidates: &mut dyn Iterator<Item = &str>) -> Option<String> {
    let typed: String = typed.chars().take(80).collect::<String>().to_ascii_lowercase();
    let distance = |candidate: &str| {
        let candidate = candidate.to_ascii_lowercase();
        let contained = candidate.len().min(typed.len()) > 2
            && (typed.contains(&candidate) || candidate.contains(&typed));
        strsim::levenshtein(&typed, &candidate).min(if contained { 2 } else { usize::MAX })
    };
    let (edits, best) =
        candidates.map(|candidate| (distance(candidate), candidate)).min_by_key(|pair| pair.0)?;
    (edits <= 2.max(typed.len() / 3) && edits < typed.len().max(1)).then(|| best.to_owned())
}
