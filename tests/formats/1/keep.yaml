# The files beside this one were made from it, and hold a little of everything.
foeman: 1

factions:
  bandits: {towards: {players: hostile}}

abilities:
  war_cry:
    windup: 0.2
    cooldown: 20
    effects: [{tag: roused, for: 30}]

loadouts:
  horn: {tags: [instrument.horn], abilities: [war_cry]}

brains:
  herald:
    keys: {cries: 2, banner: [3, 0, 4]}
    sequence:
      - use: war_cry
      - wait: 60

types:
  knight: {extends: player, health: 900}
  herald:
    brain: herald
    faction: bandits
    loadouts: [horn]
    vitals: {breath: {max: 40, regen: 1}}
    data: {prefab: herald.glb, loot: [horn, 3]}
  watchman: {extends: warden, faction: wildlife, idle: {mode: path}}

scenario:
  seed: 7
  duration: 5
  level: {baked: keep.level}
  routes:
    rounds: {stops: [{at: [15, 0, 12]}, {at: [24, 0, 12], wait: 1}]}
  volumes:
    shade: {at: [8, 0, 6], radius: 3, visibility: 0.8, tag: shaded}
  spawners:
    reserve: {type: hound, count: 2, interval: 4, at: [23, 0, 2]}
  actors:
    - {name: hero, type: knight, at: [8, 0, 6.5], facing: [1, 0, 0]}
    - {name: lord, type: cult_lord, at: [15, 0, 7], facing: [-1, 0, 0]}
    - {name: shield, type: shield_cultist, at: [10.5, 0, 5], facing: [-1, 0, 0]}
    - {name: archer, type: ranged_cultist, at: [2, 0, 2], facing: [1, 0, 1]}
    - {name: herald, type: herald, at: [22, 0, 7]}
    - {name: watchman, type: watchman, at: [15, 0, 12], route: rounds}
  script:
    - {time: 1, actor: lord, damage: 400, source: hero}
    - {time: 2, actor: herald, stun: 2}
