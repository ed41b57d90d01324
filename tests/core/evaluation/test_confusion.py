import numpy as np
import pytest
from sklearn import metrics
from statlearn.core.evaluation.confusion import ScoresByClass, expected_confusion

rng = np.random.default_rng(0)
LABELS = rng.random(300) < 0.3
SCORES = np.round(rng.normal(LABELS, 1), 1)  # rounded, so that there are ties


@pytest.mark.parametrize("threshold", [-9, 0, 0.5, 1.3, 9])
def test_counts_and_rates_match_scikit_learn(threshold):
    counts, flagged = ScoresByClass.of(SCORES, LABELS).confusion(threshold), threshold < SCORES
    assert [[counts.tn, counts.fp], [counts.fn, counts.tp]] == metrics.confusion_matrix(LABELS, flagged).tolist()
    expected = metrics.precision_recall_fscore_support(LABELS, flagged, average="binary", zero_division=0)[:3]
    assert (counts.precision, counts.recall, counts.f1) == pytest.approx(expected)
    assert counts.accuracy == pytest.approx(metrics.accuracy_score(LABELS, flagged))
    assert counts.false_positive_rate == pytest.approx(flagged[~LABELS].mean())


def test_counting_pairs_gives_the_area_under_the_curve():
    assert ScoresByClass.of(SCORES, LABELS).auc() == pytest.approx(metrics.roc_auc_score(LABELS, SCORES))


def test_expected_precision_is_bayes_rule():
    assert expected_confusion(np.array(0.05), np.array(0.95), 0.01).precision == pytest.approx(95 / (95 + 495))
