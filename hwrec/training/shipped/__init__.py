"""Builds the shipped model of capitals, digits and marks."""
