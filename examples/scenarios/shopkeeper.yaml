# A tutorial, told in goals. The shopkeeper stands like a statue until the hero greets her. She follows him through the
# gate and blesses him; a mate shows him a kill, and takes up a post; and she goes back to her stall.
#
#     foeman run examples/scenarios/shopkeeper.yaml --html fight.html
foeman: 1

types:
  mate: {extends: arena_bot, faction: players, idle: {mode: stationary}}

scenario:
  duration: 45
  level: {size: [50, 20], boxes: [{min: [16, 0, 0], max: [20, 3, 9]}, {min: [16, 0, 11], max: [20, 3, 20]}]}
  blockers:
    gate: {min: [17.5, 0, 9], max: [18.5, 3, 11]}
  spawners:
    pit: {type: ghoul, at: [47, 0, 4], radius: 1, later: true}
  actors:
    - {name: hero, type: player, at: [2, 0, 6], facing: [1, 0, 0]}
    - {name: keeper, type: shopkeeper, at: [9, 0, 14], facing: [0, 0, -1]}
    - {name: mate, type: mate, at: [28, 0, 15]}
  script:
    - {time: 0, actor: mate, goal: hold}
    - {time: 2, actor: hero, move_to: [9, 0, 12], speed: 2}
    - {when: {actor: hero, within: 2.5, of: keeper}, actor: keeper, goal: follow, target: hero}
    - {when: {actor: hero, tag: blessed}, open: gate}
    - {time: 11, actor: hero, move_to: [30, 0, 10], speed: 3}
    - {when: {actor: hero, within: 6, of: mate}, create: pit}
    - {when: {actor: hero, within: 6, of: mate}, actor: mate, goal: attack, target: pit.0}
    - {when: {dead: pit}, actor: mate, goal: defend, at: [23, 0, 13], radius: 8}
    - {time: 32, actor: keeper, goal: go_to, at: [9, 0, 14], speed: 2.5}
  expect:
    - name: she is a statue until he greets her
      always: {actor: keeper, within: 0.1, near: [9, 0, 14]}
      before: {event: goal, actor: keeper}
    - name: and does nothing for him till then
      never: {event: ability_start, actor: keeper}
      before: {event: goal, actor: keeper}
    - name: then she blesses him
      eventually: {actor: hero, tag: blessed}
      after: {event: goal, actor: keeper, goal: follow}
      within: 3
    - name: she stays by him
      always: {actor: keeper, within: 7, of: hero}
      after: 8
      before: 32
    - name: the mate waits for him
      always: {actor: mate, within: 0.5, near: [28, 0, 15]}
      before: {event: goal, actor: mate, goal: attack}
    - name: the mate makes the kill
      happens: {event: death, actor: pit, killer: mate}
      before: 30
    - name: the mate ends at his post
      holds: {actor: mate, within: 2, near: [23, 0, 13]}
      at: end
    - name: she ends at her stall
      holds: {actor: keeper, within: 0.5, near: [9, 0, 14]}
      at: end
    - {name: the hero is never hurt, never: {event: damage, actor: hero}}
