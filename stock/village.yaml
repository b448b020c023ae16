foeman: 1

types:
  ghoul:
    display_name: Ghoul
    health: 60
    brain: melee
    abilities: [ghoul_claw]
    speed: {walk: 1, run: 4.2, sprint: 4.6}
    sight: {radius: 16, half_angle: 110, engaged_half_angle: 180, grace: 2, memory: 2}
    responses: {damage: engage, ally_attacked: ignore, body: ignore}
    search: {time: 0}                 # mindless
    targeting:
      prefers: {wildlife: 0.5}        # a civilian will do as well as a player
      threat: 10                      # but one blow draws it off
      spread: 0.3
      switch_margin: 0.4
      hold_time: 2
    combat: {attack_range: 2, attack_probability: 0.8, cooldown: [0.8, 1.6], approach_range: 8}

  civilian:
    display_name: Civilian
    faction: civilians
    health: 50
    speed: {walk: 1.2, run: 3, sprint: 3.4, turn: 360}
    sight: {engaged_half_angle: 180}
    responses: {sight: flee, noise: ignore, damage: flee, ally_attacked: flee, body: flee, call: flee}

  deer:
    extends: civilian
    display_name: Deer
    faction: wildlife
    health: 30
    body: {height: 1.4}
    speed: {walk: 0.8, run: 5, sprint: 8}
    sight: {half_angle: 150, detect_time: 0.4, crouched_radius: 8, crouched_detect_time: 1.5}
    hearing: {range: 20}
    responses: {noise: flee}
    fear: {distance: 18, settles: true}
    idle: {radius: 8, pause: [3, 8]}

abilities:
  ghoul_claw:
    tags: [attack.melee]
    tokens: {melee: 1}
    windup: 0.4
    active: 0.15
    recovery: 0.45
    advance: 4.5
    advance_to: 1.1
    effects:
      - sweep: {damage: 12, reach: 1.7}
