"""How one run is made and ruled on. Nothing here prints."""
