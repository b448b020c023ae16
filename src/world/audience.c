#include "world/audience.h"

bool foe_audience_is_near(const audience* self, vec3 point, float allowance)
{
    return !self->viewer || (self->has_centre && vec3_distance(point, self->centre) <= self->radius + allowance);
}

static void tell(audience* self, const foe_event* event)
{
    self->is_lost |= self->queued - self->raised == self->capacity;
    if (self->is_lost) return;
    *audience_news(self, ++self->queued) = (waiting_news){.item = foe_news_abridge(event, &self->recent)};
}

/// A crowd comes and goes as fast as the client takes it in, and leaves room for the events that cannot wait.
static bool has_room_to_spare(const audience* self)
{
    return self->queued - self->raised < self->capacity / 2;
}

static void show(audience* self, const foe_event* spawn)
{
    uint32_t slot = id_slot(spawn->actor);
    self->shown[slot].id = spawn->actor;
    self->shown[slot].type = spawn->spawn.type;
    if (slot >= self->extent) self->extent = slot + 1;
    tell(self, spawn);
}

static void hide(audience* self, uint32_t slot, double time, bool is_by_range)
{
    tell(self, &(foe_event){FOE_EVENT_DESPAWN, .time = time, .actor = self->shown[slot].id, .despawn = {is_by_range}});
    self->shown[slot].id = 0;
}

static void follow_viewer(audience* self, const foe_world* world)
{
    uint32_t slot = world_slot(world, self->viewer);
    if (slot == NO_SLOT) return;
    self->centre = world->actors.bodies[slot].position;
    self->has_centre = true;
}

/// Events that come from a save may name anything.
static bool has_a_slot(const foe_world* world, foe_actor actor)
{
    return id_kind_of(actor) == ID_ACTOR && id_slot(actor) < world->actors.slots.capacity;
}

static void hear_spawn(audience* self, const foe_event* event)
{
    // A world that has been rewound gives out its slots, and even its ids, a second time.
    if (self->shown[id_slot(event->actor)].id) hide(self, id_slot(event->actor), event->time, false);
    if (event->actor == self->viewer ||
        (foe_audience_is_near(self, event->spawn.position, 0) && has_room_to_spare(self)))
        show(self, event);
}

static bool is_of_interest(const audience* self, const foe_event* event)
{
    if (!foe_news_is_told(event->kind)) return false;
    if (audience_shows(self, event->actor)) return true;
    if (event->kind == FOE_EVENT_BURST) return foe_audience_is_near(self, event->burst.position, event->burst.radius);
    return !event->actor;
}

void foe_audience_hear(audience* self, const foe_world* world)
{
    if (!self->has_begun) return;
    follow_viewer(self, world);
    int count = 0;
    const foe_event* events = foe_world_events(world, &count);
    for (int i = 0; i < count; i++) {
        const foe_event* event = &events[i];
        if (event->kind == FOE_EVENT_SPAWN) {
            if (has_a_slot(world, event->actor)) hear_spawn(self, event);
        } else if (event->kind == FOE_EVENT_DESPAWN) {
            if (audience_shows(self, event->actor)) hide(self, id_slot(event->actor), event->time, false);
        } else if (is_of_interest(self, event)) {
            tell(self, event);
        }
    }
}

/// What the game has spawned or despawned since the last step is left for that step's events to tell.
static void mark_unsettled(audience* self, const foe_world* world, uint32_t update)
{
    const buffer* pending = &world->actors.events.pending;
    const foe_event* events = (const foe_event*)(const void*)pending->bytes;
    for (size_t i = 0; i < pending->size / sizeof *events; i++) {
        bool comes_or_goes = events[i].kind == FOE_EVENT_SPAWN || events[i].kind == FOE_EVENT_DESPAWN;
        if (comes_or_goes && has_a_slot(world, events[i].actor))
            self->shown[id_slot(events[i].actor)].unsettled_in = update;
    }
}

static void bring_into_range(audience* self, const foe_world* world, uint32_t slot)
{
    uint64_t maker = actor_extras_of(&world->actors, slot)->maker;
    bool is_summoned = id_kind_of(maker) == ID_ACTOR;
    show(self, &(foe_event){FOE_EVENT_SPAWN, .time = foe_world_time(world), .actor = actor_id(&world->actors, slot),
                            .spawn = {world_type_name(world, slot),
                                      world->actors.bodies[slot].position,
                                      is_summoned ? 0 : maker,
                                      is_summoned ? maker : 0,
                                      true,
                                      {0}}});
}

static void review_slot(audience* self, const foe_world* world, uint32_t slot)
{
    const actors* cast = &world->actors;
    const shown_actor* shown = &self->shown[slot];
    foe_actor present = slot < cast->slots.counts.used && slot_in_use(&cast->slots, slot) ? actor_id(cast, slot) : 0;
    if (!has_room_to_spare(self) && (!present || present != self->viewer)) return;

    if (shown->id && (shown->id != present || shown->type != world_type_name(world, slot)))
        hide(self, slot, foe_world_time(world), false);
    bool is_near = present && foe_audience_is_near(self, cast->bodies[slot].position, shown->id ? self->margin : 0);
    if (shown->id && !is_near) {
        hide(self, slot, foe_world_time(world), true);
    } else if (!shown->id && is_near) {
        bring_into_range(self, world, slot);
    }
}

void foe_audience_review(audience* self, const foe_world* world, foe_actor viewer, uint32_t update)
{
    self->has_begun = true;
    self->viewer = viewer;
    follow_viewer(self, world);
    mark_unsettled(self, world, update);

    uint32_t own = world_slot(world, viewer);
    if (own != NO_SLOT && self->shown[own].unsettled_in != update) review_slot(self, world, own);
    for (uint32_t slot = 0; slot < self->extent || slot < world->actors.slots.counts.used; slot++) {
        if (self->shown[slot].unsettled_in != update) review_slot(self, world, slot);
    }
}
