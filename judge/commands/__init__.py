"""A module for each word that the user types, with `add_options(add)` and `main(options)`."""
