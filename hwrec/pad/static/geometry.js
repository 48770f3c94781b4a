// Boxes, paths and distances of strokes, which are lists of [x, y].

export function boxOf(strokes) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of strokes.flat()) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

// The closing "h0" makes a lone point show as a dot.
export const pathOf = (strokes) => strokes.map((points) => `M${points.join("L")}h0`).join("");

const segmentsOf = (points) => points.map((point, place) => [points[place - 1] ?? point, point]);
const turn = ([ax, ay], [bx, by], [x, y]) => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
const straddles = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;

function distance([x, y], [[ax, ay], [bx, by]]) {
  const [dx, dy] = [bx - ax, by - ay];
  const share = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return Math.hypot(ax + share * dx - x, ay + share * dy - y);
}

export function touches(stroke, other, reach) {
  const [a, b] = [boxOf([stroke]), boxOf([other])];
  if (Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) > reach) return false;
  const meet = (p, q) =>
    (straddles(p, q) && straddles(q, p)) || distance(p[1], q) <= reach || distance(q[1], p) <= reach;
  const others = segmentsOf(other);
  return segmentsOf(stroke).some((one) => others.some((two) => meet(one, two)));
}
