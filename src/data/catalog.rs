//! The built-in data sets, and the settings that each opens with.

use super::generate::Generator;
use crate::keyword::keywords;

keywords! {
    pub enum DataSet {
        Houses = "houses",
        Ames = "ames",
        Penguins = "penguins",
        Textbook = "textbook",
        Line = "line",
        Curve = "curve",
        Powers = "powers",
        Pair = "pair",
        Wave = "wave",
        /// The table that the user loaded.
        Own = "own",
    }
}

pub enum Origin {
    Inline(&'static str),
    /// Too large for the first load: the host hands it over when it is first used.
    OnUse,
    Generated(Generator),
    User,
}

impl DataSet {
    pub fn origin(self) -> Origin {
        match self {
            Self::Houses => Origin::Inline(include_str!("../../data/houses.csv")),
            Self::Ames | Self::Penguins => Origin::OnUse,
            Self::Textbook | Self::Pair => Origin::Generated(Generator::Pair),
            Self::Line => Origin::Generated(Generator::Line),
            Self::Curve => Origin::Generated(Generator::Curve),
            Self::Powers => Origin::Generated(Generator::Powers),
            Self::Wave => Origin::Generated(Generator::Wave),
            Self::Own => Origin::User,
        }
    }

    /// The set's own settings, in the form of a link.
    pub fn preset(self) -> &'static str {
        match self {
            Self::Houses => "y=price&x=size&start=230,-130&playhead=12",
            Self::Ames => "y=price_usd&x=size_sqft",
            Self::Penguins => "y=body_mass_g&x=flipper_length_mm",
            Self::Textbook => "y=y&x=x1,x2&start=20,-2,-8&playhead=12",
            Self::Line => "y=y&x=x&playhead=12",
            Self::Curve => "y=price&x=size,size^2&rows=60",
            Self::Powers => "y=price&x=size,size^2,size^3",
            Self::Pair => "y=y&x=x1,x2&correlation=0.9&ratio=1&start=20,-6,-1&playhead=12",
            Self::Wave => "y=y&x=x&model=sine&rows=60&start=2.2,3.1",
            Self::Own => "",
        }
    }
}
