#include "feed_tape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void* foe_tape_grow(feed_tape* tape, void* items, size_t* capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) return items;
    size_t larger = needed + *capacity + 4;
    char* moved = realloc(items, larger * size);
    tape->has_failed |= !moved;
    if (!moved) return items;
    memset(moved + *capacity * size, 0, (larger - *capacity) * size);
    *capacity = larger;
    return moved;
}

static feed_entry* entry_for(const feed_table* table, uint64_t key)
{
    size_t at = (size_t)(key * 0x9E3779B97F4A7C15U >> 32) & (table->capacity - 1);
    while (table->entries[at].key && table->entries[at].key != key) at = (at + 1) & (table->capacity - 1);
    return &table->entries[at];
}

int32_t foe_tape_table_find(const feed_table* table, uint64_t key)
{
    return table->capacity ? entry_for(table, key)->value : 0;
}

void foe_tape_table_set(feed_tape* tape, feed_table* table, uint64_t key, int32_t value)
{
    if (2 * table->count >= table->capacity) {
        feed_table larger = {.count = table->count, .capacity = table->capacity ? 2 * table->capacity : 64};
        larger.entries = calloc(larger.capacity, sizeof(feed_entry));
        tape->has_failed |= !larger.entries;
        if (!larger.entries) return;
        for (size_t i = 0; i < table->capacity; i++) {
            if (table->entries[i].key) *entry_for(&larger, table->entries[i].key) = table->entries[i];
        }
        free(table->entries);
        *table = larger;
    }
    feed_entry* entry = entry_for(table, key);
    table->count += !entry->key;
    *entry = (feed_entry){key, value};
}

void foe_tape_append(feed_tape* tape, feed_numbers* list, const int32_t* numbers, size_t count)
{
    list->items = foe_tape_grow(tape, list->items, &list->capacity, list->count + count, sizeof(int32_t));
    for (size_t i = 0; i < count && !tape->has_failed; i++) list->items[list->count++] = numbers[i];
}

static void put_bytes(feed_tape* tape, feed_bytes* out, const void* bytes, size_t size)
{
    out->items = foe_tape_grow(tape, out->items, &out->capacity, out->count + size, 1);
    if (tape->has_failed || size == 0) return;
    memcpy(out->items + out->count, bytes, size);
    out->count += size;
}

static void put_number(feed_tape* tape, feed_bytes* out, uint64_t number)
{
    uint8_t bytes[10];
    size_t size = 0;
    for (; number >= 0x80; number >>= 7) bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    put_bytes(tape, out, bytes, size);
}

static uint64_t zigzag(int64_t number)
{
    return number < 0 ? 2 * (uint64_t)-number - 1 : 2 * (uint64_t)number;
}

void foe_tape_number(feed_tape* tape, uint64_t number)
{
    put_number(tape, &tape->message, number);
}

void foe_tape_signed(feed_tape* tape, int64_t number)
{
    foe_tape_number(tape, zigzag(number));
}

int32_t foe_tape_text(feed_tape* tape, const char* text)
{
    if (!text || !*text) return 0;
    uint64_t key = 0xCBF29CE484222325U;
    size_t size = 0;
    for (; text[size]; size++) key = (key ^ (uint8_t)text[size]) * 0x100000001B3U;
    key += !key;
    int32_t number = foe_tape_table_find(&tape->texts, key);
    if (number) return number;

    foe_tape_table_set(tape, &tape->texts, key, (int32_t)tape->texts.count + 1);
    foe_tape_number(tape, TAG_TEXT);
    foe_tape_number(tape, size);
    put_bytes(tape, &tape->message, text, size);
    return (int32_t)tape->texts.count;
}

static feed_bytes* begin_record(feed_tape* tape, int number, int32_t actor)
{
    feed_channel* channel = &tape->channels[number];
    if (channel->step != tape->step) {
        put_number(tape, &channel->bytes, 0);
        put_number(tape, &channel->bytes, (uint64_t)(tape->step - channel->step));
        channel->step = tape->step;
        channel->actor = 0;
    }
    put_number(tape, &channel->bytes, 1 + zigzag(actor - channel->actor));
    channel->actor = actor;
    return &channel->bytes;
}

static void put_patch(feed_tape* tape, feed_bytes* out, const feed_numbers* from, const feed_numbers* to)
{
    put_number(tape, out, to->count);
    uint64_t skipped = 0;
    for (size_t i = 0; i < to->count; i++) {
        int64_t change = (int64_t)to->items[i] - (i < from->count ? from->items[i] : 0);
        if (change == 0) {
            skipped++;
            continue;
        }
        put_number(tape, out, 4 * zigzag(change) + (skipped < 3 ? skipped : 3));
        if (skipped >= 3) put_number(tape, out, skipped);
        skipped = 0;
    }
    put_number(tape, out, 0);
}

void foe_tape_sheet(feed_tape* tape, int sheet, int32_t owner, feed_numbers* sent, feed_numbers* draft)
{
    if (draft->count != sent->count ||
        (draft->count > 0 && memcmp(draft->items, sent->items, draft->count * sizeof(int32_t)) != 0)) {
        put_patch(tape, begin_record(tape, sheet, owner), sent, draft);
        sent->count = 0;
        foe_tape_append(tape, sent, draft->items, draft->count);
    }
    draft->count = 0;
}

void foe_tape_record(feed_tape* tape, int channel, int32_t actor, feed_numbers* draft)
{
    feed_bytes* out = begin_record(tape, channel, actor);
    put_number(tape, out, draft->count);
    for (size_t i = 0; i < draft->count; i++) put_number(tape, out, zigzag(draft->items[i]));
    draft->count = 0;
}

void foe_tape_end_message(feed_tape* tape)
{
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        feed_bytes* bytes = &tape->channels[i].bytes;
        if (bytes->count == 0) continue;
        foe_tape_number(tape, TAG_CHANNEL);
        foe_tape_number(tape, (uint64_t)i);
        foe_tape_number(tape, bytes->count);
        put_bytes(tape, &tape->message, bytes->items, bytes->count);
        bytes->count = 0;
    }
    if (tape->message.count == 0) return;
    put_number(tape, &tape->finished, tape->message.count);
    put_bytes(tape, &tape->finished, tape->message.items, tape->message.count);
    tape->message.count = 0;
}

int32_t foe_tape_quantise(double value, double steps)
{
    double scaled = value * steps;
    if (scaled > -1e9 && scaled < 1e9) return (int32_t)(scaled < 0 ? scaled - 0.5 : scaled + 0.5);
    return isnan(scaled) ? 0 : (int32_t)copysign(1e9, scaled);
}
