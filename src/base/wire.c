#include "base/wire.h"

#include <string.h>

enum { WORD = 4, WORDS_TO_A_MASK = 8 };

void foe_wire_put_number(buffer* out, uint64_t number)
{
    uint8_t bytes[10];
    size_t size = 0;
    for (; number >= 0x80; number >>= 7) bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    foe_buffer_append(out, bytes, size);
}

void foe_wire_put_fixed(buffer* out, uint64_t bits, size_t size)
{
    uint8_t bytes[sizeof bits];
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(bits >> 8 * i);
    foe_buffer_append(out, bytes, size);
}

void foe_wire_put_bytes(buffer* out, const void* bytes, size_t size)
{
    foe_wire_put_number(out, size);
    if (size > 0) foe_buffer_append(out, bytes, size);
}

void foe_wire_put_text(buffer* out, const char* text)
{
    foe_wire_put_bytes(out, text, text ? strlen(text) : 0);
}

void foe_wire_put_sparse(buffer* out, const void* bytes, size_t size)
{
    static const uint8_t zero[WORD];
    const uint8_t* words = bytes;
    size_t count = size / WORD;
    foe_wire_put_number(out, count);
    for (size_t first = 0; first < count; first += WORDS_TO_A_MASK) {
        uint8_t packed[1 + WORDS_TO_A_MASK * WORD] = {0};
        size_t used = 1;
        for (size_t i = first; i < first + WORDS_TO_A_MASK && i < count; i++) {
            if (memcmp(words + i * WORD, zero, WORD) == 0) continue;
            packed[0] |= (uint8_t)(1U << (i - first));
            memcpy(packed + used, words + i * WORD, WORD);
            used += WORD;
        }
        foe_buffer_append(out, packed, used);
    }
}

wire_reader foe_wire_take(wire_reader* self, uint64_t size)
{
    if (size > self->left) wire_fail(self);
    if (self->has_failed) return (wire_reader){.has_failed = true};
    wire_reader part = {self->next, (size_t)size, false};
    if (size > 0) self->next += size;
    self->left -= (size_t)size;
    return part;
}

uint64_t foe_wire_fixed(wire_reader* self, size_t size)
{
    wire_reader part = foe_wire_take(self, size);
    uint64_t bits = 0;
    for (size_t i = 0; i < part.left; i++) bits |= (uint64_t)part.next[i] << 8 * i;
    return bits;
}

uint64_t foe_wire_number(wire_reader* self)
{
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && self->left > 0; shift += 7) {
        uint8_t byte = *self->next++;
        self->left--;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return number;
    }
    wire_fail(self);
    return 0;
}

uint32_t foe_wire_count(wire_reader* self, size_t most)
{
    uint64_t number = foe_wire_number(self);
    if (number <= most && number <= UINT32_MAX) return (uint32_t)number;
    wire_fail(self);
    return 0;
}

wire_reader foe_wire_bytes(wire_reader* self)
{
    return foe_wire_take(self, foe_wire_number(self));
}

void foe_wire_sparse(wire_reader* self, buffer* out)
{
    foe_buffer_clear(out);
    size_t count = foe_wire_count(self, UINT32_MAX / WORD);
    if (count / WORDS_TO_A_MASK > self->left) wire_fail(self);
    uint8_t* words = count > 0 && !self->has_failed ? foe_buffer_extend(out, count * WORD) : NULL;
    uint64_t mask = 0;
    for (size_t i = 0; words && i < count; i++, mask >>= 1) {
        if (i % WORDS_TO_A_MASK == 0) mask = foe_wire_fixed(self, 1);
        wire_reader word = foe_wire_take(self, mask & 1 ? WORD : 0);
        if (word.left > 0) memcpy(words + i * WORD, word.next, WORD);
    }
}

bool foe_wire_spells(wire_reader bytes, const char* text)
{
    return bytes.left == strlen(text) && (bytes.left == 0 || memcmp(bytes.next, text, bytes.left) == 0);
}

uint64_t foe_wire_checksum(const void* bytes, size_t size)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t*)bytes)[i]) * 0x100000001b3U;
    return hash;
}
