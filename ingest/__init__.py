"""Turn logic-puzzle booklets and links into verified JSON."""
