"""Entering a sheet: ops change the calculator's state, which the address and the browser's memory hold."""
