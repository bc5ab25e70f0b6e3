# Gradient descent, as Descent Lab ran it. It needs Python 3 and NumPy.
import numpy as np

# The data.
data = {
    "size": np.array([
        1.092, 1.218, 1.08, 1.48, 0.747, 1.392, 1.949, 0.924, 1.894, 1.636, 2.119, 2.69,
        1.626, 2.344, 1.158, 1.512, 1.292, 1.319, 1.904, 2.138, 1.944, 1.383, 1.768,
        0.894, 1.368, 1.906, 1.838, 1.604, 0.987, 1.342, 1.933, 1.617, 1.671, 0.72,
        1.159, 1.594, 1.143, 1.04, 2.022, 1.771, 1.838, 0.93, 1.556, 1.495, 1.733,
        1.032, 1.694, 1.561, 1.644, 1.792, 1.055, 1.61, 0.67, 0.928, 1.296, 1.218,
        1.282, 0.605, 1.022, 2.09, 0.768, 1.02, 1.646, 0.845, 2.795, 1.092, 1.686,
        1.976, 1.731, 1.568, 0.816, 1.005, 1.04, 1.768, 1.077, 1.453, 1.388, 0.848,
        1.482, 0.641,
    ]),
    "price": np.array([
        88.0, 204.5, 147.11, 214.0, 80.0, 100.0, 236.0, 80.0, 214.9, 191.0, 158.0,
        398.8, 173.0, 265.0, 143.5, 180.0, 145.1, 123.0, 138.0, 106.0, 179.9, 122.0,
        212.0, 123.0, 120.0, 224.0, 315.0, 181.0, 103.4, 234.25, 214.0, 193.0, 290.0,
        72.5, 114.0, 118.0, 138.0, 127.5, 192.0, 215.7, 185.0, 99.0, 151.0, 150.0,
        225.0, 148.0, 322.4, 277.5, 185.0, 255.0, 147.0, 185.0, 64.0, 132.0, 127.5,
        131.0, 108.5, 86.0, 139.5, 240.0, 125.0, 200.0, 248.9, 129.5, 401.179, 108.0,
        332.2, 286.0, 248.5, 221.0, 129.8, 133.5, 133.7, 163.0, 91.0, 190.0, 158.9,
        155.9, 125.0, 85.0,
    ]),
}

# X has a column for each term, and y is what they predict.
X = np.column_stack([data["size"]])
y = data["price"]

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
theta = np.array([230.0, -130.0])

# Each step finds the whole gradient first, and then moves every parameter.
alpha = 0.5
steps = 1000
for step in range(steps):
    if step == 12:
        show(step, theta)
    g = gradient(theta, X, y)
    theta = theta - alpha * g
show(steps, theta)
