#include "world/news.h"

#include "base/slots.h"
#include "schema/map.h"

#include <foeman/tokens.h>

typedef enum member_form {
    FORM_END,
    FORM_ID, ///< `detail` is its id_kind.
    FORM_NAME,
    FORM_TYPE, ///< The name of one of the catalogue's.
    FORM_AMOUNT,
    FORM_VECTOR, ///< `detail` is how many steps it has in a unit.
    FORM_FLAG,
    FORM_WORD,  ///< An enum, a count or a set of flags. `detail` is the most that it can be.
    FORM_GAMES, ///< 64 bits of the game's own.
    FORM_CAUSER,
} member_form;

typedef struct member {
    member_form form;
    uint32_t offset, detail;
} member;

// clang-format off
#define AT(form, path, detail) {FORM_##form, offsetof(foe_event, path), detail}
#define ACTOR(path) AT(ID, path, ID_ACTOR)
#define NAME(path) AT(NAME, path, 0)
#define FLOAT(path) AT(AMOUNT, path, 0)
#define POINT(path) AT(VECTOR, path, 128)
#define VECTOR(path) AT(VECTOR, path, 512)
#define FLAG(path) AT(FLAG, path, 0)
#define COUNT(path) AT(WORD, path, INT32_MAX)
#define COST(index) NAME(ability_start.tokens[index].pool), COUNT(ability_start.tokens[index].count)
#define TELL(...) { static const member members[] = {__VA_ARGS__, {FORM_END, 0, 0}}; return members; }

_Static_assert(FOE_MAX_TOKEN_POOLS == 4, "each cost has its members below");

