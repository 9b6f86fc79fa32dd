"""The scene: the park, ballplayers, dice and signs."""
