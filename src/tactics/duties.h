// Each agent's duty: the route that it is on, and how far it has got. It is kept here, and not by a task, so that an
// agent goes on where it left off after a fight.
#pragma once

#include "sense/senses.h"
#include "tactics/idle.h"
#include "tactics/routes.h"

#include <foeman/goals.h>

STATE_BEGIN
typedef struct duty {
    foe_route route;
    micros strayed_at;        ///< When its fight went beyond its leash, or zero.
    micros settled_until;     ///< It has just given up a fight where it stands, and starts no other before this.
    vec3 left_at;             ///< Where it last was on its route.
    uint32_t stop, last_stop; ///< The one that it is heading for or waiting at, and the one before.
    uint32_t serial;          ///< Changes whenever `stop` is set.
    uint8_t seat;
    bool is_assigned;   ///< The game chose its route.
    bool is_going_back; ///< Along a route that it walks back and forth.
    bool has_settled;   ///< It has left its post or its route for good.
    uint8_t unused[4];
} duty;

/// What overrides a duty: a script's goal, and whom the agent follows.
typedef struct duty_goal {
    foe_actor other;
    foe_actor leader; ///< It may have been despawned since the agent last thought.
    vec3 position;
    float radius;
    uint8_t kind; ///< A foe_goal.
    uint8_t seat; ///< Among its leader's followers.
    bool is_in_the_way;
    uint8_t unused[5];
} duty_goal;
STATE_END

typedef struct duty_layout {
    size_t idle, leash, follow;
} duty_layout;

typedef struct duties {
    routes routes;
    uint8_t* modes; ///< The idle_mode in force.
    sparse_array *all, *goals;

    actors* actors;
    senses* senses;
    /// The world's callback gate, or null if the game does not pick points.
    void (*ask_game)(void* gate, uint32_t slot, const foe_stop* post, vec3* point);
    void* gate;
    duty_layout layout;
} duties;

/// The caller has set the last group of fields.
void foe_duties_init(duties* self, state_table* table, uint32_t route_capacity, uint32_t stop_capacity);

/// For a new actor, whose body is in place.
void foe_duty_clear(duties* self, uint32_t slot);

/// Takes it off its route.
void foe_duty_leave_route(duties* self, uint32_t slot);

/// `stop` may be NO_SLOT, for the nearest.
void foe_duty_assign(duties* self, uint32_t slot, foe_route id, uint32_t stop);

/// Before a think: finds its type's route, and settles which mode is in force. The names are for warnings.
void foe_duty_review(duties* self, uint32_t slot, const foe_name* type_names);

/// Moves on to the next stop of its route, which has some.
void foe_duty_advance(duties* self, uint32_t slot);

/// Where to stand at a stop: beside the others who share a point, or somewhere within a post.
vec3 foe_duty_pick_point(duties* self, uint32_t slot, const foe_stop* stop);

/// Where it should go back to before it takes up its duty again. False if it is near enough.
bool foe_duty_is_astray(const duties* self, uint32_t slot, vec3* place);

/// Makes its home where it stands, and takes it off its route for good.
void foe_duty_settle(duties* self, uint32_t slot);

static inline const duty* duty_of(const duties* self, uint32_t slot)
{
    return sparse_read(self->all, slot);
}

static inline duty* duty_edit(const duties* self, uint32_t slot)
{
    return sparse_edit(self->all, slot);
}

static inline const duty_goal* duty_goal_of(const duties* self, uint32_t slot)
{
    return sparse_read(self->goals, slot);
}

static inline duty_goal* duty_edit_goal(const duties* self, uint32_t slot)
{
    return sparse_edit(self->goals, slot);
}

static inline const idle_settings* duty_settings(const duties* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.idle);
}

static inline const follow_settings* duty_following(const duties* self, uint32_t slot)
{
    return actor_settings(self->actors, slot, self->layout.follow);
}

/// NO_SLOT if it has none.
static inline uint32_t duty_leader(const duties* self, uint32_t slot)
{
    foe_actor leader = duty_goal_of(self, slot)->leader;
    return leader ? actor_slot(self->actors, leader) : NO_SLOT;
}

/// The place that it has been told to defend, or else its own.
static inline vec3 duty_home(const duties* self, uint32_t slot)
{
    const duty_goal* told = duty_goal_of(self, slot);
    return told->kind == FOE_GOAL_DEFEND ? told->position : self->actors->records[slot].home;
}

/// Null unless it is on a route that has stops, and no goal has taken it off that.
static inline const route* duty_route(const duties* self, uint32_t slot)
{
    const route* way = routes_get(&self->routes, duty_of(self, slot)->route);
    const duty_goal* told = duty_goal_of(self, slot);
    bool is_called_away = told->kind == FOE_GOAL_FOLLOW || told->kind == FOE_GOAL_DEFEND;
    return way && way->count > 0 && !is_called_away ? way : NULL;
}

static inline bool duty_is_loop(const duties* self, uint32_t slot)
{
    return duty_settings(self, slot)->order != ORDER_BACK_AND_FORTH;
}
