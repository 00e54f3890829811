"""Grammar for messages about things whose names come from the ruleset."""


def an(noun: str) -> str:
    """Such as `a Sister` or `an Arms Master`."""
    vowel = noun.lstrip("'").lower().startswith(tuple("aeiou"))
    return f"{'an' if vowel else 'a'} {noun}"
