# Gradient descent, as Descent Lab ran it. It needs Python 3 and NumPy.
import numpy as np

# The data.
data = {
    "x": np.array([
        0.0, 2.0, 0.013393263099715114, 1.6486102563794702, 1.9678165342193097,
    ]),
    "y": np.array([
        4.567608275051782, 10.61781313521466, 5.444202120015239, 9.216580639400778,
        10.844633886606065,
    ]),
}

# --------------------------------------------------------------------------------------
print("run 1")

# X has a column for each term, and y is what they predict.
X = np.column_stack([data["x"]])
y = data["y"]

# A column of ones makes the first parameter the intercept.
X = np.column_stack([np.ones(len(y)), X])

# The model, its loss, and the slope of the loss along each parameter.
def predict(theta, X):
    return X @ theta

def loss(theta, X, y):
    m = len(y)
    error = predict(theta, X) - y
    return np.sum(error**2) / (2 * m)

def gradient(theta, X, y):
    m = len(y)
    error = predict(theta, X) - y
    return X.T @ error / m

def show(step, theta):
    print("step", step)
    print("  theta =", theta.tolist())
    print("  loss =", loss(theta, X, y))

# The start.
theta = np.zeros(2)

# Each step finds the whole gradient first, and then moves every parameter.
alpha = 0.01
steps = 1000
for step in range(steps):
    if step == 12:
        show(step, theta)
    g = gradient(theta, X, y)
    theta = theta - alpha * g
show(steps, theta)

# --------------------------------------------------------------------------------------
print("run 2")

# The start.
theta = np.zeros(2)

# Each step finds the whole gradient first, and then moves every parameter.
alpha = 0.02
steps = 1000
for step in range(steps):
    if step == 12:
        show(step, theta)
    g = gradient(theta, X, y)
    theta = theta - alpha * g
show(steps, theta)

# --------------------------------------------------------------------------------------
print("run 3")

# X has a column for each term, and y is what they predict.
X = np.column_stack([data["x"]])
y = data["y"]

# Feature scaling. A new row would need this same shift and scale.
shift = X.min(axis=0)
scale = X.max(axis=0) - X.min(axis=0)
X = (X - shift) / scale
# A column of ones makes the first parameter the intercept.
X = np.column_stack([np.ones(len(y)), X])

# The same model in the data’s own units.
def coefficients(theta):
    slopes = theta[1:] / scale
    return np.append(theta[0] - slopes @ shift, slopes)

def show(step, theta):
    print("step", step)
    print("  theta =", theta.tolist())
    print("  loss =", loss(theta, X, y))
    print("  coefficients =", coefficients(theta).tolist())

# The rows of each mini-batch, epoch after epoch.
def batches(count, size):
    while True:
        for first in range(0, count, size):
            yield slice(first, first + size)

# The start.
theta = np.zeros(2)

# Each step finds the whole gradient first, and then moves every parameter.
alpha = 0.01
batch = batches(len(y), size=2)
steps = 1000
for step in range(steps):
    if step == 12:
        show(step, theta)
    rows = next(batch)
    g = gradient(theta, X[rows], y[rows])
    theta = theta - alpha * g
show(steps, theta)
