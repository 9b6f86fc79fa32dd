"""What every game is made of: prompts, events, bases, dice and the timeline."""
