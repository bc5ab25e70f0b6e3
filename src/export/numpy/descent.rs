//! The program's loop: its batches, its start and its update rule.

use super::{Form, Writer};
use crate::descent::{Optimizer, Order};
use crate::export::python::{comment, list, number};
use crate::scenario::Notation;

const PCG32: &str = "def pcg32(seed, stream):
    increment = 2 * stream + 1
    state = seed + increment
    while True:
        state = (state * 6364136223846793005 + increment) % 2**64
        bits, turn = ((state >> 18 ^ state) >> 27) % 2**32, state >> 59
        yield (bits >> turn | bits << 32 - turn) % 2**32
";

const FIXED: &str = "def batches(count, size):
    while True:
        for first in range(0, count, size):
            yield slice(first, first + size)
";

const SHUFFLED: &str = "def batches(count, size, seed):
    epoch = 0
    while True:
        random, order = pcg32(seed, epoch), list(range(count))
        for i in range(count):
            j = i + (next(random) * (count - i) >> 32)
            order[i], order[j] = order[j], order[i]
        for first in range(0, count, size):
            yield order[first : first + size]
        epoch += 1
";

const DRAWN: &str = "def batches(count, size, seed):
    epoch = 0
    while True:
        random = pcg32(seed, epoch)
        for _ in range(0, count, size):
            yield [next(random) * count >> 32 for _ in range(size)]
        epoch += 1
";

/// The running sums that an optimizer keeps, the lines that bring them up to date, and what the rate multiplies.
/// `#` stands for the ending that tells one variable's gradient and sums from another's.
fn rule(optimizer: Optimizer) -> (&'static [&'static str], &'static [&'static str], &'static str) {
    const VELOCITY: &[&str] = &["v# = momentum * v# + g#"];
    match optimizer {
        Optimizer::Gd => (&[], &[], "g#"),
        Optimizer::Momentum => (&["v#"], VELOCITY, "v#"),
        Optimizer::Nesterov => (&["v#"], VELOCITY, "(g# + momentum * v#)"),
        Optimizer::AdaGrad => (&["s#"], &["s# = s# + g#**2"], "g# / (np.sqrt(s#) + 1e-10)"),
        Optimizer::RmsProp => (&["s#"], &["s# = 0.99 * s# + 0.01 * g#**2"], "g# / (np.sqrt(s#) + 1e-8)"),
        Optimizer::Adam => (
            &["v#", "s#"],
            &[
                "v# = 0.9 * v# + 0.1 * g#",
                "s# = 0.999 * s# + 0.001 * g#**2",
                "v_hat, s_hat = v# / (1 - 0.9 ** (step + 1)), s# / (1 - 0.999 ** (step + 1))",
            ],
            "v_hat / (np.sqrt(s_hat) + 1e-8)",
        ),
    }
}

impl Writer<'_> {
    fn order(&self) -> Option<Order> {
        self.trial.run.plan.batching.map(|batching| batching.order)
    }

    pub(super) fn random(&self) -> String {
        match self.order() {
            None | Some(Order::Fixed) => String::new(),
            Some(Order::Shuffle | Order::Random) => comment(&self.remarks.random) + PCG32,
        }
    }

    pub(super) fn batches(&self) -> String {
        let code = match self.order() {
            None => return String::new(),
            Some(Order::Fixed) => FIXED,
            Some(Order::Shuffle) => SHUFFLED,
            Some(Order::Random) => DRAWN,
        };
        comment(&self.remarks.batches) + code
    }

    pub(super) fn start(&self) -> String {
        let start = &self.trial.run.plan.start;
        let zero = |values: &[f64]| values.iter().all(|&value| value == 0.0);
        let vector = |values: &[f64]| match zero(values) {
            true => format!("np.zeros({})", values.len()),
            false => format!("np.array({})", list(values.iter().copied().map(number), "")),
        };
        let about =
            if self.is_scaled() && !zero(start) { &self.remarks.scaled_start } else { &self.remarks.start };
        comment(about)
            + &match self.form() {
                Form::Vector(name) => format!("{name} = {}\n", vector(start)),
                Form::BiasAndWeights => format!("b = {}\nw = {}\n", number(start[0]), vector(&start[1..])),
                Form::Sine => format!("a, b = {}, {}\n", number(start[0]), number(start[1])),
            }
    }

    /// The last step at which a sum of squares over all rows is a number.
    fn last_step(&self) -> usize {
        let most = f64::MAX / 2.0 / self.trial.problem.count() as f64;
        let run = &self.trial.run;
        run.excess.iter().position(|&excess| excess > most).map_or(run.last(), |step| step.saturating_sub(1))
    }

    pub(super) fn descent(&self, playhead: usize) -> String {
        let (plan, variables, arguments) = (&self.trial.run.plan, self.variables(), self.arguments());
        let (sums, updates, direction) = rule(plan.optimizer);
        let ending = |name: &str| if variables.len() > 1 { format!("_{name}") } else { String::new() };
        let for_each = |names: &[&str]| -> Vec<String> {
            let named =
                |name: &&str| names.iter().map(|own| own.replace('#', &ending(name))).collect::<Vec<_>>();
            variables.iter().flat_map(named).collect()
        };
        // `lambda` is one of Python's own words.
        let rate = if self.trial.scenario.notation == Notation::Beta { "lambda_" } else { "alpha" };
        let (steps, mut before, mut inside) = (self.last_step(), Vec::new(), Vec::new());

        if playhead < steps {
            inside.extend([format!("if step == {playhead}:"), format!("    show(step, {arguments})")]);
        }
        if plan.decay == 0.0 {
            before.push(format!("{rate} = {}", number(plan.rate)));
        } else {
            before.push(format!("rate, decay = {}, {}", number(plan.rate), number(plan.decay)));
            inside.push(format!("{rate} = rate / (1 + decay * step)"));
        }
        if matches!(plan.optimizer, Optimizer::Momentum | Optimizer::Nesterov) {
            before.push(format!("momentum = {}", number(plan.momentum)));
        }
        if !sums.is_empty() {
            before.push(format!("{} = 0", for_each(sums).join(" = ")));
        }
        let mut data = "X, y";
        if let Some(batching) = plan.batching {
            let seed = if batching.order == Order::Fixed {
                String::new()
            } else {
                format!(", seed={}", batching.seed)
            };
            before.push(format!("batch = batches(len(y), size={}{seed})", batching.size));
            inside.push("rows = next(batch)".to_owned());
            data = "X[rows], y[rows]";
        }
        inside.push(format!("{} = gradient({arguments}, {data})", for_each(&["g#"]).join(", ")));
        for name in &variables {
            let step = format!("{name} = {name} - {rate} * {direction}");
            inside.extend(updates.iter().chain([&&*step]).map(|line| line.replace('#', &ending(name))));
        }

        let overflow = if steps < plan.steps { &self.remarks.overflow } else { "" };
        format!(
            "{}{}\nsteps = {steps}\nfor step in range(steps):\n    {}\nshow(steps, {arguments})\n",
            comment(&format!("{} {overflow}", self.remarks.descent)),
            before.join("\n"),
            inside.join("\n    "),
        )
    }
}
