// Choosing which friend to help, among those whom an agent remembers.
#pragma once

#include "sense/senses.h"

void foe_support_choose(senses* self, uint32_t agent);

/// Null if it supports nobody.
const memory* foe_support_memory(const senses* self, uint32_t agent);