/// Null for what only the authority's game should hear.
static const member* members_of(foe_event_kind kind)
{
    switch (kind) {
    case FOE_EVENT_NOISE:
    case FOE_EVENT_WARNING:
    case FOE_EVENT_HIT:
    case FOE_EVENT_QUERY:
    case FOE_EVENT_TOKENS: return NULL;

    case FOE_EVENT_SPAWN:
        TELL(AT(TYPE, spawn.type, 0), POINT(spawn.position), AT(ID, spawn.spawner, ID_SPAWNER), ACTOR(spawn.summoner),
             FLAG(spawn.came_into_range))
    case FOE_EVENT_DESPAWN: TELL(FLAG(despawn.went_out_of_range))
    case FOE_EVENT_DEATH: TELL(ACTOR(death.killer))
    case FOE_EVENT_REVIVE: TELL(FLAG(revive.is_reset))
    case FOE_EVENT_STATE:
    case FOE_EVENT_TRANSITION: TELL(NAME(state.from), NAME(state.to), NAME(state.reason))
    case FOE_EVENT_AWARENESS:
        TELL(ACTOR(awareness.other), AT(WORD, awareness.from, FOE_AWARENESS_FORGOTTEN), AT(WORD, awareness.to, FOE_AWARENESS_FORGOTTEN))
    case FOE_EVENT_TARGET:
    case FOE_EVENT_SUPPORT: TELL(ACTOR(target.target), ACTOR(target.previous), NAME(target.reason))
    case FOE_EVENT_MOVE: TELL(AT(WORD, move.status, FOE_MOVE_NO_PATH), POINT(move.position), POINT(move.goal))
    case FOE_EVENT_ABILITY_START:
        TELL(AT(ID, ability_start.run, ID_ABILITY_RUN), ACTOR(ability_start.target), NAME(ability_start.ability),
             AT(WORD, ability_start.token_count, FOE_MAX_TOKEN_POOLS), COST(0), COST(1), COST(2), COST(3))
    case FOE_EVENT_ABILITY_END:
        TELL(AT(ID, ability_end.run, ID_ABILITY_RUN), NAME(ability_end.ability),
             AT(WORD, ability_end.reason, FOE_ABILITY_FAILED))
    case FOE_EVENT_DAMAGE:
        TELL(ACTOR(damage.source), AT(CAUSER, damage.causer, 0), AT(GAMES, damage.payload, 0), POINT(damage.point),
             VECTOR(damage.direction), NAME(damage.ability), NAME(damage.socket), NAME(damage.part),
             NAME(damage.surface), NAME(damage.type), NAME(damage.tag), FLOAT(damage.amount), FLOAT(damage.poise),
             FLOAT(damage.guard), AT(WORD, damage.flags, UINT32_MAX))
    case FOE_EVENT_CUE: TELL(ACTOR(cue.target), NAME(cue.cue))
    case FOE_EVENT_NOTICE:
        TELL(ACTOR(notice.source), POINT(notice.position), NAME(notice.sense), AT(WORD, notice.response, FOE_RESPONSE_FLEE))
    case FOE_EVENT_HIBERNATION: TELL(NAME(hibernation.reason), FLAG(hibernation.is_hibernating))
    case FOE_EVENT_SPAWNER_CLEARED: TELL(AT(ID, spawner_cleared.spawner, ID_SPAWNER))
    case FOE_EVENT_BURST: TELL(POINT(burst.position), FLOAT(burst.radius), NAME(burst.ability))
    case FOE_EVENT_TELEGRAPH: TELL(ACTOR(telegraph.target), NAME(telegraph.ability), FLOAT(telegraph.seconds))
    case FOE_EVENT_WINDOW:
        TELL(AT(ID, window.window, ID_WINDOW), AT(ID, window.run, ID_ABILITY_RUN), NAME(window.ability),
             FLAG(window.is_open))
    case FOE_EVENT_CONTACT:
        TELL(AT(ID, contact.window, ID_WINDOW), ACTOR(contact.source), ACTOR(contact.victim), POINT(contact.point),
             VECTOR(contact.direction), NAME(contact.socket), NAME(contact.part), NAME(contact.surface),
             AT(WORD, contact.kind, FOE_CONTACT_IGNORED))
    case FOE_EVENT_SHOT:
        TELL(ACTOR(shot.target), POINT(shot.position), VECTOR(shot.velocity), NAME(shot.ability), FLOAT(shot.damage),
             FLOAT(shot.radius), FLOAT(shot.burst), FLOAT(shot.gravity), FLOAT(shot.seconds))
    case FOE_EVENT_HEAL:
    case FOE_EVENT_VITAL_EMPTIED: TELL(ACTOR(heal.source), NAME(heal.vital), FLOAT(heal.amount))
    case FOE_EVENT_GUARD: TELL(FLAG(guard.is_raised), FLAG(guard.is_broken))
    case FOE_EVENT_REELING:
        TELL(AT(WORD, reeling.kind, FOE_REELING_LAUNCHED), AT(WORD, reeling.serial, UINT32_MAX), FLOAT(reeling.seconds),
             VECTOR(reeling.direction))
    case FOE_EVENT_PHASE: TELL(COUNT(phase.index), NAME(phase.name))
    case FOE_EVENT_ROLE: TELL(NAME(role.from), NAME(role.to))
    case FOE_EVENT_DROP: TELL(NAME(drop.item), POINT(drop.position), FLOAT(drop.seconds), FLAG(drop.is_weapon))
    case FOE_EVENT_GOAL:
        TELL(ACTOR(goal.other), POINT(goal.position), AT(WORD, goal.goal, FOE_GOAL_ATTACK), NAME(goal.reason))
    case FOE_EVENT_LINK:
        TELL(AT(ID, link.link, ID_LINK), AT(WORD, link.kind, FOE_LINK_DOOR), AT(WORD, link.stage, FOE_LINK_STAGE_ABANDONED),
             POINT(link.from), POINT(link.to), FLOAT(link.seconds))
    }
    return NULL;
}
// clang-format on

enum { KIND_BITS = 6, PLACE_ORDER = 3, TYPE_ORDER = 4, SLOT_ORDER = 5, TIME_ORDER = 16, VECTOR_ORDER = 11 };

bool foe_news_is_told(foe_event_kind kind)
{
    return members_of(kind) != NULL;
}

static uint32_t word_at(const foe_event* event, size_t offset)
{
    uint32_t value = 0;
    memcpy(&value, (const char*)event + offset, sizeof value);
    return value;
}

static uint64_t id_at(const foe_event* event, size_t offset)
{
    uint64_t value = 0;
    memcpy(&value, (const char*)event + offset, sizeof value);
    return value;
}

