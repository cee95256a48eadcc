// Turns a stroke on the editor's map into hexsides: from corner to corner, along the nearest ones.
import { trace } from "./map-tab-layers.js";
import { cornersOf, frame, hexAt } from "./map.js";

const SIDE = Number(frame.dataset.hexSize) / Math.sqrt(3);

const apart = (one, other) => Math.hypot(one.lat - other.lat, one.lng - other.lng);
const nearestFirst = (corners, spot) => corners.toSorted((one, other) => apart(one, spot) - apart(other, spot));
const isSame = (one, other) => other && apart(one, other) < SIDE / 10;
const isNext = (one, other) => Math.abs(apart(one, other) - SIDE) < SIDE / 10;

/** The two hexes that the side between two corners parts; none at the map's edge. */
function hexesBeside(one, other) {
  const pair = [0.5, -0.5].map((hand) =>
    hexAt({
      lat: (one.lat + other.lat) / 2 + hand * (other.lng - one.lng),
      lng: (one.lng + other.lng) / 2 - hand * (other.lat - one.lat),
    }));
  return pair.every(Boolean) ? pair : [];
}

/** `send` is given the hexes, two for each side. */
export function alongHexsides(send) {
  const line = trace();
  const corners = [];
  let clicked = [];

  function reach(corner) {
    // Going back takes a side off again.
    if (isSame(corner, corners.at(-2))) {
      corners.pop();
    } else {
      corners.push(corner);
    }
  }

  return {
    cancel: line.remove,
    pass(spot) {
      const near = nearestFirst(cornersOf(hexAt(spot)), spot);
      if (near.length > 0 && corners.length === 0) {
        clicked = near.slice(0, 2);
        corners.push(near[0]);
      }
      // Across the middle of a hex the nearest corner jumps, and the line goes round to it.
      while (near.length > 0 && !isSame(near[0], corners.at(-1))) {
        const next = near.find((corner) => isNext(corner, corners.at(-1)));
        if (!next || apart(next, near[0]) >= apart(corners.at(-1), near[0]) - SIDE / 10) {
          corners.push(near[0]);
        } else {
          reach(next);
        }
      }
      line.through(corners);
    },
    async end() {
      const way = corners.length > 1 ? corners : clicked;
      line.through(way);
      await send(way.slice(1).flatMap((corner, at) => (isNext(corner, way[at]) ? hexesBeside(way[at], corner) : [])));
      line.remove();
    },
  };
}
