# yaml-language-server: $schema=foeman.schema.json
#
# Your enemies. Units are metres, seconds and degrees.
# `foeman show bandit enemies.yaml` lists every setting of one, with where its value came from.
foeman: 1

types:
  # The quickest start is a stock type with a few changes.
  bandit:
    extends: melee_cultist
    display_name: Bandit
    health: 60
    sight: {radius: 18}

  # A type can also stand alone. What it leaves out takes its default.
  ogre:
    health: 250
    brain: ogre
    abilities: [club]
    body: {radius: 0.7, height: 2.6}
    combat:
      attack_range: 3
      cooldown: [2, 3]        # a pause of 2 to 3 s between attacks
      attack_weight: 2        # it takes two of the player's three melee tokens, so fewer others join in

abilities:
  club:
    tags: [attack.melee]      # a brain, or `combat.primary_attack`, can ask for it by this
    tokens: {melee: 1}
    windup: 1                 # the player's time to get away
    active: 0.25
    recovery: 1
    effects:
      - sweep: {damage: 35, reach: 3}

brains:
  # A selector runs the first branch that can run. With `abort: both`, a branch starts and stops with its `if`.
  ogre:
    selector:
      - if: has_target
        abort: both
        sequence:
          - cue: roar         # an event, for the game to give a sound or an animation
          - wait: 1
          - {subtree: fight_hand_to_hand, force: success, repeat: forever}
      - subtree: calm         # a stock brain: it wanders, and looks into noises
