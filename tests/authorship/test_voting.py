import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylokit.authorship.folds import grouped_folds
from stylokit.authorship.voting import learn, vote


def evidence(*distances):
    return -np.log(np.array(distances, float))[:, None, :]


def test_a_confident_voter_outweighs_a_doubtful_one_only_in_the_soft_vote():
    voters, weights = evidence([1, 3], [11, 10]), np.array([1.0, 2.0])
    assert vote(voters, weights, "hard")[0] == pytest.approx([1 / 3, 2 / 3])
    soft = (3 / 4 + 2 * 10 / 21) / 3
    assert vote(voters, weights, "soft")[0] == pytest.approx([soft, 1 - soft])


def test_a_tied_hard_vote_goes_to_the_larger_soft_vote():
    assert vote(evidence([10, 11], [3, 1]), np.ones(2), "hard").argmax() == 1


def test_a_common_runner_up_can_win_the_soft_vote():
    assert vote(evidence([10, 11, 90], [90, 11, 10]), np.ones(2), "soft").argmax() == 1


def test_learning_silences_a_voter_that_guesses():
    rng = np.random.default_rng(0)
    truth = rng.integers(4, size=300)
    voters = rng.normal(size=(2, 300, 4))
    voters[0] += 2 * np.eye(4)[truth]
    informed, guessing = learn(voters, truth, np.ones(2))
    assert informed == pytest.approx(2, rel=0.2)  # the true log-odds
    assert guessing < 0.2


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 9)), min_size=2, max_size=25),
    st.sampled_from([None, 2, 5]),
)
def test_folds_never_part_copies_or_test_a_work_twice(works, k):
    authors, families = np.array(works).T
    folds = grouped_folds(np.arange(len(works)), authors, families, k, 0)
    tested = [work for fold in folds for work in fold.test]
    assert len(tested) == len(set(tested))
    for fold in folds:
        assert not set(families[fold.train]) & set(families[fold.test])
        assert set(authors[fold.test]) <= set(authors[fold.train])
