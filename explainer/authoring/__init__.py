"""For the people who write lessons: `explainer check`, and the drafts that the notebook edits."""
