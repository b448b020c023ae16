// A message to the page, which viewer/live.js reads: records, each a kind, a length in four bytes, lowest first, and
// that many bytes.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum record_kind {
    RECORD_START,  ///< Empty. The feed begins again.
    RECORD_FEED,   ///< The next bytes of the feed.
    RECORD_BANNER, ///< Text.
    RECORD_ERROR,  ///< Text.
    RECORD_PLAYER, ///< The player's name, or nothing.
    RECORD_PAUSED, ///< The same, while the game is paused.
} record_kind;

/// All zero is empty. Free its `bytes`.
typedef struct parcel {
    uint8_t* bytes;
    size_t size, capacity;
    bool is_spoilt; ///< Memory ran out, so something is missing.
} parcel;

void foe_parcel_append(parcel* self, const void* bytes, size_t size);
void foe_parcel_add_record(parcel* self, record_kind kind, const void* bytes, size_t size);

/// It keeps its memory.
static inline void parcel_clear(parcel* self)
{
    self->size = 0;
    self->is_spoilt = false;
}
