// The sheets that tell what an agent thinks. viewer/mind.js reads them. A time that would count down is sent as the
// moment at which it ends, in tenths of a second, so that it seldom changes.
#include "feed_state.h"

#include <string.h>

/// In a sentence, these stand for the next of its numbers: a whole one, and one in tenths.
enum { WHOLE = 1, TENTHS = 2 };

enum { LONGEST_SENTENCE = 1024, MOST_DIGITS = 8 };

/// The fewest microseconds between samples of built-in keys in a crowd, which makes it every other refresh.
enum { CROWDS_KEY_INTERVAL = 1500000 };

/// Seconds within which something that was sensed counts as sensed now.
#define JUST_NOW 0.5F

static int32_t moment(const foe_page_feed* self, float seconds_from_now)
{
    return foe_tape_quantise((double)self->now * 1e-6 + (double)seconds_from_now, 10);
}

static int32_t hundredths(float value)
{
    return foe_tape_quantise((double)value, 100);
}

static int32_t tenths(float value)
{
    return foe_tape_quantise((double)value, 10);
}

/// Its numbers are taken out, so that a few texts serve for every sentence. They come first, and the text last.
static void send_sentence(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    char text[LONGEST_SENTENCE];
    foe_actor_explain(world, member->id, foe_page_feed_name, self, text, sizeof text);
    char* out = text;
    for (const char* at = text; *at;) {
        size_t digits = strspn(at, "0123456789");
        if (digits == 0 || digits > MOST_DIGITS || (digits > 1 && *at == '0')) {
            for (size_t i = 0; i < digits + !digits; i++, at++)
                *out++ = (char)(*at == WHOLE || *at == TENTHS ? '?' : *at);
            continue;
        }
        bool has_tenths = at[digits] == '.' && strspn(at + digits + 1, "0123456789") == 1;
        int32_t number = 0;
        for (const char* end = at + digits + (has_tenths ? 2 : 0); at < end; at++) {
            if (*at != '.') number = 10 * number + (*at - '0');
        }
        DRAFT(self, number);
        *out++ = has_tenths ? TENTHS : WHOLE;
    }
    *out = '\0';
    DRAFT(self, feed_text(self, text));
    feed_send(self, member, SHEET_SENTENCE);
}

static void send_brain(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    int count = foe_actor_nodes(world, member->id, NULL, 0);
    foe_node_info* rows = foe_page_feed_scratch(self, count, sizeof *rows);
    if (!rows) return;
    foe_actor_nodes(world, member->id, rows, count);
    for (const foe_node_info* row = rows; row < rows + count; row++) {
        DRAFT(self, 2 * (int32_t)row->answer + (row->is_running != 0));
    }
    for (int i = 0; i < count; i++) {
        if (rows[i].cooldown_left > 0) DRAFT(self, i, moment(self, rows[i].cooldown_left));
    }
    feed_send(self, member, SHEET_BRANCH);

    if (!member->is_fresh && member->sheets[SHEET_OUTLINE].count > 0) return;
    if (count > 0) DRAFT(self, foe_page_feed_word(self, member->info.brain));
    for (const foe_node_info* row = rows; row < rows + count; row++) {
        const char* const texts[] = {row->kind, row->label, row->condition, row->place.file};
        for (int i = 0; i < 4; i++) DRAFT(self, feed_text(self, texts[i]));
        DRAFT(self, row->place.line, row->depth);
    }
    feed_send(self, member, SHEET_OUTLINE);
}

static void draft_value(foe_page_feed* self, const foe_value* value)
{
    DRAFT(self, (int32_t)value->kind);
    switch (value->kind) {
    case FOE_VALUE_BOOL: DRAFT(self, value->is_true != 0); break;
    case FOE_VALUE_NUMBER: DRAFT(self, hundredths(value->number)); break;
    case FOE_VALUE_RANGE: DRAFT(self, hundredths(value->range.min), hundredths(value->range.max)); break;
    case FOE_VALUE_VECTOR:
        DRAFT(self, tenths(value->vector.x), tenths(value->vector.y), tenths(value->vector.z));
        break;
    case FOE_VALUE_NAME: DRAFT(self, foe_page_feed_word(self, value->name)); break;
    case FOE_VALUE_ACTOR: DRAFT(self, feed_number(self, value->actor)); break;
    }
}

