"""The browser's scripts and styles, and the Python that serves them as one document."""
