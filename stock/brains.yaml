# The stock brains. They read every number from the agent's `combat` settings, so a few serve every enemy.
#
# Each band of distance is entered by a guard here, and left by its task a little farther out, so nobody flickers
# between two.
#
# A type can replace the nodes that are tagged `fight` and `idle` with brains of its own, under `subtrees`.
foeman: 1

brains:
  # For a type that names no brain.
  stock:
    selector:
      - {name: in its leader's way, if: is_in_the_way, abort: lower_priority, make_way: {}}
      - {name: frightened, if: is_scared, abort: both, state: scared, subtree: run_for_cover}
      - {if: [has_target, preferred_range > 0], abort: both, tag: fight, subtree: fight_at_range}
      - {if: has_target, abort: both, tag: fight, subtree: fight_hand_to_hand}
      - subtree: calm

  melee:
    selector:
      - {name: in its leader's way, if: is_in_the_way, abort: lower_priority, make_way: {}}
      - {name: frightened, if: is_scared, abort: both, state: scared, subtree: run_for_cover}
      - {if: has_target, abort: both, tag: fight, subtree: fight_hand_to_hand}
      - subtree: calm

  ranged:
    selector:
      - {name: in its leader's way, if: is_in_the_way, abort: lower_priority, make_way: {}}
      - {name: frightened, if: is_scared, abort: both, state: scared, subtree: run_for_cover}
      - {if: has_target, abort: both, tag: fight, subtree: fight_at_range}
      - subtree: calm

  # Fights as `stock` does, and between fights helps its friends.
  helper:
    selector:
      - {name: in its leader's way, if: is_in_the_way, abort: lower_priority, make_way: {}}
      - {name: frightened, if: is_scared, abort: both, state: scared, subtree: run_for_cover}
      - {if: [has_target, preferred_range > 0], abort: both, tag: fight, subtree: fight_at_range}
      - {if: has_target, abort: both, tag: fight, subtree: fight_hand_to_hand}
      - subtree: help_a_friend
      - subtree: calm

  # A friend, an ability tagged `support` that is ready, and a safe way there.
  help_a_friend:
    name: helping a friend
    if: [supported, {can_use: support}, safe_to_join]
    abort: lower_priority
    cooldown: {time: 0.5, after: [success, failure]}
    state: follow
    sequence:
      - {name: going to a friend, if: safe_to_join, abort: self, time_limit: 8, join_friend: {}}
      - use: {ability: support, on: $supported}

  # It is running from the first moment, and turns aside as soon as it knows of somewhere to hide.
  run_for_cover:
    selector:
      - name: frightened
        if: [can_move, not flees_on_sight]
        services: [keep_spot]
        retry: forever
        sequence:
          - parallel:
              main: {retry: forever, selector: [{find_spot: refuge}, {force: failure, wait: 1}]}
              background: flee
          - {name: running for cover, go_to_spot: sprint}
          - {name: hiding, if: not foes_in_sight, abort: self, hold: {}}
      - flee

  # Goes to cover, and then steps out for a few seconds at a time. It fails once the cover is no good.
  peek_from_cover:
    keys: {cover: cover, hide_time: [0.8, 1.6], peek_time: [1.2, 2], peeks: 2, corner: [0, 0, 0]}
    services: [keep_spot]
    sequence:
      - {name: taking cover, take_spot: {query: $cover, faces_target: true}}
      - {name: behind cover, hold: 0.1}
      - repeat: $peeks
        sequence:
          - {name: behind cover, if: not target_visible, abort: self, hold: $hide_time}
          - {name: peeking, state: combat.hold, find_spot: {query: peek, into: corner}}
          - name: peeking
            state: combat.reposition
            time_limit: 3
            move_to: {position: $corner, gait: run, within: 0.1, faces_target: true}
          - {name: peeking, hold: $peek_time}
          - {name: ducking back, go_to_spot: {faces_target: true}}

  fight_hand_to_hand:
    selector:
      - {name: saw an opening, if: can_attack, abort: lower_priority, attack: {}}
      - {name: must stay put, if: not can_move, abort: both, hold: {}}
      - name: waiting for a token
        if: [waiting_for_token, target_visible, distance <= engagement_range, straight_walk]
        abort: lower_priority
        strafe: {}
      - name: advancing behind its guard
        if: [can_guard, target_visible, distance <= approach_range, not has_turn, not waiting_for_token, straight_walk]
        abort: lower_priority
        approach: {guarded: true}
      - name: closing in
        if: [target_visible, {any: [distance <= approach_range, has_turn]}, not waiting_for_token, straight_walk]
        abort: lower_priority
        approach: {}
      - name: circling
        if: [target_visible, distance <= engagement_range, straight_walk]
        strafe: {}
      - {name: too far or out of sight, chase: {}}

  fight_at_range:
    selector:
      - {name: striking back, if: [strikes_back, can_attack], abort: lower_priority, attack: {}}
      - name: too close
        if: [can_move, target_visible, distance < min_engagement_range]
        abort: lower_priority
        cooldown: {time: 3, after: [success, failure, abort]}     # cornered, caught or followed, it fights
        retreat: {}
      - {name: saw an opening, if: can_attack, abort: lower_priority, attack: {}}
      - {name: must stay put, if: not can_move, abort: both, hold: {}}
      - {name: keeping its distance, if: [target_visible, distance <= engagement_range], strafe: {}}
      - {name: closing in, if: [target_visible, distance <= approach_range], approach: {}}
      - name: too far or out of sight
        if: {any: [not target_visible, distance > preferred_range, distance > attack_range]}
        chase: {}
      - {name: nowhere to go, hold: [0.5, 1]}

  calm:
    selector:
      - {name: under orders, if: has_order, abort: both, state: defend, wait: forever}
      - {name: saw something, if: is_suspicious, abort: lower_priority, stare: {}}
      - {name: noticed something, if: is_investigating, abort: both, investigate: {}}
      - {name: lost the trail, if: is_searching, abort: lower_priority, search: {}}
      - {name: away from its place, if: [is_astray, can_move], return: {}}
      - {tag: idle, subtree: idle}

  idle:
    selector:
      - {name: on its rounds, if: idle_mode == path, abort: both, patrol: {}}
      - {name: at its post, if: idle_mode == defend, abort: both, state: defend, selector: [patrol, stand_guard]}
      - {name: with its leader, if: leader, abort: both, follow: {}}
      - {name: visiting hotspots, if: idle_mode == hotspots, abort: both, visit_hotspots: {}}
      - {name: nobody to fight, if: idle_mode == wander, abort: both, wander: {}}
      - {name: nobody to fight, stand_guard: {}}
