#include "actor/trace.h"

#include "base/slots.h"

bool foe_traces_open(traces* self, const foe_allocator* allocator, uint32_t capacity)
{
    if (self->of) return true;
    *self = (traces){foe_allocate(allocator, capacity, sizeof(agent_trace*)), 0,
                     foe_allocate(allocator, TRACED_NOISES, sizeof(foe_event)), 0, *allocator};
    if (!self->of || !self->noises) foe_traces_close(self);
    self->capacity = self->of ? capacity : 0;
    return self->of != NULL;
}

void foe_traces_close(traces* self)
{
    for (uint32_t slot = 0; slot < self->capacity; slot++) foe_release(&self->allocator, self->of[slot]);
    foe_release(&self->allocator, (void*)self->of);
    foe_release(&self->allocator, self->noises);
    *self = (traces){0};
}

void foe_traces_clear(traces* self)
{
    self->noise_count = 0;
    for (uint32_t slot = 0; slot < self->capacity; slot++) {
        if (self->of[slot]) self->of[slot]->actor = 0;
    }
}

agent_trace* foe_traces_write(const traces* self, foe_actor actor)
{
    agent_trace** own = &self->of[id_slot(actor)];
    if (!*own) *own = foe_allocate(&self->allocator, 1, sizeof **own);
    if (*own && (*own)->actor != actor) **own = (agent_trace){.actor = actor};
    return *own;
}

const agent_trace* foe_traces_read(const traces* self, foe_actor actor)
{
    static const agent_trace blank;
    const agent_trace* own = self->of ? self->of[id_slot(actor)] : NULL;
    return own && own->actor == actor ? own : &blank;
}

scoring_trace* foe_trace_scoring(agent_trace* self, foe_name ability_name)
{
    scoring_trace* found = self->scorings;
    for (scoring_trace* each = self->scorings; each < self->scorings + TRACED_ABILITIES; each++) {
        if (found->ability != ability_name && (each->ability == ability_name || each->at < found->at)) found = each;
    }
    *found = (scoring_trace){.ability = ability_name};
    return found;
}

void foe_traces_note_events(traces* self, const buffer* events)
{
    for (size_t at = 0; at < events->size; at += sizeof(foe_event)) {
        const foe_event* event = (const void*)(events->bytes + at);
        if (event->kind == FOE_EVENT_NOISE || event->kind == FOE_EVENT_BURST)
            self->noises[self->noise_count++ % TRACED_NOISES] = *event;
    }
}
