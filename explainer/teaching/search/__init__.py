"""Finding the rule that answers a question, in Korean or English."""
