"""The standard constraints of variant Sudoku. Each also fits the other Latin squares that it can."""
