# What every case of the skirmish system starts from.
# This stands in for a side to which a case gives no units.
nobody: absent riflemen 0101 arrives=999
