"""The solving engine and the constraints that genres share."""
