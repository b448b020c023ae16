#include "pilots/fighter.h"

#include "pilots/defence.h"
#include "pilots/offence.h"

// clang-format off
static const skill skills[] = {
    //                 reaction  aim     reach  anticipation  notice  timing
    [PILOT_NOVICE]  = {0.70F,    0.140F, 1.2F,  0.0F,         0.20F,  0.30F},
    [PILOT_AVERAGE] = {0.45F,    0.070F, 0.7F,  0.5F,         0.50F,  0.15F},
    [PILOT_EXPERT]  = {0.20F,    0.025F, 0.2F,  1.0F,         0.95F,  0.04F},
};
// clang-format on

/// A hit shows only the way that it came from. It goes this far that way to look.
static const float hunch_distance = 8;

static void follow_up(const cockpit* self, foe_vec3 lead)
{
    self->mind->lead = lead;
    self->mind->has_lead = true;
}

static void read_events(const cockpit* self)
{
    int count = 0;
    const foe_event* events = foe_world_events(self->run->world, &count);
    for (const foe_event* event = events; event < events + count; event++) {
        if (event->kind == FOE_EVENT_TELEGRAPH) notice_telegraph(self, event);
        if (event->kind == FOE_EVENT_DAMAGE && event->actor == self->actor && event->damage.source)
            follow_up(self, point_along(self->pose.position, at_height(event->damage.direction, 0), -hunch_distance));
    }
}

/// False if the actor is dead or gone.
static bool take_seat(cockpit* self, const simulation* run, int member, pilot_kind kind, pilot_state* pilot)
{
    *self = (cockpit){.run = run,
                      .skill = &skills[kind],
                      .mind = &pilot->fight,
                      .rolls = &pilot->rolls,
                      .actor = simulation_actor(run, member),
                      .type = troupe_type(&run->troupe, member),
                      .now = foe_world_time(run->world)};
    self->pose.actor = self->actor;
    foe_world_read_poses(run->world, &self->pose, 1);
    return foe_actor_read(run->world, self->actor, &self->info, sizeof(self->info)) == FOE_OK && !self->info.is_dead;
}

void fighter_observe(const simulation* run, int member, pilot_kind kind, pilot_state* pilot)
{
    cockpit self;
    if (take_seat(&self, run, member, kind, pilot)) read_events(&self);
}

bool fight(const simulation* run, int member, pilot_kind kind, pilot_state* pilot)
{
    fight_state* mind = &pilot->fight;
    cockpit self;
    if (!take_seat(&self, run, member, kind, pilot)) {
        *mind = (fight_state){0};
        return false;
    }
    sighting foe;
    bool has_foe = choose_foe(&self, &foe);
    if (has_foe) follow_up(&self, foe.position);

    peril danger = self.info.reeling == FOE_REELING_STEADY ? defend(&self) : PERIL_PRESENT;
    if (danger != PERIL_PRESENT && has_foe) press_attack(&self, &foe, danger == PERIL_COMING);
    if (danger == PERIL_PRESENT || has_foe) {
        mind->is_fighting = true;
        return true;
    }
    if (!mind->is_fighting && !mind->has_lead) return false;
    foe_actor_set_focus(run->world, self.actor, NULL);
    foe_actor_cancel_order(run->world, self.actor);
    if (mind->has_lead) foe_actor_move_to(run->world, self.actor, mind->lead, 0);
    mind->is_fighting = mind->has_lead = false;
    return true;
}
