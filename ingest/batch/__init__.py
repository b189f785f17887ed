"""Run many inputs in workers that can be killed."""
