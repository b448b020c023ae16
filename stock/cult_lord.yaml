foeman: 1

types:
  # A slow swordsman, who turns to fire when he is hurt and to fury when he is nearly dead.
  # The `boss` tier gives him five times this health and poise, doubles his damage, and frees him from tokens.
  cult_lord:
    extends: melee_cultist
    display_name: Cult lord
    tier: boss
    health: 200
    body: {radius: 0.6, height: 2.4}
    speed: {run: 3.5, sprint: 4.5, turn: 120}
    flinch: {enabled: false}
    poise: {max: 40}
    abilities: [lord_cleave, lord_slam]
    combat: {attack_range: 3.2, attack_probability: 0.6, cooldown: [1.5, 2.5], approach_range: 8}
    phases:
      - name: scornful
      - name: burning
        health: 0.66
        transition: lord_roar
        cue: music.burning
        abilities: [lord_flames, lord_pyre]
        combat: {attack_probability: 0.8, cooldown: [1.2, 2], aggression: 0.6}
      - name: frenzied
        health: 0.33
        transition: lord_roar
        cue: music.frenzied
        abilities: [lord_flames, lord_leap, lord_whirlwind]
        combat: {attack_probability: 1, cooldown: [0.8, 1.4], aggression: 0.75}
        speed: {walk: 2, run: 4.5, sprint: 6, turn: 180}

abilities:
  lord_cleave:
    tags: [attack.melee]
    windup: 0.7
    active: 0.25
    recovery: 0.6
    advance: 3.5
    advance_to: 2
    effects:
      - sweep: {damage: 8, reach: 2.8, from: -80, to: 80}
    scorers: [whim, repetition]

  lord_slam:
    tags: [attack.melee.heavy]
    windup: 1.2
    active: 0.15
    recovery: 1.3
    cooldown: 6
    advance: 2.5
    advance_to: 2
    effects:
      - sweep: {damage: 15, reach: 3, radius: 0.5, from: 0, to: 0}
    hit: {unparriable: true, effects: [{launch: {distance: 3}}]}
    scorers: [whim]

  # It throws back those who stand near, and does no harm.
  lord_roar:
    active: 2
    effects:
      - invulnerable: true
      - cue: bark.roar
      - {launch: {distance: 4}, at: 0.6, within: 4}

  lord_flames:
    tags: [attack.ranged]
    range: [5, 20]
    windup: 0.9
    recovery: 0.6
    cooldown: 6
    effects:
      - projectile: {damage: 6, speed: 14, radius: 0.25, count: 5, fan: 50}
    hit: {type: fire}

  lord_pyre:
    tags: [attack.area]
    range: 16
    weight: 2
    windup: 0.8
    recovery: 0.5
    cooldown: 10
    effects:
      - {hazard: {damage: 2, radius: 2, delay: 1}, to: target, for: 5}
    hit: {type: fire}
    scorers: [whim]

  lord_leap:
    tags: [attack.area]
    range: [4.5, 12]
    weight: 2
    windup: 0.7
    active: 0.75
    recovery: 1
    cooldown: 7
    effects:
      - {dash: {distance: 12, stop_short: 1.2, leaps: true}, for: 0.7}
      - {burst: {damage: 11, radius: 2.5}, at: 0.75}
    gates: [straight_walk]

  lord_whirlwind:
    tags: [attack.melee]
    weight: 1.5
    windup: 0.9
    active: 1.2
    recovery: 1.2
    cooldown: 8
    advance: 3.5
    advance_to: 2
    effects:
      - sweep: {damage: 6, reach: 2.8, from: -360, to: 360, rehit: 0.5}
    scorers: [whim]
