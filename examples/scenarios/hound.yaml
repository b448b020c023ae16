# A hound closes, circles, growls and leaps. Then two leaps are staged. The hero steps aside from the first while it
# still crouches, and it turns and gets him. From the second he steps once it has left the ground, and it misses.
#
#     foeman run examples/scenarios/hound.yaml --html fight.html
foeman: 1

types:
  veteran: {extends: player, health: 1000}

scenario:
  duration: 27
  level: {size: [50, 50]}
  actors:
    - {name: hero, type: veteran, at: [25, 0, 25], facing: [1, 0, 0]}
    - {name: hound, type: hound, at: [42, 0, 25], facing: [-1, 0, 0]}
  script:
    - {time: 19, actor: hound, stun: 2}
    - {time: 20, actor: hound, do: reset, home: [30.5, 0, 25], facing: [-1, 0, 0]}
    - {time: 20, actor: hound, use: hound_leap, target: hero}
    - {time: 20, actor: hero, move_to: [25, 0, 26.6]}
    - {time: 23, actor: hound, stun: 2}
    - {time: 24, actor: hound, do: reset, home: [30.5, 0, 26.6], facing: [-1, 0, 0]}
    - {time: 24, actor: hound, use: hound_leap, target: hero}
    - {time: 24.7, actor: hero, move_to: [25, 0, 25]}
  expect:
    - name: it closes fast
      eventually: {actor: hound, within: 7, of: hero}
      before: 2
    - name: it growls well before it lands
      never: {event: damage, actor: hero}
      after: {event: cue, cue: bark.growl}
      within: 0.9
    - name: it backs off to leap again
      eventually: {not: {actor: hound, within: 3, of: hero}}
      after: {event: damage, actor: hero}
      within: 3
    - name: its leaps find one who stands still
      happens: {event: damage, actor: hero, ability: hound_leap}
      times: {at_least: 3}
      before: 20
    - name: an early step does not fool it
      happens: {event: damage, actor: hero, ability: hound_leap}
      after: 20.5
      before: 22
    - name: a step after take-off beats it
      never: {event: damage, actor: hero}
      after: 24
      before: 26
    - name: it lands where he was
      holds: {actor: hound, within: 1.2, near: [25, 0, 26.6]}
      at: 25.4
