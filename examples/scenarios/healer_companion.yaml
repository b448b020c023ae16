# A healer follows the hero into a corridor too narrow for two, and makes way when he turns back. Then she keeps him
# alive under blows that would have killed him.
#
#     foeman run examples/scenarios/healer_companion.yaml --html fight.html
foeman: 1

scenario:
  duration: 50
  level: {size: [40, 20], boxes: [{min: [14, 0, 0], max: [20, 3, 9.4]}, {min: [14, 0, 10.6], max: [20, 3, 20]}]}
  actors:
    - {name: hero, type: player, at: [4, 0, 10], facing: [1, 0, 0]}
    - {name: healer, type: healer_companion, faction: players, at: [8, 0, 12]}
    - {name: cultist, type: melee_cultist, at: [36, 0, 3]}
  script:
    - {time: 0, actor: cultist, pause: cue}
    - {time: 1, actor: hero, move_to: [19, 0, 10], speed: 3}
    - {time: 8, actor: hero, move_to: [10, 0, 10], speed: 3}
    - {time: 13, actor: hero, move_to: [30, 0, 10], speed: 3}
    - {time: 20, actor: cultist, resume: cue}
    - {time: 20, actor: cultist, goal: attack, target: hero}
    - {time: 21, actor: hero, damage: 40}
  expect:
    - name: she keeps up
      always: {actor: healer, within: 7, of: hero}
    - name: she holds him up for under a second
      happens: {event: move, actor: hero, status: arrived, at: [10, 0, 10]}
      after: 8
      within: 4
    - name: she does not heal the whole
      never: {event: ability_start, actor: healer}
      before: 20
    - name: she heals him as soon as he is hurt
      happens: {event: heal, actor: hero, source: healer}
      after: {event: damage, actor: hero}
      within: 2
    - {name: he takes more than his health, metric: by_actor.hero.damage_taken, is: {above: 100}}
    - {name: and lives, never: {event: death, actor: hero}}
    - {name: she never fights, metric: by_actor.healer.damage_dealt, is: 0}
    - {name: nor heals a foe, never: {event: heal, actor: cultist}}
