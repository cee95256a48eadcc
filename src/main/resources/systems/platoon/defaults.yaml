# Fieldpost's own tables for the platoon system. A scenario may repeat any key to replace it.

unit-types:
  rifle-platoon: {kind: infantry, steps: 5, firepower: 4, range: 5, morale: 4, mp: 6}
  pioneer-platoon: {kind: infantry, steps: 5, firepower: 4, range: 4, morale: 3, mp: 6, pioneer: true}
  motorcycle-platoon: {kind: infantry, steps: 5, firepower: 4, range: 5, morale: 3, mp: 18, moves: wheeled}
  cavalry-troop: {kind: infantry, steps: 4, firepower: 3, range: 5, morale: 4, mp: 12, moves: horse, blade: sword}
  lancer-troop: {kind: infantry, steps: 4, firepower: 2, range: 4, morale: 4, mp: 12, moves: horse, blade: lance}
  cossack-troop: {kind: infantry, steps: 4, firepower: 3, range: 4, morale: 4, mp: 12, moves: horse, blade: sword, cossacks: true}
  MG-section: {kind: machine-gun, steps: 2, firepower: 4, range: 8, morale: 3, mp: 6}
  mortar: {kind: mortar, steps: 2, firepower: 3, range: 16, morale: 3, mp: 5}
  infantry-gun: {kind: gun, steps: 1, firepower: 4, gun: 1, range: 14, morale: 3, mp: 3, calibre: 75}
  AT-gun-37: {kind: at-gun, steps: 1, firepower: 1, gun: 2, range: 6, morale: 3, mp: 3, calibre: 37}
  AT-gun-47: {kind: at-gun, steps: 1, firepower: 1, gun: 3, range: 8, morale: 3, mp: 2, calibre: 47}
  armoured-car: {kind: vehicle, target: B, steps: 1, firepower: 2, gun: 2, range: 5, armour: 1, mp: 20, moves: wheeled}
  light-tank: {kind: vehicle, target: B, steps: 1, firepower: 2, gun: 1, range: 5, armour: 1, mp: 14}
  medium-tank: {kind: vehicle, steps: 1, firepower: 4, gun: 2, range: 8, armour: 2, mp: 14}
  heavy-tank: {kind: vehicle, steps: 1, firepower: 5, gun: 3, range: 8, armour: 4, mp: 10}
  armoured-train: {kind: vehicle, steps: 4, firepower: 8, gun: 2, range: 10, armour: 2, mp: 10, train: true}
  truck: {kind: vehicle, target: B, steps: 1, mp: 24, moves: wheeled, carries: 7}
  half-track: {kind: vehicle, target: B, steps: 1, firepower: 2, range: 5, armour: 1, mp: 16, carries: 5}
  observer: {kind: observer, steps: 2, firepower: 0, morale: 3, mp: 5}
  headquarters: {kind: observer, steps: 2, firepower: 0, morale: 3, mp: 6}

tables:
  movement:
    climb: 1
    path: 2
    ford: 2
    wire: 2
    stacking: 30
    turns-to-dig-in: 3

  grid-movement: {foot: 3, horse: 4, guns: 2, vehicles: 6, generals: 4, gap-seen-within: 6}

  spotting: # billiard, open, partly protective, protective
    infantry-moving: [any, 6, 1, 1]
    infantry-firing: [15, 3, 1, 0]
    infantry-dug-in: [10, 1, 0, 0]
    vehicle-moving: [any, any, 15, 10]
    vehicle-firing: [any, 15, 2, 1]

  area-fire:
    columns: # firepower; then the least roll for a morale check, one step lost, two, three
      - [0, 55, 66]
      - [1, 52, 65]
      - [2, 45, 64]
      - [3, 43, 62]
      - [4, 41, 61]
      - [6, 34, 54, 66]
      - [8, 31, 51, 65]
      - [11, 24, 44, 63]
      - [15, 21, 41, 61, 66]
      - [20, 15, 33, 54, 65]
      - [27, 13, 25, 51, 63]
      - [35, 12, 22, 43, 61]
      - [45, 11, 15, 35, 54]
      - [60, 11, 12, 26, 46]
    range: [[0, 3], [1, 1], [2, 0], [4, -1], [7, -2]] # from this many hexes, this shift
    cover: [1, 0, -1, -2] # billiard, open, partly protective, protective
    moving-target: 1
    surprise: 2
    dug-in: -2
    crowded-above: 7
    crowded: 1
    vehicle-room: 2
    gun-room: 2
    smoke: -2
    night: -1
    suppressed-firer: -4
    moving-firer: -2

  point-fire:
    kill: 9
    range: [[0, 1], [2, 0], [6, -1]] # from this many hexes, this modifier
    cover: [0, 0, -1, -1] # billiard, open, partly protective, protective
    moving-target: -1
    surprise: 1
    dug-in: -1
    smoke: -2
    night: -1
    suppressed-firer: -2
    moving-firer: -2

  morale:
    columns: # column; then the least roll for suppressed, routed, paralysed, surrendered
      - [1, 54]
      - [2, 51, 66]
      - [3, 45, 66]
      - [4, 43, 65, 66]
      - [5, 42, 64, 66]
      - [6, 36, 63, 66]
      - [7, 34, 61, 65, 66]
      - [8, 32, 55, 64, 66]
      - [9, 26, 53, 63, 65]
      - [10, 24, 46, 62, 64]
      - [11, 22, 43, 56, 63]
      - [12, 16, 36, 54, 62]
      - [13, 14, 32, 51, 56]
      - [14, 12, 24, 44, 53]
    protective-cover: 0
    dug-in: -1
    already-shaken: 1
    rout-distance: 2
    heavy-losses: 8
    worst-formation-morale: 3
    formation-recovery: 4

  assault:
    rounds: 4
    anti-tank-kill: 10
    close-country: 1
    heavy-armour: -1
    suppressed-stalker: -2

  mines:
    suppress: 5
    cost-a-step: 7
    wreck: 8
    known-field: -2
    pioneers: -2
    turns-to-lay: 3
    turns-to-clear: 2
    detour: 6

  transport:
    dismount-within: 6

  overwatch:
    against-foot: 4
    against-vehicles: 12

  opsheet-delay:
    needs: # good staff, average, poor
      move: [7, 9, 10]
      hasty-defence: [6, 8, 9]
      prepared-defence: [9, 11, 13]
      attack: [10, 12, 15]
    units-per-point: 10

  span-of-command:
    span: 32
    units-per-point: 10
    most-points: 3
    need-per-point: 2

  order-cards:
    inches-per-hex: 2
    defend-within: 3

  signal-flares:
    seen-within: 20
    placed-within: 3

  artillery:
    firepower: [[0, 15], [100, 20], [140, 35]] # from this calibre, this firepower
    scattered: 4
    poor: 6
    good: 8
    poor-shoot: -2
    firepower-a-point: 8
    stops-vehicle: 9
    kills-vehicle: 12
    distant-beyond: 16
    distant-observer: -1
    shaken-observer: -1
    high-explosive: 12
    smoke: 4

  light:
    illum-radius: 2

  forward-observers:
    higher-ground: 1
    infantry-calling: -3

  air:
    find: [1, 2, 4, 3] # the least roll of one die, by cover
    firepower: 15
    gun: 2

  planned-barrage:
    notice: 2
    guns: 4

  suppression-fire:
    on-aim: 3

  points-close-combat:
    figures-a-step: 1

  boundaries:
    friendly-fire: 6

  victory:
    step-lost: 0
