"""Reading a maze from a file: text or a picture becomes a plan, and a plan gets its ends."""
