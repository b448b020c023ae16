foeman: 1

types:
  auto_turret:
    display_name: Auto Turret
    health: 70
    brain: ranged
    abilities: [turret_burst]
    body: {height: 1.3}
    speed: {turn: 200}
    sight: {radius: 18, half_angle: 180, grace: 1}
    hearing: {range: 0, ally_range: 0}
    responses: {damage: ignore, body: ignore, call: ignore}
    search: {time: 0}
    flinch: {enabled: false}
    poise: {max: 0}
    idle: {mode: stationary}
    combat: {movement: stationary, attack_range: 16, attack_probability: 1, cooldown: [0.7, 1]}
    death: {removes: true, after: 2}

  healing_turret:
    extends: auto_turret
    display_name: Healing Turret
    brain: helper
    abilities: [healing_pulse]
    sight: {radius: 6, lose_radius: 6, friends: true}
    responses: {sight: ignore}
    support: {hold_time: 0}
    combat: {primary_attack: attack, attack_range: 6}

  # Follows its summoner, or else the first friend that it sees, and runs to whoever is most hurt. It never fights.
  healer_companion:
    display_name: Healer
    health: 60
    brain: helper
    abilities: [healer_mend]
    body: {height: 1.3}
    speed: {run: 5, sprint: 7, turn: 360}
    sight: {half_angle: 180, friends: true}
    responses: {sight: ignore, noise: ignore, damage: ignore, ally_attacked: ignore, body: ignore, call: ignore}
    idle: {mode: follow}
    follow: {distance: 2.5}
    combat: {primary_attack: attack}     # so that it never turns a cure on a foe
    death: {removes: true, after: 2}

  # A living statue until a script tells her to follow.
  shopkeeper:
    display_name: Shopkeeper
    faction: civilians
    brain: helper
    abilities: [shopkeeper_blessing]
    speed: {turn: 240}
    sight: {half_angle: 180, friends: true}
    responses: {sight: ignore, noise: ignore, damage: ignore, ally_attacked: ignore, body: ignore, call: ignore}
    support: {prefers: {players: 100}, hurt: 1}
    idle: {mode: stationary, watches: true}
    combat: {primary_attack: attack}

abilities:
  turret_burst:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    windup: 0.5
    active: 0.3
    holds_facing: false
    effects:
      - projectile: {damage: 3, speed: 45, range: 24, count: 4, every: 0.1}

  healing_pulse:
    tags: [support.heal]
    windup: 0.3
    cooldown: 1.5
    gates: [supported_health < 1]
    effects:
      - {heal: {amount: 10}, to: allies, within: 6}

  healer_mend:
    tags: [support.heal]
    windup: 0.5
    recovery: 0.2
    cooldown: 3
    gates: [supported_health < 0.9]
    effects:
      - {heal: {amount: 20}, to: target, within: 9}

  shopkeeper_blessing:
    tags: [support.buff]
    windup: 0.6
    recovery: 0.2
    cooldown: 12
    gates: [goal == follow]
    effects:
      - {buff: {damage: 1.5, damage_taken: 0.75}, to: target, within: 9, for: 10}
      - {tag: blessed, to: target, within: 9, for: 10}
