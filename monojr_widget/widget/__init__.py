"""The anywidget class, and the messages that it exchanges with the browser."""
