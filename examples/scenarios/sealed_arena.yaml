# A champion steps into an arena, and a wave begins. Nobody in it loses him for long, and a gun shells him from behind
# a wall until he kills its spotter.
#
#     foeman run examples/scenarios/sealed_arena.yaml --html arena.html
foeman: 1

types:
  champion: {extends: player, health: 1500}

scenario:
  duration: 45
  level:
    size: [56, 32]
    boxes:
      # The west wall, with the gate between its halves.
      - {min: [10, 0, 0], max: [11, 4, 14]}
      - {min: [10, 0, 18], max: [11, 4, 32]}
      # Pillars.
      - {min: [20, 0, 7], max: [23, 4, 10]}
      - {min: [20, 0, 22], max: [23, 4, 25]}
      # The gun's screen.
      - {min: [48, 0, 11], max: [49, 3, 21]}

  volumes:
    arena: {min: [11, 0, 0], max: [56, 0, 32], sense_range: 2, sense_memory: 4}

  spawners:
    wave:
      type: melee_cultist
      count: 6
      max_alive: 3
      interval: 1
      at: [44, 0, 5]              # beyond a cultist's usual sight of the gate
      radius: 2
      facing: [-1, 0, 0]
      later: true

  actors:
    - {name: hero, type: champion, at: [3, 0, 8], facing: [1, 0, 0]}
    - {name: gun, type: artillery, at: [52, 0, 16], facing: [-1, 0, 0]}

  script:
    - {time: 1, actor: hero, move_to: [16, 0, 16], speed: 3}
    - {when: {actor: hero, in: arena}, create: wave}
    - {time: 18, actor: wave.0, damage: 100, source: hero}
    - {time: 20, actor: wave.1, damage: 100, source: hero}
    - {time: 22, actor: wave.2, damage: 100, source: hero}
    - {time: 24, actor: hero, move_to: [30, 0, 16], speed: 4}
    - {time: 30, actor: gun.spotter, damage: 100, source: hero}
    - {time: 40, actor: wave, damage: 100, source: hero}

  expect:
    - name: all is quiet until he steps in
      never: ability_start
      before: {event: spawn, spawner: wave}
    - name: the arena lets the first of the wave see him from afar
      happens: {event: target, actor: wave.0, target: hero}
      after: {event: spawn, spawner: wave}
      within: 2
    - name: the fourth waits for a place
      never: {event: spawn, actor: wave.3}
      before: {event: death, actor: wave}
    - name: nobody in the wave gives up on him
      never: {event: state, actor: wave, to: [search, return]}
    - name: the gun hits him from behind its screen
      happens: {event: damage, actor: hero, source: gun}
      times: {at_least: 2}
      before: {event: death, actor: gun.spotter}
    - name: it is blind without its spotter
      never: {event: ability_start, actor: gun}
      after: 31
    - name: the wave is cleared
      happens: {event: spawner_cleared, spawner: wave}
    - name: it is a real fight, and he lives
      metric: by_actor.hero.damage_taken
      is: [150, 900]
    - metric: stuck
      is: 0
