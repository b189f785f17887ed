"""The local web page where a person corrects puzzles."""
