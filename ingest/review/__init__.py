"""The review page. The browser keeps the draft and its history; each edit is a pure function here."""
