# Gradient descent, as Descent Lab ran it. It needs Python 3 and NumPy.
import numpy as np

# The data, which Descent Lab exports as “The data in use”. A row is left out if one of
# its terms has no value.
table = np.loadtxt("data.csv", delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")
data = dict(zip([
    "flipper_length_mm", "bill_length_mm", "sex=male", "body_mass_g",
], table.T))

# X has a column for each term, and y is what they predict.
X = np.column_stack([
    data["flipper_length_mm"], data["bill_length_mm"] * data["sex=male"],
])
y = data["body_mass_g"]

# Feature scaling. A new row would need this same shift and scale.
shift = X.mean(axis=0)
scale = X.std(axis=0)
X = (X - shift) / scale
# Whitening: each term loses what it shares with the terms before it.
R = np.linalg.qr(X, mode="r")
mix = np.linalg.inv(R) * np.sign(np.diag(R)) * np.sqrt(len(X))
X = X @ mix

# The model, its loss, and the slope of the loss along each parameter.
def predict(b, w, X):
    return X @ w + b

def loss(b, w, X, y):
    m = len(y)
    error = predict(b, w, X) - y
    return np.sum(error**2) / (2 * m)

def gradient(b, w, X, y):
    m = len(y)
    error = predict(b, w, X) - y
    return np.sum(error) / m, X.T @ error / m

# The same model in the data’s own units.
def coefficients(b, w):
    slopes = mix @ w / scale
    return np.append(b - slopes @ shift, slopes)

def show(step, b, w):
    print("step", step)
    print("  b =", b)
    print("  w =", w.tolist())
    print("  loss =", loss(b, w, X, y))
    print("  coefficients =", coefficients(b, w).tolist())

# The lab’s random numbers, from 0 to 2³² − 1. With np.random the batches would be as
# good, but not the same.
def pcg32(seed, stream):
    increment = 2 * stream + 1
    state = seed + increment
    while True:
        state = (state * 6364136223846793005 + increment) % 2**64
        bits, turn = ((state >> 18 ^ state) >> 27) % 2**32, state >> 59
        yield (bits >> turn | bits << 32 - turn) % 2**32

# The rows of each mini-batch, epoch after epoch.
def batches(count, size, seed):
    epoch = 0
    while True:
        random, order = pcg32(seed, epoch), list(range(count))
        for i in range(count):
            j = i + (next(random) * (count - i) >> 32)
            order[i], order[j] = order[j], order[i]
        for first in range(0, count, size):
            yield order[first : first + size]
        epoch += 1

# The start.
b = 0.0
w = np.zeros(2)

# Each step finds the whole gradient first, and then moves every parameter.
alpha = 50.0
v_b = s_b = v_w = s_w = 0
batch = batches(len(y), size=32, seed=1)
steps = 80
for step in range(steps):
    rows = next(batch)
    g_b, g_w = gradient(b, w, X[rows], y[rows])
    v_b = 0.9 * v_b + 0.1 * g_b
    s_b = 0.999 * s_b + 0.001 * g_b**2
    v_hat, s_hat = v_b / (1 - 0.9 ** (step + 1)), s_b / (1 - 0.999 ** (step + 1))
    b = b - alpha * v_hat / (np.sqrt(s_hat) + 1e-8)
    v_w = 0.9 * v_w + 0.1 * g_w
    s_w = 0.999 * s_w + 0.001 * g_w**2
    v_hat, s_hat = v_w / (1 - 0.9 ** (step + 1)), s_w / (1 - 0.999 ** (step + 1))
    w = w - alpha * v_hat / (np.sqrt(s_hat) + 1e-8)
show(steps, b, w)
