import pytest


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture
def space(api):
    return api.target.extensions["klondike"].root
