// What a finished run comes to, for people and for programs. The same run gives the same bytes.
#pragma once

#include "report/metrics.h"
#include "report/verdict.h"

void write_summary(FILE* stream, const simulation* run, const metrics* fight, const verdict_list* verdicts);

/// One object, on one line.
void write_results_json(FILE* stream, const simulation* run, const metrics* fight, const verdict_list* verdicts);
