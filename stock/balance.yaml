# Ranks, builds, roles and difficulty. A stat is base x (1 + growth x level ^ exponent) x tier x archetype.
foeman: 1

tiers:
  normal: {}
  elite: {health: 2, armour: 1.5, poise: 2, damage: 1.25, ignores_budget: true}
  champion: {health: 3, armour: 2, poise: 3, damage: 1.5, ignores_budget: true}
  boss: {health: 5, armour: 2, poise: 5, damage: 2, ignores_budget: true}

archetypes:
  balanced: {}
  brute: {health: 1.5, poise: 1.5, damage: 1.25}
  skirmisher: {health: 0.75, armour: 0.5, poise: 0.75}

roles:
  slots: {attacker: 3, flanker: 2, supporter: 2}

difficulties:
  easy: {aim: 2, reaction_time: 1.75, budgets: 0.6, aggression: 0.25}
  normal: {}
  hard: {aim: 0.5, reaction_time: 0.6, budgets: 1.4, aggression: 0.75}
