"""Between a draft and a file: following the referee, and laying out what it asks."""
