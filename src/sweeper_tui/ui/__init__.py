"""What the screens share: themes, keys, widgets and words."""
