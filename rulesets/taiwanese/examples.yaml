examples: []
