# Fieldpost's own tables for the skirmish system. A scenario may repeat any key to replace it.
# Distances are in centimetres. A die is given by its faces.

unit-types:
  riflemen: {kind: infantry, weapon: rifle, sidearm: bayonet}
  sailors: {kind: infantry, weapon: carbine, sidearm: cutlass}
  cavalry: {kind: cavalry, weapon: carbine, sidearm: sabre}
  machine-gun: {kind: machine-gun, weapon: machine-gun, sidearm: revolver}

tables:
  scale:
    cm-per-hex: 4
    abreast: 3 # men side by side in a hex
  weapons: # the ranges are the far ends of the four range bands
    rifle: {points: 3, ranges: [16, 32, 56, 80], melee: 0}
    carbine: {points: 2, ranges: [12, 24, 40, 56], melee: 0}
    revolver: {points: 1, ranges: [4, 8, 12, 16], melee: 1}
    machine-gun: {points: 30, ranges: [20, 40, 60, 80], shots: 6}
    bayonet: {points: 1, melee: 1}
    cutlass: {points: 1, melee: 1}
    sabre: {points: 1, melee: 2}
  points:
    recruit: 2
    trained: 3
    regular: 4
    veteran: 6
    horse: 3
    commander: 5
  quality:
    recruit: 6
    trained: 8
    regular: 10
    veteran: 12
  movement: # in one action
    foot: 12
    foot-in-line: 8
    horse: 24
    horse-in-line: 16
    gun: 8
    bad-ground: 2 # such a hex counts as this many
  ground: # going: good, bad, foot-only (and bad) or barred; a road is always good
    bare: {going: good, cover: none}
    open: {going: good, cover: none}
    orchard: {going: good, cover: soft}
    woods: {going: bad, cover: soft}
    village: {going: bad, cover: hard}
    water: {going: barred, cover: none}
    rough: {going: bad, cover: soft}
    mountain: {going: foot-only, cover: soft}
    fortification: {going: bad, cover: hard}
  spotting:
    in-cover: 24 # men in cover who have not just fired are seen this far
    hidden: 8
    night: 16
  command:
    reach: 16
    handicap: 1 # off each roll of a man out of command
  shooting:
    range-dice: [6, 8, 10, 12]
    cover-dice: [4, 6, 8] # none, soft, hard
    margins: [1, 2, 3, 4] # the least that grazes, wounds, disables, kills
    higher-die-margins: [1, 2, 4, 6]
    jam-die: 20 # its highest face is a jam
  melee:
    margins: [1, 3, 5, 7] # the least that pushes back, wounds, disables, kills
    charging: 1
    mounted: 2
    line: 1
    cover: 1
    wounded: -1
    outnumbered: -1
  morale:
    steady: 3 # the least total that is steady
    shaken: 1
    falling-back: -1 # any less routs
    quarter-lost: -1 # for each quarter of the section
    leaderless: -2
    line: 1
    cover: 1
    hero-in-sight: 2
    hero-just-killed: -3
    hero-dead: -1
  victory:
    man-lost: 1
