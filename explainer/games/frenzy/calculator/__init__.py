"""Frenzy's calculator.

`sheet` is the score sheet with its files and links, `report` puts a scoring into words, `entry` applies taps to a
sheet, and `page` draws the screens. Each imports only those before it.
"""
