#include "world/packet.h"

#include "base/errors.h"
#include "schema/document.h"
#include "schema/tables.h"

enum { MAGIC_SIZE = 3, CHECKED_FROM = 8 };

static const struct {
    char magic[MAGIC_SIZE + 1];
    const char* name;
} kinds[] = {[PACKET_UPDATE] = {"\306oU", "packet"}, [PACKET_ACK] = {"\306oA", "acknowledgement"}};

/// The CRC-32 of zlib, continued from `crc`.
static uint32_t checksum(uint32_t crc, const void* bytes, size_t size)
{
    static const uint32_t nibbles[] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4,
                                       0x4db26158, 0x5005713c, 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                       0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= ((const uint8_t*)bytes)[i];
        crc = crc >> 4 ^ nibbles[crc & 15];
        crc = crc >> 4 ^ nibbles[crc & 15];
    }
    return ~crc;
}

static uint32_t digest_text(uint32_t crc, const char* text)
{
    return text ? checksum(crc, text, strlen(text) + 1) : crc;
}

static uint32_t digest_data(uint32_t crc, const foe_data* data)
{
    crc = checksum(crc, &(uint8_t){(uint8_t)(data ? data->kind : DATA_NULL)}, 1);
    if (!data || data->kind == DATA_NULL) return crc;
    if (data->kind == DATA_SCALAR) return digest_text(crc, data->text);
    for (int i = 0; i < data->count; i++)
        crc = digest_data(digest_text(crc, data->entries[i].key), data->entries[i].value);
    return digest_text(crc, "end");
}

uint32_t foe_definitions_digest(const foe_catalogue* catalogue)
{
    uint32_t crc = 0;
    for (int i = 0; i < catalogue->root_table->field_count; i++) {
        foe_field section = foe_table_row(catalogue->root_table, i);
        if (section.offset < offsetof(definitions, unclaimed_scenario))
            crc = digest_data(crc, foe_data_find(catalogue->document, section.name));
    }
    return crc;
}

bit_writer foe_packet_begin(void* bytes, size_t capacity)
{
    return (bit_writer){bytes, (size_t)8 * FRAME_SIZE, 8 * (capacity < LARGEST_PACKET ? capacity : LARGEST_PACKET)};
}

size_t foe_packet_seal(bit_writer* out, packet_kind kind, packet_frame frame)
{
    foe_bits_put(out, 0, (unsigned)(8 - out->at % 8) % 8);
    size_t size = out->at / 8;
    out->at = (size_t)8 * CHECKED_FROM;
    foe_bits_put(out, size, 16);
    foe_bits_put(out, frame.definitions, 32);
    foe_bits_put(out, frame.feed, 32);

    memcpy(out->bytes, kinds[kind].magic, MAGIC_SIZE);
    out->at = (size_t)8 * MAGIC_SIZE;
    foe_bits_put(out, PACKET_VERSION, 8);
    foe_bits_put(out, checksum(0, out->bytes + CHECKED_FROM, size - CHECKED_FROM), 32);
    return size;
}

static foe_status check_whole(bit_reader* in, size_t size, packet_kind kind, foe_error* error)
{
    const char* name = kinds[kind].name;
    if (size > 0 && memcmp(in->bytes, kinds[kind].magic, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0)
        return foe_fail(error, FOE_BAD_DATA, "this is not a Foeman %s", name);

    unsigned version = (unsigned)foe_bits_take(in, 8);
    if (!in->failed && version != PACKET_VERSION) {
        return foe_fail(error, FOE_UNSUPPORTED, "the %s is of version %u, and Foeman %s reads version %d; update %s",
                        name, version, FOE_VERSION, PACKET_VERSION,
                        version > PACKET_VERSION ? "this end" : "the other end");
    }
    uint32_t expected = (uint32_t)foe_bits_take(in, 32);
    size_t written = (size_t)foe_bits_take(in, 16);
    if (size < FRAME_SIZE || size < written)
        return foe_fail(error, FOE_BAD_DATA, "the %s is cut short, at %u bytes", name, (unsigned)size);
    if (size > written) return foe_fail(error, FOE_BAD_DATA, "the %s is damaged: it is longer than it says", name);
    if (checksum(0, in->bytes + CHECKED_FROM, size - CHECKED_FROM) != expected)
        return foe_fail(error, FOE_BAD_DATA, "the %s is damaged: its checksum is wrong", name);
    return FOE_OK;
}

foe_status foe_packet_open(const void* bytes, size_t size, packet_kind kind, packet_frame* ours, bit_reader* in,
                           foe_error* error)
{
    const char* name = kinds[kind].name;
    if (!bytes && size > 0) return foe_fail(error, FOE_INVALID_ARGUMENT, "the %s is null", name);
    *in = (bit_reader){bytes, (size_t)8 * MAGIC_SIZE, 8 * (size < LARGEST_PACKET ? size : LARGEST_PACKET), false};
    foe_status status = check_whole(in, size, kind, error);
    if (status != FOE_OK) return status;

    if (foe_bits_take(in, 32) != ours->definitions) {
        return foe_fail(error, FOE_BAD_DATA,
                        "the %s was made under other definitions; both ends need the same files, overrides and stock "
                        "library",
                        name);
    }
    uint32_t feed = (uint32_t)foe_bits_take(in, 32);
    bool is_any = ours->feed == 0 || (feed == 0 && kind == PACKET_ACK);
    if (!is_any && feed != ours->feed)
        return foe_fail(error, FOE_BAD_DATA, "the %s belongs to another feed; each has a mirror of its own", name);
    ours->feed = feed;
    return FOE_OK;
}

foe_status foe_packet_close(bit_reader* in, packet_kind kind, foe_error* error)
{
    size_t left = in->limit - in->at;
    if (!in->failed && left < 8 && foe_bits_take(in, (unsigned)left) == 0) return FOE_OK;
    return foe_fail(error, FOE_BAD_DATA, "the %s is malformed: it holds what no Foeman writes, by byte %u",
                    kinds[kind].name, (unsigned)(in->at / 8));
}

void foe_heading_put(bit_writer* out, const update_heading* heading)
{
    foe_bits_put_number(out, heading->number - 1, 12);
    foe_bits_put_number(out, heading->number - 1 - heading->builds_on, 2);
    foe_bits_put_number(out, (uint64_t)heading->time, 28);
    foe_bits_put_number(out, heading->events_raised, 12);
}

update_heading foe_heading_take(bit_reader* in)
{
    update_heading heading;
    heading.number = (uint32_t)foe_bits_take_number(in, 12, UINT32_MAX - 1) + 1;
    heading.builds_on = heading.number - 1 - (uint32_t)foe_bits_take_number(in, 2, heading.number - 1);
    heading.time = (micros)foe_bits_take_number(in, 28, LATEST_TIME);
    heading.events_raised = foe_bits_take_number(in, 12, MOST_NEWS);
    return heading;
}

void foe_ack_put(bit_writer* out, const acknowledgement* ack)
{
    foe_bits_put(out, ack->latest, 32);
    foe_bits_put(out, ack->applied, 64);
    foe_bits_put_number(out, ack->events_raised, 12);
}

acknowledgement foe_ack_take(bit_reader* in)
{
    acknowledgement ack;
    ack.latest = (uint32_t)foe_bits_take(in, 32);
    ack.applied = foe_bits_take(in, 64);
    ack.events_raised = foe_bits_take_number(in, 12, MOST_NEWS);
    return ack;
}
