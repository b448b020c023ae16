// Actors: creating them, where their bodies are, and what their brains want those bodies to do.
#pragma once

#include <foeman/life.h>

/// What the game does for one actor, in Foeman's place.
typedef enum foe_game_part {
    /// It reads the intent, moves the body and writes its pose back. Otherwise Foeman walks it over the navmesh, and
    /// puts it on the nearest walkable point within 2 m or fails with FOE_OFF_LEVEL.
    FOE_GAME_MOVES = 1 << 0,
    FOE_GAME_ANIMATES = 1 << 1, ///< Its animation times actions and reeling: see foe_ability_report.
    FOE_GAME_FINDS_HITS =
        1 << 2, ///< Its physics sweeps this actor's windows and flies its shots, and reports the hits.
    FOE_GAME_KEEPS_HEALTH = 1 << 3,  ///< A hit on it stops after the guard: see foe_hit_report.
    FOE_GAME_DECIDES_DEATH = 1 << 4, ///< With no health left it lives until foe_actor_kill.
} foe_game_part;

#define FOE_LEVEL_OF_TYPE (-1)

typedef struct foe_actor_def {
    uint32_t size;
    foe_name type;
    foe_name faction;  ///< Zero means the type's.
    foe_vec3 position; ///< Of the feet. It is also the actor's home, round which it wanders.
    foe_vec3 facing;   ///< A direction of any length; its y is ignored. Default +Z.
    uint64_t user_data;
    uint32_t game_parts; ///< Of foe_game_part.
    bool is_crouched;
    int level;     ///< From 0 to 65,535. With its tier, it scales its stats. Default FOE_LEVEL_OF_TYPE.
    foe_name tier; ///< Its rank, such as `elite`. Zero means its type's.
} foe_actor_def;

FOE_API void foe_actor_def_init(foe_actor_def* def, size_t size);

/// `actor` may be null. It receives the null id on failure.
FOE_API foe_status foe_actor_spawn(foe_world* world, const foe_actor_def* def, foe_actor* actor);

/// Ties the game's own entity to an actor that the library spawned, or to one that is reused.
/// Both values are replaced; foe_actor_read gives those that it has.
FOE_API foe_status foe_actor_attach(foe_world* world, foe_actor actor, uint64_t user_data, uint32_t game_parts);

/// Ends whatever it is doing, returns its tokens and makes its id stale.
FOE_API foe_status foe_actor_despawn(foe_world* world, foe_actor actor);

FOE_API bool foe_actor_exists(const foe_world* world, foe_actor actor);

/// Returns how many actors there are, and writes the first `capacity` of them.
FOE_API int foe_world_actors(const foe_world* world, foe_actor* ids, int capacity);

typedef enum foe_pose_flag {
    FOE_POSE_AIRBORNE = 1 << 0,
    FOE_POSE_CROUCHED = 1 << 1,
    FOE_POSE_DOWNED = 1 << 2,     ///< Out of the fight but not dead: its brain stops, and nobody targets it.
    FOE_POSE_TELEPORTED = 1 << 3, ///< It did not cross the space between its last pose and this. Never read back.
} foe_pose_flag;

typedef struct foe_pose {
    foe_actor actor;
    foe_vec3 position; ///< Of the feet. It may be off the navmesh.
    foe_vec3 facing;   ///< Its y is ignored. Zero keeps the facing that the actor has.
    foe_vec3 velocity;
    uint32_t flags; ///< Of foe_pose_flag.
    uint32_t reserved[2];
} foe_pose;

/// Tells the world where bodies are. One that Foeman moves is put on the nearest walkable point, as when it was
/// spawned. A pose whose id is stale is passed over, the rest are written, and the result is FOE_STALE_ID. On any other
/// failure, such as a number that is not finite, none is written.
FOE_API foe_status foe_world_write_poses(foe_world* world, const foe_pose* poses, int count);

/// Fills in each pose whose `actor` the caller has set. A stale one is zeroed, and the result is FOE_STALE_ID.
FOE_API foe_status foe_world_read_poses(const foe_world* world, foe_pose* poses, int count);

typedef enum foe_gait { FOE_GAIT_STAND, FOE_GAIT_WALK, FOE_GAIT_RUN, FOE_GAIT_SPRINT } foe_gait;

typedef enum foe_facing_mode {
    FOE_FACE_PATH,   ///< The way that it is going.
    FOE_FACE_TARGET, ///< Where it believes its target to be, which is the look point.
    FOE_FACE_POINT,  ///< The look point: its aim, the game's focus, or something that it has noticed.
    FOE_FACE_LOCKED, ///< It does not turn.
} foe_facing_mode;

