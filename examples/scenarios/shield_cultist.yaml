# A shieldbearer walks in behind its guard. Arrows barely scratch it, until enough of them break the guard. Up close it
# drops the shield for a bash, or for an overhead blow that takes two of the hero's three tokens.
#
#     foeman run examples/scenarios/shield_cultist.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 1000}

scenario:
  duration: 45
  level: {size: [30, 20]}
  actors:
    - {name: hero, type: veteran, at: [8, 0, 10], facing: [1, 0, 0]}
    - {name: shield, type: shield_cultist, at: [14.4, 0, 10], facing: [-1, 0, 0]}
  script:
    - {time: 0, actor: hero, use: bow, target: shield}
    - {time: 0.85, actor: hero, use: bow, target: shield}
    - {time: 1.7, actor: hero, use: bow, target: shield}
  expect:
    - name: it comes on behind its guard
      always: {actor: shield, guarding: true}
      after: 0.3
      before: 2
    - name: a fifth of each arrow gets through
      happens: {event: damage, actor: shield, blocked: true, amount: 4}
      times: 3
    - name: the third breaks the guard, and leaves it open
      happens: {event: reeling, actor: shield, kind: staggered}
      after: {event: guard, broken: true}
      within: 0.1
    - name: a broken guard stays down for a while
      always: {actor: shield, guarding: false}
      after: {event: guard, broken: true}
      within: 3.9
    - name: the bash is cheap
      happens: {event: ability_start, ability: shield_bash, tokens: {melee: 1}}
    - name: the overhead blow costs two tokens
      happens: {event: ability_start, ability: shield_overhead, tokens: {melee: 2}}
    - name: it never strikes with its guard up
      always: {not: {all: [{actor: shield, state: combat.attack}, {actor: shield, guarding: true}]}}
    - name: it shelters between blows
      happens: {event: guard, actor: shield, raised: true}
      times: {at_least: 6}
