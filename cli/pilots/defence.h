// How a fighting pilot reads wind-ups, and keeps out of harm's way.
#pragma once

#include "pilots/cockpit.h"

typedef enum peril {
    PERIL_NONE,
    PERIL_COMING,  ///< It can move as it likes, but a slow attack would be caught.
    PERIL_PRESENT, ///< Defence has the controls for this step.
} peril;

/// Takes note of a wind-up, if the pilot sees it and reads it.
void notice_telegraph(const cockpit* self, const foe_event* event);

peril defend(const cockpit* self);
