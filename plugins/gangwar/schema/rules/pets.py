"""The rules for pets, which the books call Exotic Beasts."""

from gangwar.schema.base import Model, key
from gangwar.schema.fighters import AnyCategory
from gangwar.schema.values import Listed, Names


class Pets(Model):
    """What sets a pet apart from other fighters."""

    with_owner: bool = key("A pet is in a crew only if its owner is.", False)
    are_wargear: bool = key("When its owner leaves, it goes where their gear goes.", False)
    not_for: Listed[AnyCategory] = key("The categories of fighter that own none.", ())
    specialise: bool = key("One that has rolled a skill chooses its later advancements.", False)
    skills: dict[str, Names] = key("The only skills that pets learn, by set and in die order.", {})
