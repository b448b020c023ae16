// Gates and scorers that belong to something other than a brain's node, such as an ability.
// They are written as a node's `if` and `scorers` are, and see the facts and the settings but no brain's own keys.
#pragma once

#include "brain/brain.h"

typedef struct appraisal appraisal;

/// Either may be null. `gates` is a list of conditions, or one. Null, with errors reported, if they are wrong.
const appraisal* foe_appraisal_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const foe_data* gates,
                                       const foe_data* scorers);

#define VETOED (-1.0F)

/// Hears each gate (as 1 or 0) and scorer in turn. `label` is its `name`, or else its text, and is in the name table.
typedef void term_listener(void* context, foe_name label, float value);

/// The product of the scorers, or VETOED. It may be called from inside a leaf, and leaves `run` as it was.
/// It needs neither `run->brain` nor `run->memory`. `listener` may be null.
float foe_appraisal_score(const appraisal* self, brain_run* run, term_listener* listener, void* context);

/// For foe_brain_each_leaf and foe_brain_mentions. It has no nodes.
const brain* foe_appraisal_program(const appraisal* self);
