// The part of the JSON Schema that describes brains, which the root's tables know only as free-form values.
#pragma once

#include "brain/brain.h"
#include "schema/json_schema.h"

typedef struct brain_dialect {
    const brain_vocabulary* vocabulary;
    bool allows_other_nodes;
} brain_dialect;

/// `dialect` must outlast the result.
schema_extension foe_brain_schema(const brain_dialect* dialect);
