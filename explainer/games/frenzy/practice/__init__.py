"""What a practice game adds to the table: the customers' wants, hints in words, and the review."""
