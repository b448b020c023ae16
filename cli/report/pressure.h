// The part of the metrics that follows attacks on one target: how many at once, how far apart, and within its budget.
#pragma once

#include "report/metrics.h"

/// For an ability that does harm or takes tokens.
void pressure_start(metrics* fight, const simulation* run, int member, const foe_event* start);
void pressure_end(metrics* fight, const simulation* run, int member, foe_ability_run ended);

/// Counts the member's `holding` and `assault`, once they have been read from a save.
void pressure_restore(metrics* fight, const simulation* run, int member);

/// It is added if it is new, which may move the others.
pool_metrics* pressure_pool(metrics* fight, const simulation* run, foe_name name);
