# A gun covers a yard, and a healing turret behind a wall keeps it standing. The hero is safe behind his own wall and
# out of range, and in between he is not. His first blows are mended; once the mender is down, the next are not.
#
#     foeman run examples/scenarios/turrets.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 400}

scenario:
  duration: 36
  level: {size: [40, 24], boxes: [{min: [19, 0, 3], max: [20, 3, 9]}, {min: [31, 0, 13], max: [32, 3, 18]}]}
  actors:
    - {name: hero, type: veteran, at: [4, 0, 14], facing: [1, 0, 0]}
    - {name: gun, type: auto_turret, at: [31, 0, 11], facing: [-1, 0, 0]}
    - {name: mender, type: healing_turret, at: [34, 0, 14]}
  script:
    - {time: 3, actor: hero, move_to: [19, 0, 14], speed: 4}
    - {time: 10, actor: gun, damage: 30, source: hero}
    - {time: 14, actor: hero, move_to: [18, 0, 5]}
    - {time: 24, actor: hero, move_to: [22, 0, 12]}
    - {time: 27, actor: mender, damage: 70, source: hero}
    - {time: 28, actor: gun, damage: 30, source: hero}
    - {time: 34, actor: gun, damage: 40, source: hero}
  expect:
    - name: the gun holds its fire while he is out of range
      never: {event: ability_start, actor: gun}
      before: 5
    - name: it hits him in the open
      happens: {event: damage, actor: hero, source: gun}
      times: {at_least: 8}
      before: 14
    - name: it wastes nothing on his wall
      never: {event: ability_start, actor: gun}
      after: 18
      before: 24
    - name: it picks him up again
      happens: {event: damage, actor: hero, source: gun}
      after: 24
    - name: the mender waits until it is needed
      never: {event: ability_start, actor: mender}
      before: 10
    - name: it mends the gun
      holds: {not: {actor: gun, health_below: 1}}
      at: 18
    - name: it never mends the hero
      never: {event: heal, actor: hero}
    - name: without it the gun falls
      happens: {event: death, actor: gun, killer: hero}
      after: 33
    - name: neither moves
      always: {all: [{actor: gun, within: 0.1, near: [31, 0, 11]}, {actor: mender, within: 0.1, near: [34, 0, 14]}]}
      before: 27
