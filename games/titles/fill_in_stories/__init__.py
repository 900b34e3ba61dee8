"""Fill-in stories: words are asked for without the story, which is then read out."""
