"""Which cell a column holds, by its heading."""

import re

_CLOSING_NUMBER = re.compile(r"(?<!\d)(\d{1,9})\d*$")
_COMPASS = re.compile("top|middle|cent(?:er|re)|bottom|left|right")
_INITIALS = [row + col for row in "tmb" for col in "lmr"]


def reading_order(headings: list[str]) -> list[int]:
    """The places of a run's columns, top left first, if their headings say which is which.

    They do if they are one name with a number each (`t1` to `t9`), or `TL` to `BR` in any wording.
    """
    places = list(range(len(headings)))
    names = [re.sub(r"[\W_]|square", "", name.lower()) for name in headings]
    stems = {name.rstrip("0123456789") for name in names}
    if len(stems) == 1:
        numbers = [int(found[1]) for name in names if (found := _CLOSING_NUMBER.search(name))]
        if sorted(numbers) in (places, [place + 1 for place in places]):
            return sorted(places, key=lambda place: numbers[place])
    initials = [_initials(name) for name in names]
    if sorted(initials) == sorted(_INITIALS):
        return list(map(initials.index, _INITIALS))
    return places


def _initials(name: str) -> str:
    """`topleft` is `tl`. The centre counts as the middle."""
    return _COMPASS.sub(lambda word: word.group()[0], name).replace("c", "m")
