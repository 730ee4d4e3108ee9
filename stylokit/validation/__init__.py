"""Fair comparisons of attribution methods: protocols, trials and their statistics."""
