"""What a visitor carries, since the server keeps nothing: links, and the browser's memory."""
