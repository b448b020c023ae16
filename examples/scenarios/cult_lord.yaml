# An expert fights the boss through his three phases: sword, then fire, then fury.
#
#     foeman run examples/scenarios/cult_lord.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 400}

scenario:
  duration: 120
  until: {any: [{dead: hero}, {dead: lord}]}
  level: {size: [30, 30]}
  actors:
    - {name: hero, type: veteran, at: [8, 0, 15], facing: [1, 0, 0], pilot: expert}
    - {name: lord, type: cult_lord, at: [22, 0, 15], facing: [-1, 0, 0]}
  expect:
    - name: he begins with the sword alone
      never: {event: ability_start, actor: lord, ability: {not: [lord_cleave, lord_slam]}}
      before: {event: phase, phase: 1}
    - name: he roars as each later phase begins
      happens: {event: ability_start, ability: lord_roar}
      times: 2
    - name: nothing hurts him while he roars
      never: {event: damage, actor: lord, dodged: false}
      after: {event: ability_start, ability: lord_roar}
      within: 1.9
    - name: hurt, he turns to fire
      happens: {event: ability_start, ability: [lord_flames, lord_pyre]}
      after: {event: phase, phase: 1}
      before: {event: phase, phase: 2}
    - name: near death, he leaps or whirls
      happens: {event: ability_start, ability: [lord_leap, lord_whirlwind]}
      after: {event: phase, phase: 2}
    - name: no blow makes him flinch
      never: {event: reeling, actor: lord, kind: flinching}
    - name: the hero wins
      happens: {event: death, actor: lord}
