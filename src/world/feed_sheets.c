// Finding a sheet for all that a client is shown.
#include "world/feed.h"
#include "world/portraits.h"

/// Null if memory ran out.
static sheet* sheet_for(foe_feed* self, sheet_kind kind, uint32_t index)
{
    sheaf* all = &self->sheaves[kind];
    if (all->sheets[index]) return all->sheets[index];

    size_t fields = foe_sheet_field_count(kind);
    sheet* made = foe_allocate(&self->allocator, 1, sizeof *made + fields * (sizeof(field_history) + sizeof(uint32_t)));
    if (!made) return NULL;
    made->values = (uint32_t*)(void*)(made->histories + fields);
    all->sheets[index] = made;
    if (index >= all->extent) all->extent = index + 1;
    return made;
}

static void blank(const sheaf* all)
{
    for (uint32_t i = 0; i < all->extent; i++) {
        if (all->sheets[i]) all->sheets[i]->values[SHEET_MARK] = 0;
    }
}

// The sheet of an actor that is no longer shown stays as it was: its despawn is all that the client needs.
static bool portray_actors(foe_feed* self)
{
    for (uint32_t slot = 0; slot < self->client.extent; slot++) {
        if (world_slot(self->world, self->client.shown[slot].id) == NO_SLOT) continue;
        sheet* page = sheet_for(self, SHEET_ACTOR, slot);
        if (!page) return false;
        foe_portray_actor(self->world, &self->client, slot, page->values);
    }
    return true;
}

static bool portray_runs(foe_feed* self)
{
    const combat* fights = &self->world->combat;
    for (uint32_t slot = 0; slot < fights->run_slots.counts.used; slot++) {
        if (!slot_in_use(&fights->run_slots, slot) || !audience_shows(&self->client, fights->runs[slot].user)) continue;
        sheet* page = sheet_for(self, SHEET_RUN, slot);
        if (!page) return false;
        foe_portray_run(self->world, slot, page->values);
    }
    return true;
}

/// The first blank one from `index` on. There are as many as the world has room for, so one is.
static sheet* blank_sheet(foe_feed* self, sheet_kind kind, uint64_t index)
{
    for (;; index++) {
        sheet* page = sheet_for(self, kind, (uint32_t)(index % foe_sheet_capacity(self->world, kind)));
        if (!page || page->values[SHEET_MARK] == 0) return page;
    }
}

// Projectiles and zones move down their arrays as older ones end. Each keeps its sheet by looking in the same place.
static bool portray_flight(foe_feed* self)
{
    const combat* fights = &self->world->combat;
    for (const projectile* shot = fights->projectiles; shot != fights->projectiles + fights->flight.in_flight; shot++) {
        if (!foe_audience_is_near(&self->client, shot->position, self->client.margin)) continue;
        sheet* page = blank_sheet(self, SHEET_SHOT, shot->serial);
        if (!page) return false;
        foe_portray_shot(shot, page->values);
    }
    for (const zone* area = fights->zones; area != fights->zones + fights->flight.zones; area++) {
        if (!foe_audience_is_near(&self->client, area->position, self->client.margin + area->radius)) continue;
        sheet* page = blank_sheet(self, SHEET_ZONE, hash_pair((uint64_t)area->until, area->source.actor) >> 32);
        if (!page) return false;
        foe_portray_zone(self->world, area, page->values);
    }
    return true;
}

bool foe_feed_portray(foe_feed* self)
{
    for (sheet_kind kind = SHEET_RUN; kind < SHEET_KINDS; kind++) blank(&self->sheaves[kind]);
    return portray_actors(self) && portray_runs(self) && portray_flight(self);
}
