// The catalogue: types, brains, abilities and factions, loaded from YAML on top of the stock library.
// It is immutable, so any number of worlds on any number of threads can share one.
#pragma once

#include <foeman/nodes.h>

typedef struct foe_diagnostic {
    foe_severity severity;
    const char* code; ///< A stable name for the kind of fault, such as "unknown-key".
    foe_file_place place;
    const char* message; ///< What is wrong, and the likely fix.
} foe_diagnostic;

/// A top-level section that belongs to the program, not the library.
typedef struct foe_section {
    const char* name;
    const foe_table* table;
    const char* help;
    /// Optional. Runs last, if the section was written, and even if errors were found, so that all are reported
    /// together. `catalogue` can answer questions, but cannot make a world.
    void (*check)(void* context, foe_checker* checker, const foe_catalogue* catalogue, const void* record);
    uint64_t reserved[2];
} foe_section;

typedef struct foe_catalogue_def {
    uint32_t size;

    /// The name of the file to load. Messages cite it, and includes are relative to it.
    /// With neither `path` nor `text`, the catalogue is the stock library alone.
    const char* path;
    /// The file's bytes. If null, they are asked of `read`.
    const char* text;
    /// Zero means that `text` is terminated.
    size_t text_size;

    /// Optional. Fetches a file, or returns false. The bytes need only last until the next call of `read`, or the
    /// end of the load. The library itself never opens a file.
    bool (*read)(void* context, const char* path, const void** bytes, size_t* size);
    /// Optional. Hears every error and warning, in order of file and line. The strings last for the call.
    void (*report)(void* context, const foe_diagnostic* diagnostic);
    void* context;

    /// Changes applied after the files, each as "dotted.path=value" with the value in YAML.
    const char* const* overrides;
    int override_count;

    /// The program's own sections. `scenario` belongs to the simulator, and is skipped unless listed here.
    const foe_section* sections;
    int section_count;

    /// An array of the game's own nodes. Their tables, names and contexts must outlast the catalogue.
    const foe_node_def* nodes;
    int node_count;
    /// A node that a file declares under `nodes`, and that is not in the array, gives its stand-in result, as it does
    /// in the simulator. Otherwise it is an error.
    bool allows_stand_ins;

    foe_allocator allocator;
} foe_catalogue_def;

FOE_API void foe_catalogue_def_init(foe_catalogue_def* def, size_t size);

/// On failure `*catalogue` is null, `error` holds the first error with its place, and `report` has heard them all.
FOE_API foe_status foe_catalogue_load(const foe_catalogue_def* def, foe_catalogue** catalogue, foe_error* error);

/// Worlds keep their own hold on a catalogue, so it can be released as soon as they exist. Null is ignored.
FOE_API void foe_catalogue_release(foe_catalogue* catalogue);

/// The text of a name that the definitions or the library use, or null. It lasts as long as the catalogue.
FOE_API const char* foe_catalogue_text(const foe_catalogue* catalogue, foe_name name);

/// The record of one of the program's own sections, or null if no file wrote that section.
FOE_API const void* foe_catalogue_section(const foe_catalogue* catalogue, const char* name);

/// Where a value in such a record was written. Pass it with FOE_AT.
FOE_API foe_file_place foe_catalogue_place(const foe_catalogue* catalogue, const void* value, size_t size);

typedef enum foe_listing {
    FOE_LISTING_TYPES,
    FOE_LISTING_ABILITIES,
    FOE_LISTING_BRAINS,
    FOE_LISTING_FACTIONS,
    FOE_LISTING_LOADOUTS,
    FOE_LISTING_QUERIES,
    FOE_LISTING_DIFFICULTIES,
    FOE_LISTING_STOCK_STATES, ///< In full, such as `combat.chase`, and highest priority first.
} foe_listing;

/// Returns how many of that kind are defined, the stock ones included, and writes the first `capacity`.
FOE_API int foe_catalogue_names(const foe_catalogue* catalogue, foe_listing kind, foe_name* names, int capacity);

typedef struct foe_type_info {
    foe_name name;
    foe_name faction;
    foe_name brain; ///< Zero if it has none.
    const char* display_name;
    const foe_data* data; ///< Its `data:` map, or null.
    float radius, height, eye_height, step_height;
    float walk_speed, run_speed, sprint_speed;
    float max_health;
    float sight_radius, sight_half_angle;
    float attack_range;
    bool is_player;
    bool is_stationary; ///< It never moves to fight.
} foe_type_info;

FOE_API foe_status foe_catalogue_read_type(const foe_catalogue* catalogue, foe_name type, foe_type_info* info,
                                           size_t size);

typedef struct foe_ability_info {
    foe_name name;
    const foe_data* data; ///< Its `data:` map, or null.
    float windup, active, recovery, cooldown;
    /// Its first melee sweep: how far it reaches from the body's centre, and the angles from the facing between which
    /// it swings (positive turns +X towards +Z). All zero if it has none.
    float sweep_reach, sweep_from, sweep_to;
    float shot_speed; ///< Of its first projectile, or 0.
    bool is_unblockable;
    bool is_harmful; ///< One of its effects can hurt, stun or launch another.
} foe_ability_info;

FOE_API foe_status foe_catalogue_read_ability(const foe_catalogue* catalogue, foe_name name, foe_ability_info* info,
                                              size_t size);
