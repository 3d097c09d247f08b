"""What a table holds at one moment. Compiled rules read these objects."""
