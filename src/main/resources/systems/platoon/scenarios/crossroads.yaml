format: 1
title: The Crossroads
description: >
  A small battle to learn on. Two companies, with two batteries behind them, have four hours to take a village
  from a reinforced company.
start: "06:00"
turns: 12
rules:
  preset: full

map:
  terrain: |
    . . . w w . . . . . . . w w . . . .
    . . w w w . . . o . . . . w . . . .
    . . . w . . . . . . . . . . . . . .
    . . . . . . . . . . . o v . . . . .
    . . . . . . . . . . . v v v . . . .
    . . . . . . o . . . . . v . . . . .
    . . . . . . o o . . . . . . . _ _ .
    . w w . . . . . . w w . . . . _ _ .
    . w w w . . . . w w w . . . . . . .
    . . w . . . . . . w . . . . . . . .
  height: |
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
    1 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0
    1 2 2 1 0 0 0 0 0 0 1 1 1 1 1 0 0 0
    1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0105, 1305, 1805]
    - [1301, 1305, 1310]
  places:
    Village: [1205, 1304, 1305, 1306, 1405]
    Orchard: [0706, 0707, 0807]

sides:
  - id: blue
    name: Blue
    base: 0105
    briefing: Take the village by 10:00. It is thought to be lightly held.
    observers: any
    sorties: 1
    batteries:
      - {id: battery-1, battalion: artillery, calibre: 150, observer: fo1}
      - {id: battery-2, battalion: artillery, calibre: 105}
    formations:
      - id: first
        name: 1st Battalion
        units:
          - {id: a1, type: rifle-platoon, company: a, hex: 0106, mode: move}
          - {id: a2, type: rifle-platoon, company: a, hex: 0206, mode: move}
          - {id: a3, type: rifle-platoon, company: a, hex: 0107, mode: move}
          - {id: b1, type: rifle-platoon, company: b, hex: 0208, mode: move}
          - {id: b2, type: rifle-platoon, company: b, hex: 0308, mode: move}
          - {id: b3, type: rifle-platoon, company: b, hex: 0209, mode: move}
          - {id: mg1, type: mg-section, hex: 0207, mode: move}
          - {id: mortar1, type: mortar, hex: 0108}
          - {id: fo1, type: observer, hex: 0304}
  - id: red
    name: Red
    base: 1805
    briefing: Hold the village until 10:00.
    formations:
      - id: garrison
        name: Village garrison
        units:
          - {id: c1, type: rifle-platoon, company: c, hex: 1205, mode: dug-in}
          - {id: c2, type: rifle-platoon, company: c, hex: 1306}
          - {id: c3, type: rifle-platoon, company: c, hex: 1305, hidden: true}
          - {id: mg2, type: mg-section, hex: 1304}
          - {id: c4, type: rifle-platoon, company: c, hex: 1505}

victory:
  objectives:
    - {place: Village, points: 10}

orders: |
  seat first
  turn 0
  opsheet take-village attack
    units a b mg1 mortar1
    zone 0101-1610
    route Orchard
    objective Village
    failure Orchard 0208
    reserve b at 0707
    if not turn 4 then a hold
    if turn 4 then commit-reserve
    if losses over 75% then declare-failure
  end
  artillery prep 1205 he 2 from 1 for 6
  air dive 1305 1 area from 2
  air second-dive 1304 1 area from 4

  seat garrison
  turn 0
  opsheet hold-village prepared-defence
    units c mg2
    zone 1001-1810
    objective Village
    failure 1505 1805
    reserve c4 at 1505
    fire within 3
    if enemy in Village then commit-reserve
  end
