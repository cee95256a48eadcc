// Where a map's hexes lie, and what they are called. The server names the columns and rows in the frame's data.

/** Spots are Leaflet's: `lng` runs east and `lat` north. Columns and rows count from 1 at the top left. */
function hexesOf(data) {
  const size = Number(data.hexSize);
  const names = [data.columnLabels.split(" "), data.rowLabels.split(" ")];
  const [columns, rows] = names.map((axis) => axis.length);
  const pointed = data.pointed === "true";
  const spacing = (size * Math.sqrt(3)) / 2;

  // A line is a straight run of hexes: a column if tops are flat, a row if they are pointed.
  const turned = (one, other) => (pointed ? [other, one] : [one, other]);
  const shift = (line) => ((line % 2 === 0) === (data.stagger === "EVEN") ? 0.5 : 0);
  const spotAt = (across, along) => {
    const [x, y] = turned(across, along);
    return { lat: -y, lng: x };
  };

  /** The label of the hex in a column and row, or nothing off the map. */
  function labelOf(column, row) {
    const parts = [names[0][column - 1], names[1][row - 1]];
    return parts.includes(undefined) ? "" : (data.rowFirst === "true" ? parts.reverse() : parts).join(data.separator ?? "");
  }

  const positions = new Map();
  names[0].forEach((_, left) =>
    names[1].forEach((_, top) => positions.set(labelOf(left + 1, top + 1), [left + 1, top + 1])));

  /** A label's `[column, row]`, if it is on the map. */
  const positionOf = (label) => positions.get(label?.toUpperCase());

  /** A label's centre, if it is on the map. */
  function centreOf(label) {
    if (!positionOf(label)) {
      return undefined;
    }
    const [line, place] = turned(...positionOf(label));
    return spotAt(line * spacing, (place + shift(line)) * size);
  }

  /** The six corners of a hex, in order round it; none off the map. */
  function cornersOf(label) {
    const centre = centreOf(label);
    return (centre ? [0, 1, 2, 3, 4, 5] : []).map((corner) => {
      const angle = (corner * Math.PI) / 3;
      const step = spotAt((size / Math.sqrt(3)) * Math.cos(angle), (size / Math.sqrt(3)) * Math.sin(angle));
      return { lat: centre.lat + step.lat, lng: centre.lng + step.lng };
    });
  }

  /** The label of the hex whose centre is nearest, or nothing off the map. */
  function hexAt({ lat, lng }) {
    const [across, along] = turned(lng, -lat);
    const away = ([line, place]) => Math.hypot(across - line * spacing, along - (place + shift(line)) * size);
    const before = Math.floor(across / spacing);
    const [nearest] = [before, before + 1]
      .map((line) => [line, Math.round(along / size - shift(line))])
      .sort((one, other) => away(one) - away(other));
    return labelOf(...turned(...nearest));
  }

  /** The spot on the map that is nearest to one that may be off it. */
  function ontoMap({ lat, lng }) {
    const within = (value, least, most) => Math.min(Math.max(value, least), most);
    const [across, along] = turned(lng, -lat);
    const [lines, places] = turned(columns, rows);
    return spotAt(within(across, spacing, lines * spacing), within(along, size * 1.01, size * (places + 0.49)));
  }

  /** The hexes that a word names: itself, a rectangle's two corners, or none. A label may have a dash of its own. */
  function labelsIn(word) {
    const pieces = word.split("-");
    const half = pieces.length / 2;
    const readings = [[word], [pieces.slice(0, half).join("-"), pieces.slice(half).join("-")]];
    return readings.find((labels) => labels.every(positionOf)) ?? [];
  }

  return { labelOf, positionOf, centreOf, cornersOf, hexAt, ontoMap, labelsIn };
}

const frame = document.querySelector(".map[data-column-labels]");

/** Those of the page's map, if it has one. */
export const hexes = frame && hexesOf(frame.dataset);
