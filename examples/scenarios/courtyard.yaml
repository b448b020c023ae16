# A veteran walks into a walled courtyard, is spotted from the tower, and fights his way to the shrine.
#
#     foeman run examples/scenarios/courtyard.yaml --html courtyard.html
foeman: 1

types:
  veteran: {extends: player, health: 900}

  zealot:                         # a heavy attacker: each of its blows costs two of the player's three melee tokens
    extends: melee_cultist
    display_name: Zealot
    health: 160
    abilities: [overhead_blow]
    combat: {attack_weight: 2, cooldown: [2, 3]}

abilities:
  overhead_blow:
    extends: cultist_slash
    windup: 0.9
    recovery: 0.8
    effects:
      - sweep: {damage: 30, reach: 2.1, from: -10, to: 10}

scenario:
  duration: 45
  level:
    size: [48, 32]
    boxes:
      # The gatehouse wall, with the gate between its halves.
      - {min: [10, 0, 0], max: [11, 4, 13]}
      - {min: [10, 0, 19], max: [11, 4, 32]}
      # Pillars.
      - {min: [18, 0, 8], max: [19.5, 4, 9.5]}
      - {min: [18, 0, 22.5], max: [19.5, 4, 24]}
      - {min: [27, 0, 8], max: [28.5, 4, 9.5]}
      - {min: [27, 0, 22.5], max: [28.5, 4, 24]}
      # The tower.
      - {min: [31, 0, 1], max: [33, 3, 3]}
      # Three steps up to the shrine.
      - {min: [36, 0, 10], max: [48, 0.4, 22]}
      - {min: [37, 0, 11], max: [48, 0.8, 21]}
      - {min: [38, 0, 12], max: [48, 1.2, 20]}

  actors:
    - {name: hero, type: veteran, at: [3, 0, 6], facing: [0, 0, 1]}
    - {name: pack, type: melee_cultist, count: 5, at: [25, 0, 16], spread: 4, facing: [-1, 0, 0]}
    - {name: zealot, type: zealot, at: [33, 0, 16], facing: [-1, 0, 0]}
    - {name: bowmen, type: ranged_cultist, count: 2, at: [30, 0, 20], spread: 2, facing: [-1, 0, 0]}
    - {name: lookout, type: tower_archer, at: [31.6, 3, 2.4], facing: [-1, 0, 1]}

  script:
    - {time: 1, actor: hero, move_to: [21, 0, 16], speed: 2}
    - {time: 13, actor: hero, use: sword, target: pack.0}
    - {time: 15, actor: pack.0, damage: 100, source: hero}
    - {time: 17, actor: pack.1, stun: 2}
    - {time: 20, actor: hero, use: bow, target: bowmen.0}
    - {time: 23, actor: hero, move_to: [43, 1.2, 16], speed: 5}
    - {time: 32, actor: hero, use: sword, target: zealot}
    - {time: 36, actor: pack.2, damage: 100, source: hero}
