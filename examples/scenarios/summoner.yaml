# A summoner hangs back and keeps three ghouls on the hero. Killing one only makes it raise another.
#
#     foeman run examples/scenarios/summoner.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 2000}

scenario:
  duration: 45
  level: {size: [50, 50]}
  actors:
    - {name: hero, type: veteran, at: [25, 0, 25], facing: [1, 0, 0]}
    - {name: summoner, type: summoner, at: [40, 0, 25], facing: [-1, 0, 0]}
  script:
    - {time: 22, actor: summoner.ghoul.0, damage: 60, source: hero}
    - {time: 34, actor: summoner, damage: 80, source: hero}
    - {time: 35, actor: summoner.ghoul.1, damage: 60, source: hero}
  expect:
    - name: it raises three ghouls, and stops
      happens: {event: spawn, type: ghoul, summoner: summoner}
      times: 3
      before: 22
    - name: they go straight for the hero
      happens: {event: target, actor: summoner.ghoul.0, target: hero}
      after: {event: spawn, type: ghoul}
      within: 0.5
    - name: with its three alive, it casts bolts
      happens: {event: ability_start, ability: arcane_bolt}
      before: 22
    - name: it replaces the one that falls
      happens: {event: spawn, type: ghoul}
      times: 1
      after: 22
      before: 34
    - name: it never comes near
      always: {not: {actor: summoner, within: 9, of: hero}}
    - name: with it dead, no more rise
      never: spawn
      after: 34
