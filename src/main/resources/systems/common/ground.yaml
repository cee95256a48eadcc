# The stock kinds of ground, which follow every system's defaults. A scenario may change any value, and add kinds.
# Cover and costs are the platoon system's. "road" means by road, bridge or ford only.

terrain-kinds:
  bare: {sign: _, stands: 0, cover: billiard, foot: 1, tracked: 1, wheeled: 2, horse: 1, colour: "#fffdf2", pattern: sand, clear: on}
  open: {sign: ., stands: 0, cover: open, foot: 1, tracked: 1, wheeled: 2, horse: 1, pattern: none, clear: on}
  orchard: {sign: o, stands: 0, cover: partly-protective, foot: 1, tracked: 2, wheeled: 4, horse: 2, colour: "#b4cf7c", pattern: orchard, clear: on}
  woods: {sign: w, stands: 1, cover: partly-protective, foot: 1, tracked: 4, wheeled: road, horse: 3, colour: "#6fa35c", pattern: trees, wooded: on}
  village: {sign: v, stands: 1, cover: protective, foot: 1, tracked: 2, wheeled: 3, horse: 2, colour: "#dfae98", pattern: houses, built-up: on}
  water: {sign: "~", stands: 0, cover: billiard, foot: road, tracked: road, wheeled: road, horse: road, colour: "#a9d0e2", pattern: waves, water: on}
  rough: {sign: r, stands: 0, cover: partly-protective, foot: 2, tracked: 4, wheeled: road, horse: 2, colour: "#c2a878", pattern: rocks, broken: on}
  mountain: {sign: m, stands: 2, cover: partly-protective, foot: road, tracked: road, wheeled: road, colour: "#9a8f88", pattern: peaks, steep: on}
  fortification: {sign: f, stands: 0, cover: protective, foot: 2, tracked: 4, wheeled: road, horse: 2, pattern: fort, fortified: on}

hexside-kinds: # Costs are added to the step. A road pays none, and only "closed" stops it.
  stream: {stands: 0, cover: open, foot: 1, tracked: 2, wheeled: 6, horse: 1, colour: "#5f9fc4", pattern: stream}
  river: {stands: 0, cover: open, foot: road, tracked: road, wheeled: road, horse: road, colour: "#a9d0e2", pattern: river}
  hedge: {stands: 1, cover: partly-protective, foot: 1, tracked: 2, wheeled: road, horse: 2, colour: "#5c9150", pattern: hedge}
  wall: {stands: 0, cover: protective, foot: 1, tracked: 3, wheeled: road, horse: 2, colour: "#b9b1a3", pattern: wall}
  cliff: {stands: 0, cover: open, foot: closed, tracked: closed, wheeled: closed, horse: closed, colour: "#5c4a38", pattern: cliff}
