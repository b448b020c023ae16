// What every other header shares: results, vectors, names, ids and memory.
//
// The API can grow without breaking programs built against an older one:
//  - A `_def` struct starts with its size and is filled by its `_init` function, which takes `sizeof` the struct.
//  - An `_info` struct, or any other that the library fills, is passed with its size.
//  - Records that travel in arrays (events, poses, intents, rays) have a fixed size. Leave `reserved` at zero.
//  - Flags and `reserved` members that this release does not know are FOE_UNSUPPORTED, so that a later one can use
//  them.
//  - A FOE_MAX_ limit may rise, unless it is the length of a member.
//
// And it keeps to a few habits:
//  - A list is written into your array, up to `capacity`, and its whole length is returned. That is 0 for a stale id.
//    A call that may run your callbacks, and so can fail, returns a status and writes the length to `count`.
//  - A vector is passed by value. It is a pointer where it may be null, and in a callback.
//  - A tag is text where it is given, since its ancestors are read from it, and a foe_name where it is looked for.
//  - `_destroy` ends a thing. `_release` gives up your hold on one that worlds may share.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(FOE_BUILDING_SHARED)
#define FOE_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define FOE_EXPORT __attribute__((visibility("default")))
#else
#define FOE_EXPORT
#endif

#ifdef __cplusplus
#define FOE_API extern "C" FOE_EXPORT
#else
#define FOE_API FOE_EXPORT
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#define FOE_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define FOE_PRINTF(format_index)
#endif

#define FOE_VERSION "0.1.0"

/// The version of the library that is linked, which may be later than FOE_VERSION.
FOE_API const char* foe_version(void);

/// Within one simulation version, the same definitions, seed and calls give the same bits everywhere.
FOE_API int foe_simulation_version(void);

typedef enum foe_status {
    FOE_OK = 0,
    FOE_INVALID_ARGUMENT, ///< A null pointer, a number that is not finite, a value out of range.
    FOE_OUT_OF_MEMORY,
    FOE_STALE_ID,     ///< The id is null, or what it named is gone.
    FOE_UNKNOWN_NAME, ///< The catalogue defines nothing by that name.
    FOE_BAD_DATA,     ///< A definition, level or other file is wrong.
    FOE_FULL,         ///< A capacity of the world is used up; the message says which to raise.
    FOE_OFF_LEVEL,    ///< There is no walkable ground near the point.
    FOE_REFUSED,      ///< The rules do not allow it now: the actor is dead, busy or cooling down.
    FOE_IN_CALLBACK,  ///< The call is not allowed inside this callback.
    FOE_UNSUPPORTED,  ///< This build lacks the feature.
    FOE_DIVERGED,     ///< A replay no longer matches its recording.
    FOE_FINISHED,     ///< A replay has no more steps.
    FOE_CANNOT_WRITE, ///< A file could not be made, or the disk is full.
} foe_status;

/// A short lower-case name for a status, such as "stale id".
FOE_API const char* foe_status_text(foe_status status);

/// Why a call that has no world failed. Passing one is always optional.
typedef struct foe_error {
    foe_status status;
    char message[508]; ///< UTF-8, always terminated.
} foe_error;

typedef struct foe_vec3 {
    float x, y, z;
} foe_vec3;

/// The handle of anything named in definitions: a type, an ability, a faction, a state, a token pool.
/// It is a hash of the text, so it is the same in every catalogue and survives a reload. Zero is no name.
typedef uint32_t foe_name;

/// Null and the empty string give zero.
FOE_API foe_name foe_name_of(const char* text);

#define FOE_MAX_TAG_DEPTH 6

/// A dotted name with its ancestors: `weapon.ranged.long` holds `weapon`, `weapon.ranged` and itself, then zeros.
typedef struct foe_tag {
    foe_name path[FOE_MAX_TAG_DEPTH];
} foe_tag;

/// Returns false, and an empty tag, if a part is empty or there are more than FOE_MAX_TAG_DEPTH.
FOE_API bool foe_tag_parse(const char* text, foe_tag* tag);

/// True if `name` is the tag or one of its ancestors.
FOE_API bool foe_tag_matches(const foe_tag* tag, foe_name name);

// Ids are checked on every use: one that is stale, or of the wrong kind, gets FOE_STALE_ID. Zero is null.
typedef uint64_t foe_actor;       ///< Anything with a body. An agent is an actor with a brain.
typedef uint64_t foe_lease;       ///< Attack tokens that are held.
typedef uint64_t foe_ability_run; ///< One use of an ability.
typedef uint64_t foe_route;
typedef uint64_t foe_volume;
typedef uint64_t foe_spawner;
typedef uint64_t foe_blocker;
typedef uint64_t foe_link;
typedef uint64_t foe_window;   ///< A time in which a swing can hit.
typedef uint64_t foe_held_hit; ///< A hit that waits for the game to say what it did.

/// Where memory comes from. All zero means malloc and free. Blocks must be aligned to 16 bytes.
/// It is called only on a thread that called into the library, never on a worker.
typedef struct foe_allocator {
    void* (*allocate)(void* context, size_t size); ///< Returns null on failure, which is reported and survived.
    void (*release)(void* context, void* block);
    void* context;
} foe_allocator;

/// Receives a whole result, in one call, and only on success. The bytes last for the call, and are not terminated.
typedef void foe_receiver(void* context, const void* bytes, size_t size);

typedef struct foe_catalogue foe_catalogue;
typedef struct foe_level foe_level;
typedef struct foe_world foe_world;
