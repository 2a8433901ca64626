"""The two searches, the compiled one and the one on the kernel, and what guides them."""
