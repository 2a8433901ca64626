"""The browser table, which `kabale serve` starts. It has no public Python names."""
