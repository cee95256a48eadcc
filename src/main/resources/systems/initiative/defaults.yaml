# The tables of the initiative system. A scenario may repeat any key to replace it.

unit-types:
  infantry-battalion: {first: infantry, second: infantry, third: infantry}
  reinforced-battalion: {first: infantry, second: infantry, third: tanks}
  weapons-battalion: {first: infantry, second: heavy-weapons, third: heavy-weapons}
  anti-tank-battalion: {first: infantry, second: anti-tank, third: anti-tank}
  tank-battalion: {first: tanks, second: tanks, third: tanks}
  weak-battalion: {first: infantry, second: infantry}

tables:
  turn: {cycles: 4, memory: 2}
  inches: {hex: 2, move: 10, support: 10, range: 15, reveal: 5, sight: 30}
  must-hit: {two: 33, three: 66}
  chances: # in percent
    infantry: 50
    heavy-weapons: 60
    anti-tank: 70
    tanks: 70
    missing-stand: 10
    support: 70
    damage: 70
    rally: 70
  points: {unanswered-hit: 1, close-combat: 2, failed-rally: 1, breakthrough: 3}
