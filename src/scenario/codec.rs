//! The forms that a setting's value can take: how each is read, written and described.

use super::value::Value;
use crate::data::tidy;
use crate::fault::{Expected, Form};
use crate::keyword::{Keyword, named};

pub trait Codec<T> {
    fn read(&self, value: &Value) -> Option<T>;
    fn write(&self, value: &T) -> Value;
    fn expected(&self) -> Expected;
}

#[inline(never)]
pub fn expect(form: Form, words: &[&str]) -> Expected {
    Expected { form, words: words.iter().map(|&word| word.to_owned()).collect() }
}

fn plainly(form: Form) -> Expected {
    Expected { form, words: Vec::new() }
}

/// One of an enum's names.
pub struct Word;

impl<K: Keyword> Codec<K> for Word {
    fn read(&self, value: &Value) -> Option<K> {
        named(&value.text())
    }
    fn write(&self, word: &K) -> Value {
        word.name().into()
    }
    fn expected(&self) -> Expected {
        expect(Form::Word, K::NAMES)
    }
}

/// `true` or `false`. An attribute with no value is `true`.
pub struct Flag;

impl Codec<bool> for Flag {
    fn read(&self, value: &Value) -> Option<bool> {
        match value.text().trim() {
            "" | "true" => Some(true),
            "false" => Some(false),
            _ => None,
        }
    }
    fn write(&self, flag: &bool) -> Value {
        Value::Flag(*flag)
    }
    fn expected(&self) -> Expected {
        expect(Form::Word, &["true", "false"])
    }
}

/// A whole number between two bounds, both included.
pub struct Whole(pub u32, pub u32);

impl Codec<u32> for Whole {
    fn read(&self, value: &Value) -> Option<u32> {
        let number = value.number().filter(|number| number.fract() == 0.0)?;
        (f64::from(self.0)..=f64::from(self.1)).contains(&number).then_some(number as u32)
    }
    fn write(&self, number: &u32) -> Value {
        Value::Number((*number).into())
    }
    fn expected(&self) -> Expected {
        plainly(Form::Whole { least: self.0, most: self.1 })
    }
}

pub enum Real {
    Between(f64, f64),
    Positive,
    /// At least 0, and under 1.
    Fraction,
}

impl Codec<f64> for Real {
    fn read(&self, value: &Value) -> Option<f64> {
        value.number().filter(|&number| match *self {
            Self::Between(least, most) => (least..=most).contains(&number),
            Self::Positive => number > 0.0,
            Self::Fraction => (0.0..1.0).contains(&number),
        })
    }
    fn write(&self, number: &f64) -> Value {
        Value::Number(*number)
    }
    fn expected(&self) -> Expected {
        plainly(match *self {
            Self::Between(least, most) => Form::Between { least, most },
            Self::Positive => Form::Positive,
            Self::Fraction => Form::Fraction,
        })
    }
}

pub struct Numbers;

impl Codec<Vec<f64>> for Numbers {
    fn read(&self, value: &Value) -> Option<Vec<f64>> {
        value.items().iter().map(Value::number).collect()
    }
    fn write(&self, numbers: &Vec<f64>) -> Value {
        Value::List(numbers.iter().copied().map(Value::Number).collect())
    }
    fn expected(&self) -> Expected {
        plainly(Form::Numbers)
    }
}

/// A column or a term. Whether the table has it is checked later.
pub struct Name;

impl Codec<String> for Name {
    fn read(&self, value: &Value) -> Option<String> {
        matches!(value, Value::Text(_) | Value::Number(_))
            .then(|| tidy(&value.text()))
            .filter(|name| !name.is_empty())
    }
    fn write(&self, name: &String) -> Value {
        name.as_str().into()
    }
    fn expected(&self) -> Expected {
        plainly(Form::Name)
    }
}

pub struct Names;

impl Codec<Vec<String>> for Names {
    fn read(&self, value: &Value) -> Option<Vec<String>> {
        value.items().iter().map(|item| Name.read(item)).collect()
    }
    fn write(&self, names: &Vec<String>) -> Value {
        Value::List(names.iter().map(|name| Name.write(name)).collect())
    }
    fn expected(&self) -> Expected {
        plainly(Form::Names)
    }
}

/// `all`, `none`, or a list of some of these words.
pub struct Subset(pub fn() -> Vec<&'static str>);

impl Codec<Vec<&'static str>> for Subset {
    fn read(&self, value: &Value) -> Option<Vec<&'static str>> {
        let all = self.0();
        match value.text().trim() {
            "all" => Some(all),
            "none" => Some(Vec::new()),
            _ => {
                let chosen: Vec<String> = value.items().iter().map(Value::text).collect();
                let known = chosen.iter().all(|word| all.contains(&word.as_str()));
                known.then(|| {
                    all.into_iter().filter(|word| chosen.iter().any(|chosen| chosen == word)).collect()
                })
            }
        }
    }
    fn write(&self, chosen: &Vec<&'static str>) -> Value {
        match chosen.len() {
            0 => "none".into(),
            count if count == self.0().len() => "all".into(),
            _ => Value::List(chosen.iter().copied().map(Value::from).collect()),
        }
    }
    fn expected(&self) -> Expected {
        expect(Form::Words, &self.0())
    }
}

/// A word that stands for `None`, or else a value.
pub struct Or<C>(pub &'static str, pub C);

impl<T, C: Codec<T>> Codec<Option<T>> for Or<C> {
    fn read(&self, value: &Value) -> Option<Option<T>> {
        if value.text().trim() == self.0 { Some(None) } else { self.1.read(value).map(Some) }
    }
    fn write(&self, value: &Option<T>) -> Value {
        value.as_ref().map_or(self.0.into(), |value| self.1.write(value))
    }
    fn expected(&self) -> Expected {
        let mut expected = self.1.expected();
        expected.words.push(self.0.to_owned());
        expected
    }
}
