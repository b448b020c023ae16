foeman: 1

types:
  # A guard to sneak past.
  warden:
    display_name: Warden
    health: 200
    brain: ranged
    subtrees: {fight: fire_on_the_move}
    abilities: [warden_beam]
    sight:
      radius: 22
      lose_radius: 24
      half_angle: 65
      detect_time: 0.75
      crouched_radius: 11
      crouched_detect_time: 1.5
      grace: 1
    hearing: {range: 25}
    search: {time: 10, radius: 5}
    targeting: {players_only: true, threat: 0, spread: 0}     # the nearest
    idle: {pause: 2.5}
    aim: {error: 0, sway: 0.5, lag: 0}     # the beam itself is slow to follow
    combat:
      attack_range: 11
      attack_probability: 1
      cooldown: [1, 2]
      preferred_range: 6
      approach_range: 11
      min_engagement_range: 4
      strafe_radius: 6
      spiral_speed: 1.2
    death: {removes: true}

abilities:
  warden_beam:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    windup: 0.5
    active: 3
    recovery: 0.2
    can_move: true
    hits_allies: true
    effects:
      - beam: {damage: 10, every: 0.3, range: 14}

brains:
  fire_on_the_move:
    selector:
      - name: saw an opening
        if: can_attack
        abort: lower_priority
        parallel: {main: attack, background: {subtree: keep_range}}
      - subtree: keep_range

  keep_range:
    selector:
      - {name: must stay put, if: not can_move, abort: both, hold: {}}
      - name: too close
        if: [target_visible, distance < min_engagement_range]
        abort: lower_priority
        cooldown: {time: 3, after: [failure]}
        retreat: {}
      - {name: keeping its distance, if: [target_visible, distance <= engagement_range], strafe: {}}
      - {name: too far or out of sight, if: {any: [not target_visible, distance > preferred_range]}, chase: {}}
      - {name: nowhere to go, hold: [0.5, 1]}
