"""The web server: its two pages, their WebSockets, and where it can be reached."""
