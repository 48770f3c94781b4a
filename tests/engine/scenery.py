"""Synthetic ink that is not writing, and ways to look into a result."""

import numpy as np


def line(start, end, count=40):
    return np.linspace(start, end, count).tolist()


def box_of(strokes):
    points = np.concatenate(strokes)
    return *points.min(axis=0), *points.max(axis=0)


def strike(strokes, level=0.5):
    x0, y0, x1, y1 = box_of(strokes)
    y = y0 + level * (y1 - y0)
    return line((x0 - 20, y + 3), (x1 + 20, y - 3))


def frame(strokes, margin=25):
    """The four sides of a box around some ink."""
    x0, y0, x1, y1 = np.add(box_of(strokes), (-margin, -margin, margin, margin))
    corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
    return [line(corners[k], corners[k + 1]) for k in range(4)]


def spiral(turns=4):
    t = np.linspace(0.05, 1, 300)
    return (np.stack([np.cos(2 * np.pi * turns * t), np.sin(2 * np.pi * turns * t)], axis=1) * 50 * t[:, None]).tolist()


def turned(strokes, degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return [np.array(stroke) @ np.array([[cos, sin], [-sin, cos]]) for stroke in strokes]


def nodes_in(nodes):
    for node in nodes:
        yield node
        yield from nodes_in(node.children)


def points_in(ranges):
    return [(stroke, point) for stroke, first, last in ranges for point in range(first, last + 1)]


def every_point(strokes):
    return [(stroke, point) for stroke in range(len(strokes)) for point in range(len(strokes[stroke]))]
