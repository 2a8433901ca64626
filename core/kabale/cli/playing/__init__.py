"""The parts of `kabale play`."""