static void send_keys(foe_page_feed* self, const foe_world* world, feed_member* member, bool built_in)
{
    int count = foe_actor_keys(world, member->id, built_in, NULL, 0);
    foe_name* keys = foe_page_feed_scratch(self, count, sizeof *keys);
    if (!keys) return;
    foe_actor_keys(world, member->id, built_in, keys, count);
    for (int i = 0; i < count; i++) {
        foe_value value;
        if (foe_actor_read_key(world, member->id, keys[i], &value) != FOE_OK) continue;
        DRAFT(self, foe_page_feed_word(self, keys[i]));
        draft_value(self, &value);
    }
    feed_send(self, member, built_in ? SHEET_BUILT_IN_KEYS : SHEET_KEYS);
}

static void send_tags(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    int count = foe_actor_tags(world, member->id, NULL, 0);
    foe_name* tags = foe_page_feed_scratch(self, count, sizeof *tags);
    if (!tags) return;
    foe_actor_tags(world, member->id, tags, count);
    for (int i = 0; i < count; i++) DRAFT(self, foe_page_feed_word(self, tags[i]));
    feed_send(self, member, SHEET_TAGS);
}

static void send_memories(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    int count = foe_actor_memories(world, member->id, NULL, 0);
    foe_memory* memories = foe_page_feed_scratch(self, count, sizeof *memories);
    if (!memories) return;
    foe_actor_memories(world, member->id, memories, count);
    for (const foe_memory* each = memories; each < memories + count; each++) {
        bool is_past = each->age > JUST_NOW;
        DRAFT(self, feed_number(self, each->other), (int32_t)each->awareness, hundredths(each->suspicion),
              foe_tape_quantise((double)each->threat, 1), is_past ? moment(self, -each->age) + 1 : 0,
              is_past ? moment(self, each->time_left) : 0);
    }
    feed_send(self, member, SHEET_MEMORIES);
}

static void send_options(foe_page_feed* self, const foe_world* world, feed_member* member, feed_sheet sheet)
{
    bool is_target = sheet == SHEET_TARGETS;
    int (*list)(const foe_world*, foe_actor, foe_option*, int) =
        is_target ? foe_actor_target_options : foe_actor_ability_options;
    int count = list(world, member->id, NULL, 0);
    foe_option* options = foe_page_feed_scratch(self, count, sizeof *options);
    if (!options) return;
    list(world, member->id, options, count);
    for (const foe_option* option = options; option < options + count; option++) {
        int terms = option->term_count < FOE_MAX_TERMS ? option->term_count : FOE_MAX_TERMS;
        bool is_past = !is_target && terms > 0 && (double)self->now * 1e-6 - option->time > (double)JUST_NOW;
        DRAFT(self, is_target ? feed_number(self, option->target) : foe_page_feed_word(self, option->ability));
        DRAFT(self, feed_text(self, option->hitch), option->is_chosen != 0, hundredths(option->score),
              is_past ? foe_tape_quantise(option->time, 10) + 1 : 0, terms);
        for (const foe_option_term* term = option->terms; term < option->terms + terms; term++) {
            DRAFT(self, feed_text(self, term->label), (int32_t)term->kind, hundredths(term->value));
        }
    }
    feed_send(self, member, sheet);
}

void foe_page_feed_mind(foe_page_feed* self, const foe_world* world, feed_member* member)
{
    send_sentence(self, world, member);
    send_brain(self, world, member);
    send_keys(self, world, member, false);
    bool is_rested = !self->is_crowded || self->now >= member->next_keys;
    if (member->is_fresh && is_rested) {
        send_keys(self, world, member, true);
        member->next_keys = self->now + CROWDS_KEY_INTERVAL;
    }
    send_tags(self, world, member);
    if (!self->is_crowded || member->is_fresh || member->has_new_target || member->info.is_dead) {
        send_memories(self, world, member);
        send_options(self, world, member, SHEET_TARGETS);
    }
    send_options(self, world, member, SHEET_ABILITIES);
}
