#include "base/hash.h"

#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Foeman hashes its state as little-endian bytes"
#endif

static uint64_t absorb(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9fb21c651e98df25U;
    return hash ^ (hash >> 29);
}

uint64_t foe_hash_bytes(uint64_t seed, const void* bytes, size_t size)
{
    const uint8_t* next = bytes;
    uint64_t hash = hash_pair(seed, size);
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = absorb(hash, word);
    }
    word = 0;
    if (size > 0) memcpy(&word, next, size);
    return hash_mix(absorb(hash, word));
}
