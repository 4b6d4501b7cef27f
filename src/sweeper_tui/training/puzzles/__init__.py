"""Small positions to solve: cutting them from games, varying them, and rating them."""
