import pytest

pytest.register_assert_rewrite("tests.results.world")
