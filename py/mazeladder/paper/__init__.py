"""Worksheets: one page layout, written out as SVG and as PDF."""
