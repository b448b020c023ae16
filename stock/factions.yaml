# The sides, and what each player lets them do to it at once.
foeman: 1

factions:
  players:
    towards: {enemies: hostile, civilians: friendly}
  enemies:
    towards: {players: hostile, civilians: hostile, wildlife: hostile}
  civilians:
    towards: {players: friendly, enemies: hostile}
  wildlife:
    towards: {players: hostile, enemies: hostile}     # whom it fears

tokens:
  pools:
    melee: {budget: 3}
    ranged: {budget: 2}
