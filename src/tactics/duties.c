#include "tactics/duties.h"

#include "tactics/places.h"

enum { SEAT_COUNT = 64, NO_SEAT = SEAT_COUNT };

// Seats lie on a sunflower's spiral. At this many body radii for its scale, no two are less than 2.3 radii apart.
#define SEAT_SPACING 1.7F
#define GOLDEN_ANGLE 2.39996323F

/// Metres from where it should be, within which it need not walk back first.
#define NEAR_ENOUGH 1.5F

void foe_duties_init(duties* self, state_table* table, uint32_t route_capacity, uint32_t stop_capacity)
{
    const slot_pool* slots = &self->actors->slots;
    foe_routes_init(&self->routes, table, self->actors, route_capacity, stop_capacity);
    self->modes = foe_state_add(table, "tactics.modes", sizeof(uint8_t), slots->capacity, &slots->counts.used);
    self->all = foe_state_add_sparse(table, "tactics.duties", sizeof(duty), slots->capacity, &slots->counts.used, NULL);
    self->goals =
        foe_state_add_sparse(table, "tactics.goals", sizeof(duty_goal), slots->capacity, &slots->counts.used, NULL);
}

void foe_duty_clear(duties* self, uint32_t slot)
{
    self->modes[slot] = (uint8_t)duty_settings(self, slot)->mode;
    foe_sparse_clear(self->all, slot);
    foe_sparse_clear(self->goals, slot);
}

static void leave_route(const duties* self, duty* own)
{
    route* way = routes_get(&self->routes, own->route);
    if (way && own->seat != NO_SEAT) way->seats &= ~((uint64_t)1 << own->seat);
    own->route = 0;
    own->is_assigned = false;
    own->serial++;
}

void foe_duty_leave_route(duties* self, uint32_t slot)
{
    if (duty_of(self, slot)->route) leave_route(self, duty_edit(self, slot));
}

static void join(duties* self, uint32_t slot, foe_route id, uint32_t stop)
{
    duty* own = foe_sparse_claim(self->all, slot);
    if (!own) return;
    leave_route(self, own);
    route* way = routes_get(&self->routes, id);
    if (!way) return;

    own->route = id;
    own->left_at = self->actors->bodies[slot].position;
    own->stop = own->last_stop = stop != NO_SLOT ? stop : foe_route_nearest_stop(&self->routes, way, own->left_at);
    own->is_going_back = false;
    own->seat = 0;
    while (own->seat < SEAT_COUNT && way->seats >> own->seat & 1) own->seat++;
    if (own->seat != NO_SEAT) way->seats |= (uint64_t)1 << own->seat;
}

void foe_duty_assign(duties* self, uint32_t slot, foe_route id, uint32_t stop)
{
    join(self, slot, id, stop);
    duty_edit(self, slot)->is_assigned = id != 0;
    duty_edit(self, slot)->has_settled = false;
}

static void find_route(duties* self, uint32_t slot)
{
    const duty* own = duty_of(self, slot);
    const idle_settings* idle = duty_settings(self, slot);
    foe_name wanted = (idle->mode == IDLE_PATH || idle->mode == IDLE_DEFEND) && !own->has_settled ? idle->route : 0;
    const route* way = routes_get(&self->routes, own->route);
    if (way ? own->is_assigned || way->name == wanted : !wanted && !own->route) return;

    foe_route found = foe_routes_find(&self->routes, wanted);
    if (found != own->route) join(self, slot, found, NO_SLOT);
}

static idle_mode mode_in_force(duties* self, uint32_t slot, const foe_name* type_names)
{
    const duty* own = duty_of(self, slot);
    const idle_settings* idle = duty_settings(self, slot);
    if (duty_goal_of(self, slot)->kind == FOE_GOAL_FOLLOW) return IDLE_FOLLOW;
    if (duty_goal_of(self, slot)->kind == FOE_GOAL_DEFEND) return IDLE_DEFEND;
    if (duty_route(self, slot)) return idle->mode == IDLE_DEFEND ? IDLE_DEFEND : IDLE_PATH;

    const route* empty = routes_get(&self->routes, own->route);
    bool wants_route = empty || idle->mode == IDLE_PATH || (idle->mode == IDLE_DEFEND && idle->route);
    if (wants_route && !own->has_settled) {
        foe_name name = empty ? empty->name : idle->route;
        foe_actors_warn(self->actors, slot, FOE_WARNING_NO_ROUTE,
                        name ? name : type_names[self->actors->records[slot].type]);
    }
    if (idle->mode == IDLE_HOTSPOTS && !foe_volumes_have_hotspot(&self->senses->volumes)) {
        foe_actors_warn(self->actors, slot, FOE_WARNING_NO_HOTSPOTS, type_names[self->actors->records[slot].type]);
        return IDLE_WANDER;
    }
    return wants_route && idle->mode != IDLE_DEFEND ? IDLE_WANDER : (idle_mode)idle->mode;
}

