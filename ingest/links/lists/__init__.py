"""Files of links: text, tables, workbooks, documents, mail and chat."""
