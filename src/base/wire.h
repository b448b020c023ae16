// Bytes that mean the same on every platform. A number is an unsigned LEB128, and anything fixed is little-endian.
//
// Neither side checks each step: a buffer remembers that it failed to grow, and a reader that it ran out.
#pragma once

#include "base/memory.h"

void foe_wire_put_number(buffer* out, uint64_t number);
void foe_wire_put_fixed(buffer* out, uint64_t bits, size_t size);

/// Its length, and then itself. Null is written as empty.
void foe_wire_put_bytes(buffer* out, const void* bytes, size_t size);
void foe_wire_put_text(buffer* out, const char* text);

/// For memory that is mostly zeros: a mask for each eight words of four bytes, and the words that are not zero.
/// `size` is a multiple of 4.
void foe_wire_put_sparse(buffer* out, const void* bytes, size_t size);

typedef struct wire_reader {
    const uint8_t* next;
    size_t left;
    bool has_failed; ///< From then on it gives zeros.
} wire_reader;

uint64_t foe_wire_number(wire_reader* self);
uint64_t foe_wire_fixed(wire_reader* self, size_t size);

/// A number that is no more than `most`.
uint32_t foe_wire_count(wire_reader* self, size_t most);

/// The next `size` bytes, as a reader of their own.
wire_reader foe_wire_take(wire_reader* self, uint64_t size);
wire_reader foe_wire_bytes(wire_reader* self);

/// Replaces what the buffer holds.
void foe_wire_sparse(wire_reader* self, buffer* out);

bool foe_wire_spells(wire_reader bytes, const char* text);

/// Files outlive any hash that the simulation uses, so they have their own: 64-bit FNV-1a.
uint64_t foe_wire_checksum(const void* bytes, size_t size);

static inline void wire_fail(wire_reader* self)
{
    self->has_failed = true;
    self->left = 0;
}

/// Makes numbers near zero small, whatever their sign.
static inline uint64_t zigzag(int64_t number)
{
    return number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
}

static inline int64_t unzigzag(uint64_t number)
{
    return number & 1 ? -(int64_t)(number >> 1) - 1 : (int64_t)(number >> 1);
}
