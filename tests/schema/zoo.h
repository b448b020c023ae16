// A small format that uses every kind and shape of field, and a way to load it from files in memory.
#pragma once

#include "schema/loader.h"
#include "testing.h"

typedef struct eyes {
    float radius, lose_radius;
} eyes;

typedef struct visit {
    foe_name name, kind;
    int32_t count;
    foe_vec3 at;
} visit;

typedef struct animal {
    float health, chance;
    int32_t legs, diet;
    bool is_tame;
    foe_range rest;
    foe_name rival;
    foe_tag group;
    const char* title;
    const char* model;
    eyes sight;
    const eyes* night_sight;
    foe_list tags;   ///< foe_tag
    foe_list route;  ///< foe_vec3
    foe_list visits; ///< visit
    foe_map costs;   ///< int32_t
    foe_map fears;   ///< float
    const foe_data* data;
} animal;

typedef struct tour {
    uint64_t seed;
    foe_list visits; ///< visit
} tour;

typedef struct zoo {
    foe_map animals; ///< animal
    foe_map notes;   ///< const foe_data*
    const tour* tour;
} zoo;

extern const foe_table zoo_table;

typedef struct test_file {
    const char* path;
    const char* text;
} test_file;

enum { MOST_TEST_FILES = 6, MOST_TEST_OVERRIDES = 4 };

/// Fill in the first group, and call `load`. The built-in file defines `wolf` and `cub`.
typedef struct zoo_load {
    const char* text; ///< Of "main.yaml". If null, the first of `files` is loaded.
    size_t text_size; ///< Zero if `text` is terminated.
    test_file files[MOST_TEST_FILES];
    const char* overrides[MOST_TEST_OVERRIDES];
    foe_allocator allocator;
    void (*inspect)(foe_checker* checker, const zoo* loaded); ///< Runs after decoding.

    zoo zoo;
    const foe_data* document;
    const origin_table* origins;
    arena memory;
    name_table names;
    foe_status status;
    foe_error error;
    int read_count, diagnostic_count;
    char diagnostics[4096]; ///< A line for each: "file:line:column code: message".
} zoo_load;

void load(zoo_load* self);
void unload(zoo_load* self);

/// Loads, and fails the test if there is any diagnostic.
void load_cleanly(zoo_load* self);

/// Fails the test if there is none by that name.
const animal* animal_named(const zoo_load* self, const char* name);

/// Loads and unloads, and fails the test unless there is exactly one diagnostic, which contains `expected`.
void assert_one_fault(zoo_load* self, const char* expected);

/// The same, for a file's text.
void assert_refused(const char* text, const char* expected);

/// Appends to a text that the caller frees with foe_buffer_free.
void append_text(buffer* text, const char* format, ...) FOE_PRINTF(2);
