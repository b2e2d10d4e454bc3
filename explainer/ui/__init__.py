"""The HTML that pages and games share: elements, taps, table pieces, links and buttons."""
