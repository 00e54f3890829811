"""What a piece of kit does: for whoever carries it, and to the weapon that it is fitted to."""

from typing import Annotated, Any, Literal, get_args

from gangwar.schema.base import Model, key
from gangwar.schema.fighters import AnyCategory, Stat, Steps
from gangwar.schema.values import Amount, Listed, Names, Number, Positive, one_of

Layer = Literal["suit", "undersuit", "field"]
AnyLayer = Annotated[Layer, one_of(get_args(Layer), "a layer of armour")]


class ListOrBlock(Model):
    """A block whose shorthand may be a list, which editors must then accept."""

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> dict[str, Any]:
        schema = super().__get_pydantic_json_schema__(core, handler)
        handler.resolve_ref_schema(schema)["type"].append("array")
        return schema


class Benefits(Model):
    """What an item or an upgrade puts on a fighter's card."""

    stats: Steps = key("Steps better, or worse if negative. An item's are only shown.", {})
    save: Positive | None = key("The save that it gives; of several the best counts.")
    save_bonus: Amount = key("Steps by which it betters the save, or gives 6+.", 0)
    weapon_slots: Number | None = key("Weapon slots that it takes, or gives if negative.")
    rules: Names = key("Special rules, by name.", ())
    subtypes: Names = key("Subtypes that it gives, such as Mounted.", ())


class Refit(Model):
    """How an accessory or an Augmentation changes each line of its weapon's profile."""

    aim_short: Number = key("Added to the accuracy at short range.", 0)
    extra_strength: Number = key("Added to the Strength.", 0)
    extra_ap: Number = key("Taken from the armour piercing, so that -1 becomes -2.", 0)
    long: str | None = key("The new long range.")
    lethality: str | None = key("The new Lethality.")
    strength: str | None = key("The new Strength.")
    ap: str | None = key("The new armour piercing.")
    ammo: Positive | None = key("The new Ammo check, where that is worse.")
    gains: Names = key("Traits gained.", ())
    loses: Names = key("Traits lost.", ())


class Tier(Benefits):
    """One Augmentation of a Spyrer's weapon or rig."""

    refit: Refit | None = key("How it changes the weapon.")


class Fit(ListOrBlock):
    """The weapons that take a fitting. A trait matches whatever number follows it."""

    shorthand = "weapons"

    weapons: Names = key("Weapons or kinds of weapon; any weapon if none is named.", ())
    having: Names = key("Traits that the weapon must have.", ())
    lacking: Names = key("Traits that no line of its profile may have.", ())
    slots: Amount = key("The weapon slots that the weapon must take, at least.", 0)


class Repair(ListOrBlock):
    """What a bionic gives back, a step each, of what injuries took."""

    shorthand = "stats"

    stats: Listed[Stat] = key("The characteristics that it can mend.", ...)
    most: Positive = key("How many of them it mends.", 1)


class Carrying(Model):
    """What a fighter can carry, and master-crafting."""

    weapon_slots: Amount = key("A fighter's weapon slots.", ...)
    mounted_slots: Amount = key("The same, when mounted.", ...)
    master_crafted_rarity: Amount = key("The least rarity of a master-crafted weapon.", ...)
    master_crafted_percent: Amount = key("What it adds to the price, rounded as `trade` is.", ...)
    not_mounted: Names = key("The traits of weapons that nobody carries on a mount.", ())
    even_mounted: Names = key("The traits that make an exception of such a weapon.", ())
    fittings_join: bool = key(
        "A fitting with no `fitted_to` joins the weapon that takes it.", False
    )
    bionics_mend: bool = key("A bionic gives back what an injury took, and stays put.", False)
    bionics_need_recovery: bool = key("Receiving a bionic means Recovery.", True)
    holders_price: bool = key("A moved item takes the price on its new holder's own list.", False)
    dead_gear_waits: bool = key("The dead's gear reaches the Stash only after actions.", False)
    armour_is_buried: bool = key("A dead fighter's armour never reaches the Stash.", True)
    weapons_stay: bool = key("A fighter never gives up a weapon or a mount.", False)
    equipment_sets: Listed[AnyCategory] = key("Who may have several cards, each with some kit.", ())
    sets_required: bool = key("Owning more than one card holds, with no sets, is refused.", False)
    gear_changes_stats: bool = key(
        "Gear's `stats` stop at each characteristic's limits, and count in the export.", False
    )
