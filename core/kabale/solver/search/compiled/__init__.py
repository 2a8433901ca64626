"""The part of the search that Numba compiles. It plays on a board of `kabale.native`."""
