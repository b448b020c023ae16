#include "actor/event_log.h"

enum { SPELL = 60, SMALL_BUFFER = 1024 * sizeof(foe_event) };

const char* foe_warning_text(foe_warning code)
{
    switch (code) {
    case FOE_WARNING_BRAIN_LOOPS:
        return "a brain loops without ever waiting; look for states whose transitions lead back and forth, a `send` "
               "that answers itself, or a `repeat` or `retry` with no limit, and put a `wait` in the loop";
    case FOE_WARNING_NO_SUCH_ABILITY:
        return "an agent has no ability with this name or tag; add one to its type's `abilities`";
    case FOE_WARNING_NOISE_UNHEARD: return "no type hears noises with this tag; add it to a type's `hearing.tags`";
    case FOE_WARNING_PROJECTILES_FULL:
        return "too many projectiles are in flight, so the oldest was dropped; raise the world's `max_projectiles`";
    case FOE_WARNING_NO_ROUTE:
        return "an agent has no route to walk, or one with no stops, so it wanders; create the route that its "
               "`idle.route` names";
    case FOE_WARNING_NO_HOTSPOTS:
        return "an agent has no hotspots to visit, so it wanders; give some volumes a `weight`";
    case FOE_WARNING_BAD_LEASH: return "a leash's radius was negative or not a number, and is read as 0";
    case FOE_WARNING_CANNOT_SPAWN:
        return "an actor could not be spawned; raise the world's `max_actors`, or check that there is walkable ground";
    case FOE_WARNING_CALL_FAILED:
        return "a call that one of the game's nodes made failed at the end of the stage; foe_world_error says why, "
               "until another call fails";
    case FOE_WARNING_ENDLESS_WIND_DOWN:
        return "a task was still winding down 30 s after its abort, and was made to exit; have its `wind_down` return "
               "true";
    case FOE_WARNING_BRAIN_GONE:
        return "a reload removed the brain that an actor had been given, so it has its type's again; give it another";
    case FOE_WARNING_BAD_ANSWER:
        return "the navigation provider's answer was taken as a failure; it holds a point that is not a number or is "
               "too far away, an unknown status or kind of link, or no corners";
    case FOE_WARNING_NO_ANSWER:
        return "the navigation provider left a path pending for 5 s, so the move failed; answer each request by its "
               "`id`, with FOE_PATH_NONE if there is no way";
    }
    return "unknown warning";
}

void foe_event_log_init(event_log* log, state_table* table)
{
    log->pending.allocator = log->published.allocator = table->memory.allocator;
    log->shrinks_left = table->is_up_front ? 0 : 2;
    log->warned = foe_state_add(table, "actor.warned", sizeof *log->warned, MOST_WARNINGS, NULL);
}

void foe_event_log_free(event_log* log)
{
    foe_buffer_free(&log->pending);
    foe_buffer_free(&log->published);
}

foe_event* foe_event_log_add(event_log* log)
{
    foe_event* event = foe_buffer_extend(&log->pending, sizeof *event);
    return event ? event : &log->lost;
}

bool foe_event_log_note_warning(event_log* log, foe_warning code, foe_name subject)
{
    uint64_t warning = ((uint64_t)code + 1) << 32 | subject;
    for (int i = 0; i < MOST_WARNINGS && log->warned[i] != warning; i++) {
        if (log->warned[i] != 0) continue;
        log->warned[i] = warning;
        return true;
    }
    return false;
}

/// A horde that arrives all at once raises far more events than it ever will again. So each buffer shrinks when a spell
/// of steps has shown what is usual; but only once, or a game with regular bursts would never stop allocating.
static void give_back_room(event_log* log, buffer* emptied)
{
    if (log->most_lately < log->pending.size) log->most_lately = log->pending.size;
    if (log->shrinks_left == 0 || ++log->steps_watched < SPELL) return;
    size_t ample = 2 * log->most_lately > SMALL_BUFFER ? 2 * log->most_lately : SMALL_BUFFER;
    buffer smaller = {.allocator = emptied->allocator};
    if (emptied->capacity > 2 * ample && foe_buffer_reserve(&smaller, ample)) {
        foe_buffer_free(emptied);
        *emptied = smaller;
        log->shrinks_left--;
    }
    if (log->steps_watched == SPELL) return; // The other buffer comes round in the next step.
    log->steps_watched = 0;
    log->most_lately = 0;
}

bool foe_event_log_publish(event_log* log)
{
    buffer emptied = log->published;
    foe_buffer_clear(&emptied);
    give_back_room(log, &emptied);
    log->published = log->pending;
    log->pending = emptied;
    return !log->published.failed;
}

bool foe_event_log_copy(event_log* to, const event_log* from)
{
    if (!foe_buffer_reserve(&to->pending, from->pending.size) ||
        !foe_buffer_reserve(&to->published, from->published.size)) {
        to->pending.failed = false;
        return false;
    }
    foe_buffer_clear(&to->pending);
    foe_buffer_clear(&to->published);
    foe_buffer_append(&to->pending, from->pending.bytes, from->pending.size);
    foe_buffer_append(&to->published, from->published.bytes, from->published.size);
    return true;
}