void foe_duty_review(duties* self, uint32_t slot, const foe_name* type_names)
{
    find_route(self, slot);
    self->modes[slot] = (uint8_t)mode_in_force(self, slot, type_names);

    const route* way = duty_route(self, slot);
    bool is_statue =
        self->modes[slot] == IDLE_PATH && way->count == 1 && area_is_point(&self->routes.stops[way->first].area);
    self->senses->perceptions[slot].watches_players = is_statue || duty_settings(self, slot)->watches;
    if (senses_is_scared(self->senses, slot) && senses_settings(self->senses, slot)->fear.settles)
        foe_duty_settle(self, slot);
}

void foe_duty_advance(duties* self, uint32_t slot)
{
    duty* own = duty_edit(self, slot);
    uint32_t count = duty_route(self, slot)->count;
    own->last_stop = own->stop;
    own->serial++;
    if (count == 1) return;

    switch ((route_order)duty_settings(self, slot)->order) {
    case ORDER_LOOP: own->stop = (own->stop + 1) % count; break;
    case ORDER_RANDOM:
        own->stop = (own->stop + 1 + random_below(actor_dice(self->actors, slot, DICE_IDLE), count - 1)) % count;
        break;
    case ORDER_BACK_AND_FORTH:
        if (own->stop == 0 || own->stop == count - 1) own->is_going_back = own->stop != 0;
        own->stop = own->is_going_back ? own->stop - 1 : own->stop + 1;
        break;
    }
}

/// Seat 0 is the point itself. One who would stand in a wall goes round to the far side.
static vec3 seat_at(const duties* self, uint32_t slot, vec3 point, uint32_t seat)
{
    if (seat == 0) return point;
    float distance = SEAT_SPACING * actor_size(self->actors, slot)->radius * sqrtf((float)seat + 1.5F);
    vec3 best = point;
    for (int turn = 0; turn < 4 && flat_distance(best, point) < 0.9F * distance; turn++) {
        rotation bearing = foe_rotation((float)seat * GOLDEN_ANGLE + (float)turn * 0.5F * PI);
        vec3 place = foe_places_beside(self->actors, slot, point,
                                       vec3_along(point, (vec3){bearing.cos, 0, bearing.sin}, distance));
        if (flat_distance(place, point) > flat_distance(best, point)) best = place;
    }
    return best;
}

vec3 foe_duty_pick_point(duties* self, uint32_t slot, const foe_stop* stop)
{
    // An actor stands on its own point.
    if (area_is_point(&stop->area))
        return seat_at(self, slot, stop->area.centre, duty_of(self, slot)->seat + (stop->actor ? 1U : 0U));

    const idle_settings* idle = duty_settings(self, slot);
    vec3 point = foe_places_in_area(self->actors, slot, &stop->area, (point_pick)idle->pick, idle->samples,
                                    actor_dice(self->actors, slot, DICE_IDLE));
    if (self->ask_game) self->ask_game(self->gate, slot, stop, &point);
    return point;
}

bool foe_duty_is_astray(const duties* self, uint32_t slot, vec3* place)
{
    const duty* own = duty_of(self, slot);
    *place = duty_route(self, slot) ? own->left_at : duty_home(self, slot);
    float allowed = NEAR_ENOUGH + (self->modes[slot] == IDLE_WANDER ? duty_settings(self, slot)->radius : 0);
    bool has_place = self->modes[slot] != IDLE_HOTSPOTS && self->modes[slot] != IDLE_FOLLOW;
    return has_place && vec3_distance(self->actors->bodies[slot].position, *place) > allowed;
}

void foe_duty_settle(duties* self, uint32_t slot)
{
    foe_duty_leave_route(self, slot);
    duty_edit(self, slot)->has_settled = true;
    self->actors->records[slot].home = self->actors->bodies[slot].position;
}
