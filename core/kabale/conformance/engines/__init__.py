"""Testing another engine beside kabale's own."""
