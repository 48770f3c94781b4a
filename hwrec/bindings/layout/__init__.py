"""The kernel of the `layout` binding, for rules whose parts are curves and junctions."""
