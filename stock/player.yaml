foeman: 1

types:
  player:
    display_name: Player
    faction: players
    player: true
    brain: none
    speed: {turn: 720}
    footsteps: {enabled: true}
    flinch: {enabled: false}
    poise: {max: 0}
    guard: {enabled: true, share: 0.6, raise_wait: 0.2, break_time: 1, break_wait: 2}
    abilities: [sword, bow, block, dodge]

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

  block:
    kind: reaction
    tags: [defence.block]
    active: 1
    can_move: true
    effects:
      - guard: true

  dodge:
    kind: reaction
    tags: [defence.dodge]
    active: 0.35
    recovery: 0.15
    cooldown: 1
    effects:
      - dash: {towards: move, distance: 3}
      - invulnerable: true
