"""One module for each path. Each has `page(visit) -> Page`."""
