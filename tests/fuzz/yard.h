// Small worlds in which everything happens, for the fuzzers to start from.
#pragma once

#include "targets.h"
#include "world/world.h"

/// The side of the floor, in metres.
#define YARD_SIZE 24.0F

typedef enum yard_kind {
    YARD_WALLED,
    YARD_OPEN,
    YARD_PROVIDED, ///< The game navigates, and has every other callback too.
    YARD_KINDS,
} yard_kind;

/// Each of these is made once, and lasts for ever.
const buffer* yard_yaml(void);
const buffer* yard_pack(void);
foe_catalogue* yard_catalogue(bool has_stock);
foe_level* yard_level(void);

/// With the game's one node, and nothing to load.
foe_catalogue_def yard_catalogue_def(void);

foe_world_def yard_def(yard_kind kind, foe_catalogue* catalogue);

/// Empty, with the rationed allocator.
foe_world* open_yard(yard_kind kind, bool has_stock);
