"""What people see: frames for the front end, narration, and text and tables for results."""
