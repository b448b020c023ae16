foeman: 1

types:
  # Keeps its distance, blasts the ground under one who stands still, and blinks away from a blade.
  caster:
    display_name: Caster
    health: 60
    brain: ranged
    abilities: [arcane_bolt, scorch, blink]
    sight: {radius: 22, engaged_half_angle: 180}
    responses: {damage: engage, ally_attacked: engage}
    poise: {max: 40}
    flinch: {window: 4}
    reactions:
      - {on: damage, if: distance < 4, use: blink}
    combat:
      attack_range: 16
      attack_probability: 0.7
      cooldown: [1.5, 2.5]
      preferred_range: 11
      min_engagement_range: 6
      retreat_distance: 9
      strafe_radius: 11

  # Hangs back behind its ghouls, and raises another for each that falls. Kill it first.
  summoner:
    extends: caster
    display_name: Summoner
    health: 80
    abilities: [raise_ghoul, arcane_bolt]
    reactions: []
    combat: {attack_range: 18, cooldown: [2.5, 4], preferred_range: 13, strafe_radius: 13}

  # Holds its distance. When a foe gets close it makes up its mind, once, to claw or to run.
  minion:
    extends: caster
    display_name: Minion
    health: 45
    subtrees: {fight: shoot_claw_or_run}
    abilities: [minion_bolt, minion_triple_bolt, minion_summon, minion_claw]
    reactions: []
    body: {height: 1.3}
    speed: {walk: 2, run: 4.8, turn: 300}
    combat:
      primary_attack: spell
      min_attack_range: 2
      attack_range: 14
      cooldown: [1.2, 2.2]
      preferred_range: 9
      min_engagement_range: 0
      strafe_radius: 9
      spiral_speed: 1.2

abilities:
  arcane_bolt:
    tags: [attack.ranged, spell]
    tokens: {ranged: 1}
    windup: 0.7
    recovery: 0.4
    effects:
      - projectile: {damage: 10, speed: 16, radius: 0.2}

  scorch:
    tags: [attack.area, spell]
    tokens: {ranged: 1}
    range: [4, 16]
    windup: 0.9
    recovery: 0.5
    cooldown: 9
    effects:
      - {burst: {damage: 20, radius: 1.8, delay: 1.1}, to: target}     # a hazard would burn its allies
    hit: {type: fire}
    scorers:
      - curve: {of: $target_speed, points: [[0, 2], [3, 0.5]]}

  blink:
    kind: reaction
    tags: [defence.dodge]
    active: 0.25
    recovery: 0.2
    cooldown: 8
    effects:
      - dash: {towards: side, distance: 6}     # it has often backed into a wall by now
      - invulnerable: true

  raise_ghoul:
    tags: [summon, spell]
    weight: 10
    windup: 1.3
    recovery: 0.5
    cooldown: 4
    pause: [2.2, 2.8]
    effects:
      - {cue: bark.chant, at: -1.3}
      - summon: {type: ghoul, max_alive: 3}

  minion_bolt:
    extends: arcane_bolt
    windup: 0.5
    effects:
      - projectile: {damage: 6, speed: 16, radius: 0.15}
    scorers: [whim, {repetition: 0.7}]

  minion_triple_bolt:
    extends: minion_bolt
    windup: 0.9
    cooldown: 5
    effects:
      - projectile: {damage: 5, speed: 14, radius: 0.15, count: 3, fan: 20}

  minion_summon:
    extends: raise_ghoul
    weight: 1.1
    range: [6, 14]
    cooldown: 20
    effects:
      - {cue: bark.chant, at: -1.3}
      - summon: {type: ghoul, max_alive: 1}
    scorers: [whim]

  minion_claw:
    tags: [attack.melee]
    tokens: {melee: 1}
    range: 2
    windup: 0.35
    active: 0.1
    recovery: 0.35
    pause: [0.5, 1]
    advance: 4
    advance_to: 1
    effects:
      - sweep: {damage: 6, reach: 1.4}

brains:
  # Its choice stands until the foe is well away again, however often it is hit meanwhile.
  shoot_claw_or_run:
    machine:
      states:
        shooting:
          do: {subtree: fight_at_range}
          transitions: [{name: danger close, if: [can_move, target_visible, distance < 3.5], to: deciding}]
        deciding:
          do: {selector: [{chance: 0.5, cue: bark.snarl}, {force: failure, cue: bark.shriek}]}
          transitions: [{after: success, to: clawing}, {after: failure, to: running}]
        clawing:
          do: {subtree: claw}
          transitions: [{if: {any: [distance > 7, not can_move]}, to: shooting}]
        running:
          do:
            selector:
              - {name: striking back, if: [strikes_back, {can_attack: any}], abort: lower_priority, attack: any}
              - {name: running away, cooldown: {time: 2, after: [failure]}, abort: lower_priority, retreat: {}}
              - {name: cornered, if: {can_attack: any}, abort: lower_priority, attack: any}
              - {name: cornered, hold: 0.5}
          transitions: [{if: {any: [distance > 7, not can_move]}, to: shooting}]

  claw:
    selector:
      - {name: saw an opening, if: {can_attack: attack.melee}, abort: lower_priority, attack: attack.melee}
      - {name: striking back, if: [strikes_back, can_attack], abort: lower_priority, attack: {}}
      - {name: going for the throat, if: distance > 2, abort: lower_priority, chase: 1.6}
      - {name: darting about, strafe: {time: 0.5, spiral_speed: 0}}
      - {name: nowhere to go, hold: 0.3}
