// What is fuzzed: one target for each reader. A target aborts on any finding that a sanitizer would not see.
#pragma once

#include "base/wire.h"

typedef void seed_receiver(const uint8_t* bytes, size_t size);

typedef struct fuzz_target {
    const char* name;
    /// True if the reader took the input, as it does every seed.
    bool (*run)(const uint8_t* bytes, size_t size);
    void (*sow)(seed_receiver* receive);
    /// Optional. Changes an input in a way that keeps its structure, and returns its new size.
    size_t (*mutate)(uint8_t* bytes, size_t size, size_t capacity, uint64_t dice);
} fuzz_target;

#define FUZZ_TARGETS(X) X(definitions) X(pack) X(level) X(grid) X(save) X(state) X(recording) X(calls) X(deltas) X(acks)

#define X(name) extern const fuzz_target name##_target;
FUZZ_TARGETS(X)
#undef X

/// Ends with null.
extern const fuzz_target* const fuzz_targets[];

/// While this is set, the fuzzer loads YAML without the stock library, which would take nearly all of its time.
extern bool omits_stock;

/// It refuses to have more than 64 MB out, so that a file which asks for more is refused, and not a finding.
foe_allocator rationed_allocator(void);
size_t rationed_bytes_out(void);

void insist(bool condition, const char* finding);

/// `context` is a buffer.
void append_to_buffer(void* context, const void* bytes, size_t size);

/// Leaves no spare room after the bytes, so that a sanitizer sees any read past them.
void fit_exactly(buffer* self);

/// From 0 to `sides` - 1.
uint32_t roll(uint64_t* dice, size_t sides);

/// A number that is likely to be at or past some limit.
float wild_float(uint64_t* dice);
uint64_t wild_integer(uint64_t* dice, uint64_t present);

/// For a format of 32-bit words: one becomes a wild number, or a copy of another.
size_t mutate_a_word(uint8_t* bytes, size_t size, size_t capacity, uint64_t dice);
