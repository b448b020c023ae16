// Field tables: how a C struct is described to the loader.
//
// Every setting in Foeman is one row of such a table, and its default, its checks and its documentation all come
// from that row. A game needs this header only to keep settings of its own in the same files.
#pragma once

#include <foeman/base.h>

/// What a value is, and the C type that holds it.
typedef enum foe_field_kind {
    FOE_FIELD_BOOL,   ///< bool
    FOE_FIELD_INT,    ///< int32_t
    FOE_FIELD_UINT64, ///< uint64_t
    FOE_FIELD_FLOAT,  ///< float
    FOE_FIELD_RANGE,  ///< foe_range, written `[low, high]` or as one number
    FOE_FIELD_VECTOR, ///< foe_vec3, written `[x, y, z]`
    FOE_FIELD_CHOICE, ///< int32_t: an index into `choices`
    FOE_FIELD_TEXT,   ///< const char*
    FOE_FIELD_PATH,   ///< const char*: a file, joined to the folder of the file that names it
    FOE_FIELD_NAME,   ///< foe_name
    FOE_FIELD_TAG,    ///< foe_tag
    FOE_FIELD_RECORD, ///< The struct that `table` describes.
    FOE_FIELD_DATA,   ///< const foe_data*: anything at all, kept as written
    FOE_FIELD_ACTOR,  ///< foe_actor: a node's setting that can only come from a blackboard key
    FOE_FIELD_KEY,    ///< foe_name: a node's setting that names a blackboard key to write
} foe_field_kind;

/// How many values a field holds.
typedef enum foe_field_shape {
    FOE_SHAPE_ONE,      ///< The value itself.
    FOE_SHAPE_OPTIONAL, ///< A pointer to the value, or null if it was not written.
    FOE_SHAPE_LIST,     ///< foe_list. A lone scalar is read as a list of one.
    FOE_SHAPE_MAP,      ///< foe_map, from names of the author's choosing.
} foe_field_shape;

typedef enum foe_field_flag {
    FOE_FIELD_FLAG_REQUIRED = 1 << 0,
    FOE_FIELD_FLAG_ABOVE_MIN = 1 << 1, ///< `min` itself is out of range.
    FOE_FIELD_FLAG_EXTENDS = 1 << 2,   ///< A map of records, each of which may name another under `extends`.
    FOE_FIELD_FLAG_FORGIVING = 1 << 3, ///< A float below `min`, or not a number, is read as `min`, with a warning.
} foe_field_flag;

typedef struct foe_range {
    float min, max;
} foe_range;

typedef struct foe_list {
    const void* items;
    int count;
} foe_list;

/// Entries are in the order in which they were first written.
typedef struct foe_map {
    const void* items;
    const char* const* keys;
    const foe_name* names; ///< foe_name_of each key.
    int count;
} foe_map;

/// A free-form value: a scalar, a list or a map.
typedef struct foe_data foe_data;

/// The loader, as a check sees it.
typedef struct foe_checker foe_checker;

typedef struct foe_table foe_table;

typedef struct foe_field {
    const char* name;
    foe_field_kind kind;
    uint32_t offset;
    foe_field_shape shape;
    uint32_t flags;             ///< Of foe_field_flag.
    const char* unit;           ///< "m", "s", "m/s", "degrees", or null.
    const char* initial;        ///< The default, as it would be written: "2.5", "[1, 2.5]". Null is zero or empty.
    double min, max;            ///< Inclusive bounds on numbers. Both zero means any finite number, and a `max`
                                ///< of zero under a positive `min` means no upper bound.
    double usual_max;           ///< Above this it warns of a mistake of units. Zero means what is usual for its unit.
    const char* const* choices; ///< For FOE_FIELD_CHOICE; ends with null.
    const foe_table* table;     ///< For FOE_FIELD_RECORD.
    const char* refers_to;      ///< A section, such as "types": a name must be one of its keys.
    const char* keys_refer_to;  ///< The same, for the keys of a map.
    const char* help;           ///< One line.
} foe_field;

/// Starts a row: `{FOE_FIELD(door, width, FLOAT), .unit = "m", .initial = "1", .help = "How wide it is."}`.
#define FOE_FIELD(type, member, what) .name = #member, .kind = FOE_FIELD_##what, .offset = offsetof(type, member)

struct foe_table {
    uint32_t field_size; ///< sizeof(foe_field)
    uint32_t record_size;
    const foe_field* fields;
    int field_count;
    /// Optional. Runs after each record is read, to find faults that span fields and to derive values.
    /// It runs even if some fields were wrong; those hold their defaults.
    void (*check)(foe_checker* checker, void* record);
    uint64_t reserved[2];
};

/// Starts a table: `static const foe_table door_table = {FOE_TABLE(door, door_fields)};`.
#define FOE_TABLE(type, rows)                                                                                          \
    .field_size = sizeof(foe_field), .record_size = sizeof(type), .fields = (rows),                                    \
    .field_count = (int)(sizeof(rows) / sizeof((rows)[0]))

/// Identifies a loaded value by its address and size: a field, a list item, or a whole record.
#define FOE_AT(lvalue) &(lvalue), sizeof(lvalue)

typedef enum foe_severity { FOE_SEVERITY_ERROR, FOE_SEVERITY_WARNING } foe_severity;

/// Where something was written. Lines and columns count from 1; both are 0 if there is no such place.
typedef struct foe_file_place {
    const char* file;
    int line, column;
} foe_file_place;

/// Reports a fault at the place where a value was written, or at its record if it holds its default.
/// An error fails the load.
FOE_API void foe_checker_report(foe_checker* checker, foe_severity severity, const void* value, size_t size,
                                const char* format, ...) FOE_PRINTF(5);

/// False if the value holds its default because nobody wrote it.
FOE_API bool foe_checker_is_written(const foe_checker* checker, const void* value, size_t size);

/// False if an error has been reported at the value or anywhere inside it.
FOE_API bool foe_checker_is_sound(const foe_checker* checker, const void* value, size_t size);

/// The word that `text` is most likely a misspelling of, or null if none is close.
FOE_API const char* foe_closest_word(const char* text, const char* const* words, int count);

// Reading free-form data. Each function takes null, and answers as if for an empty value.

/// The entry of a map, or null.
FOE_API const foe_data* foe_data_find(const foe_data* data, const char* key);
/// How many entries a list or map has.
FOE_API int foe_data_count(const foe_data* data);
FOE_API const foe_data* foe_data_item(const foe_data* data, int index);
/// The key of a map's entry, or null.
FOE_API const char* foe_data_key(const foe_data* data, int index);
/// A scalar as it was written, or null.
FOE_API const char* foe_data_text(const foe_data* data);
/// A scalar as a number, or `otherwise`.
FOE_API double foe_data_number(const foe_data* data, double otherwise);
