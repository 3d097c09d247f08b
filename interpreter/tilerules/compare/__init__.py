"""Many games at once: simulation and comparison."""
