foeman: 1

types:
  # It has no brain of its own: scores, stamina, reactions and roles make it what it is.
  # It circles, darts in for a cut, a backhand and a thrust, and springs away to get its breath back.
  duelist:
    display_name: Duelist
    health: 130
    abilities: [duelist_cut, duelist_lunge, duelist_backhand, duelist_thrust,
                duelist_parry, duelist_riposte, duelist_dodge]
    vitals:
      stamina: {max: 100, regen: 25, delay: 1}
    speed: {walk: 2, run: 4.5, turn: 300}
    sight: {engaged_half_angle: 180}
    responses: {damage: engage, ally_attacked: engage}
    leash: {enabled: true}
    attention: {fill_time: 1.5, drain_time: 1}
    combat:
      primary_attack: attack.melee
      attack_probability: 0.9
      cooldown: [1.2, 2.2]
      hesitation: 0.2
      reaction_time: 0.1
      approach_range: 3
      strafe_time: [2.5, 4]
      shy_attention: 0.8
    reactions:      # once it has begun an attack it is open
      - {on: parried, use: duelist_riposte, priority: 2}
      - against: attack.melee
        use: duelist_parry
        if: [state != combat.attack, distance < 3]
        priority: 1
        chance: 0.4
        interval: 3
        lead: 0.15
      - {use: duelist_dodge, if: state != combat.attack, chance: 0.4, interval: 3, lead: 0.15}
    roles:
      attacker: {scorers: [{vital_curve: {vital: stamina, points: [[0, 0.5], [1, 1]]}}]}
      flanker:
        combat: {strafe_side: behind, shy_attention: 0, cooldown: [2.5, 4], spiral_speed: 0.3}
        speed: {walk: 2.8}
      supporter:
        abilities: [duelist_knife]
        combat: {primary_attack: attack, preferred_range: 7, attack_range: 12, engagement_range: 12, cooldown: [3, 5]}
      waiter:
        combat: {preferred_range: 8, attack_range: 12, engagement_range: 12}

abilities:
  duelist_cut:
    tags: [attack.melee.opener]
    tokens: {melee: 1}
    costs: {stamina: 15}
    range: 2.8
    windup: 0.45
    active: 0.15
    recovery: 0.15
    pause: 0
    keeps_turn: true
    advance: 4
    advance_to: 1.4
    effects:
      - sweep: {damage: 8, reach: 2}
    gates: [{has_vital: {vital: stamina, at_least: 0.5}}]     # enough to see the combo through
    scorers: [{follow_up: {after: attack.melee, within: 2.5, factor: 0}}]     # never in the middle of one

  duelist_lunge:
    extends: duelist_cut
    costs: {stamina: 25}
    range: [2.8, 5]
    windup: 0.6
    active: 0.3
    cooldown: 7
    advance: 0
    effects:
      - {dash: {distance: 4, stop_short: 1.4}, for: 0.25}
      - sweep: {damage: 10, reach: 2, from: 0, to: 0}

  duelist_backhand:
    extends: duelist_cut
    tags: [attack.melee]
    windup: 0.3
    effects:
      - sweep: {damage: 8, reach: 2, from: 60, to: -60}
    gates: []
    scorers: [{follow_up: {after: attack.melee.opener, within: 2.5, otherwise: 0}}]

  duelist_thrust:
    extends: duelist_backhand
    costs: {stamina: 20}
    windup: 0.55
    active: 0.9
    pause: [1.5, 2.5]
    keeps_turn: false
    effects:
      - {sweep: {damage: 14, reach: 2.3, from: 0, to: 0}, for: 0.15}
      - {dash: {towards: away, distance: 3}, at: 0.55}
    scorers: [{follow_up: {after: duelist_backhand, within: 2.5, otherwise: 0}}]

  duelist_knife:
    tags: [attack.ranged]
    tokens: {ranged: 1}
    range: [4, 12]
    windup: 0.6
    recovery: 0.4
    effects:
      - projectile: {damage: 6, speed: 20}

  duelist_parry:
    kind: reaction
    tags: [defence.parry]
    costs: {stamina: 15}
    active: 0.35
    recovery: 0.05
    effects:
      - parry: {stagger: 0.6}

  duelist_riposte:
    kind: reaction
    tags: [attack.counter]
    weight: 0
    windup: 0.3
    active: 0.1
    recovery: 0.4
    advance: 4
    effects:
      - sweep: {damage: 14, reach: 2.3, from: 0, to: 0}

  duelist_dodge:
    kind: reaction
    tags: [defence.dodge]
    costs: {stamina: 20}
    active: 0.35
    recovery: 0.1
    effects:
      - dash: {towards: side, distance: 2.5}
      - invulnerable: true
