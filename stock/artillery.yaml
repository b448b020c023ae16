foeman: 1

types:
  # Deadly from behind any wall while its spotter lives, and all but blind once he is dead.
  artillery:
    display_name: Artillery
    health: 300
    brain: ranged
    abilities: [shell]
    speed: {turn: 60}
    sight: {radius: 8, lose_radius: 9, half_angle: 180, grace: 1}
    hearing: {range: 0, ally_range: 0}
    responses: {damage: ignore, body: ignore, call: ignore}
    search: {time: 0}
    lookout: {type: spotter, distance: [8, 16], range: 5, through_walls: true}
    idle: {mode: stationary}
    combat: {movement: stationary, min_attack_range: 4, attack_range: 40, attack_probability: 1, cooldown: [3, 4]}

  spotter:
    display_name: Spotter
    health: 40
    speed: {sprint: 3.6}
    sight: {engaged_half_angle: 180}
    responses: {sight: flee, noise: ignore, damage: flee, ally_attacked: ignore, body: ignore, call: ignore}
    fear: {distance: 6}
    idle: {radius: 3}

abilities:
  shell:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    windup: 1.2
    recovery: 0.5
    effects:
      - projectile: {damage: 30, speed: 14, range: 45, lob: 12, burst: 2.5}
