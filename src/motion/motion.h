// Moving bodies: what each has been asked to do, and how far it has got.
//
// Nobody moves a body directly. A task or an order starts a move; a later stage finds its path; a later one steers
// along it. Whoever started the move keeps its ticket, and so can neither read nor stop a newer one by mistake.
#pragma once

#include "sense/senses.h"
#include "space/provider.h"

#include <foeman/actor.h>

typedef struct speed_settings {
    float walk, run, sprint, turn;
} speed_settings;

extern const foe_table foe_speed_table;

/// Seconds. Long enough to go round a knot of others, and short enough that a jam is soon reported.
#define USUAL_PATIENCE 2.0F

typedef uint32_t move_ticket;

typedef struct move_request {
    vec3 goal;
    foe_gait gait;
    float speed;        ///< Zero means the gait's.
    float within;       ///< How near the goal is near enough.
    float patience;     ///< Seconds without progress before it is blocked. Zero means the usual.
    bool is_closing_in; ///< It does not steer round its target, and it squeezes past allies in a jam.
} move_request;

STATE_BEGIN
/// What a running ability demands of its user's body, over whatever else it was doing. Zeroed, it demands nothing.
typedef struct body_claim {
    vec3 velocity; ///< In place of its path, if it `owns_legs`.
    vec3 look_point;
    vec3 destination; ///< If it `is_dashing`.
    bool owns_legs, owns_facing;
    bool is_facing_locked; ///< Otherwise it turns to `look_point`.
    bool is_dashing;
} body_claim;

typedef struct mover {
    vec3 goal;
    vec3 end; ///< Where its path ends.
    vec3 look_point;
    body_claim claim;
    float speed, within, patience;
    float pace;                          ///< What its guard and its buffs multiply its speed by.
    uint16_t counted_locks, owned_locks; ///< On its facing.
    float length_beyond;                 ///< Of its path, past the corner that it is heading for.
    float length_left;                   ///< Of all its path, after its latest step along it; or 0.
    float progress;                      ///< Metres gained since `stalled` was last reset.
    float stalled;                       ///< Seconds of its patience that are spent.
    float strayed;                       ///< Seconds since it was first pushed or steered off its path, or 0.
    move_ticket ticket;
    uint8_t status; ///< A foe_move_status.
    uint8_t gait, facing_mode;
    uint8_t corner, corner_count;
    int8_t side; ///< Which way it last went round someone: -1, 0 or 1.
    bool is_ordered, is_queued;
    bool is_partial, is_cut_short;
    bool ends_at_link; ///< Its corners lead to the start of one, and its path goes on from there.
    bool awaits_link;  ///< It stands until it can start on that.
    bool is_closing_in;
    bool has_turned_back;       ///< It has changed side since it last made progress.
    bool is_shoved;             ///< By a firm body, in the latest step.
    bool has_ended, needs_path; ///< Left by a parallel stage, for the stepping thread to act on.
    bool has_focus;
    uint8_t bypass_left;    ///< Points of its bypass that it has yet to reach.
    uint8_t bypass_tries;   ///< Since it last passed a corner.
    bool has_sought_bypass; ///< Since it last made progress.
    bool is_returning;      ///< To where it had already arrived.
    uint8_t unused[2];
} mover;

/// What few movers need.
typedef struct mover_extras {
    micros quiet_until; ///< No failed path is reported before this.
    vec3 focus;         ///< What the game wants it to face, if it `has_focus`.
    uint32_t unused;
} mover_extras;

/// An agent's target, as of its latest think, so that walking need not read memories. It counts while BODY_ENGAGED.
typedef struct pursuit {
    vec3 position;
    float radius;
    uint32_t slot;
} pursuit;

enum { BYPASS_POINTS = 4 };

typedef struct bypass {
    vec3 points[BYPASS_POINTS]; ///< Last first.
    uint32_t is_expected;       ///< So that it is not blank, and has a row for a worker to write to.
} bypass;

typedef struct crossing {
    foe_link ahead; ///< The link that its path leads to, if it `ends_at_link`.
    float waited;   ///< Seconds, for the ability that it is to use there.

    // While it is BODY_ON_LINK.
    uint32_t kind;
    foe_link link;
    foe_blocker door;
    foe_ability_run run;
    vec3 from, to;
    float elapsed, seconds;
    foe_name tag; ///< That the link gave it.
    uint32_t unused;
} crossing;

/// What a mover needs besides, in a world with a navigation provider.
typedef struct provided_move {
    micros next_look; ///< When it next checks the ground ahead.

    // Its latest request for a path.
    micros asked_at;
    vec3 from, goal;
    move_ticket ticket;

    vec3 link_end;     ///< If it `ends_at_link`.
    uint8_t link_kind; ///< A foe_link_kind.
    bool is_pending;
    uint8_t unused[6];
} provided_move;

/// A request for a path, in the step that serves it.
typedef struct path_job {
    uint32_t slot;
    uint32_t next;  ///< Another with much the same goal, or NO_SLOT.
    uint32_t count; ///< Of it and those that follow it.
    uint32_t link;  ///< That the path which was found leads to, or NO_SLOT.
} path_job;

/// What steering decided in the latest step.
typedef struct steering {
    vec3 velocity;
    vec3 facing;
} steering;
STATE_END

