format: 1
title: Stonne, 15 May 1940
description: >
  South of Sedan, the regiment Grossdeutschland climbs to a hamlet on a wooded ridge, and French infantry and tanks try
  to throw it off again. Seven hours, four seats a side. The map is a sketch from public history, and several strengths
  are guesses. Deployments and arrival times are drawn from variants by the game's secret seed.
start: "05:00"
turns: 21
rules:
  preset: full

tables:
  movement: {turns-to-dig-in: 1} # stone farms are soon made strong
  victory: {step-lost: 1}

unit-types:
  Panzer-IV: {kind: vehicle, steps: 1, firepower: 4, gun: 2, range: 8, armour: 2, mp: 14}
  Panzer-II: {kind: vehicle, target: B, steps: 1, firepower: 2, gun: 1, range: 5, armour: 1, mp: 14}
  Char-B1: {kind: vehicle, steps: 1, firepower: 4, gun: 3, range: 7, armour: 4, mp: 10}
  Hotchkiss-H39: {kind: vehicle, steps: 1, firepower: 2, gun: 1, range: 4, armour: 2, mp: 12}
  FCM-36: {kind: vehicle, steps: 1, firepower: 2, gun: 1, range: 4, armour: 2, mp: 10}
  Panhard-178: {kind: vehicle, target: B, steps: 1, firepower: 2, gun: 2, range: 5, armour: 1, mp: 20, moves: wheeled}
  AT-gun-25: {kind: at-gun, steps: 1, firepower: 1, gun: 2, range: 6, morale: 3, mp: 3, calibre: 25}
  Pak-36: {kind: at-gun, steps: 1, firepower: 1, gun: 2, range: 6, morale: 3, mp: 5, calibre: 37}

