// What the scenario's tables and checks share. Each macro takes a loaded value, and needs a `foe_checker* checker` in
// scope.
#pragma once

#include <foeman/catalogue.h>

#define WRITTEN(value) foe_checker_is_written(checker, FOE_AT(value))
#define SOUND(value) foe_checker_is_sound(checker, FOE_AT(value))
#define FAULT(value, ...) foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(value), __VA_ARGS__)
#define DOUBT(value, ...) foe_checker_report(checker, FOE_SEVERITY_WARNING, FOE_AT(value), __VA_ARGS__)

/// Reports a key that was written where it would have no effect.
#define ONLY_WITH(value, key, allowed, partner)                                                                        \
    if (WRITTEN(value) && !(allowed)) FAULT(value, "`%s` goes only with %s; remove it", key, partner)

/// FOE_AT and ONLY_WITH for a member that is a pointer, whose own size is meant.
#define POINTER_VALUE(pointer) &(pointer), sizeof(const void*)
#define POINTER_ONLY_WITH(pointer, key, allowed, partner)                                                              \
    if ((pointer) && !(allowed))                                                                                       \
    foe_checker_report(checker, FOE_SEVERITY_ERROR, POINTER_VALUE(pointer), "`%s` goes only with %s; remove it", key,  \
                       partner)

/// Past this a float cannot hold a position to the centimetre.
#define FARTHEST 100000
#define LONGEST 1000000

/// One of several keys that exclude each other.
typedef struct alternative {
    const char* key;
    const void* value; ///< Null if it does not count as one here.
    size_t size;
} alternative;

/// The index of the first that was written, or -1. Each further one is reported.
int choose_one(foe_checker* checker, const alternative* keys, int count, const char* fix);

/// "`a`, `b` and `c`". The caller frees it.
char* list_alternatives(const alternative* keys, int count);

void check_direction(foe_checker* checker, const foe_vec3* direction);

/// Reports a loaded text, unless it is null or a word that the definitions use. `kind` is what it should name.
void check_word(foe_checker* checker, const foe_catalogue* catalogue, const char* const* word, const char* kind);

/// The likely fix for a text that is none of the words: the closest, or else a list. The caller frees it.
char* suggest(const char* text, const char* const* words, int count);

/// The type that the text is, or is most likely a misspelling of, or null.
const char* closest_type(const foe_catalogue* catalogue, const char* text);

/// The text of each name that foe_catalogue_names lists. The caller frees the array.
const char** listed_texts(const foe_catalogue* catalogue, foe_listing kind, int* count);
