"""Link text, and the fields, seeds and packed bytes in it. It imports no feature."""
