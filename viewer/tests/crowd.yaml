# Five minutes of 50 agents who never stop shooting, querying or choosing between foes: the bulkiest kind of fight.
foeman: 1

factions:
  red: {towards: {blue: hostile}}
  blue: {towards: {red: hostile}}

types:
  trooper: {extends: arena_bot, health: 100000}

scenario:
  duration: 300
  tick_rate: 60
  level:
    size: [60, 50]
    boxes: [{min: [20, 0, 12], max: [22, 3, 20]}, {min: [36, 0, 28], max: [42, 3, 30]}]
  volumes:
    middle: {at: [30, 0, 25], radius: 3, weight: 1}
  actors:
    - {name: red, type: trooper, faction: red, count: 25, at: [15, 0, 25], spread: 10, facing: [1, 0, 0]}
    - {name: blue, type: trooper, faction: blue, count: 25, at: [45, 0, 25], spread: 10, facing: [-1, 0, 0]}
