# Ten cultists, to measure a pilot by. The run's exit status is 0 for a win.
#
#     foeman run examples/scenarios/pilots/melee_pack.yaml --set scenario.actors.0.pilot=novice --html fight.html
foeman: 1

scenario:
  duration: 120
  until: {any: [{dead: hero}, {dead: pack}]}
  level: {size: [50, 40]}
  actors:
    - {name: hero, type: player, at: [15, 0, 20], facing: [1, 0, 0], pilot: expert}
    - {name: pack, type: melee_cultist, count: 10, at: [30, 0, 20], spread: 4, facing: [-1, 0, 0]}
  expect:
    - name: the hero wins
      holds: {all: [{dead: pack}, {not: {dead: hero}}]}
      at: end
