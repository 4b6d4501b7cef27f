"""What the player sees, and what one or two numbers prove."""
