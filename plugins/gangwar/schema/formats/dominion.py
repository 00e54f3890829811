"""The keys that only a Dominion campaign has."""

from gangwar.schema.base import Model, key
from gangwar.schema.formats import only_in
from gangwar.schema.values import Line

_own = only_in("Dominion")


@_own
class DominionGang(Model):
    outlaw: bool = key("Dominion: it is an Outlaw gang, though its type is not.", False)


@_own
class DominionDowntime(Model):
    alignment: Line | None = key("Dominion: the gang turns `Outlaw` or `Law Abiding`.")
