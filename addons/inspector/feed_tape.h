// The feed's format, which viewer/stream.js reads.
//
// Every number is a variable-length integer, and a signed one is zigzagged. A message is its size and then records,
// each a tag and its fields. A text is sent once, and known by its index from then on.
//
// Most of a message is in channels, one for each kind of thing, since like bytes deflate best side by side. A channel
// is a series of records, each of which starts with 1 plus the signed change from the last one's actor. A 0 and a
// count between them move on that many steps, and back to actor 0.
//
// Nearly all that is told of an actor is in sheets. A sheet is a list of integers, sent as a patch to its last version:
// its new length; for each change, the difference times 4 plus the count of integers skipped, where 3 means that the
// count follows; and a zero. Any other record is a count, and that many signed numbers.
#pragma once

#include <foeman/base.h>

enum { FEED_VERSION = 1 };

typedef enum feed_tag {
    TAG_START,   ///< The version. All that came before is forgotten.
    TAG_TEXT,    ///< A size, and UTF-8. The first is number 1: 0 is the empty text.
    TAG_TITLE,   ///< Two texts.
    TAG_NOTICE,  ///< A text.
    TAG_LEVEL,   ///< Two meshes: the solid, and the walkable.
    TAG_TIME,    ///< Starts a step: microseconds since the last.
    TAG_JOIN,    ///< An actor takes the next number. The first is 1: 0 is nobody, and owns the sheets of the world.
    TAG_LEAVE,   ///< An actor.
    TAG_POSES,   ///< One for each actor that is present, in order.
    TAG_PEN,     ///< A style, a colour and a text. The first is number 0.
    TAG_CHANNEL, ///< Its number, its size, and its records. Channels come last, and in order.
} feed_tag;

typedef enum feed_sheet {
    SHEET_IDENTITY,
    SHEET_STATUS,
    SHEET_VITALS,
    SHEET_SENTENCE,
    SHEET_OUTLINE,
    SHEET_BRANCH,
    SHEET_KEYS,
    SHEET_BUILT_IN_KEYS,
    SHEET_TAGS,
    SHEET_MEMORIES,
    SHEET_TARGETS,
    SHEET_ABILITIES,
    SHEET_LAYERS, ///< Plus the number of a foe_layer's bit.
    SHEET_COUNT = SHEET_LAYERS + 13,
} feed_sheet;

/// Those before these are the sheets'.
enum { CHANNEL_EVENTS = SHEET_COUNT, CHANNEL_SHOTS, CHANNEL_COUNT };

typedef struct feed_bytes {
    uint8_t* items;
    size_t count, capacity;
} feed_bytes;

typedef struct feed_numbers {
    int32_t* items;
    size_t count, capacity;
} feed_numbers;

typedef struct feed_entry {
    uint64_t key;
    int32_t value;
} feed_entry;

/// From keys to values, neither of which is ever zero.
typedef struct feed_table {
    feed_entry* entries;
    size_t count, capacity;
} feed_table;

typedef struct feed_channel {
    feed_bytes bytes;
    int64_t step; ///< Of its last record.
    int32_t actor;
} feed_channel;

/// Once memory has run out, `has_failed` is set and what is written is lost, so callers need not check each write.
typedef struct feed_tape {
    feed_bytes message, finished;
    feed_channel channels[CHANNEL_COUNT];
    int64_t step; ///< Counted from 1.
    feed_table texts;
    bool has_failed;
} feed_tape;

/// Returns `items`, moved if need be, with room for `needed`, and the new part zeroed. On failure it is as it was.
void* foe_tape_grow(feed_tape* tape, void* items, size_t* capacity, size_t needed, size_t size);

/// Zero if it is absent.
int32_t foe_tape_table_find(const feed_table* table, uint64_t key);
void foe_tape_table_set(feed_tape* tape, feed_table* table, uint64_t key, int32_t value);

void foe_tape_append(feed_tape* tape, feed_numbers* list, const int32_t* numbers, size_t count);
#define FEED_APPEND(tape, list, ...)                                                                                   \
    foe_tape_append(tape, list, (const int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

void foe_tape_number(feed_tape* tape, uint64_t number);
void foe_tape_signed(feed_tape* tape, int64_t number);

/// The number of a text, which may be null. It may write a record, so never call it in the middle of one.
int32_t foe_tape_text(feed_tape* tape, const char* text);

/// Sends `draft` if it differs from `sent`, which then takes its contents. Either way the draft is left empty.
void foe_tape_sheet(feed_tape* tape, int sheet, int32_t owner, feed_numbers* sent, feed_numbers* draft);

/// Sends `draft` whole, and leaves it empty.
void foe_tape_record(feed_tape* tape, int channel, int32_t actor, feed_numbers* draft);

/// Moves all that has been written since the last call to `finished`.
void foe_tape_end_message(feed_tape* tape);

/// `value` in whole `1 / steps`. What is too large, infinity included, is held at a billion.
int32_t foe_tape_quantise(double value, double steps);
