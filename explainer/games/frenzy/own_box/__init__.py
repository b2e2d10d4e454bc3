"""The customers and size card that an owner enters at /box."""
