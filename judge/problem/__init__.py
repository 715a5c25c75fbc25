"""What is judged, and by which rules. Nothing here runs a program."""
