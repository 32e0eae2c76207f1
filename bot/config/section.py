from msgspec import Struct


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping in the config file. A key that it does not know is an error, never ignored."""
