format: 1
system: patrols
title: Night Watch
turns: 3
map:
  terrain: |
    . . . w . . . . . . . .
    . . w w . . v . . . o .
    . . . . . . . . . . . .
    . . . . . w . . . . . .
sides:
  - id: town
    name: The Town
    briefing: Keep the smugglers from the inn.
    formations:
      - {id: watch, name: The Watch, units: [{id: w1, hex: 0102}]}
  - id: coast
    name: The Coast
    briefing: Reach the inn unseen.
    formations:
      - {id: smugglers, name: The Smugglers, units: [{id: s1, hex: 1203}]}
orders: |
  seat smugglers
  turn 1
  walk s1 to 1003
