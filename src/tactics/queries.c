#include "tactics/queries.h"

#include "sense/memories.h"
#include "tactics/survey.h"

void foe_queries_init(queries* self, state_table* table, uint32_t budget, uint32_t point_capacity)
{
    const slot_pool* slots = &self->actors->slots;
    const uint32_t* used = &slots->counts.used;
    self->totals.budget = budget;
    self->point_capacity = point_capacity;
    self->requests = foe_state_add_sparse(table, "tactics.requests", ASKER_COUNT * sizeof(query_request),
                                          slots->capacity, used, NULL);
    self->queue_links =
        foe_state_add(table, "tactics.queue_links", ASKER_COUNT * sizeof(chain_link), slots->capacity, used);
    foe_state_add_value(table, "tactics.queue", &self->queue, sizeof self->queue);
    foe_state_add_value(table, "tactics.query_totals", &self->totals, sizeof self->totals);
    self->points =
        foe_state_add(table, "tactics.points", sizeof(foe_query_point), point_capacity, &self->totals.points_held);
    foe_spots_init(&self->spots, table, slots);
    self->batch = foe_state_add_cache(table, "tactics.batch", sizeof(survey_batch), 1);
}

void foe_queries_clear(queries* self, uint32_t slot)
{
    foe_sparse_clear(self->requests, slot);
    for (asker who = 0; who < ASKER_COUNT; who++) self->queue_links[request_index(slot, who)] = (chain_link){0};
    foe_spots_clear(&self->spots, slot);
}

// A ticket is a serial number times ASKER_COUNT, plus its asker.
foe_query_ticket foe_queries_ask(queries* self, uint32_t slot, asker who, const query_request* wanted)
{
    if (!foe_sparse_claim(self->requests, slot)) return 0;
    query_request* own = queries_edit_request(self, request_index(slot, who));
    if (own->status != FOE_QUERY_WAITING) chain_append(&self->queue, self->queue_links, request_index(slot, who));
    uint32_t serial = own->ticket / ASKER_COUNT % (UINT32_MAX / ASKER_COUNT) + 1;
    own->ticket = serial * ASKER_COUNT + (uint32_t)who;
    own->status = FOE_QUERY_WAITING;
    own->query = wanted->query;
    own->target = wanted->target;
    own->place = wanted->place;
    own->reserves = wanted->reserves;
    own->fell_back = false;
    return own->ticket;
}

query_request* foe_queries_find(const queries* self, uint32_t slot, foe_query_ticket ticket)
{
    uint32_t index = request_index(slot, (asker)(ticket % ASKER_COUNT));
    return ticket != 0 && queries_request(self, index)->ticket == ticket ? queries_edit_request(self, index) : NULL;
}

void foe_queries_cancel(queries* self, uint32_t slot, foe_query_ticket ticket)
{
    query_request* own = foe_queries_find(self, slot, ticket);
    if (!own || own->status != FOE_QUERY_WAITING) return;
    chain_remove(&self->queue, self->queue_links, request_index(slot, (asker)(ticket % ASKER_COUNT)));
    own->status = FOE_QUERY_NONE;
}

void foe_queries_abandon(queries* self, uint32_t slot, asker who)
{
    foe_queries_cancel(self, slot, queries_request(self, request_index(slot, who))->ticket);
    if (spots_of(&self->spots, slot)->owner == who) foe_spots_release(&self->spots, slot);
}

void foe_queries_keep_point(queries* self, foe_query_point point)
{
    self->points[self->totals.points_kept++ % self->point_capacity] = point;
    if (self->totals.points_held < self->point_capacity) self->totals.points_held++;
}

viewpoint foe_viewpoint_of(const queries* self, uint32_t slot, uint32_t other)
{
    const memory* remembered = foe_memories_find(self->senses, slot, other);
    const body* seen = &self->actors->bodies[other];
    viewpoint view = {actor_id(self->actors, other), seen->position, seen->facing,
                      body_eyes(seen, actor_size(self->actors, other)).y - seen->position.y, true};
    if (!remembered) return view;

    // One who has only been heard is taken to be facing the listener.
    view.position = remembered->position;
    view.eye_height = likeness_eye_height(&remembered->looks);
    view.facing =
        vec3_direction(likeness_facing(&remembered->looks), foe_viewpoint_at(self, slot, remembered->position).facing);
    return view;
}

viewpoint foe_viewpoint_at(const queries* self, uint32_t slot, vec3 place)
{
    const body* own = &self->actors->bodies[slot];
    return (viewpoint){0, place, flat_direction(place, own->position, own->facing),
                       actor_size(self->actors, slot)->eye_height, true};
}
