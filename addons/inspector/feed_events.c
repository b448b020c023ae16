// The events that the page marks, draws or lists. viewer/events.js puts them into words.
#include "feed_state.h"

#include <math.h>

typedef struct told_event {
    const char* kind;
    foe_actor other;
    int32_t name, detail; ///< Texts.
    int count;
    float numbers[3]; ///< Sent in hundredths.
} told_event;

/// Its place is an offset from its maker, to the decimetre, and so is mostly zero.
static told_event tell_noise(foe_page_feed* self, const foe_event* event)
{
    foe_vec3 offset = feed_offset(&self->members[feed_number(self, event->actor)], event->noise.position);
    float reach = fminf(event->noise.loudness, 1) * event->noise.max_range;
    return (told_event){"noise", .count = 3,
                        .numbers = {roundf(10 * offset.x) / 10, roundf(10 * offset.z) / 10, reach}};
}

static told_event tell_start(foe_page_feed* self, const foe_ability_start_event* start)
{
    foe_ability_info info = {0};
    foe_catalogue_read_ability(self->catalogue, start->ability, &info, sizeof info);
    return (told_event){
        "start", start->target, foe_page_feed_word(self, start->ability), 0, 2, {info.windup, info.active}};
}

static told_event tell_hit(foe_page_feed* self, const foe_hit* hit)
{
    const char* outcome = hit->flags & FOE_HIT_BLOCKED ? "blocked" : NULL;
    if (hit->flags & FOE_HIT_PARRIED) outcome = "parried";
    if (hit->flags & FOE_HIT_DODGED) outcome = "dodged";
    int32_t ability = foe_page_feed_word(self, hit->ability);
    return (told_event){"hit", hit->source, ability, feed_text(self, outcome), 1, {hit->amount}};
}

static told_event named(foe_page_feed* self, const char* kind, foe_actor other, foe_name name, foe_name detail)
{
    int32_t first = foe_page_feed_word(self, name);
    return (told_event){kind, other, first, .detail = foe_page_feed_word(self, detail)};
}

/// Its kind is null if the page has no use for it.
static told_event tell(foe_page_feed* self, const foe_event* event)
{
    switch (event->kind) {
    case FOE_EVENT_ABILITY_START: return tell_start(self, &event->ability_start);
    case FOE_EVENT_ABILITY_END:
        if (event->ability_end.reason == FOE_ABILITY_COMPLETED) return (told_event){0};
        return named(self, "cut", 0, event->ability_end.ability, 0);
    case FOE_EVENT_DAMAGE: return tell_hit(self, &event->damage);
    case FOE_EVENT_DEATH: return named(self, "death", event->death.killer, 0, 0);
    case FOE_EVENT_STATE: return named(self, "state", 0, event->state.to, event->state.reason);
    case FOE_EVENT_TARGET: return named(self, "target", event->target.target, 0, event->target.reason);
    case FOE_EVENT_NOTICE: return named(self, "notice", event->notice.source, event->notice.sense, 0);
    case FOE_EVENT_CUE: return named(self, "cue", 0, event->cue.cue, 0);
    case FOE_EVENT_PHASE: return named(self, "phase", 0, event->phase.name, 0);
    case FOE_EVENT_NOISE: return tell_noise(self, event);
    case FOE_EVENT_WARNING: {
        told_event told = named(self, "warning", 0, event->warning.subject, 0);
        told.detail = feed_text(self, foe_warning_text(event->warning.code));
        return told;
    }
    default: return (told_event){0};
    }
}

void foe_page_feed_events(foe_page_feed* self, const foe_event* events, int count)
{
    for (int i = 0; i < count; i++) {
        told_event told = tell(self, &events[i]);
        if (!told.kind) continue;
        DRAFT(self, feed_text(self, told.kind), feed_number(self, told.other), told.name, told.detail);
        for (int at = 0; at < told.count; at++) DRAFT(self, foe_tape_quantise((double)told.numbers[at], 100));
        foe_tape_record(&self->tape, CHANNEL_EVENTS, feed_number(self, events[i].actor), &self->draft);
    }
}
