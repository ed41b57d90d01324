"""Independent answers to the classification problems: brute force, scipy and scikit-learn."""

from itertools import product

import numpy as np
from scipy import optimize
from sklearn import metrics
from sklearn.neighbors import KNeighborsClassifier


def error_rate(shares, probabilities, labels):
    return sum(share * (1 - row[label]) for share, row, label in zip(shares, probabilities, labels, strict=True))


def least_error(shares, probabilities):
    """The best of every possible classifier."""
    rules = product(range(len(probabilities[0])), repeat=len(shares))
    return min(error_rate(shares, probabilities, rule) for rule in rules)


def two_classes(*etas):
    return [(1 - eta, eta) for eta in etas]


def excess_risk(shares, etas, estimates):
    rows = two_classes(*etas)
    return error_rate(shares, rows, [int(each > 0.5) for each in estimates]) - least_error(shares, rows)


def worst_error(bayes, gap, **_):
    """The bound is attained: η = ½ + d on a share of the inputs, estimated as ½, and certain classes elsewhere."""
    distance = gap / (2 * (bayes + gap))
    share = gap / distance
    return error_rate([share, 1 - share], two_classes(0.5 + distance, 0), [0, 0])


def share_of_three(points, labels):
    return KNeighborsClassifier(3).fit(points, labels).predict_proba(np.zeros((1, len(points[0]))))[0, 1]


def score(metric, tp, fn, fp, tn):
    return metric([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=[tp, fn, fp, tn])


def precision(prior, recall, rate):
    cells = prior * recall, prior * (1 - recall), (1 - prior) * rate, (1 - prior) * (1 - rate)
    return score(metrics.precision_score, *cells)


ORACLES = {
    "bayes-classifier/three-groups": lambda w1, w2, e1, e2, e3, **_: least_error(
        [w1, w2, 1 - w1 - w2], two_classes(e1, e2, e3)
    ),
    "bayes-classifier/three-class-floor": lambda w, a, b, c, **_: least_error(
        [w, 1 - w], [(a, b, 1 - a - b), (0.1, 0.9 - c, c)]
    ),
    "bayes-classifier/eta-from-densities": lambda prior, one, zero, **_: 1 / (1 + (1 / prior - 1) * zero / one),
    "bayes-classifier/cost-threshold-by-hand": lambda miss, alarm, **_: optimize.brentq(
        lambda eta: miss * eta - alarm * (1 - eta), 0, 1
    ),
    "knn-classifier/vote": lambda a, b, c, d, f, g, **_: share_of_three(
        [[a], [b], [c], [d], [f], [g]], [1, 0, 1, 0, 0, 1]
    ),
    "knn-classifier/six-points": lambda xa, xb, yb, yc, xd, ye, xf, yf, **_: share_of_three(
        [[xa, 1], [xb, yb], [0, yc], [xd, 0], [-2, ye], [xf, yf]], [1, 0, 0, 1, 1, 0]
    ),
    "knn-classifier/scaled-distance": lambda u, v, **_: metrics.euclidean_distances([[0, 0]], [[u, v]])[0, 0],
    "knn-classifier/one-nn-error": lambda eta, **_: 1 - np.trace(np.outer([1 - eta, eta], [1 - eta, eta])),
    "plug-in/price": lambda w1, w2, e1, e2, e3, h1, h2, h3, **_: excess_risk(
        [w1, w2, 1 - w1 - w2], [e1, e2, e3], [h1, h2, h3]
    ),
    "plug-in/risk-from-disagreement": lambda bayes, w, eta, **_: bayes + excess_risk([w], [eta], [1 - eta]),
    "plug-in/guarantee": worst_error,
    "classifier-metrics/f1-by-hand": lambda tp, fn, fp, tn, **_: score(metrics.f1_score, tp, fn, fp, tn),
    "classifier-metrics/precision-from-matrix": lambda tp, fn, fp, tn, **_: score(
        metrics.precision_score, tp, fn, fp, tn
    ),
    "classifier-metrics/precision-from-prior": lambda prior, recall, rate, **_: precision(prior, recall, rate),
    "classifier-metrics/auc-by-pairs": lambda s1, s2, t1, t2, t3, t4, **_: metrics.roc_auc_score(
        [1, 1, 0, 0, 0, 0], [s1, s2, t1, t2, t3, t4]
    ),
}
