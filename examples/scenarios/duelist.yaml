# Six duelists share out their roles round a hero who barely moves, and spend their stamina on combos. When he fights
# back, he finds his blows parried and dodged.
#
#     foeman run examples/scenarios/duelist.yaml --html fight.html
foeman: 1

types:
  duelist: {health: 260}     # so that the fight is long enough to show everything
  swordsman: {extends: player, health: 3000, abilities: [sword, block, dodge]}

scenario:
  duration: 90
  until: {dead: duelists}
  level: {size: [40, 40]}
  actors:
    - {name: hero, type: swordsman, at: [18, 0, 20], facing: [1, 0, 0], pilot: novice, camera: true}
    - {name: duelists, type: duelist, count: 6, at: [24, 0, 20], spread: 3, facing: [-1, 0, 0]}
  script:
    - {time: 0, actor: hero, move_to: [22, 0, 20], speed: 0.1}
    - {time: 20, actor: hero, do: resume}
  expect:
    - name: three attack, two flank and one supports
      eventually:
        all:
          - {actor: duelists, role: attacker, at_least: 3}
          - {actor: duelists, role: flanker, at_least: 2}
          - {actor: duelists, role: supporter}
      before: 3
    - name: the supporter throws knives
      happens: {event: ability_start, ability: duelist_knife}
    - name: a combo goes cut or lunge, backhand, thrust
      never: {event: ability_start, ability: duelist_thrust}
      before: {event: ability_end, ability: duelist_backhand}
    - name: combos are seen through
      happens: {event: damage, actor: hero, ability: duelist_thrust}
      times: {at_least: 3}
      before: 20
    - name: they tire
      eventually: {actor: duelists, vital: stamina, below: 0.6}
      before: 20
    - name: a parry staggers him
      happens: {event: reeling, actor: hero, kind: staggered}
      after: {event: damage, parried: true}
      within: 0.1
    - name: a riposte follows it
      happens: {event: ability_start, ability: duelist_riposte}
      after: {event: damage, parried: true}
      within: 1
    - name: they dodge too
      happens: {event: ability_start, ability: duelist_dodge}
