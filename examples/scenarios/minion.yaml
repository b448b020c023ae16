# A minion shoots and summons from a distance. Put next to the hero, it decides once to claw or to run, and being hit
# does not make it think again. The seed decides which it does.
#
#     foeman run examples/scenarios/minion.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 3000}

scenario:
  duration: 75
  level: {size: [50, 50]}
  actors:
    - {name: hero, type: veteran, at: [25, 0, 25], facing: [1, 0, 0]}
    - {name: minion, type: minion, at: [36, 0, 25], facing: [-1, 0, 0]}
  script:
    - {time: 65, actor: minion, teleport: [26.5, 0, 25]}
    - {time: 65.6, actor: minion, damage: 3, source: hero}
    - {time: 66.2, actor: minion, damage: 3, source: hero}
  expect:
    - name: it holds its distance
      always: {not: {actor: minion, within: 7, of: hero}}
      before: 65
    - happens: {event: ability_start, ability: minion_bolt}
    - happens: {event: ability_start, ability: minion_triple_bolt}
    - name: it keeps one ghoul, and no more
      happens: {event: spawn, type: ghoul}
      times: 1
    - name: up close it makes up its mind once
      happens: {event: cue, cue: [bark.snarl, bark.shriek]}
      times: 1
      after: 65
    - name: it goes through with it
      eventually:
        any:
          - all: [{happened: {event: cue, cue: bark.snarl}}, {happened: {event: damage, ability: minion_claw}}]
          - all: [{happened: {event: cue, cue: bark.shriek}}, {not: {actor: minion, within: 7, of: hero}}]
