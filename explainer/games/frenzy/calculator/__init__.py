"""Frenzy's calculator.

`sheet` is the score sheet with its files and links, `entry` applies taps to a sheet, `report` puts a scoring
into words, and `page` draws the screens.
"""
