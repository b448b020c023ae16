#include "report/page.h"

#include <inttypes.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { STEPS_AT_ONCE = 2048 };

struct page_file {
    foe_page_feed* feed;
    int64_t steps;
    z_stream deflater;
    uint8_t* deflated;
};

page_file* page_create(const foe_page_feed_def* def)
{
    page_file* page = ALLOCATE(page_file, 1);
    page->feed = foe_page_feed_create(def);
    if (!page->feed || deflateInit(&page->deflater, Z_BEST_COMPRESSION) != Z_OK) out_of_memory();
    return page;
}

static const char* name_actor(void* context, foe_actor actor)
{
    const simulation* run = context;
    int member = simulation_member(run, actor);
    return member == NOBODY ? NULL : troupe_name(&run->troupe, member);
}

static const char* name_place(void* context, uint64_t id)
{
    const simulation* run = context;
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int index = lookup_find(&run->place_indices[kind], id);
        if (index >= 0) return places_of(run->scene->settings, (place_kind)kind)->keys[index];
    }
    return NULL;
}

page_file* page_of_run(simulation* run)
{
    if (foe_world_set_inspection(run->world, true) != FOE_OK) out_of_memory();
    char seed[32];
    snprintf(seed, sizeof(seed), "seed %" PRIu64, run->seed);
    page_file* page = page_create(&(foe_page_feed_def){run->scene->path, seed, name_actor, name_place, run});
    page_add_world(page, run->world);
    return page;
}

void page_destroy(page_file* page)
{
    if (!page) return;
    foe_page_feed_destroy(page->feed);
    deflateEnd(&page->deflater);
    free(page->deflated);
    free(page);
}

static void drain(page_file* page, int flush)
{
    z_stream* deflater = &page->deflater;
    size_t size = 0;
    deflater->next_in = foe_page_feed_take(page->feed, &size);
    deflater->avail_in = (uInt)size;
    if (!deflater->next_in) out_of_memory();
    do {
        if (deflater->avail_out == 0) {
            deflater->avail_out = (uInt)(deflater->total_out / 2 + 65536);
            page->deflated = reallocate(page->deflated, deflater->total_out + deflater->avail_out);
            deflater->next_out = page->deflated + deflater->total_out;
        }
        deflate(deflater, flush);
    } while (deflater->avail_out == 0);
}

void page_add_world(page_file* page, const foe_world* world)
{
    foe_page_feed_world(page->feed, world);
    if (++page->steps % STEPS_AT_ONCE == 0) drain(page, Z_NO_FLUSH);
}

void page_add_frame(page_file* page, const foe_frame* frame)
{
    foe_page_feed_frame(page->feed, frame);
    if (++page->steps % STEPS_AT_ONCE == 0) drain(page, Z_NO_FLUSH);
}

void page_add_notice(page_file* page, const char* text)
{
    foe_page_feed_notice(page->feed, text);
}

void page_write(page_file* page, output* file)
{
    drain(page, Z_FINISH);
    foe_page_write(page->deflated, page->deflater.total_out, output_receive, file);
}
