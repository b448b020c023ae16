// The debugger's page as a file: a feed, deflated as it comes, inside the page that shows it.
#pragma once

#include "simulation/simulation.h"

#include <feed.h>

typedef struct page_file page_file;

page_file* page_create(const foe_page_feed_def* def);

/// Turns inspection on, and takes the world as it is, so call it before the first step. It keeps `run`.
page_file* page_of_run(simulation* run);

/// Null is ignored.
void page_destroy(page_file* page);

// As the feed's functions of the same names.
void page_add_world(page_file* page, const foe_world* world);
void page_add_frame(page_file* page, const foe_frame* frame);
void page_add_notice(page_file* page, const char* text);

/// Nothing can be added afterwards.
void page_write(page_file* page, output* file);
