//! The table of settings.

use super::codec::{Codec, Flag, Name, Names, Numbers, Or, Real, Subset, Whole, Word, expect};
use super::compare::{Variation, Variations};
use super::value::Value;
use crate::data::DataSet;
use crate::descent::{Optimizer, Order};
use crate::fault::{Expected, Fault, Form};
use crate::keyword::{Keyword, keywords, nearest};
use crate::limits::Limit;
use crate::model::{Loss, Model, Scaling};
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// Each line is `key: Rust type, "TypeScript type", codec, default;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $key:ident: $kind:ty, $typescript:literal, $codec:expr, $default:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Scenario { $($(#[$doc])* pub $key: $kind,)* }

        pub const KEYS: &[&str] = &[$(stringify!($key)),*];

        pub const TYPESCRIPT: &str =
            concat!("export interface Scenario {\n", $("    ", stringify!($key), ": ", $typescript, ";\n",)* "}");

        impl Default for Scenario {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }

        impl Scenario {
            pub fn get(&self, key: &str) -> Option<Value> {
                match key {
                    $(stringify!($key) => Some($codec.write(&self.$key)),)*
                    _ => None,
                }
            }

            pub fn set(&mut self, key: &str, value: &Value) -> Result<(), Fault> {
                let outcome = match key {
                    $(stringify!($key) => assign(&mut self.$key, &$codec, value),)*
                    _ => return Err(unknown(key)),
                };
                let shown = || value.text().chars().take(60).collect();
                outcome.map_err(|expected| Fault::BadValue { key: key.to_owned(), value: shown(), expected })
            }
        }
    };
}

settings! {
    data: DataSet, "DataSet", Word, DataSet::Houses;
    /// These five shape a generated data set.
    rows: u32, "number", Whole(1, Limit::Rows.most()), 100;
    noise: f64, "number", Real::Between(0.0, 100.0), 1.0;
    dataseed: u32, "number", Whole(0, u32::MAX), 1;
    correlation: f64, "number", Real::Between(-1.0, 1.0), 0.0;
    ratio: f64, "number", Real::Between(1e-6, 1e6), 10.0;
    y: String, "string", Name, String::new();
    x: Vec<String>, "string[]", Names, Vec::new();
    intercept: bool, "boolean", Flag, true;
    model: Model, "Model", Word, Model::Linear;
    scaling: Scaling, "Scaling", Word, Scaling::None;
    loss: Loss, "Loss", Word, Loss::HalfMse;
    optimizer: Optimizer, "Optimizer", Word, Optimizer::Gd;
    momentum: f64, "number", Real::Fraction, 0.9;
    rate: Option<f64>, "number | 'auto'", Or("auto", Real::Positive), None;
    decay: f64, "number", Real::Between(0.0, 1e12), 0.0;
    batch: Option<u32>, "number | 'all'", Or("all", Whole(1, u32::MAX)), None;
    order: Order, "Order", Word, Order::Shuffle;
    seed: u32, "number", Whole(0, u32::MAX), 1;
    steps: u32, "number", Whole(0, Limit::Steps.most()), 1000;
    /// Coefficients in the data's own units.
    start: Option<Vec<f64>>, "number[] | 'zero'", Or("zero", Numbers), None;
    playhead: Option<u32>, "number | 'end'", Or("end", Whole(0, u32::MAX)), None;
    compare: Vec<Variation>, "Partial<Scenario>[]", Variations, Vec::new();
    plane: Plane, "'auto' | 'extremes' | number[]", Planes, Plane::Auto;
    /// The scaling that the toggle turns on.
    toggle: Scaling, "Scaling", Word, Scaling::Standard;
    axes: Axes, "Axes", Word, Axes::Equal;
    /// The contour is drawn as a surface in three dimensions.
    surface: bool, "boolean", Flag, false;
    /// The column along which the fit is drawn.
    along: Option<String>, "string", Or("auto", Name), None;
    exact: bool, "boolean", Flag, true;
    curve: Curve, "Curve", Word, Curve::Linear;
    against: Against, "Against", Word, Against::Steps;
    panels: Vec<&'static str>, "'all' | 'none' | Panel[]", Subset(panels), panels()[..4].to_vec();
    controls: Vec<&'static str>, "'all' | 'none' | string[]", Subset(controls), controls();
    notation: Notation, "Notation", Word, Notation::Theta;
    autoplay: bool, "boolean", Flag, false;
    lesson: Option<String>, "string", Or("none", Name), None;
    lang: Option<Lang>, "Lang | 'auto'", Or("auto", Word), None;
    theme: Theme, "Theme", Word, Theme::System;
}

keywords! {
    /// The first four make the first screen.
    pub enum Panel { Contour = "contour", Fit = "fit", Loss = "loss", Verdict = "verdict", Numbers = "numbers", }
}
keywords! {
    pub enum Axes { Equal = "equal", Fit = "fit", }
}
keywords! {
    pub enum Curve { Linear = "linear", Log = "log", }
}
keywords! {
    pub enum Against { Steps = "steps", Epochs = "epochs", Rows = "rows", }
}
keywords! {
    pub enum Notation { Theta = "theta", Wb = "wb", Beta = "beta", }
}
keywords! {
    pub enum Lang { En = "en", Ko = "ko", }
}
keywords! {
    pub enum Theme { System = "system", Light = "light", Dark = "dark", }
}

/// The plane through the parameters that the contour shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plane {
    Auto,
    /// The steepest and the flattest direction.
    Extremes,
    Pair(usize, usize),
}

struct Planes;

impl Codec<Plane> for Planes {
    fn read(&self, value: &Value) -> Option<Plane> {
        let index = |item| Whole(0, Limit::Terms.most()).read(item).map(|index| index as usize);
        match (value.text().trim(), &value.items()[..]) {
            ("auto", _) => Some(Plane::Auto),
            ("extremes", _) => Some(Plane::Extremes),
            (_, [first, second]) if index(first) != index(second) => {
                Some(Plane::Pair(index(first)?, index(second)?))
            }
            _ => None,
        }
    }
    fn write(&self, plane: &Plane) -> Value {
        match *plane {
            Plane::Auto => "auto".into(),
            Plane::Extremes => "extremes".into(),
            Plane::Pair(first, second) => Numbers.write(&vec![first as f64, second as f64]),
        }
    }
    fn expected(&self) -> Expected {
        expect(Form::Pair, &["auto", "extremes"])
    }
}

fn panels() -> Vec<&'static str> {
    Panel::NAMES.to_vec()
}

fn controls() -> Vec<&'static str> {
    [KEYS, &["transport", "share", "present"]].concat()
}

fn assign<T>(field: &mut T, codec: &dyn Codec<T>, value: &Value) -> Result<(), Expected> {
    *field = codec.read(value).ok_or_else(|| codec.expected())?;
    Ok(())
}

pub(super) fn unknown(key: &str) -> Fault {
    Fault::UnknownKey {
        key: key.chars().take(60).collect(),
        nearest: nearest(key, &mut KEYS.iter().copied()),
    }
}

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Scenario", KEYS.len())?;
        KEYS.iter().try_for_each(|key| fields.serialize_field(key, &self.get(key)))?;
        fields.end()
    }
}
