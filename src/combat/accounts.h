// What the ledger's two halves share: claims and lines on one side, and accounts and their budgets on the other.
#pragma once

#include "combat/ledger.h"

#define EACH_POOL(pool) for (int(pool) = 0; (pool) < FOE_MAX_TOKEN_POOLS; (pool)++)

void foe_ledger_deal(ledger* self, account* from);
void foe_ledger_dismiss_line(ledger* self, const account* from);
void foe_ledger_end_lease(ledger* self, uint32_t slot);
