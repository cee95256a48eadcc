case: Ten regular riflemen cost 10 × (4 + 3 + 1) + 5, which just fits a budget of 85
system: skirmish
blue: {budget: 85}
map: [., ., .]
units: |
  blue first b1 riflemen 0102 men=10 quality=regular
expect: |
  turn 0
  blue event text~"85 points"
  blue unit id=b1 steps=10
---
case: A horse costs points, and a machine gun is paid for once
system: skirmish
map: [., ., .]
units: |
  blue first b1 cavalry 0101 men=2 quality=recruit
  blue first b2 machine-gun 0103
expect: |
  turn 0
  blue event subject=b1 text~"21 points"
  blue event subject=b2 text~"47 points"
