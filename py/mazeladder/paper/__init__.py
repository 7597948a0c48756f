"""Marks on a page, written out as SVG and as PDF. It knows no puzzle."""
