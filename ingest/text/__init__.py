"""What words mean: headings, rules, dates, setters and points, for pages and links alike."""
