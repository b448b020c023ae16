foeman: 1

types:
  # Disciplined: it walks past a civilian to get at a player, and throws fire at one who keeps away.
  raid_grunt:
    display_name: Raider
    health: 120
    brain: melee
    abilities: [grunt_chop, grunt_fireball]
    sight: {radius: 25, engaged_half_angle: 180}
    responses: {damage: engage, ally_attacked: engage, call: engage}
    call_out: {range: 20}
    targeting: {prefers: {players: 5}}
    combat: {attack_probability: 0.7, cooldown: [1, 1.8], approach_range: 6}

  # Closes fast, circles, crouches and leaps. It cannot turn in the air, so a sidestep beats it.
  hound:
    display_name: Hound
    health: 50
    subtrees: {fight: circle_and_leap}
    abilities: [hound_leap, hound_bite]
    body: {height: 1}
    speed: {walk: 3, run: 6, sprint: 8.5, turn: 400}
    sight: {engaged_half_angle: 180}
    hearing: {range: 25}
    responses: {noise: engage, damage: engage, ally_attacked: engage}
    poise: {max: 30}
    flinch: {window: 4}
    combat:
      min_attack_range: 3
      attack_range: 6
      attack_probability: 0.8
      cooldown: [1.8, 3.2]
      min_engagement_range: 3
      retreat_distance: 4.5
      strafe_radius: 5.5
      spiral_speed: 2.5
      engagement_range: 6.5

abilities:
  grunt_chop:
    tags: [attack.melee]
    tokens: {melee: 1}
    windup: 0.55
    active: 0.2
    recovery: 0.5
    advance: 3.5
    advance_to: 1.4
    effects:
      - sweep: {damage: 14, reach: 1.9, from: 50, to: -50}

  grunt_fireball:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    range: [10, 24]
    windup: 0.8
    recovery: 0.4
    cooldown: 7
    pause: 0.3
    effects:
      - projectile: {damage: 15, speed: 15, radius: 0.3, burst: 1.5}
    hit: {type: fire}
    gates: [tokens_free]     # it runs on, and does not wait in line

  hound_leap:
    tags: [attack.melee.leap]
    tokens: {melee: 1}
    windup: 0.6
    active: 0.6
    recovery: 0.7
    effects:
      - {cue: bark.growl, at: -0.6}
      - {dash: {distance: 7.5, stop_short: 0.9, leaps: true}, for: 0.55}
      - {sweep: {damage: 16, reach: 1, radius: 0.25, from: 0, to: 0}, at: 0.35}
    gates: [straight_walk]

  # For when it is cornered, or has been hit once too often.
  hound_bite:
    tags: [attack.melee]
    tokens: {melee: 1}
    range: 3
    windup: 0.4
    active: 0.1
    recovery: 0.4
    advance: 5
    advance_to: 1
    effects:
      - sweep: {damage: 7, reach: 1.3, from: -15, to: 15}

brains:
  circle_and_leap:
    selector:
      - {name: saw an opening, if: can_attack, abort: lower_priority, attack: {}}
      - {name: must stay put, if: not can_move, abort: both, hold: {}}
      - name: too close to leap
        if: [target_visible, distance < min_engagement_range]
        abort: lower_priority
        cooldown: {time: 2, after: [failure]}
        retreat: {}
      - name: circling
        if: [target_visible, distance <= engagement_range, straight_walk]
        strafe: {}
      - {name: too far or out of sight, chase: {}}
