// The replay page: the files of viewer/ and one run, joined into a single HTML file.
#pragma once

#include "report/replay.h"

void write_page(FILE* stream, const replay* film, const simulation* run);
