#include "brain/events.h"

#include "brain/own_types.h"

#include <string.h>

static const foe_field key_fields[] = {
    {FOE_FIELD(event_inbox, event_actor, ACTOR), .help = "The actor that the latest event came with."},
    {FOE_FIELD(event_inbox, event_vector, VECTOR), .help = "The vector that the latest event came with."},
    {FOE_FIELD(event_inbox, event_number, FLOAT), .help = "The number that the latest event came with."},
};
const foe_table foe_event_keys_table = {FOE_TABLE(event_inbox, key_fields)};

static void drop_oldest(event_inbox* self)
{
    self->count--;
    memmove(self->queue, self->queue + 1, self->count * sizeof *self->queue);
    self->queue[self->count] = (foe_brain_event){0};
}

void foe_inbox_present_next(event_inbox* self)
{
    if (self->count == 0) return;
    const foe_brain_event* event = &self->queue[0];
    self->present = event->name;
    self->is_taken = false;
    self->event_actor = event->actor;
    self->event_vector = event->vector;
    self->event_number = event->number;
    drop_oldest(self);
}

static bool listens_for(const brain* self, foe_name event)
{
    for (int i = 0; i < self->events.count; i++) {
        if (((const foe_name*)self->events.items)[i] == event) return true;
    }
    return false;
}

bool foe_brain_send(const brain* self, uint8_t* memory, const foe_brain_event* event)
{
    if (!listens_for(self, event->name)) return false;
    event_inbox* inbox = (event_inbox*)(memory + self->inbox);
    if (inbox->count == MOST_QUEUED_EVENTS) drop_oldest(inbox);
    inbox->queue[inbox->count++] =
        (foe_brain_event){.name = event->name, .number = event->number, .actor = event->actor, .vector = event->vector};
    return true;
}

foe_name foe_brain_present_event(const brain_run* run)
{
    const event_inbox* inbox = run->brain ? inbox_of(run) : NULL;
    return inbox ? inbox->present : 0;
}

static const foe_field send_fields[] = {
    {FOE_FIELD(foe_brain_event, name, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "The event to send."},
    {FOE_FIELD(foe_brain_event, actor, ACTOR), .help = "What its handler reads as `event_actor`."},
    {FOE_FIELD(foe_brain_event, vector, VECTOR), .help = "What its handler reads as `event_vector`."},
    {FOE_FIELD(foe_brain_event, number, FLOAT), .help = "What its handler reads as `event_number`."},
};
static const foe_table send_table = {FOE_TABLE(foe_brain_event, send_fields)};

static task_status enter_send(brain_run* run, const void* settings, void* state)
{
    (void)state;
    foe_brain_send(run->brain, run->memory, settings);
    return TASK_SUCCEEDED;
}

const node_type foe_send_task = {.name = "send",
                                 .help = "Sends an event to the agent's own brain, and succeeds.",
                                 .settings = &send_table,
                                 .never_fails = true,
                                 .enter = enter_send};

static const foe_field event_fields[] = {
    {FOE_FIELD(event_settings, name, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .help = "The event to listen for."},
};
static const foe_table event_table = {FOE_TABLE(event_settings, event_fields)};

static bool test_event(brain_run* run, const void* settings)
{
    event_inbox* inbox = inbox_of(run);
    foe_name offered = event_on_offer(inbox);
    if (offered == 0 || offered != ((const event_settings*)settings)->name) return false;
    inbox->was_heard = true;
    return true;
}

const node_type foe_event_condition = {.name = "event",
                                       .help = "Holds while the brain is handling this event.",
                                       .role = NODE_CONDITION,
                                       .settings = &event_table,
                                       .test = test_event};
