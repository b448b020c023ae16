#include "world/bit_stream.h"

enum { LONGEST_NUMBER = 62 };

void foe_bits_put(bit_writer* out, uint64_t value, unsigned count)
{
    if (out->at + count > out->limit) {
        out->at += count;
        return;
    }
    while (count > 0) {
        unsigned used = (unsigned)(out->at % 8);
        unsigned part = count < 8 - used ? count : 8 - used;
        uint8_t* byte = &out->bytes[out->at / 8];
        unsigned kept = used > 0 ? *byte & ((1U << used) - 1) : 0;
        *byte = (uint8_t)(kept | (value & ((1U << part) - 1)) << used);
        value >>= part;
        count -= part;
        out->at += part;
    }
}

uint64_t foe_bits_take(bit_reader* in, unsigned count)
{
    in->failed |= in->at + count > in->limit;
    uint64_t value = 0;
    for (unsigned done = 0; done < count && !in->failed;) {
        unsigned used = (unsigned)(in->at % 8);
        unsigned part = count - done < 8 - used ? count - done : 8 - used;
        value |= (uint64_t)((unsigned)in->bytes[in->at / 8] >> used & ((1U << part) - 1)) << done;
        done += part;
        in->at += part;
    }
    return value;
}

void foe_bits_put_number(bit_writer* out, uint64_t value, unsigned order)
{
    uint64_t raised = value + ((uint64_t)1 << order);
    unsigned width = order;
    while (raised >> width > 1) width++;
    foe_bits_put(out, (uint64_t)1 << (width - order), width - order + 1);
    foe_bits_put(out, raised, width);
}

uint64_t foe_bits_take_number(bit_reader* in, unsigned order, uint64_t most)
{
    unsigned width = order;
    while (width <= LONGEST_NUMBER && !bits_take_flag(in)) width++;
    in->failed |= width > LONGEST_NUMBER;
    if (width > LONGEST_NUMBER) return 0;
    uint64_t value = ((uint64_t)1 << width | foe_bits_take(in, width)) - ((uint64_t)1 << order);
    in->failed |= value > most;
    return in->failed ? 0 : value;
}

void foe_bits_put_signed(bit_writer* out, int64_t value, unsigned order)
{
    foe_bits_put_number(out, value < 0 ? 2 * (uint64_t)-value - 1 : 2 * (uint64_t)value, order);
}

int64_t foe_bits_take_signed(bit_reader* in, unsigned order)
{
    uint64_t folded = foe_bits_take_number(in, order, (uint64_t)1 << 61);
    return folded & 1 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2);
}
