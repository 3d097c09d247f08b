"""A thin file for each command. Each has one function, `command`."""
