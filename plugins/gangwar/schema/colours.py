"""A gang's colour."""

import re
from typing import Annotated

from pydantic import AfterValidator

from gangwar.names import fold, quote, suggest
from gangwar.problems import Code
from gangwar.schema.values import Misread

_CSS_NAMES = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
    blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk
    crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki
    darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen
    darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue
    dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite
    gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
    lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
    lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
    lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
    magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
    mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
    mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
    palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
    powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown
    seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen
    steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen
"""


def _colour(text: str) -> str:
    if code := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", fold(text)):
        return f"#{code[1]}"
    if fold(text) in (names := _CSS_NAMES.split()):
        return fold(text)
    hint = suggest(text, names, "Write a CSS name, such as crimson.")
    message = f"{quote(text)} is not a colour."
    raise Misread(Code.BAD_VALUE, message, f'{hint} A code such as "#a23b2c" will do too.')


Colour = Annotated[str, AfterValidator(_colour)]
