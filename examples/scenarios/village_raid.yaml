# Ghouls climb out of the graveyard and fall on a village. The villagers scatter, the deer bolt, and two hunters come
# down the road to draw the ghouls off.
#
#     foeman run examples/scenarios/village_raid.yaml --html raid.html
foeman: 1

types:
  hunter: {extends: player, health: 600}

scenario:
  duration: 40
  level:
    size: [64, 48]
    boxes:
      # Houses round the green.
      - {min: [22, 0, 10], max: [28, 4, 15]}
      - {min: [34, 0, 9], max: [41, 4, 14]}
      - {min: [23, 0, 32], max: [29, 4, 37]}
      - {min: [36, 0, 31], max: [42, 4, 37]}
      # The well.
      - {min: [31, 0, 22], max: [33, 1, 24]}

  spawners:
    ghouls: {type: ghoul, count: 8, at: [15, 0, 23], radius: 4, interval: 0.2, facing: [1, 0, 0], later: true}

  actors:
    - {name: hunters, type: hunter, count: 2, at: [46, 0, 23], spread: 1.5, facing: [-1, 0, 0]}
    - {name: villagers, type: civilian, count: 6, at: [28, 0, 23], spread: 5}
    - {name: deer, type: deer, count: 3, at: [13, 0, 36], spread: 2}

  script:
    - {time: 3, create: ghouls}
    - {time: 3.5, actor: hunters.0, move_to: [27, 0, 21], speed: 5}
    - {time: 3.5, actor: hunters.1, move_to: [27, 0, 25], speed: 5}
    # Their arrows wound every ghoul, and then finish them in pairs.
    - {time: 7, actor: ghouls, damage: 25, source: hunters.0}
    - {time: 13, actor: ghouls.0, damage: 60, source: hunters.0}
    - {time: 13, actor: ghouls.1, damage: 60, source: hunters.1}
    - {time: 15, actor: ghouls.2, damage: 60, source: hunters.0}
    - {time: 15, actor: ghouls.3, damage: 60, source: hunters.1}
    - {time: 17, actor: ghouls.4, damage: 60, source: hunters.0}
    - {time: 17, actor: ghouls.5, damage: 60, source: hunters.1}
    - {time: 19, actor: ghouls.6, damage: 60, source: hunters.0}
    - {time: 19, actor: ghouls.7, damage: 60, source: hunters.1}

  expect:
    - name: the village is at peace until the ghouls rise
      never: {event: state, actor: villagers, to: scared}
      before: {event: spawn, spawner: ghouls}
    - name: then it panics
      eventually: {actor: villagers, at_least: 5, state: scared}
      after: {event: spawn, spawner: ghouls}
      within: 5
    - name: the deer bolt
      eventually: {actor: deer, at_least: 2, state: scared}
      before: 10
    - name: the ghouls go for the villagers first
      holds: {actor: ghouls, at_least: 4, target: villagers}
      at: 5
    - name: the hunters draw some of them off
      eventually: {actor: ghouls, at_least: 3, target: hunters}
      after: 7
      within: 6
    - name: no hunter faces more than three claws at once
      metric: most_attacks_at_once.melee
      is: {at_most: 3}
    - name: nobody strikes a friend
      metric: damage_to_allies
      is: 0
    - name: the raid is beaten
      happens: {event: spawner_cleared, spawner: ghouls}
    - name: at least half of the village lives
      metric: by_actor.villagers.alive
      is: {at_least: 3}
    - name: the deer outrun everything
      never: {event: death, actor: deer}
    - name: the survivors calm down
      eventually: {not: {actor: villagers, state: scared}}
      after: {event: spawner_cleared}
