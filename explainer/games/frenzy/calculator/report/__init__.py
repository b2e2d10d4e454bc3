"""A scoring as plain text and data, for pages, chats, spreadsheets and the terminal."""
