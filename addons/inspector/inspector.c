// The game's side of the inspector. All that is here runs on the game's thread, and hands bytes to the gallery.
#include <foeman/inspector.h>

#include "failure.h"
#include "feed_state.h"
#include "server.h"

#include <foeman/world.h>

#include <stdlib.h>
#include <string.h>

enum { LARGEST_DEF = 4096, LAST_PORT = 65535, NOTE_COUNT = FOE_MESSAGE_ERROR + 1 };

typedef struct note {
    char* text; ///< Null for none.
    bool is_new;
} note;

struct foe_inspector {
    server web;
    foe_page_feed_def feed_def;
    char* title;
    foe_page_feed* feeds[SEAT_COUNT];
    note notes[NOTE_COUNT]; ///< By foe_message_kind.
    foe_actor player;
    bool is_paused, is_player_new;
    parcel post;
    uintptr_t world; ///< Only to tell one from another: it may have been destroyed.
    double time;
};

void foe_inspector_def_init(foe_inspector_def* def, size_t size)
{
    if (!def || size < sizeof def->size) return;
    memset(def, 0, size);
    def->size = (uint32_t)size;
}

static foe_status read_def(foe_inspector_def* def, const foe_inspector_def* given, foe_error* error)
{
    if (given->size <= sizeof given->size || given->size > LARGEST_DEF || given->size % sizeof given->size) {
        return fail(error, FOE_INVALID_ARGUMENT,
                    "the foe_inspector_def is not initialised; call foe_inspector_def_init(&def, sizeof def) first");
    }
    for (size_t i = sizeof *def; i < given->size; i++) {
        if (((const uint8_t*)given)[i] == 0) continue;
        return fail(error, FOE_UNSUPPORTED,
                    "the foe_inspector_def sets a field that Foeman " FOE_VERSION " does not have");
    }
    memcpy(def, given, given->size < sizeof *def ? given->size : sizeof *def);
    if (def->port < 0 || def->port > LAST_PORT) return fail(error, FOE_INVALID_ARGUMENT, "a port is from 0 to 65535");
    return FOE_OK;
}

