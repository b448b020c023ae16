# A caster keeps its distance, and blasts the ground under a hero who barely moves. When he charges and his sword finds
# it, it blinks away.
#
#     foeman run examples/scenarios/caster.yaml --html fight.html
foeman: 1

types:
  swordsman: {extends: player, health: 1000, abilities: [sword, block, dodge]}

scenario:
  duration: 60
  until: {dead: caster}
  level: {size: [40, 40]}
  actors:
    - {name: hero, type: swordsman, at: [20, 0, 20], facing: [1, 0, 0], pilot: expert}
    - {name: caster, type: caster, at: [34, 0, 20], facing: [-1, 0, 0]}
  script:
    - {time: 0, actor: hero, move_to: [24, 0, 20], speed: 0.1}
    - {time: 15, actor: hero, do: resume}
  expect:
    - name: it stays well away
      always: {not: {actor: caster, within: 9, of: hero}}
      before: 15
    - name: it casts bolts
      happens: {event: damage, actor: hero, ability: arcane_bolt}
      before: 15
    - name: it blasts the ground under him
      happens: {event: damage, actor: hero, ability: scorch}
      before: 15
    - name: it backs away from his charge
      eventually: {not: {actor: caster, within: 14, near: [20, 0, 20]}}
      after: 15
    - name: it blinks when it is cut
      happens: {event: ability_start, ability: blink}
      after: {event: damage, actor: caster}
      within: 0.6
    - name: the blink takes it out of his reach
      holds: {not: {actor: caster, within: 4, of: hero}}
      at: {event: ability_end, ability: blink}
    - name: he runs it down in the end
      happens: {event: death, actor: caster}