map:
  terrain: |
    . . . . . w w w w w w w . o o . . . . . . w w w w w w w w w w w w w w w w . . . . . . . o o w w w w
    . . . . . w w w w w w w . . o . . . . . . . w w w w w w w w w w w w w w w . . . . . . . . . w w w w
    . . . . . . w w w w w . . . o . . . . . . . w w w w w w w w w w w w w w w . . . . . . . . . w w w w
    . . . . . . . . w . . . . . . . . . . . . . . . w w w w w w w w w w w w . . . . . . . o o w w w w w
    . o o . . . . . . . . . . . . o . . . . . . . . w w w w w w w w w w w . . . . . . . . o o . w w w w
    . v v v . . . . . . . . . . ~ ~ . . . . . . . . w w w w w w w w w w w . . . . . . . . o o . w w w w
    o v v o . . . . . . . . . . ~ . . . . . . . . . . . w w w w w w w . w . . . . . . . . o . . . w w w
    . . v . . . . . . . . o v . . . . . . . . . . . . . w w w w w . . . . . . . . w w w . o . . . . w w
    . . . . . . . . . . . . o . . . . . . . . . . . . . . . . . w . . . . . . . . w w . o o . . . . . .
    . . . . . . . . . w w w . . . . o o . . . . . . . . . . . . _ . . . . . . . . . . . o . . . . . . .
    . w . . . w . w w w w w w w . . . o . . . . . . . . . . . . . . . . . . . . . . . . o . . . . . . .
    w w w w w w w w w w w w w w . . . o o . . . . . w w w . . . . . . . . . . . . . . o . . . . . . . .
    w w w w w w w w w w w w w w w w . . o . . . . . w w w . . . . . . . . . . . . . . o . . . . . o . .
    w w w w w w w w w w w w w w w w w w o o . . . . . . . . . . . . . . . o v o . . o . . . . . o v v .
    w w w w w w w w w w w w w w w w w w o o . . . . . . . . . . . . . . . . o . . o . . . . . o v v v o
    w w w w w w w w w w w w w w w w w w w w . . . . . . . . . . . . . . . . . . . o . . . . . . . o v .
    w w w w w w w w w w w w w w w w w w w w w w . w w w w w . w . w . . . . . . o . . . . . . . . . . .
    w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w . . w w w o . . . . . . . . . . .
    w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w o o w w w w . . . . . . . . . . . .
    w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w . o w w w w w w w w . . . . w . . . .
    w w w w w w w w w w w w w w w w w w w . . . o o . v o . o . _ . w w w w w w w w w w . . . w w w . w
    w w w w w w w w w w w w w w w w w w w . . o v v v v v v v . _ . . w w w w w w w w w w w w w w w w w
    w w w w w w w w w w w w w w w w w . w . . o . o v . v o o . . . . w w w w w w w w w w w w w w w w w
    w w w w w w w w w w w w w . w . . . . o . . . . o . o . . . . . . . w w w w w w w w w w w w w w w w
    w w w w w w w w w w . . . . . . . . . . . . . . . . . . . . . . . . w w w w w w w w w w w w w w w w
    w w w w w w w o w . . . . . . . . . . . . . . . . . . . . . . . . _ w w w w w w w w w w w w w w w w
    w w w w w w . o . . . . . . . . w w . . v o . . . . . . o o . . . _ . . . w w w w w w w w w w w w w
    w w w w w w o o . . . . . . . . w . . . o . . . . . . . o o . . . . . . . w w w w w w w w w w w w w
    . w w w . o o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . w . w w w w w w w w w w w w
    w w w w . o o . . . . . . . _ . . . . . . . . . . . . . . . . . . . . . . . . . w w w w w w w w w w
    w w w w w . . . . . . . . . . . . . . . . . . . o . . . . . . . . . o . . . . . w w w w w w w w w w
    w w w w w . . . . . . . . . . . . . . . . . . . . o v o . . . . . . o o . . . . . . w w w w w w w w
    w w w w . . . o . . . . . . . . . o . w . . . o o . . . . . . . . w o o . . . . . . . . w w w w w w
    w o w . . . . . v . . . . . . w o o w w w . . o o . . w . w w w w w w o . . . . . . . . . w w . w .
    . o o . . . . . o . . . . . w w w w w w w . . o . . . w w w w w w w w o o . . . . . . . . . . . . .
    o . . . . . . . . . . . . o w w w w w w . . . . . . . w w w w w w w w . o . . . _ _ . . . . . . . .
    o . . o . . . . . . . . . o w w w w w . . . . . . . . w w w w w w w w o o . . . . . . . . . . . . .
    . o v v . . . . . . . o o w w w w w . . . . o o . . . w w w w w w w w o o . . . . . . . . w . . . .
    . v v v v . . . . o o . w w w . w . . . . . o o . . . w w w w w w w . o . . . . . . . w w w w w . w
    . . o o . . . o o o o . w . . . . . . . . . o . . . . w w w w w w . . . . . . . . w w w w w w w w w
    . . . . . o o . . . . . . . . . . . . . . ~ o . . . w w w w w w w . o . . . . . w w w w w w w w w w
    . o o o o . . . . . . . . w . . . . . . . o v . . . . . w w w . . o o . . . . w w w w w w w w w w w
    o . . . . . . . . . . w w w w w . . . . . o o . . . . . . . w o o o . . . . . w w w w w w w w w w w
    . . . . . . . . . w w w w w w w . . . . . o . . . . . . . o o o o . . . . . . w w w w w w w w w w w
    . . . . . . . . w w w w w w w w . . . . . o . . . . . . o . o . . . . . . . . w w w w w w w w w w w
    . . . . . . . w w w w w w w w . . . . o o . . . . . o o o . . . . . . . . . . w w w w w w w w w w w
    . . . . . . . w w w w w w w w . . . . v v v . . . . o . . w w w . w . w . w . w w w w w w w w w w w
    . . . . . . . w w w w w w w w w . . o v v o o . . . . . . w w w w w w w w w w w w w w w w w w w w w
    . . . . . . . w w w w w w w w . . . . . v . . . . . . w w w w w w w w w w w w w w w w w w w w w w w
    . . . . . . . w w w w w w w . . . . . . o . . . . . . w w w w w w w w w w w w w w w w w w w w w w w
  height: |
    0 0 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 1 1 1 1 1 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 1 1 1 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 1 1 1 1 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 1 1 1 1 2 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 1 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0
    1 0 0 0 0 0 1 0 1 0 1 0 0 0 0 0 1 1 1 1 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 0 0 0 1 0 0 0 0
    1 1 0 0 0 0 0 0 0 1 0 1 0 1 1 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 1 1 1 0 0
    1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 0 0
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 0 0 0 1 1 1 0 0 0
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 0 0 0 1 1 1 0 0 0
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1 1 0 0 1 1 0 0 0 0 0
    1 1 1 1 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 1 1 1 0 1 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 3 3 3 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    3 3 2 3 3 4 4 4 2 2 1 2 2 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    4 4 4 4 4 5 4 4 3 3 2 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    5 5 5 5 5 5 5 5 4 4 4 4 3 4 3 4 4 4 3 3 2 3 3 3 3 3 3 3 3 3 2 3 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0
    5 6 6 6 5 5 5 5 5 5 4 5 4 5 4 5 4 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 1 1 1 0 1 0 0
    5 6 6 6 6 6 6 6 6 6 5 6 6 5 5 5 5 5 4 4 4 4 4 5 4 5 4 5 4 5 5 5 4 4 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1
    6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 6 6 6 5 5 5 5 5 6 5 6 5 6 5 6 6 6 5 5 3 3 3 3 2 2 1 2 2 2 1 1 1 1 1 1
    6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 6 6 6 6 6 6 6 6 6 7 6 5 5 4 4 3 3 3 3 2 2 2 2 1 1 1 1 1 1
    6 5 6 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 6 6 6 6 6 6 6 6 6 6 7 6 5 5 4 4 4 4 4 4 3 3 2 3 2 2 2 2 1 1
    5 5 5 5 5 5 6 5 6 6 6 6 6 5 6 6 6 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 2 2
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 6 5 6 5 6 5 6 5 5 5 5 5 5 5 5 5 5 5 4 4 3 4 3 3 3 2
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 5 4 4 3 3
    5 4 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 5 4 5
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 5 5
    4 4 4 4 4 3 3 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 5 5
    4 4 4 3 3 3 3 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 6 6 6 6 6 6 5 5
    3 3 3 3 3 2 3 3 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5
    3 3 3 2 2 2 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5
    2 2 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5
    2 1 1 1 2 3 3 3 4 4 4 4 5 4 5 4 4 4 4 5 5 5 4 4 4 4 5 4 4 5 5 5 4 4 4 3 4 4 4 4 4 4 5 4 4 4 5 5 5 5
    1 1 1 2 2 3 3 3 3 4 4 4 4 4 4 3 4 4 4 4 4 4 4 3 3 4 4 4 5 5 5 5 5 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4
    1 1 1 2 2 3 3 3 3 3 4 4 4 3 3 3 3 4 4 4 4 4 3 3 3 4 4 5 5 6 6 5 5 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4
    0 1 1 2 2 3 3 3 3 3 3 3 3 2 2 3 3 4 4 4 4 3 3 3 3 4 4 5 6 6 6 5 5 4 3 3 2 3 3 3 3 3 4 4 4 4 4 3 4 3
    0 1 1 2 2 2 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 2 3 3 4 5 6 6 6 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 3 3 4 5 5 5 5 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    0 1 1 1 1 2 2 1 2 1 1 2 2 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 5 4 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    0 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 2 2 2 2 2 2 2 2 2 3 4 4 4 3 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2
    1 0 1 0 1 0 1 1 1 1 2 2 2 3 3 3 2 2 2 2 2 1 1 2 2 3 4 3 3 3 3 2 2 2 1 2 2 1 2 3 3 3 3 3 3 3 3 3 3 2
    0 0 0 0 0 1 1 1 1 2 2 3 3 3 3 3 3 2 2 1 2 1 1 1 2 2 3 3 3 2 2 2 2 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 2
    0 0 0 1 1 1 1 1 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 3 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 2
    1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3
    0 0 1 0 1 1 1 1 2 2 3 3 3 3 3 2 2 1 1 1 1 0 1 0 1 0 1 1 1 1 1 1 1 0 0 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3
    0 0 0 0 0 0 1 1 2 2 2 2 3 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 1 1 1 1 2 2 2 3 3 3 3 3 3 3
    0 0 0 0 0 0 0 1 1 1 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 2
    0 0 0 0 0 0 0 0 1 1 1 1 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 2 3 2
    0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 2 1 1 1
  roads:
    - [5014, 4915, 4715, 4315, 4016, 3717, 3418, 3218, 3018, 2919, 3019, 3219, 3320, 3220, 3021, 2922, 2822, 2722,
      2622, 2522, 2422, 2322, 2222]
    - [2222, 2024, 1826, 1629, 1530, 1332, 1133, 1034, 0836, 0638, 0539, 0339, 0140]
    - [0106, 0206, 0307, 0608, 1009, 1410, 1812, 2015, 1917, 2018, 2120, 2222]
    - [2622, 2625, 2528, 2631, 2634, 2638, 2442, 2245, 2147, 2149, 2150]
    - [4016, 3913, 3910, 3806, 4001]
    - [0539, 0841, 1241, 1641, 1944, 2147]
  places:
    Stonne: [2322-2422, 2522-2523, 2621-2622, 2722-2723, 2822-2922]
    Pain de Sucre: [3121-3122]
    La Besace: [4715, 4814-4815, 4914-4916]
    Artaise-le-Vivier: [0206-0207, 0306-0308, 0406]
    Les Grandes-Armoises: [0239, 0338-0439, 0539]
    La Berlière: [2047-2048, 2147-2149, 2247]
    Point 299: [1530]
    Mont Damion: [3036-3137]
    The Hairpin: [3319-3320, 3419]
    Water Tower: [2024]
    Ferme du Plateau: [2127]
    Ferme des Sources: [2732]
    Ferme du Vivier: [1308]
    Le Vivier: [1506-1507, 1606]
    Ferme de la Côte: [3714]
    Ferme Haute: [0934]
    Le Moulin: [2342]
    Bois Carré: [2512-2713]
    Le Bosquet: [1727-1728, 1827]
    Les Épines: [2927-3028]
    Bois Rond: [4008-4109, 4208]
    The Quarry: [3426-3427]
    Point 241: [3110]
    Point 262: [4136-4236]
    Bois du Mont-Dieu: [0112-0128, 0130-0134, 0211-0233, 0312-0334, 0412-0433, 0512-0528, 0531-0532, 0611-0628,
      0712-0726, 0811-0825, 0911-0926, 1010-1025, 1110-1224, 1311-1324, 1411-1423, 1513-1524, 1613-1623, 1714-1723,
      1814-1822, 1916-1923]
    North Face: [2016-2020, 2117-2220, 2318-2320, 2417-2820, 2918-2920, 3017-3020, 3118-3120, 3217-3219]
    Bois du Fay: [3420-3423, 3519-3526, 3618-3726, 3729, 3818-3828, 3920-4029, 4120-4131, 4221-4231, 4322-4432,
      4522-4533, 4620-4634, 4721-4734, 4821-4833, 4922-4934, 5021-5033]
    Bois de Raucourt: [2201, 2301-2403, 2501-2606, 2701-3008, 3101-3109, 3201-3307, 3401-3406, 3501-3507, 3601-3604,
      3701-3703]
    Bois de la Berlière: [2849-2950, 3047-3250, 3348-3350, 3447-3450, 3548-3550, 3647-3650, 3748-3750, 3847-3850,
      3948-3950, 4042-4050, 4141-4150, 4240-4350, 4439-4550, 4638-4650, 4739-4850, 4940-4950, 5039-5050]
    Bois d'Artaise: [0601-0602, 0701-0803, 0901-0904, 1001-1103, 1201-1202]
    Bois de Yoncq: [4604, 4701-4706, 4801-4807, 4901-5008]
    The Ravines: [1339-1340, 1438-1439, 1535-1539, 1634-1638, 1735-1739, 1835-1838, 1934-1937, 2033-2036, 2134-2135]
    Bois des Armoises: [0846-0850, 0945-0950, 1044-1150, 1243-1350, 1442-1450, 1543-1549, 1643-1645, 1648]

