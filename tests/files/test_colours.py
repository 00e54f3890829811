import pytest
from pydantic import TypeAdapter, ValidationError

from gangwar.schema.colours import Colour

read = TypeAdapter(Colour).validate_python


@pytest.mark.parametrize(
    ("typed", "colour"), [("Dark Red", "darkred"), ("#A23B2C", "#a23b2c"), ("f00", "#f00")]
)
def test_a_colour_as_typed(typed, colour):
    assert read(typed) == colour


def test_a_colour_that_css_lacks_is_refused_with_the_nearest():
    with pytest.raises(ValidationError) as refusal:
        read("crimsen")
    assert "Did you mean crimson?" in refusal.value.errors()[0]["ctx"]["error"].fault.hint
