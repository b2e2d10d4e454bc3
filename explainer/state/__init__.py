"""Where a visitor's state lives, since the server stores nothing: links, and the browser's memory."""