sides:
  - id: german
    name: German
    base: 5014
    observers: any
    preparation: good
    sorties: {1: 0, 2: 2, 5: 0, 11: 2, 16: 1}
    briefing: >
      The Meuse was crossed at Sedan two days ago, and the panzer divisions are turning west. Whoever holds Stonne looks
      down on their bridges. Take the village this morning and keep it until noon. French infantry hold it, with some
      guns; air reconnaissance reports many tanks gathering to the south. The rest of 14th Company is at La Besace,
      and II Battalion is hours behind. Stonne is worth 30 points, the Pain de Sucre 10 and Point 299 five. Every enemy
      step destroyed is worth one, and a vehicle three.
    batteries:
      - {id: 1-battery, battalion: light, calibre: 105, observer: fo1}
      - {id: 2-battery, battalion: light, calibre: 105, observer: fo2}
      - {id: 3-battery, battalion: light, calibre: 105, observer: fo1}
      - {id: 7-battery, battalion: heavy, calibre: 150, observer: fo3}
      - {id: 8-battery, battalion: heavy, calibre: 150, observer: fo3}
    formations:
      - id: first
        name: I Battalion Grossdeutschland
        companies: {a: 1st Company, b: 2nd Company, c: 3rd Company, d: 4th Company, ig: Infantry guns}
        units:
          - {id: a1, type: rifle-platoon, company: a, hex: 3016, mode: move}
          - {id: a2, type: rifle-platoon, company: a, hex: 3116, mode: move}
          - {id: a3, type: rifle-platoon, company: a, hex: 3115, mode: move}
          - {id: b1, type: rifle-platoon, company: b, hex: 2715, mode: move}
          - {id: b2, type: rifle-platoon, company: b, hex: 2815, mode: move}
          - {id: b3, type: rifle-platoon, company: b, hex: 2814, mode: move}
          - {id: c1, type: rifle-platoon, company: c, hex: 2613, mode: move}
          - {id: c2, type: rifle-platoon, company: c, hex: 2612, mode: move}
          - {id: c3, type: rifle-platoon, company: c, hex: 2713, mode: move}
          - {id: d1, type: mg-section, company: d, hex: 2915, mode: move}
          - {id: d2, type: mg-section, company: d, hex: 2914, mode: move}
          - {id: d3, type: mg-section, company: d, hex: 3014, mode: move}
          - {id: d4, type: mortar, company: d, hex: 2712}
          - {id: d5, type: mortar, company: d, hex: 2712}
          - {id: ig1, type: infantry-gun, company: ig, hex: 3418, mode: move}
          - {id: ig2, type: infantry-gun, company: ig, hex: 3517, mode: move}
          - {id: fo1, type: observer, hex: 3019, mode: move}
        variants:
          - {name: Below the hairpin}
          - {name: Farther west, hexes: {a1: 2816, a2: 2716, a3: 2815, b1: 2516, b2: 2415, b3: 2515, c1: 2513}}
          - {name: In depth, hexes: {b1: 2714, b2: 2813, c1: 3013, c2: 2913, c3: 3113}}
      - id: second
        name: II Battalion Grossdeutschland
        companies: {e: 5th Company, f: 6th Company, g: 7th Company, h: 8th Company}
        units:
          - {id: e1, type: rifle-platoon, company: e, hex: 5014, arrives: 12, mode: move}
          - {id: e2, type: rifle-platoon, company: e, hex: 5014, arrives: 12, mode: move}
          - {id: e3, type: rifle-platoon, company: e, hex: 5014, arrives: 12, mode: move}
          - {id: f1, type: rifle-platoon, company: f, hex: 5014, arrives: 12, mode: move}
          - {id: f2, type: rifle-platoon, company: f, hex: 5014, arrives: 12, mode: move}
          - {id: f3, type: rifle-platoon, company: f, hex: 5014, arrives: 12, mode: move}
          - {id: g1, type: rifle-platoon, company: g, hex: 5014, arrives: 13, mode: move}
          - {id: g2, type: rifle-platoon, company: g, hex: 5014, arrives: 13, mode: move}
          - {id: g3, type: rifle-platoon, company: g, hex: 5014, arrives: 13, mode: move}
          - {id: h1, type: mg-section, company: h, hex: 5014, arrives: 13, mode: move}
          - {id: h2, type: mg-section, company: h, hex: 5014, arrives: 13, mode: move}
          - {id: h3, type: mg-section, company: h, hex: 5014, arrives: 13, mode: move}
          - {id: h4, type: mortar, company: h, hex: 5014, arrives: 13, mode: move}
          - {id: fo2, type: observer, hex: 3715, mode: move}
        variants:
          - {name: On time}
          - {name: Early, arrives: {e: 11, f: 11, g: 12, h: 12}}
          - {name: Late, arrives: {e: 13, f: 13, g: 14, h: 14}}
      - id: vanguard
        name: Vanguard
        companies:
          pz: 7/Panzer Regiment 8
          lp: Light tank platoon
          pi: 43rd Assault Engineers
          mc: Motorcycle scouts
          pak: 14th Company, first half
          pj: 14th Company, second half
        units:
          - {id: pz1, type: panzer-iv, company: pz, hex: 3717, mode: move}
          - {id: pz2, type: panzer-iv, company: pz, hex: 3717, mode: move}
          - {id: pz3, type: panzer-iv, company: pz, hex: 3816, mode: move}
          - {id: pz4, type: panzer-iv, company: pz, hex: 3816, mode: move}
          - {id: pz5, type: panzer-iv, company: pz, hex: 3917, mode: move}
          - {id: lp1, type: panzer-ii, company: lp, hex: 4016, mode: move}
          - {id: lp2, type: panzer-ii, company: lp, hex: 4016, mode: move}
          - {id: lp3, type: panzer-ii, company: lp, hex: 4016, mode: move}
          - {id: pi1, type: pioneer-platoon, company: pi, hex: 3217, mode: move}
          - {id: pi2, type: pioneer-platoon, company: pi, hex: 3317, mode: move}
          - {id: mc1, type: motorcycle-platoon, company: mc, hex: 1812, recon: true, mode: move}
          - {id: mc2, type: motorcycle-platoon, company: mc, hex: 1711, recon: true, mode: move}
          - {id: pak1, type: pak-36, company: pak, hex: 3218, mode: move}
          - {id: pak2, type: pak-36, company: pak, hex: 3218, mode: move}
          - {id: pak3, type: pak-36, company: pak, hex: 3318, mode: move}
          - {id: pak4, type: pak-36, company: pak, hex: 3318, mode: move}
          - {id: pak5, type: pak-36, company: pak, hex: 3418, mode: move}
          - {id: pak6, type: pak-36, company: pak, hex: 3517, mode: move}
          - {id: pj1, type: pak-36, company: pj, hex: 4715, mode: move}
          - {id: pj2, type: pak-36, company: pj, hex: 4715, mode: move}
          - {id: pj3, type: pak-36, company: pj, hex: 4815, mode: move}
          - {id: pj4, type: pak-36, company: pj, hex: 4815, mode: move}
          - {id: pj5, type: pak-36, company: pj, hex: 4915, mode: move}
          - {id: pj6, type: pak-36, company: pj, hex: 4915, mode: move}
          - {id: fo3, type: observer, hex: 2015, mode: move}
        variants:
          - {name: Guns close behind}
          - {name: Guns farther on, hexes: {pj1: 4315, pj2: 4315, pj3: 4415, pj4: 4415, pj5: 4515, pj6: 4515}}

  - id: french
    name: French
    base: 0140
    observers: own-battalion
    preparation: poor
    briefing: >
      The enemy is over the Meuse, and the heights of Stonne are the place from which the counter-stroke on Sedan must
      start. Hold the village; if it falls, take it back before noon. Expect infantry and tanks from La Besace at dawn,
      and dive bombers. Only one tired company of the 67e is in place. The other two come up with the tanks of the 3e
      DCR, and the 51e RI after them. Your staff is slow, so prepare counter-attacks as standby opsheets. Stonne is worth
      30 points, the Pain de Sucre 10 and Point 299 five. Every enemy step destroyed is worth one, and a vehicle three.
    batteries:
      - {id: 1-batterie, battalion: premier-groupe, calibre: 75, observer: ob1}
      - {id: 2-batterie, battalion: premier-groupe, calibre: 75, observer: ob2}
      - {id: 3-batterie, battalion: premier-groupe, calibre: 75, observer: ob2}
      - {id: 4-batterie, battalion: second-groupe, calibre: 155, observer: ob3}
    formations:
      - id: ri67
        name: I/67e RI
        companies:
          k: 1re Compagnie
          l: 2e Compagnie
          m: 3e Compagnie
          ca: Compagnie d'appui
          ac: Anti-tank guns
          am: 6e GRDI, armoured cars
          mo: 6e GRDI, motorcyclists
        units:
          - {id: k1, type: rifle-platoon, company: k, hex: 2822, steps: 4}
          - {id: k2, type: rifle-platoon, company: k, hex: 2621, steps: 4}
          - {id: k3, type: rifle-platoon, company: k, hex: 2422, steps: 4}
          - {id: l1, type: rifle-platoon, company: l, hex: 0140, arrives: 5, mode: move}
          - {id: l2, type: rifle-platoon, company: l, hex: 0140, arrives: 5, mode: move}
          - {id: l3, type: rifle-platoon, company: l, hex: 0140, arrives: 5, mode: move}
          - {id: m1, type: rifle-platoon, company: m, hex: 0140, arrives: 5, mode: move}
          - {id: m2, type: rifle-platoon, company: m, hex: 0140, arrives: 5, mode: move}
          - {id: m3, type: rifle-platoon, company: m, hex: 0140, arrives: 5, mode: move}
          - {id: ca1, type: mg-section, company: ca, hex: 2722}
          - {id: ca2, type: mg-section, company: ca, hex: 2127}
          - {id: ca3, type: mortar, company: ca, hex: 2128}
          - {id: ac1, type: at-gun-25, company: ac, hex: 2922}
          - {id: ac2, type: at-gun-25, company: ac, hex: 2723}
          - {id: ac3, type: at-gun-47, company: ac, hex: 2927}
          - {id: am1, type: panhard-178, company: am, hex: 2523, recon: true}
          - {id: am2, type: panhard-178, company: am, hex: 2024, recon: true}
          - {id: am3, type: panhard-178, company: am, hex: 2024, recon: true}
          - {id: mo1, type: motorcycle-platoon, company: mo, hex: 1922, recon: true}
          - {id: mo2, type: motorcycle-platoon, company: mo, hex: 1923, recon: true}
          - {id: ob1, type: observer, hex: 2322}
          - {id: ob2, type: observer, hex: 2127}
        variants:
          - {name: Along the street}
          - {name: East end strong, hexes: {k3: 2922, ac2: 2822}}
          - {name: Held back, hexes: {k1: 2723, k2: 2522, ac1: 2622}}
      - id: chars
        name: Tanks of the 3e DCR
        companies: {ht: 1/45e BCC, bis: 3/49e BCC}
        units:
          - {id: ht1, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht2, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht3, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht4, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht5, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht6, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht7, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht8, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht9, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht10, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht11, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht12, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: ht13, type: hotchkiss-h39, company: ht, hex: 0140, arrives: 5, mode: move}
          - {id: bis1, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis2, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis3, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis4, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis5, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis6, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis7, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis8, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis9, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: bis10, type: char-b1, company: bis, hex: 0140, arrives: 6, mode: move}
          - {id: ob3, type: observer, hex: 1530}
        variants:
          - {name: On time}
          - {name: Refuelled early, arrives: {ht: 4, bis: 5}}
          - {name: Short of fuel, arrives: {bis: 7}}
      - id: ri51
        name: 51e RI with 2/4e BCC
        companies: {p: 9e Compagnie, q: 10e Compagnie, s: Machine guns, fcm: 2/4e BCC}
        units:
          - {id: p1, type: rifle-platoon, company: p, hex: 2150, arrives: 12, mode: move}
          - {id: p2, type: rifle-platoon, company: p, hex: 2150, arrives: 12, mode: move}
          - {id: p3, type: rifle-platoon, company: p, hex: 2150, arrives: 12, mode: move}
          - {id: q1, type: rifle-platoon, company: q, hex: 2150, arrives: 12, mode: move}
          - {id: q2, type: rifle-platoon, company: q, hex: 2150, arrives: 12, mode: move}
          - {id: q3, type: rifle-platoon, company: q, hex: 2150, arrives: 12, mode: move}
          - {id: s1, type: mg-section, company: s, hex: 2150, arrives: 13, mode: move}
          - {id: s2, type: mg-section, company: s, hex: 2150, arrives: 13, mode: move}
          - {id: fcm1, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm2, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm3, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm4, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm5, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm6, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm7, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm8, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm9, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm10, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
          - {id: fcm11, type: fcm-36, company: fcm, hex: 2150, arrives: 14, mode: move}
        variants:
          - {name: On time}
          - {name: Early, arrives: {p: 11, q: 11, s: 12, fcm: 13}}
          - {name: Tanks late, arrives: {fcm: 15}}

victory:
  objectives:
    - {place: Stonne, points: 30}
    - {place: Pain de Sucre, points: 10}
    - {place: Point 299, points: 5}

orders: |
  seat german
  turn 0
  attach pz pi mc pak1 pak2 pak3 pak4 fo3 to first
  attach pj lp pak5 pak6 to second
  priority artillery first second vanguard
  priority air first second vanguard

  seat first
  turn 0
  # The companies climb the north face and wait below the crest. They go in as the guns lift from east to west.
  opsheet take-stonne attack
    units a b c d ig pi pz mc
    zone 1710-3429
    objective Stonne
    failure 2617 2517 then west-end
    task pz route 3018 3219 3021
    task mc route 2018
    let-through second
    allow-fire second 2120-2624
    if turn 2 and not turn 3 then hold
    if not turn 3 then pz hold
    if not turn 3 then mc hold
    if objective taken for 2 and not enemy in 2321-2923 for 2 then start dig-in
    if turn 7 and enemy in 1922-2125 2225-3128 then artillery plateau enemy he 5
    if turn 9 and enemy in 1922-2125 2225-3128 then artillery plateau-2 enemy he 5
  end
  opsheet dig-in prepared-defence
    standby
    units a b c d ig pi pz mc
    zone 1710-3429
    objective Stonne
    failure 2619 2517 then west-end
    let-through second
    allow-fire second 2120-2624
    if enemy in 1922-2125 2225-3128 then artillery barrier enemy he 5
    if enemy in 1922-2125 2225-3128 for 2 then artillery barrier-2 enemy he 5
    if enemy in 1922-2125 2225-3128 for 3 then artillery barrier-3 enemy he 5
    if losses over 48% then declare-failure
  end
  # If the village is lost, what is left goes back into its west end when II Battalion attacks the east.
  opsheet west-end attack
    standby
    units a b c d ig pi pz mc
    zone 1710-2626
    objective 2322 2422 2522 2523 2621 2622
    failure Bois Carré
    let-through second
    fire-into second 2720-3224
    allow-fire second 2120-2624
    if not turn 14 then hold
    if turn 11 then artillery west-prep 2522 he 5 for 2
  end
  opsheet guns-up prepared-defence
    units pak1 pak2 pak3 pak4
    zone 2810-3429
    objective Pain de Sucre 3021 2921 2923
    failure 3018
    let-through second
    if not turn 3 then hold
  end
  artillery east-end 2922 he 5 from 2
  artillery church 2621 he 5 from 3
  artillery far-end 2422 he 5 from 4
  air stukas 2522 2 area from 2

  seat second
  turn 0
  opsheet come-up move
    units e f g h pj lp pak5 pak6
    zone 3510-5021
    objective 3517-3619
    failure La Besace
  end
  # Its guns go up early if tanks break into the village.
  opsheet reserve attack
    standby
    units e f g h pj lp pak5 pak6
    zone 2710-5029
    objective 2722 2723 2822 2922
    failure 3018 Ferme de la Côte
    pass-through first
    fire-into first 2120-2624
    allow-fire first 2720-3429
    if e reaches 3517-3619 or turn 8 and enemy vehicle in Stonne then start reserve
    if turn 12 and enemy in 2722 2723 2822 2922 then artillery second-prep enemy he 5
    if turn 15 and enemy in 2725-3130 then artillery second-barrier enemy he 5
    if turn 17 and enemy in 2725-3130 then artillery last-barrier enemy he 5
  end

  seat vanguard
  turn 0
  # Its companies are all lent to the battalions.

  seat french
  turn 0
  attach l m ob2 to chars
  priority artillery chars ri51 ri67

  seat ri67
  turn 0
  # The garrison keeps quiet until it has dug in, makes the enemy pay for the village, and then leaves it to the guns.
  opsheet hold-village prepared-defence
    units k mo ca1 ac1 ac2 am ob1
    zone 1820-3224
    objective Stonne
    failure 2324 Ferme du Plateau then regroup
    let-through chars
    let-through ri51
    fire hold
    if turn 2 then fire free
    if turn 3 then artillery barrage 3121 he 3 for 2
    if losses over 55% or turn 6 and enemy in Stonne then declare-failure
  end
  unit k dig
  unit ca1 dig
  unit ac1 dig
  unit ac2 dig
  opsheet plateau prepared-defence
    units ca2 ca3 ac3
    zone 1825-3129 1429-1730
    objective Ferme du Plateau Les Épines
    task ca2 objective Point 299
    failure Point 299
    let-through chars
    let-through ri51
  end
  opsheet regroup prepared-defence
    standby
    units k mo ca1 ac1 ac2 am ob1
    zone 1825-2329
    objective Ferme du Plateau 2128
    failure Point 299
    let-through chars
    let-through ri51
  end

  seat chars
  turn 0
  # In from the west, where the houses hide the approach from the knoll. The guns lift from west to east.
  opsheet counter attack
    units ht bis l m
    zone 0130-2040 1420-3229
    route Point 299 Water Tower
    objective Stonne
    failure Ferme du Plateau Point 299
    pass-through ri67
    let-through ri51
    allow-fire ri51 2120-2624
    if turn 6 and opsheet hold-village failed then artillery prep 2523 he 4 for 2
    if turn 8 and opsheet hold-village failed for 3 then artillery east-end 2922 he 4 for 4
    if turn 14 then start west-end
  end
  # It gives up the east end to the 51e, since a formation that is passed through cannot move.
  opsheet west-end attack
    standby
    units ht bis l m
    zone 0130-2040 1420-2626 1427-2029
    objective 2322 2422 2522 2523 2621 2622
    failure Ferme du Plateau Point 299
    pass-through ri67
    let-through ri51
    fire-into ri51 2720-3224
    allow-fire ri51 2120-2624
    if losses over 60% and not objective taken then declare-failure
  end
  unit ob2 move Les Épines
  unit ob2 mode fire
  unit ob2 dig
  unit ob2 hold

  seat ri51
  turn 0
  opsheet reserve attack
    standby
    units p q s fcm
    zone 2130-3250 2720-3429
    objective 2722 2723 2822 2922
    failure Ferme des Sources
    pass-through chars
    pass-through ri67
    fire-into chars 2120-2624
    allow-fire chars 2720-3224
    if turn 11 then start reserve
    if objective taken and turn 18 then q task objective Pain de Sucre
    if turn 13 and enemy in 2822 2922 2921 3020-3324 then artillery second-prep enemy he 4 for 2
    if turn 17 and enemy in 3020-3324 2920 then artillery barrier enemy he 4 for 2
  end
