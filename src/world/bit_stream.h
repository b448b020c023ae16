// Streams of bits, the lowest of each byte first. Neither end checks as it goes: each fails once, and stays failed.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct bit_writer {
    uint8_t* bytes;
    size_t at; ///< In bits, as is the next. It goes on counting past `limit`, and setting it back undoes a write.
    size_t limit;
} bit_writer;

typedef struct bit_reader {
    const uint8_t* bytes;
    size_t at, limit;
    bool failed; ///< It has run out, or met what cannot be. All that it reads from then on is zero.
} bit_reader;

/// The lowest `count` bits, from 0 to 64.
void foe_bits_put(bit_writer* out, uint64_t value, unsigned count);
uint64_t foe_bits_take(bit_reader* in, unsigned count);

/// An exponential Golomb code, for a value below 2^62. One below 2^`order` takes `order` + 1 bits, and each doubling
/// two more.
void foe_bits_put_number(bit_writer* out, uint64_t value, unsigned order);

/// Fails if it is above `most`.
uint64_t foe_bits_take_number(bit_reader* in, unsigned order, uint64_t most);

/// The same for a difference, which is at most 2^60 either way.
void foe_bits_put_signed(bit_writer* out, int64_t value, unsigned order);
int64_t foe_bits_take_signed(bit_reader* in, unsigned order);

/// Returns the bit, for the caller to branch on as the reader will.
static inline bool bits_put_flag(bit_writer* out, bool flag)
{
    foe_bits_put(out, flag, 1);
    return flag;
}

static inline bool bits_take_flag(bit_reader* in)
{
    return foe_bits_take(in, 1) != 0;
}

static inline uint32_t bits_of_float(float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of_bits(uint32_t bits)
{
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}
