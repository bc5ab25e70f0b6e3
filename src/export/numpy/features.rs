//! From the data to X: the terms, their scaling, and the way back to the data's units.

use super::{Form, Writer};
use crate::export::python::{comment, list, string};
use crate::model::{Factor, Function, Scaling, Term};

impl Writer<'_> {
    fn term(&self, term: &Term) -> String {
        let factor = |factor: &Factor| {
            let column = format!("data[{}]", string(self.inputs.name(*factor)));
            match factor.function {
                Function::Power(1) | Function::Is(_) => column,
                Function::Power(power) => format!("{column} ** {power}"),
                Function::Sqrt => format!("np.sqrt({column})"),
                Function::Log => format!("np.log({column})"),
            }
        };
        term.factors.iter().map(factor).collect::<Vec<_>>().join(" * ")
    }

    pub(super) fn terms(&self) -> String {
        let design = &self.trial.problem.design;
        let terms = list(design.terms.iter().map(|term| self.term(term)), "");
        let (about, y) = (comment(&self.remarks.terms), self.term(&design.target));
        let mut text = format!("{about}X = np.column_stack({terms})\ny = {y}\n");
        if design.rows.len() < self.inputs.rows.len() {
            text += &comment(&self.remarks.skipped);
            text += "usable = np.isfinite(X).all(axis=1) & np.isfinite(y)\nX, y = X[usable], y[usable]\n";
        }
        text
    }

    /// What is subtracted from each term, and what it is then divided by.
    fn shift_and_scale(&self) -> (Option<&'static str>, Option<&'static str>) {
        let (mean, range) = (Some("X.mean(axis=0)"), Some("X.max(axis=0) - X.min(axis=0)"));
        match (self.trial.scenario.scaling, self.centred()) {
            (Scaling::None, _) | (Scaling::Center, false) => (None, None),
            (Scaling::Center, true) => (mean, None),
            (Scaling::Standard | Scaling::Whiten, true) => (mean, Some("X.std(axis=0)")),
            (Scaling::StandardSample, true) => (mean, Some("X.std(axis=0, ddof=1)")),
            (Scaling::Range, true) => (mean, range),
            (Scaling::MinMax, true) => (Some("X.min(axis=0)"), range),
            (Scaling::Standard | Scaling::Whiten, false) => (None, Some("np.sqrt((X**2).mean(axis=0))")),
            (Scaling::StandardSample, false) => (None, Some("np.sqrt((X**2).sum(axis=0) / (len(X) - 1))")),
            (Scaling::Range | Scaling::MinMax, false) => (None, Some("abs(X).max(axis=0)")),
        }
    }

    pub(super) fn is_scaled(&self) -> bool {
        self.shift_and_scale() != (None, None)
    }

    fn whitens(&self) -> bool {
        self.trial.problem.transform.mixing.is_some()
    }

    pub(super) fn scaling(&self) -> String {
        let (shift, scale) = self.shift_and_scale();
        let mut text = String::new();
        if self.is_scaled() {
            text += &comment(if self.centred() { &self.remarks.scaling } else { &self.remarks.uncentred });
            text.extend(shift.map(|shift| format!("shift = {shift}\n")));
            text.extend(scale.map(|scale| format!("scale = {scale}\n")));
            if scale.is_some() && self.trial.problem.design.summaries.iter().any(|term| term.is_constant()) {
                text += "scale[X.max(axis=0) == X.min(axis=0)] = 1\n";
            }
            text += match (shift, scale) {
                (Some(_), Some(_)) => "X = (X - shift) / scale\n",
                (Some(_), None) => "X = X - shift\n",
                (None, _) => "X = X / scale\n",
            };
        }
        if self.whitens() {
            text += &self.whitening();
        }
        match self.form() {
            Form::Vector(_) if self.centred() => {
                text + &comment(&self.remarks.ones) + "X = np.column_stack([np.ones(len(y)), X])\n"
            }
            Form::Sine => text + "X = X[:, 0]\n",
            Form::Vector(_) | Form::BiasAndWeights => text,
        }
    }

    fn whitening(&self) -> String {
        let (collinear, terms) = (self.trial.regression.collinear(), self.trial.problem.design.terms.len());
        let inverse = "np.linalg.inv(R) * np.sign(np.diag(R)) * np.sqrt(len(X))";
        let mix = if collinear.is_empty() {
            format!("R = np.linalg.qr(X, mode=\"r\")\nmix = {inverse}\n")
        } else {
            let kept =
                list((0..terms).filter(|term| !collinear.contains(term)).map(|term| term.to_string()), "");
            format!(
                "independent = {kept}\n\
                 R = np.linalg.qr(X[:, independent], mode=\"r\")\n\
                 mix = np.zeros(({terms}, {terms}))\n\
                 mix[np.ix_(independent, independent)] = {inverse}\n"
            )
        };
        comment(&self.remarks.whitening) + &mix + "X = X @ mix\n"
    }

    /// The body of a function that undoes the scaling.
    pub(super) fn own_units(&self) -> String {
        let (intercept, weights) = match self.form() {
            Form::Sine => return "    return np.append(a, b / scale)\n".to_owned(),
            Form::BiasAndWeights => (Some("b".to_owned()), "w".to_owned()),
            Form::Vector(name) if self.centred() => (Some(format!("{name}[0]")), format!("{name}[1:]")),
            Form::Vector(name) => (None, name.to_owned()),
        };
        let mix = if self.whitens() { "mix @ " } else { "" };
        let scale = if self.shift_and_scale().1.is_some() { " / scale" } else { "" };
        let slopes = format!("{mix}{weights}{scale}");
        match intercept {
            Some(intercept) => {
                format!("    slopes = {slopes}\n    return np.append({intercept} - slopes @ shift, slopes)\n")
            }
            None => format!("    return {slopes}\n"),
        }
    }
}