static char* copy_of(const char* text)
{
    size_t size = strlen(text) + 1;
    char* copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

foe_status foe_inspector_open(const foe_inspector_def* def, foe_inspector** inspector, foe_error* error)
{
    if (!inspector) return fail(error, FOE_INVALID_ARGUMENT, "there is nowhere to put the inspector");
    *inspector = NULL;
    foe_inspector_def ours = {0};
    foe_status status = def ? read_def(&ours, def, error) : FOE_OK;
    if (status != FOE_OK) return status;

    foe_inspector* self = calloc(1, sizeof *self);
    char* title = copy_of(ours.title ? ours.title : "Live game");
    status = self && title ? foe_server_start(&self->web, ours.port, error)
                           : fail(error, FOE_OUT_OF_MEMORY, "out of memory");
    if (status != FOE_OK) {
        free(title);
        free(self);
        return status;
    }
    self->title = title;
    self->feed_def =
        (foe_page_feed_def){.title = title, .name = ours.namer, .name_place = ours.namer, .context = ours.context};
    *inspector = self;
    return FOE_OK;
}

void foe_inspector_close(foe_inspector* inspector)
{
    if (!inspector) return;
    foe_server_stop(&inspector->web);
    for (int i = 0; i < SEAT_COUNT; i++) foe_page_feed_destroy(inspector->feeds[i]);
    for (int i = 0; i < NOTE_COUNT; i++) free(inspector->notes[i].text);
    free(inspector->post.bytes);
    free(inspector->title);
    free(inspector);
}

const char* foe_inspector_address(const foe_inspector* inspector)
{
    return inspector ? inspector->web.address : "";
}

static void add_step(parcel* post, foe_page_feed* feed, const foe_world* world)
{
    size_t size = 0;
    if (feed) foe_page_feed_world(feed, world);
    const uint8_t* bytes = feed ? foe_page_feed_take(feed, &size) : NULL;
    post->is_spoilt = post->is_spoilt || !bytes;
    foe_parcel_add_record(post, RECORD_FEED, bytes, size);
}

/// The page knows actors only by name.
static void add_player(foe_inspector* self, foe_page_feed* feed, const foe_world* world)
{
    const char* name =
        self->player && feed ? foe_page_feed_name_by(feed, foe_world_catalogue(world), self->player) : NULL;
    if (name) {
        foe_parcel_add_record(&self->post, self->is_paused ? RECORD_PAUSED : RECORD_PLAYER, name, strlen(name));
    } else {
        foe_parcel_add_record(&self->post, RECORD_PLAYER, NULL, 0);
    }
}

/// False if memory ran out.
static bool serve(foe_inspector* self, int seat, foe_world* world, bool is_start, bool has_stepped)
{
    parcel* post = &self->post;
    parcel_clear(post);
    if (is_start) {
        foe_world_set_inspection(world, true);
        self->feeds[seat] = foe_page_feed_create(&self->feed_def);
        foe_parcel_add_record(post, RECORD_START, NULL, 0);
    }
    if (is_start || has_stepped) add_step(post, self->feeds[seat], world);
    for (int i = 0; i < NOTE_COUNT; i++) {
        const char* text = self->notes[i].text;
        if (!is_start && !self->notes[i].is_new) continue;
        foe_parcel_add_record(post, (record_kind)(RECORD_BANNER + i), text, text ? strlen(text) : 0);
    }
    if (is_start || self->is_player_new) add_player(self, self->feeds[seat], world);
    if (post->size > 0 || post->is_spoilt) foe_gallery_post(self->web.browsers, seat, post, is_start);
    return !post->is_spoilt;
}

foe_status foe_inspector_update(foe_inspector* inspector, foe_world* world)
{
    if (!inspector) return FOE_OK;
    if (!world) return FOE_INVALID_ARGUMENT;
    double time = foe_world_time(world);
    bool is_another = (uintptr_t)world != inspector->world || time < inspector->time;
    bool has_stepped = time > inspector->time;
    inspector->world = (uintptr_t)world;
    inspector->time = time;

    seat_need needs[SEAT_COUNT];
    foe_gallery_read_needs(inspector->web.browsers, needs);
    bool is_whole = true;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool goes_on = needs[seat] == NEEDS_MORE && !is_another;
        if (!goes_on && inspector->feeds[seat]) {
            foe_page_feed_destroy(inspector->feeds[seat]);
            inspector->feeds[seat] = NULL;
        }
        if (needs[seat] != NEEDS_NOTHING) is_whole = serve(inspector, seat, world, !goes_on, has_stepped) && is_whole;
    }
    for (int i = 0; i < NOTE_COUNT; i++) inspector->notes[i].is_new = false;
    inspector->is_player_new = false;
    return is_whole ? FOE_OK : FOE_OUT_OF_MEMORY;
}

foe_status foe_inspector_show(foe_inspector* inspector, foe_message_kind kind, const char* text)
{
    if (kind != FOE_MESSAGE_BANNER && kind != FOE_MESSAGE_ERROR) return FOE_INVALID_ARGUMENT;
    if (!inspector) return FOE_OK;
    note* kept = &inspector->notes[kind];
    if (!text) text = "";
    if (strcmp(kept->text ? kept->text : "", text) == 0) return FOE_OK;
    char* copy = copy_of(text);
    if (!copy) return FOE_OUT_OF_MEMORY;
    free(kept->text);
    *kept = (note){copy, true};
    return FOE_OK;
}

void foe_inspector_set_player(foe_inspector* inspector, foe_actor player, bool is_paused)
{
    if (!inspector || (player == inspector->player && is_paused == inspector->is_paused)) return;
    inspector->player = player;
    inspector->is_paused = is_paused;
    inspector->is_player_new = true;
}

foe_status foe_inspector_read_controls(foe_inspector* inspector, foe_controls* controls, size_t size)
{
    if (!controls) return FOE_INVALID_ARGUMENT;
    foe_controls ours;
    memset(&ours, 0, sizeof ours);
    if (inspector) ours = foe_gallery_take_controls(inspector->web.browsers);
    memset(controls, 0, size);
    memcpy(controls, &ours, size < sizeof ours ? size : sizeof ours);
    return FOE_OK;
}
