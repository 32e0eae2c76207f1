"""Records in, messages out. Nothing here reads or sends anything."""
