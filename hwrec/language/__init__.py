"""What strings are likely or allowed: word lists, spelling and patterns."""
