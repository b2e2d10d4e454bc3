"""Everything that turns the files under content/ into words."""
