# What every case of the platoon system starts from.
rules: {opsheet-delay: off, opsheet-discipline: off, intelligence-estimates: off}
# Stands in for a side to which a case gives no units.
nobody: absent rifle-platoon 0101 arrives=999
