foeman: 1

types:
  player:
    display_name: Player
    faction: players
    player: true
    brain: none
    speed: {turn: 720}
    footsteps: {enabled: true}
    abilities: [sword, bow]

abilities:
  sword:
    tags: [attack.melee]
    windup: 0.2
    active: 0.15
    recovery: 0.25
    effects:
      - sweep: {damage: 25, reach: 2, from: -70, to: 70}

  bow:
    tags: [attack.ranged]
    windup: 0.5
    recovery: 0.3
    effects:
      - projectile: {damage: 20, speed: 35, range: 60}
