#include "world/tactics.h"

#define EYE_HEIGHT 1.6

foe_query_ticket start_query(scene* self, foe_actor actor, const char* query, foe_actor target, bool reserves)
{
    foe_query_def def;
    foe_query_def_init(&def, sizeof def);
    def.query = foe_name_of(query);
    def.target = target;
    def.reserves = reserves;
    foe_query_ticket ticket = 0;
    assert_ok(foe_query_start(self->world, actor, &def, &ticket));
    return ticket;
}

foe_query_info answer_to(const scene* self, foe_actor actor, foe_query_ticket ticket)
{
    foe_query_info answer;
    assert_ok(foe_query_read(self->world, actor, ticket, &answer, sizeof answer));
    return answer;
}

foe_query_info ask(scene* self, foe_actor actor, const char* query, foe_actor target)
{
    foe_query_ticket ticket = start_query(self, actor, query, target, false);
    step(self);
    return answer_to(self, actor, ticket);
}

void set_goal(scene* self, foe_actor actor, foe_goal goal, foe_actor other, float x, float z)
{
    foe_goal_def def;
    foe_goal_def_init(&def, sizeof def);
    def.goal = goal;
    def.other = other;
    def.position = (foe_vec3){x, 0, z};
    assert_ok(foe_actor_set_goal(self->world, actor, &def));
}

foe_goal_info goal_of(const scene* self, foe_actor actor)
{
    foe_goal_info goal;
    assert_ok(foe_actor_read_goal(self->world, actor, &goal, sizeof goal));
    return goal;
}

int count_queries(const scene* self, foe_actor actor, const char* query)
{
    int count = 0;
    for (const foe_event* event = self->log; event != self->log + self->log_count; event++)
        count += event->kind == FOE_EVENT_QUERY && event->actor == actor && event->query.query == foe_name_of(query);
    return count;
}

float flat_gap(foe_vec3 a, foe_vec3 b)
{
    return hypotf(a.x - b.x, a.z - b.z);
}

float draw(uint64_t* dice, float low, float high)
{
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (float)(*dice >> 40) / 16777216;
}

bool is_screened(const foe_box* boxes, int count, foe_vec3 watcher, foe_vec3 hider)
{
    const double from[] = {(double)watcher.x, (double)watcher.y + EYE_HEIGHT, (double)watcher.z};
    const double to[] = {(double)hider.x, (double)hider.y + EYE_HEIGHT, (double)hider.z};
    for (const foe_box* box = boxes; box != boxes + count; box++) {
        const double low[] = {(double)box->min.x, (double)box->min.y, (double)box->min.z};
        const double high[] = {(double)box->max.x, (double)box->max.y, (double)box->max.z};
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 3; axis++) {
            double length = to[axis] != from[axis] ? to[axis] - from[axis] : 1e-30;
            double first = (low[axis] - from[axis]) / length;
            double second = (high[axis] - from[axis]) / length;
            enters = fmax(enters, fmin(first, second));
            leaves = fmin(leaves, fmax(first, second));
        }
        if (enters <= leaves) return true;
    }
    return false;
}

void run_until_it_uses(scene* self, foe_actor actor, const char* ability, double seconds)
{
    int before = count_starts(self, actor, ability);
    for (double end = now(self) + seconds; count_starts(self, actor, ability) == before; step(self)) {
        if (now(self) > end) fail_msg("it does not use `%s` in %g s", ability, seconds);
    }
}

bool has_tag(const scene* self, foe_actor actor, const char* tag)
{
    return foe_actor_has_tag(self->world, actor, foe_name_of(tag));
}

survey survey_of(const scene* self, foe_actor actor)
{
    survey read;
    read.count = foe_query_points(self->world, actor, FOE_LATEST_QUERY, read.points, FOE_MAX_QUERY_POINTS);
    return read;
}

foe_query_point point_at(const survey* read, float x, float z)
{
    for (int i = 0; i < read->count; i++) {
        if (flat_gap(read->points[i].position, (foe_vec3){x, 0, z}) < 0.01F) return read->points[i];
    }
    fail_msg("there is no point at [%g, %g]", (double)x, (double)z);
    return read->points[0];
}

bool step_turns_on_the_spot(scene* self, foe_actor actor)
{
    foe_vec3 facing = pose(self, actor).facing;
    step(self);
    return speed_of(self, actor) == 0 && flat_gap(facing, pose(self, actor).facing) > 0.01F;
}
