# A little of everything that has state. It needs nothing from the stock library, so that it can be packed alone.
foeman: 1

tokens: {pools: {melee: {budget: 1, rest: 0.3}}}
difficulties: {gentle: {aim: 2, budgets: 0.5}}
tiers: {normal: {}}
archetypes: {balanced: {}}
factions:
  players: {towards: {enemies: hostile}}
  enemies: {towards: {players: hostile}}
loadouts: {torch: {weapon: true, tags: [lit], abilities: [ray]}}

queries:
  aside: {points: {ring: {radius: [2, 4], rings: 2, count: 4}}, tests: {way: {reachable: true}}}

abilities:
  cut: {tokens: {melee: 1}, windup: 0.2, active: 0.4, effects: [{sweep: {rehit: 0.1}}, {buff: {speed: 1.2}}]}
  ray: {range: 12, windup: 0.1, active: 1, cooldown: 1, effects: [{beam: {}}]}
  lob:
    range: 15
    windup: 0.1
    cooldown: 1
    effects: [{projectile: {speed: 5, lob: 2, burst: 1}}, {hazard: {}, to: target, for: 2}]
  hop: {windup: 0.1, active: 0.5, cooldown: 2, effects: [{dash: {leaps: true}}, {summon: {type: imp}}]}
  dance: {range: 10, windup: 0.1, cooldown: 2, subtree: dance}

brains:
  dance: {sequence: [{take_spot: {query: aside}}, {wait: 0.2}]}
  errands:
    keys: {anger: 0, place: [12, 0, 12]}
    services: [{set: {anger: 1}, every: 0.3}]
    selector:
      - {if: has_target, abort: both, parallel: {main: attack, background: chase}, time_limit: 2}
      - {cooldown: 1, random: [{move_to: $place}, {wait: 0.3, repeat: 2}]}
      - utility: [{weight: 2, patrol: {}}, {wander: {}}]
  moods:
    machine:
      transitions: [{on: damaged, to: sulking}]
      states:
        busy: {do: {selector: [{if: has_target, abort: both, attack: {}}, {sequence: [chore, {wait: 0.2}]}]}}
        sulking: {do: chore, transitions: [{after: success, to: busy}]}

types:
  hero: {faction: players, player: true, brain: none, health: 500, abilities: [cut, ray, lob], guard: {enabled: true}}
  imp: {brain: errands, abilities: [cut], vitals: {stamina: {max: 10, regen: 1}}}
  ogre:
    brain: moods
    abilities: [cut, lob, dance]
    loadouts: [torch]
    phases: [{name: calm}, {name: cross, health: 0.7, transition: hop, abilities: [hop]}]
