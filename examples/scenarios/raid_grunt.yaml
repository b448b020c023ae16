# Raiders run past the villagers to get at the hero, and throw fire on the way. Once they are close, they chop.
#
#     foeman run examples/scenarios/raid_grunt.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 1000}

scenario:
  duration: 20
  level: {size: [40, 30]}
  actors:
    - {name: hero, type: veteran, at: [8, 0, 15], facing: [1, 0, 0]}
    - {name: folk, type: civilian, count: 3, at: [22, 0, 10], spread: 1.5}
    - {name: raiders, type: raid_grunt, count: 3, at: [28, 0, 15], spread: 2, facing: [-1, 0, 0]}
  expect:
    - name: the villagers are nearer, and are left alone
      never: {event: ability_start, actor: raiders, target: folk}
    - name: they open with fire
      happens: {event: ability_start, ability: grunt_fireball}
      before: {event: ability_start, ability: grunt_chop}
    - name: only those with a token throw at once
      metric: most_attacks_at_once.ranged
      is: [1, 2]
    - name: nobody throws fire from close by
      never: {event: ability_start, ability: grunt_fireball}
      after: 8
    - name: all of them join in
      always: {every: raiders, within: 6, of: hero}
      after: 10
    - name: their axes do the work
      happens: {event: damage, actor: hero, ability: grunt_chop}
      times: {at_least: 8}
