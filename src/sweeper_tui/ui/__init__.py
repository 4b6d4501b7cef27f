"""What the screens share: themes, keys, the board and widgets."""
