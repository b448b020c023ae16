# A thief creeps past a patrol in the shadows, draws a warden from the vault door with a thrown stone, and gets out
# unseen.
#
#     foeman run examples/scenarios/heist.yaml --html heist.html
foeman: 1

types:
  patroller: {extends: warden, idle: {mode: path}}
  doorman: {extends: warden, idle: {mode: stationary}}

scenario:
  duration: 120
  until: {any: [{dead: thief}, {all: [{actor: thief, tag: has_loot}, {actor: thief, in: drain}]}]}
  level:
    size: [48, 30]
    boxes:
      # A long hall, for the patrol to walk round.
      - {min: [9, 0, 9], max: [21, 4, 17]}
      # The wall of the inner yard, with a gap at its south end.
      - {min: [27, 0, 0], max: [28, 4, 25]}
      # The vault, with its door to the west.
      - {min: [40, 0, 15], max: [48, 4, 16]}
      - {min: [40, 0, 16], max: [41, 4, 20]}
      - {min: [40, 0, 23], max: [41, 4, 30]}
      # Crates.
      - {min: [32, 0, 24], max: [35, 2.5, 25.5]}

  routes:
    rounds:
      stops:
        - {at: [24, 0, 20], wait: 1, facing: [-1, 0, 0]}
        - {at: [6, 0, 20], wait: 1, facing: [0, 0, -1]}
        - {at: [6, 0, 6], wait: 1, facing: [1, 0, 0]}
        - {at: [24, 0, 6], wait: 1, facing: [0, 0, 1]}

  volumes:
    arcade: {min: [0, 0, 26], max: [36, 0, 30], visibility: 0.4}
    vault: {min: [43, 0, 17], max: [48, 0, 30]}
    drain: {at: [30, 0, 28], radius: 1}

  actors:
    - {name: thief, type: player, at: [2, 0, 28], facing: [1, 0, 0], crouched: true}
    - {name: captain, type: patroller, at: [6, 0, 6], facing: [1, 0, 0], route: rounds, stop: 3}
    - {name: sergeant, type: patroller, at: [24, 0, 20], facing: [-1, 0, 0], route: rounds, stop: 1}
    - {name: doorman, type: doorman, at: [38.5, 0, 21.5], facing: [-1, 0, 0]}

  script:
    - {time: 1, actor: thief, move_to: [33.5, 0, 27.5], speed: 1.5}
    - {when: {actor: thief, within: 0.5, near: [33.5, 0, 27.5]}, impact: {at: [36, 0, 4]}}
    - {when: {actor: doorman, within: 12, near: [36, 0, 4]}, actor: thief, move_to: [44, 0, 22], speed: 2}
    - {when: {actor: thief, in: vault}, actor: thief, tag: has_loot}
    - {when: {actor: thief, tag: has_loot}, actor: thief, move_to: [30, 0, 28], speed: 2}

  expect:
    - name: the thief is never found
      never: {event: awareness, other: thief, to: detected}
    - name: the patrol passes close enough to see him but for the shadow
      eventually: {actor: sergeant, within: 9, of: thief}
    - name: the stone draws the doorman
      happens: {event: state, actor: doorman, to: investigate}
      after: {event: noise, tag: impact}
      within: 0.5
    - name: he searches where it fell
      eventually: {all: [{actor: doorman, state: search}, {actor: doorman, within: 5, near: [36, 0, 4]}]}
    - name: the wall keeps it from the patrol
      never: {event: notice, actor: [captain, sergeant]}
    - name: the thief gets out with the loot
      holds: {all: [{actor: thief, tag: has_loot}, {actor: thief, in: drain}]}
      at: end
