//! The program's functions of the parameters: the prediction, the loss, its gradient, and what is printed.

use super::{Form, Writer};
use crate::export::python::comment;
use crate::model::Loss;

impl Writer<'_> {
    pub(super) fn model(&self) -> String {
        let prediction = match self.form() {
            Form::Vector(name) => format!("X @ {name}"),
            Form::BiasAndWeights => "X @ w + b".to_owned(),
            Form::Sine => "a * np.sin(b * X)".to_owned(),
        };
        let (about, arguments) = (comment(&self.remarks.model), self.arguments());
        format!("{about}def predict({arguments}, X):\n    return {prediction}\n")
    }

    pub(super) fn loss(&self) -> String {
        let (m, arguments, loss) = (self.count(), self.arguments(), self.trial.scenario.loss);
        // The gradient is `before` times a sum over rows, and then `after`.
        let (value, before, after) = match loss {
            Loss::HalfMse => (format!("np.sum(error**2) / (2 * {m})"), "", format!(" / {m}")),
            Loss::Mse => (format!("np.sum(error**2) / {m}"), "2 * ", format!(" / {m}")),
            Loss::Rmse => (format!("np.sqrt(np.sum(error**2) / {m})"), "", format!(" / ({m} * J)")),
            Loss::HalfSse => ("np.sum(error**2) / 2".to_owned(), "", String::new()),
        };
        let sums: &[&str] = match self.form() {
            Form::Vector(_) => &["X.T @ error"],
            Form::BiasAndWeights => &["np.sum(error)", "X.T @ error"],
            Form::Sine => &["np.sin(b * X) @ error", "(a * X * np.cos(b * X)) @ error"],
        };
        let parts: Vec<String> = sums.iter().map(|sum| format!("{before}{sum}{after}")).collect();
        let count = if loss == Loss::HalfSse { String::new() } else { format!("    {m} = len(y)\n") };
        let head = format!("({arguments}, X, y):\n{count}    error = predict({arguments}, X) - y\n");
        let root = if loss == Loss::Rmse { self.root() } else { String::new() };
        format!(
            "def loss{head}    return {value}\n\ndef gradient{head}{root}    return {}\n",
            parts.join(", ")
        )
    }

    /// The RMSE that divides its own gradient, which is 0 where the fit is exact.
    fn root(&self) -> String {
        let (problem, plan) = (&self.trial.problem, &self.trial.run.plan);
        let mut text = format!("    J = loss({}, X, y)\n", self.arguments());
        let fits_a_batch = plan.batching.is_some_and(|batching| batching.smallest() <= problem.parameters());
        if problem.best.mse <= problem.negligible() || fits_a_batch {
            let zeros: Vec<String> = self.variables().iter().map(|name| format!("0 * {name}")).collect();
            text += &format!(
                "    if J <= {:.2e}:\n        return {}\n",
                problem.negligible().sqrt(),
                zeros.join(", ")
            );
        }
        text
    }

    pub(super) fn show(&self) -> String {
        let arguments = self.arguments();
        let printed = |name: &str, value: &str| format!("    print(\"  {name} =\", {value})\n");
        let mut text = format!("def show(step, {arguments}):\n    print(\"step\", step)\n");
        for name in self.variables() {
            let vector = matches!(self.form(), Form::Vector(_)) || name == "w";
            text += &printed(name, &if vector { format!("{name}.tolist()") } else { name.to_owned() });
        }
        text += &printed("loss", &format!("loss({arguments}, X, y)"));
        if !self.is_scaled() {
            return text;
        }
        text += &printed("coefficients", &format!("coefficients({arguments}).tolist()"));
        format!(
            "{}def coefficients({arguments}):\n{}\n{text}",
            comment(&self.remarks.own_units),
            self.own_units()
        )
    }
}
