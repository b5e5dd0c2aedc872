import pytest

from klondike.infra.wire.inputs import choice


@pytest.mark.parametrize("name", ["ranked_lower", "turn-one"])
def test_a_choice_is_read_however_its_words_are_joined_and_comes_back_as_it_is_listed(name):
    field, words = choice(["ranked_lower", "turn-one"], ""), name.replace("-", "_").split("_")
    assert {field.deserialize(joint.join(words).title()) for joint in "_- "} == {name}
