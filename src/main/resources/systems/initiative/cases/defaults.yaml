# What every case of the initiative system starts from: a strip of open ground, and one cycle a turn.
map: . . . . . . . . . . . . . . . . . . . .
tables: {turn: {cycles: 1}}
# Stands in for a side to which a case gives no units.
nobody: absent infantry-battalion 0101 arrives=999
