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

  # Walks in behind its shield. Go round it, catch it with the shield down, or beat on it until it breaks.
  shield_cultist:
    extends: melee_cultist
    display_name: Cultist shieldbearer
    health: 180
    subtrees: {fight: fight_behind_a_shield}
    abilities: [shield_bash, shield_overhead]
    speed: {walk: 2, run: 3.5, sprint: 5, turn: 120}
    poise: {max: 90}
    flinch: {threshold: 3, window: 4}     # it would sooner shelter than strike back
    guard: {enabled: true, share: 0.25, raise_chance: 0.8}
    combat: {attack_probability: 0.7, cooldown: [1.5, 2.5], approach_range: 6.5}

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

  shield_bash:
    extends: cultist_slash
    advance_to: 1.1
    effects:
      - sweep: {damage: 8, reach: 1.5, radius: 0.4, from: -20, to: 20}
    scorers: [whim, {repetition: 0.85}]

  shield_overhead:
    tags: [attack.melee.heavy]
    tokens: {melee: 2}
    windup: 1
    active: 0.2
    recovery: 1
    advance: 2.5
    unflinching: true
    effects:
      - sweep: {damage: 26, reach: 2.2, radius: 0.3, from: -10, to: 10}
    scorers: [whim, {repetition: 0.85}]

brains:
  fight_behind_a_shield:
    selector:
      - {name: saw an opening, if: can_attack, abort: lower_priority, attack: {}}
      - name: waiting behind its guard
        if: [waiting_for_token, can_guard, can_move, target_visible, distance <= engagement_range, straight_walk]
        abort: both
        state: combat.reposition
        parallel: {main: raise_guard, background: strafe}
      - subtree: fight_hand_to_hand
