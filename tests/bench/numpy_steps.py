"""Times plain gradient descent for softmax regression, as a student would write it in NumPy."""

import json
import sys
import time

import numpy as np


def main() -> None:
    task = json.load(sys.stdin)
    points = np.array(task["points"])
    x, y = points[:, :2], points[:, 2].astype(int)
    targets = np.eye(3)[y]
    weights, intercept = np.zeros((2, 3)), np.zeros(3)

    def posterior() -> np.ndarray:
        odds = np.exp(x @ weights + intercept)
        return odds / odds.sum(axis=1, keepdims=True)

    start = time.perf_counter()
    for _ in range(task["epochs"]):
        errors = (posterior() - targets) / len(y)
        weights -= task["rate"] * (x.T @ errors + task["l2"] * weights)
        intercept -= task["rate"] * errors.sum(axis=0)
    seconds = time.perf_counter() - start

    loss = -np.log((posterior() * targets).sum(axis=1)).mean()
    objective = loss + task["l2"] / 2 * (weights**2).sum()
    print(json.dumps({"seconds": seconds, "objective": objective}))


if __name__ == "__main__":
    main()