static void set_word(foe_event* event, size_t offset, uint64_t value)
{
    memcpy((char*)event + offset, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
}

static void set_id(foe_event* event, size_t offset, uint64_t value)
{
    memcpy((char*)event + offset, &value, sizeof value);
}

/// Moves a value to the front from `place`. Each that was ahead of it moves back.
static void bring_forward(recent_values* recent, uint32_t value, uint32_t place)
{
    memmove(recent->values + 1, recent->values, place * sizeof *recent->values);
    recent->values[0] = value;
}

static bool is_citable(const member* part)
{
    return part->form == FORM_NAME || part->form == FORM_AMOUNT;
}

static uint32_t made_finite(uint32_t bits)
{
    return bits_of_float(clamp(float_of_bits(bits), -FLT_MAX, FLT_MAX));
}

news foe_news_abridge(const foe_event* event, recent_values* recent)
{
    news item = {*event, earlier((micros)(event->time * (double)SECOND + 0.5), LATEST_TIME), 0};
    item.event.time = 0;
    const member* members = members_of(event->kind);
    for (unsigned i = 0; members[i].form != FORM_END; i++) {
        uint32_t value = is_citable(&members[i]) ? word_at(event, members[i].offset) : 0;
        if (value == 0) continue;
        uint32_t place = 0;
        while (place < RECENT_VALUES - 1 && recent->values[place] != value) place++;
        if (recent->values[place] == value) {
            set_word(&item.event, members[i].offset, place);
            item.cited |= 1U << i;
        }
        bring_forward(recent, value, place);
    }
    return item;
}

foe_event foe_news_restore(const news* item, recent_values* recent)
{
    foe_event event = item->event;
    event.time = (double)item->time / SECOND;
    const member* members = members_of(event.kind);
    for (unsigned i = 0; members[i].form != FORM_END; i++) {
        if (!is_citable(&members[i])) continue;
        uint32_t written = word_at(&event, members[i].offset);
        bool is_cited = item->cited >> i & 1;
        uint32_t value = is_cited ? recent->values[written] : written;
        if (value != 0) bring_forward(recent, value, is_cited ? written : RECENT_VALUES - 1);
        set_word(&event, members[i].offset, members[i].form == FORM_AMOUNT ? made_finite(value) : value);
    }
    return event;
}

static void put_id(bit_writer* out, uint64_t id, id_kind kind)
{
    if (!bits_put_flag(out, id_kind_of(id) == kind)) return;
    foe_bits_put_number(out, id_slot(id), SLOT_ORDER);
    foe_bits_put_number(out, id >> 33, 0);
}

static uint64_t take_id(bit_reader* in, id_kind kind)
{
    if (!bits_take_flag(in)) return 0;
    uint32_t slot = (uint32_t)foe_bits_take_number(in, SLOT_ORDER, MOST_SLOTS - 1);
    return id_make(kind, slot, (uint32_t)foe_bits_take_number(in, 0, INT32_MAX) * 2 + 1);
}

static void put_unless_zero(bit_writer* out, uint64_t value, unsigned count)
{
    if (bits_put_flag(out, value != 0)) foe_bits_put(out, value, count);
}

static uint64_t take_unless_zero(bit_reader* in, unsigned count)
{
    return bits_take_flag(in) ? foe_bits_take(in, count) : 0;
}

static void put_stepped(bit_writer* out, uint32_t bits, uint32_t steps)
{
    float value = clamp(float_of_bits(bits), -FARTHEST_POSITION, FARTHEST_POSITION);
    int64_t stepped = (int64_t)floorf(value * (float)steps + 0.5F);
    if (bits_put_flag(out, stepped != 0)) foe_bits_put_signed(out, stepped, VECTOR_ORDER);
}

static uint32_t take_stepped(bit_reader* in, uint32_t steps)
{
    int64_t stepped = bits_take_flag(in) ? foe_bits_take_signed(in, VECTOR_ORDER) : 0;
    return bits_of_float(clamp((float)stepped / (float)steps, -FARTHEST_POSITION, FARTHEST_POSITION));
}

// A mirror refuses what is out of range, and would refuse every packet from then on. So nothing of the kind is written.
static void put_member(bit_writer* out, const foe_event* event, const member* part, bool is_cited,
                       const foe_catalogue* catalogue)
{
    switch (part->form) {
    case FORM_ID: put_id(out, id_at(event, part->offset), (id_kind)part->detail); break;
    case FORM_NAME:
    case FORM_AMOUNT:
        if (bits_put_flag(out, is_cited)) {
            foe_bits_put_number(out, word_at(event, part->offset), PLACE_ORDER);
        } else {
            put_unless_zero(out, word_at(event, part->offset), 32);
        }
        break;
    case FORM_TYPE: {
        int index = map_find(&catalogue->root.types, word_at(event, part->offset));
        foe_bits_put_number(out, index > 0 ? (uint64_t)index : 0, TYPE_ORDER);
        break;
    }
    case FORM_VECTOR:
        for (size_t i = 0; i < 3; i++) put_stepped(out, word_at(event, part->offset + i * sizeof(float)), part->detail);
        break;
    case FORM_FLAG: bits_put_flag(out, ((const char*)event)[part->offset] != 0); break;
    case FORM_WORD: {
        uint32_t value = word_at(event, part->offset);
        foe_bits_put_number(out, value < part->detail ? value : part->detail, 0);
        break;
    }
    case FORM_CAUSER:
        if (bits_put_flag(out, event->damage.causer != event->damage.source))
            put_unless_zero(out, event->damage.causer, 64);
        break;
    default: put_unless_zero(out, id_at(event, part->offset), 64); break;
    }
}

/// True if it is cited.
static bool take_member(bit_reader* in, foe_event* event, const member* part, const foe_catalogue* catalogue)
{
    const foe_map* types = &catalogue->root.types;
    bool is_cited = false;
    switch (part->form) {
    case FORM_ID: set_id(event, part->offset, take_id(in, (id_kind)part->detail)); break;
    case FORM_NAME:
    case FORM_AMOUNT:
        is_cited = bits_take_flag(in);
        set_word(event, part->offset,
                 is_cited ? foe_bits_take_number(in, PLACE_ORDER, RECENT_VALUES - 1) : take_unless_zero(in, 32));
        break;
    case FORM_TYPE: {
        uint64_t index = foe_bits_take_number(in, TYPE_ORDER, INT32_MAX);
        in->failed |= index >= (uint64_t)types->count;
        if (!in->failed) set_word(event, part->offset, types->names[index]);
        break;
    }
    case FORM_VECTOR:
        for (size_t i = 0; i < 3; i++)
            set_word(event, part->offset + i * sizeof(float), take_stepped(in, part->detail));
        break;
    case FORM_FLAG: ((char*)event)[part->offset] = (char)bits_take_flag(in); break;
    case FORM_WORD: set_word(event, part->offset, foe_bits_take_number(in, 0, part->detail)); break;
    case FORM_CAUSER:
        event->damage.causer = bits_take_flag(in) ? take_unless_zero(in, 64) : event->damage.source;
        break;
    default: set_id(event, part->offset, take_unless_zero(in, 64)); break;
    }
    return is_cited;
}

static void put_time(bit_writer* out, micros time, news_place* last)
{
    micros leap = time - last->time;
    if (!bits_put_flag(out, leap != 0)) return;
    if (bits_put_flag(out, leap >= last->leap - 1 && leap <= last->leap + 1)) {
        foe_bits_put_signed(out, leap - last->leap, 0);
    } else {
        foe_bits_put_signed(out, leap, TIME_ORDER);
    }
    last->time = time;
    last->leap = leap;
}

static void take_time(bit_reader* in, news_place* last)
{
    if (!bits_take_flag(in)) return;
    bool is_like_last = bits_take_flag(in);
    micros leap = is_like_last ? last->leap + foe_bits_take_signed(in, 0) : foe_bits_take_signed(in, TIME_ORDER);
    in->failed |= last->time + leap < 0 || last->time + leap > LATEST_TIME;
    if (in->failed) return;
    last->time += leap;
    last->leap = leap;
}

void foe_news_put(bit_writer* out, const news* item, uint64_t number, news_place* last, const foe_catalogue* catalogue)
{
    foe_bits_put_signed(out, (int64_t)number - (int64_t)last->number - 1, 0);
    put_time(out, item->time, last);
    if (bits_put_flag(out, item->event.actor != last->actor)) put_id(out, item->event.actor, ID_ACTOR);
    last->number = number;
    last->actor = item->event.actor;

    foe_bits_put(out, item->event.kind, KIND_BITS);
    const member* members = members_of(item->event.kind);
    for (unsigned i = 0; members[i].form != FORM_END; i++)
        put_member(out, &item->event, &members[i], item->cited >> i & 1, catalogue);
}

news foe_news_take(bit_reader* in, news_place* last, const foe_catalogue* catalogue)
{
    news item;
    memset(&item, 0, sizeof item);
    int64_t number = (int64_t)last->number + 1 + foe_bits_take_signed(in, 0);
    take_time(in, last);
    if (bits_take_flag(in)) last->actor = take_id(in, ID_ACTOR);
    item.event.kind = (foe_event_kind)foe_bits_take(in, KIND_BITS);
    const member* members = members_of(item.event.kind);
    in->failed |= !members || number < 1 || number > (int64_t)MOST_NEWS;
    if (in->failed || !members) return item;

    last->number = (uint64_t)number;
    item.time = last->time;
    item.event.actor = last->actor;
    for (unsigned i = 0; members[i].form != FORM_END; i++)
        item.cited |= (uint32_t)take_member(in, &item.event, &members[i], catalogue) << i;
    return item;
}
