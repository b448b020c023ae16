# Blades, a shield, a hound and a caster among pillars, to measure a pilot by. The run's exit status is 0 for a win.
#
#     foeman run examples/scenarios/pilots/mixed_pack.yaml --set scenario.actors.0.pilot=novice --html fight.html
foeman: 1

scenario:
  duration: 120
  until: {any: [{dead: hero}, {all: [{dead: cultists}, {dead: shield}, {dead: hound}, {dead: caster}]}]}
  level:
    size: [40, 30]
    boxes:
      - {min: [18, 0, 7], max: [20, 4, 9]}
      - {min: [18, 0, 21], max: [20, 4, 23]}
  actors:
    - {name: hero, type: player, at: [10, 0, 15], facing: [1, 0, 0], pilot: expert}
    - {name: cultists, type: melee_cultist, count: 2, at: [25, 0, 15], spread: 3, facing: [-1, 0, 0]}
    - {name: shield, type: shield_cultist, at: [22, 0, 15], facing: [-1, 0, 0]}
    - {name: hound, type: hound, at: [27, 0, 11], facing: [-1, 0, 0]}
    - {name: caster, type: caster, at: [29, 0, 17], facing: [-1, 0, 0]}
  expect:
    - name: the hero wins
      holds: {all: [{dead: cultists}, {dead: shield}, {dead: hound}, {dead: caster}, {not: {dead: hero}}]}
      at: end
