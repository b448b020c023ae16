foeman: 1

types:
  melee_cultist:
    display_name: Cultist
    brain: melee
    abilities: [cultist_slash]
    sight: {engaged_half_angle: 180}
    responses: {noise: engage, damage: engage}
    call_out: {range: 30, rallies: false}     # the pack keeps its stragglers on the trail
    targeting: {players_only: true}

  ranged_cultist:
    extends: melee_cultist
    display_name: Cultist bowman
    brain: ranged
    health: 70
    abilities: [cultist_shot]
    combat:
      min_attack_range: 3
      attack_range: 18
      attack_probability: 0.5
      cooldown: [2, 4]
      preferred_range: 12
      min_engagement_range: 4
      retreat_distance: 12
      strafe_radius: 12
      spiral_speed: 0.3

  tower_archer:
    extends: melee_cultist
    display_name: Tower archer
    brain: ranged
    health: 70
    abilities: [cultist_shot]
    idle: {mode: stationary}
    sight: {radius: 25, lose_radius: 32}
    combat:
      movement: stationary
      min_attack_range: 2
      attack_range: 25
      attack_probability: 0.6
      cooldown: [1.5, 3]

abilities:
  cultist_slash:
    tags: [attack.melee]
    tokens: {melee: 1}
    windup: 0.5
    active: 0.2
    recovery: 0.5
    advance: 3.5        # it steps into the blow: walking away is not enough, but running is
    advance_to: 1.4
    effects:
      - sweep: {damage: 10, reach: 1.8}

  cultist_shot:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    windup: 0.7
    recovery: 0.5
    effects:
      - projectile: {damage: 8, speed: 22}
