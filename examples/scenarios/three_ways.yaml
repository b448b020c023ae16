# One enemy, written three ways. A duellist keeps its post until it sees someone. Then it closes in, strikes when it
# can and circles when it cannot; and once it is badly hurt it falls back, one time only, to catch its breath.
#
# Each fights a sparring partner in a lane of its own, and is wounded after 12 seconds.
#
#     foeman run examples/scenarios/three_ways.yaml --html three_ways.html
foeman: 1

types:
  sparring_partner: {extends: player, health: 1000}
  tree_duellist: {extends: melee_cultist, brain: as_a_tree, call_out: {range: 0}}
  machine_duellist: {extends: tree_duellist, brain: as_a_machine}
  utility_duellist: {extends: tree_duellist, brain: by_utility}

brains:
  # A tree lists what to do, most urgent first. `abort` lets a branch break in on those below it.
  as_a_tree:
    keys: {has_rested: false}
    selector:
      - {if: not has_target, abort: both, stand_guard: {}}
      - if: [health < 0.4, not has_rested]
        abort: lower_priority
        sequence:
          - set: {has_rested: true}
          - subtree: catch_breath
      - {if: can_attack, abort: lower_priority, attack: {}}
      - {if: distance > approach_range, abort: lower_priority, chase: {}}
      - subtree: circle

  # A machine names each thing that it can be doing, and the ways from one to another.
  as_a_machine:
    keys: {has_rested: false}
    machine:
      transitions:                # from any state
        - {if: not has_target, to: on_guard}
        - {if: [health < 0.4, not has_rested], to: resting}
      states:
        on_guard:
          do: stand_guard
          transitions: [{if: has_target, to: closing}]
        closing:
          do: chase
          transitions: [{if: can_attack, to: striking}, {after: success, to: circling}]
        circling:
          do: {subtree: circle}
          transitions: [{if: can_attack, to: striking}, {if: distance > approach_range, to: closing}]
        striking:
          do: attack
          transitions: [{after: any, to: circling}]
        resting:
          enter: {set: {has_rested: true}}
          do: {subtree: catch_breath}
          transitions: [{after: any, to: closing}]

  # Utility says how much each thing is worth just now, and the best runs. The order only breaks ties.
  by_utility:
    keys: {has_rested: false}
    utility:
      - {weight: 1, subtree: circle}
      - scorers: [curve: {of: $distance, points: [[3, 0.5], [7, 1.5]]}]      # the farther, the keener
        chase: {}
      - {weight: 5, if: can_attack, attack: {}}
      - weight: 10
        if: [health < 0.4, not has_rested]
        sequence:
          - set: {has_rested: true}
          - subtree: catch_breath
      - {weight: 20, if: not has_target, abort: self, stand_guard: {}}

  # The styles nest, so all three share these two small trees.
  circle:
    selector: [approach, chase]      # `approach` fails if something is in the way

  catch_breath:
    name: catching its breath
    sequence:
      - cue: bark.winded
      - {force: success, retreat: {distance: 7}}      # if it is cornered, it rests where it is
      - hold: 2

scenario:
  duration: 30
  level:
    size: [36, 45]
    boxes:
      - {min: [0, 0, 14.5], max: [36, 3, 15.5]}
      - {min: [0, 0, 29.5], max: [36, 3, 30.5]}

  actors:
    - {name: tree, type: tree_duellist, at: [24, 0, 7], facing: [-1, 0, 0]}
    - {name: machine, type: machine_duellist, at: [24, 0, 22.5], facing: [-1, 0, 0]}
    - {name: utility, type: utility_duellist, at: [24, 0, 38], facing: [-1, 0, 0]}
    - {name: first, type: sparring_partner, at: [12, 0, 7], facing: [1, 0, 0]}
    - {name: second, type: sparring_partner, at: [12, 0, 22.5], facing: [1, 0, 0]}
    - {name: third, type: sparring_partner, at: [12, 0, 38], facing: [1, 0, 0]}

  script:
    - {time: 12, actor: tree, damage: 70, source: first}
    - {time: 12, actor: machine, damage: 70, source: second}
    - {time: 12, actor: utility, damage: 70, source: third}
