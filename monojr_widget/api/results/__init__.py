"""What results share: how they are shown, looked up and written out."""
