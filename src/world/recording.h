// A recording that has been opened: its bytes, which have been checked, and nothing derived from them but counts.
#pragma once

#include "world/chunks.h"

#include <foeman/recording.h>

struct foe_recording {
    buffer bytes;
    chunked_file file;
    int steps;
};

/// On success it takes the bytes, and leaves the buffer empty.
foe_status foe_recording_adopt(buffer* bytes, foe_recording** recording, foe_error* error);
