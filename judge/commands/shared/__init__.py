"""What two commands or more need."""
