"""Questions made from seeded positions, which the engine answers. No HTML here."""
