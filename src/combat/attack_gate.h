// The attack gate: whether an agent commits to an attack on its target now, and if not, why not.
// In each function the agent has a target, and `index` is one of its abilities.
#pragma once

#include "combat/combat.h"

/// The distances from which it starts that ability.
foe_range foe_gate_range(const combat* self, uint32_t slot, uint32_t index);

/// The farthest from which it starts any ability that does harm.
float foe_gate_longest_range(const combat* self, uint32_t slot);

/// Advice. A denial puts the agent in line, and a roll stands for a moment, so asking twice gives one answer.
foe_attack_verdict foe_gate_judge(combat* self, uint32_t slot, uint32_t index);

/// Commitment: claims the tokens and starts the ability. Null if it cannot; a denial is handled as at the gate.
foe_ability_run foe_gate_commit(combat* self, uint32_t slot, uint32_t index);

/// For one who is ready to attack and still on its way into range: if the tokens are all taken, it joins the line from
/// where it is. Otherwise a whole pack would crowd in to be turned away, and trap those who were there first.
void foe_gate_queue_early(combat* self, uint32_t slot, uint32_t index);

/// Whether its pause between attacks, and the ability's own cooldown, are over.
bool foe_gate_is_ready(const combat* self, uint32_t slot, uint32_t index);

/// Before each think of an agent, which may have no target: notes whether that is in sight, and takes it out of line if
/// it is no longer engaged with the one that it waits for.
void foe_gate_review(combat* self, uint32_t slot);