/// What an actor wants of its body until the next step.
typedef struct foe_intent {
    foe_actor actor;
    foe_vec3 velocity; ///< With avoidance already applied.
    foe_vec3 facing;   ///< With the turn rate already applied.
    foe_vec3 look_point;
    foe_vec3 next_corner;
    foe_vec3 destination; ///< Where its move, or an ability's dash, ends.
    float distance_left;
    foe_gait gait;
    foe_facing_mode facing_mode;
    foe_link link; ///< Null unless it is on one. Then the velocity leads over it, and `next_corner` is its far end.
    uint32_t reserved[2];
} foe_intent;

/// Fills in each intent whose `actor` the caller has set. A stale one is zeroed, and the result is FOE_STALE_ID.
FOE_API foe_status foe_world_read_intents(const foe_world* world, foe_intent* intents, int count);

typedef enum foe_move_status {
    FOE_MOVE_NONE, ///< It has not been asked to move, or was stopped.
    FOE_MOVE_UNDER_WAY,
    FOE_MOVE_ARRIVED,
    FOE_MOVE_PARTIAL, ///< It got as near as it could.
    FOE_MOVE_BLOCKED,
    FOE_MOVE_NO_PATH,
} foe_move_status;

/// Orders any actor to go to a point and stay there. `speed` is in m/s; 0 means its running speed.
/// An agent still fights, but its brain cannot move it until the order is cancelled. FOE_EVENT_MOVE tells the outcome.
FOE_API foe_status foe_actor_move_to(foe_world* world, foe_actor actor, foe_vec3 goal, float speed);

/// Stops an ordered move, and gives an agent its legs back. Does nothing if there is no order.
FOE_API foe_status foe_actor_cancel_order(foe_world* world, foe_actor actor);

/// How fast the actor's own clock runs, from 0 (hit-stop) to 16. Its thinking, moving and timers all follow.
FOE_API foe_status foe_actor_set_time_scale(foe_world* world, foe_actor actor, float scale);

/// Gives the actor a dotted context tag for `seconds`, or for good if that is 0. Adding it again sets its time anew.
FOE_API foe_status foe_actor_add_tag(foe_world* world, foe_actor actor, const char* tag, float seconds);

/// Removes the tag and all beneath it. Tags that come from its type or its loadouts stay.
FOE_API foe_status foe_actor_remove_tag(foe_world* world, foe_actor actor, foe_name tag);

/// True if the actor holds the tag or one beneath it.
FOE_API bool foe_actor_has_tag(const foe_world* world, foe_actor actor, foe_name tag);

/// Why an agent did or did not attack: the first check that failed, of range, cooldown, sight, tokens and the roll.
typedef enum foe_attack_verdict {
    FOE_ATTACK_NO_TARGET,
    FOE_ATTACK_NO_ABILITY,
    FOE_ATTACK_VETOED, ///< By the gates, scorers or costs of every ability that it could have used.
    FOE_ATTACK_ALLOWED,
    FOE_ATTACK_TOO_FAR,
    FOE_ATTACK_TOO_CLOSE,
    FOE_ATTACK_COOLING_DOWN,
    FOE_ATTACK_NO_SIGHT,
    FOE_ATTACK_NO_TOKEN,
    FOE_ATTACK_HESITATED, ///< It had an opening, and failed the roll.
} foe_attack_verdict;

typedef struct foe_actor_info {
    uint64_t user_data;
    foe_actor target;
    foe_actor supported;         ///< The friend whom it would help.
    foe_ability_run ability_run; ///< Null if it is using no ability.
    foe_name ability;
    foe_name type, faction;
    foe_name state;     ///< In full, such as `combat.chase`.
    foe_name brain;     ///< Zero if it has none.
    foe_name paused_by; ///< The first of foe_actor_locks, or zero.
    foe_name tier, role;
    int level, phase;
    foe_name phase_name;  ///< Zero if its type has no phases.
    uint32_t game_parts;  ///< Of foe_game_part.
    float armour, damage; ///< Scaled. The second is its base damage.
    foe_reeling reeling;
    float suspicion;                      ///< The fullest of its meters that are not yet full, or 0.
    float attention;                      ///< How long a player's camera has been on it, from 0 to 1.
    float sight_radius, sight_half_angle; ///< As they are now.
    float health, max_health;
    float time_scale;
    foe_move_status move_status;
    foe_attack_verdict attack_verdict; ///< From the last time that its brain asked.
    foe_vec3 last_known_position;      ///< Of its target.
    bool is_target_visible;
    bool is_dead;
    bool is_agent;
    bool has_order;
    bool can_move; ///< It is not dead, down, reeling, a stationary fighter, or rooted by its ability.
    bool is_waiting_for_token;
    bool is_guarding, is_invulnerable, is_facing_locked;
    bool is_hibernating;
    bool is_drowsy; ///< No player is within its senses, so it thinks less often.
} foe_actor_info;

FOE_API foe_status foe_actor_read(const foe_world* world, foe_actor actor, foe_actor_info* info, size_t size);
