from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from stylokit.text.index import Index
from stylokit.text.items import Items

NAMES = st.lists(st.text("abé字 ", max_size=12), max_size=40)


@given(st.lists(NAMES, max_size=5))
def test_names_are_numbered_in_order_of_first_use(batches):
    index, numbers = Index(), {}
    for names in batches:
        expected = [numbers.setdefault(name, len(numbers)) for name in names]
        assert index.add(Items.named(names)).tolist() == expected
    assert list(index.items) == list(numbers)


@given(st.lists(NAMES, max_size=5), st.booleans())
def test_each_count_is_of_its_own_items(batches, weighted):
    index = Index()
    for names in batches:
        weights = np.arange(len(names)) + 0.5 if weighted else np.ones(len(names))
        expected = Counter()
        for name, weight in zip(names, weights, strict=True):
            expected[name] += weight
        numbers, totals = index.count(Items.named(names), weights if weighted else None)
        assert len(numbers) == len(expected)
        assert dict(zip(index.items.take(numbers), totals, strict=True)) == expected


@given(NAMES, NAMES)
def test_places_equal_a_search_of_the_list(wanted, among):
    wanted, among = (list(dict.fromkeys(names)) for names in (wanted, among))
    places = Index.of(Items.named(wanted)).places_in(Items.named(among))
    assert places.tolist() == [among.index(name) if name in among else -1 for name in wanted]


def test_long_names_and_many_names_outgrow_the_first_room():
    names = ["x" * 100_000, *(f"{i:040}" for i in range(5000))]
    index = Index()
    assert index.add(Items.named(names * 2)).tolist() == [*range(len(names))] * 2
    assert list(index.items) == names
