"""What a choice in Junior would do."""
