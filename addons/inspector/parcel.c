#include "parcel.h"

#include <stdlib.h>
#include <string.h>

/// CivetWeb counts what it sends in an int.
#define LARGEST_PARCEL ((size_t)1 << 30)

static bool make_room(parcel* self, size_t more)
{
    if (more <= self->capacity - self->size) return true;
    if (more > LARGEST_PARCEL - self->size) return false;
    size_t capacity = self->capacity ? self->capacity : 4096;
    while (capacity < self->size + more) capacity *= 2;
    uint8_t* bytes = realloc(self->bytes, capacity);
    if (!bytes) return false;
    self->bytes = bytes;
    self->capacity = capacity;
    return true;
}

void foe_parcel_append(parcel* self, const void* bytes, size_t size)
{
    self->is_spoilt = self->is_spoilt || !make_room(self, size);
    if (self->is_spoilt || size == 0) return;
    memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
}

void foe_parcel_add_record(parcel* self, record_kind kind, const void* bytes, size_t size)
{
    const uint8_t head[] = {(uint8_t)kind, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)(size >> 16),
                            (uint8_t)(size >> 24)};
    foe_parcel_append(self, head, sizeof head);
    foe_parcel_append(self, bytes, size);
}
