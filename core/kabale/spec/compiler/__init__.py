"""From a validated spec to the tables of the kernel."""
