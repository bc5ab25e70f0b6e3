# Gradient descent, as Descent Lab ran it. It needs Python 3 and NumPy.
import numpy as np

# The data.
data = {
    "x": np.array([
        -3.6666666666666665, -3.0, -2.333333333333333, -1.6666666666666665, -1.0,
        -0.3333333333333335, 0.33333333333333304, 1.0, 1.666666666666667,
        2.333333333333333, 3.0, 3.666666666666667,
    ]),
    "y": np.array([
        1.6938276976011466, 0.8114071701468725, 1.3318521529963272, 0.07846203100966946,
        -2.4298456855889783, -2.252606214423419, 2.66867007443601, 2.6263357954506352,
        -0.26840521592017563, -1.493246206899024, -0.8637336996289889,
        -1.3130882948744809,
    ]),
}

# X has a column for each term, and y is what they predict.
X = np.column_stack([data["x"]])
y = data["y"]

# Feature scaling. Nothing is subtracted, since that would add an intercept.
scale = abs(X).max(axis=0)
X = X / scale
X = X[:, 0]

# The model, its loss, and the slope of the loss along each parameter.
def predict(a, b, X):
    return a * np.sin(b * X)

def loss(a, b, X, y):
    n = len(y)
    error = predict(a, b, X) - y
    return np.sqrt(np.sum(error**2) / n)

def gradient(a, b, X, y):
    n = len(y)
    error = predict(a, b, X) - y
    J = loss(a, b, X, y)
    return np.sin(b * X) @ error / (n * J), (a * X * np.cos(b * X)) @ error / (n * J)

# The same model in the data’s own units.
def coefficients(a, b):
    return np.append(a, b / scale)

def show(step, a, b):
    print("step", step)
    print("  a =", a)
    print("  b =", b)
    print("  loss =", loss(a, b, X, y))
    print("  coefficients =", coefficients(a, b).tolist())

# The start, carried from the data’s own units into the scaled ones.
a, b = 2.2, 11.366666666666667

# Each step finds the whole gradient first, and then moves every parameter.
rate, decay = 0.7, 0.1
steps = 50
for step in range(steps):
    lambda_ = rate / (1 + decay * step)
    g_a, g_b = gradient(a, b, X, y)
    a = a - lambda_ * g_a
    b = b - lambda_ * g_b
show(steps, a, b)
