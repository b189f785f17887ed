"""Pictures of boards and of what was read."""
