"""One folder for each game. They never import each other, and module.py says what each gives the site."""
