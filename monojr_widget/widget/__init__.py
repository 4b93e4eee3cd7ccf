"""The Jupyter host: anywidget classes that carry a presenter's messages."""