typedef struct motion {
    mover* movers;
    nav_point* only_corners; ///< Of a path that has just one, as most have.
    sparse_array* corners;   ///< Of any other: `corner_capacity` for each actor.
    uint32_t corner_capacity;
    steering* steerings;
    pursuit* pursuits;
    sparse_array *extras, *bypasses, *crossings;
    provided_move* provided; ///< Null unless there is a `provider`.
    struct traffic* traffic;
    struct traffic_signal* signals;
    chain queue; ///< Movers that wait for a path, oldest first.
    chain_link* queue_links;

    uint32_t* link_turns; ///< Cache: who is next on each link.
    growth job_growth;
    path_job* path_jobs;  ///< Cache.
    uint32_t* job_groups; ///< Cache: the first job of each group.
    uint32_t* goal_table; ///< Cache: a group for each hash of a goal.
    bool* is_hindered;    ///< Cache: steering changed its velocity in this step.
    bool* has_news;       ///< Cache, for each who is awake: walking has left something for the stepping thread.

    actors* actors;
    const senses* senses;
    const job_runner* jobs;
    const nav_provider* provider; ///< Optional.
    size_t settings_offset;
    uint32_t path_budget;
} motion;

/// The caller has set the last group of fields.
void foe_motion_init(motion* self, state_table* table, uint32_t corner_capacity);

/// For a new actor, whose body is in place.
void foe_motion_clear(motion* self, uint32_t slot);

/// Replaces the actor's move. While it is under an order the move is refused, and its ticket reads as blocked.
move_ticket foe_move_start(motion* self, uint32_t slot, const move_request* request);

/// Sends a move that is under way to a new goal. It keeps to its old path until the new one is found.
void foe_move_redirect(motion* self, uint32_t slot, move_ticket ticket, vec3 goal);

/// A move that another has replaced reads as blocked.
foe_move_status foe_move_status_of(const motion* self, uint32_t slot, move_ticket ticket);

/// Does nothing if another move has replaced it.
void foe_move_stop(motion* self, uint32_t slot, move_ticket ticket);

void foe_move_order(motion* self, uint32_t slot, const move_request* request);

/// Stops whatever move it has, ordered or not.
void foe_move_halt(motion* self, uint32_t slot);

/// Asks for a new path to the same goal, if it is on its way to one.
void foe_move_replan(motion* self, uint32_t slot);

void foe_move_face(motion* self, uint32_t slot, foe_facing_mode mode, vec3 point);

foe_intent foe_move_intent(const motion* self, uint32_t slot);

/// Tells the brain, and perhaps the game, of a move that `has_ended`.
void foe_move_announce_end(motion* self, uint32_t slot);

static inline const speed_settings* motion_speeds(const motion* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->settings_offset);
}

static inline float motion_gait_speed(const motion* self, uint32_t slot, foe_gait gait)
{
    const speed_settings* speeds = motion_speeds(self, slot);
    switch (gait) {
    case FOE_GAIT_WALK: return speeds->walk;
    case FOE_GAIT_RUN: return speeds->run;
    case FOE_GAIT_SPRINT: return speeds->sprint;
    default: return 0;
    }
}

/// How fast its latest move goes when nothing is in the way.
static inline float motion_speed(const motion* self, uint32_t slot)
{
    const mover* moving = &self->movers[slot];
    return moving->pace * (moving->speed > 0 ? moving->speed : motion_gait_speed(self, slot, (foe_gait)moving->gait));
}

static inline const nav_point* motion_corners(const motion* self, uint32_t slot)
{
    return self->movers[slot].corner_count > 1 ? sparse_read(self->corners, slot) : &self->only_corners[slot];
}

static inline vec3 motion_focus(const motion* self, uint32_t slot)
{
    return ((const mover_extras*)sparse_read(self->extras, slot))->focus;
}

static inline const bypass* motion_bypass(const motion* self, uint32_t slot)
{
    return sparse_read(self->bypasses, slot);
}

static inline const crossing* motion_crossing(const motion* self, uint32_t slot)
{
    return sparse_read(self->crossings, slot);
}

static inline crossing* motion_edit_crossing(const motion* self, uint32_t slot)
{
    return sparse_edit(self->crossings, slot);
}

/// For one more than `count`. If memory has run out, the rest wait.
static inline bool motion_has_room_for_job(motion* self, uint32_t count)
{
    growth* jobs = &self->job_growth;
    if (count < jobs->room || foe_growth_reserve(jobs, count + 1)) return true;
    jobs->table->shortage.has_lost = true;
    return false;
}

/// For that worker's searches.
static inline void* motion_scratch(const motion* self, int worker)
{
    const level_overlay* ground = self->actors->overlay;
    return ground->scratch + (size_t)worker * ground->scratch_size;
}

/// Before each think.
static inline void motion_watch_target(const motion* self, uint32_t slot)
{
    const memory* target = senses_target(self->senses, slot);
    if (target)
        self->pursuits[slot] = (pursuit){target->position, likeness_radius(&target->looks), id_slot(target->actor)};
}

/// Null if it has no target.
static inline const pursuit* motion_pursuit(const motion* self, uint32_t slot)
{
    return actor_is(self->actors, slot, BODY_ENGAGED) ? &self->pursuits[slot] : NULL;
}

static inline bool mover_has_path(const mover* self)
{
    return self->status == FOE_MOVE_UNDER_WAY && self->corner < self->corner_count;
}

static inline bool mover_is_facing_locked(const mover* self)
{
    return self->claim.is_facing_locked || self->counted_locks > 0 || self->owned_locks > 0;
}

/// Safe in a parallel stage.
static inline void mover_end(mover* self, foe_move_status status)
{
    self->status = (uint8_t)status;
    self->has_ended = true;
}
