"""How hard a maze is, and making it harder. See docs/reference/difficulty-model.md."""
