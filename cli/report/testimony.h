// An agent's account of itself, as text: why it does what it does, and what it knows, wants and is refused.
#pragma once

#include <foeman/foeman.h>

#include <stdio.h>

void write_testimony(FILE* stream, const foe_world* world, foe_actor actor, foe_namer* name, void* context);
