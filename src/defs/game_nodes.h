// The nodes that brains can use: those that the game registers, those that files declare, and the stock ones.
#pragma once

#include "defs/catalogue.h"

/// An entry of the `nodes` section.
extern const foe_table foe_node_declaration_table;

/// Refuses an array of nodes that the program has got wrong, before anything is read.
foe_status foe_game_nodes_check(const foe_catalogue_def* def, foe_error* error);

/// Fills in the types of the catalogue's vocabulary. A game's node hides a stock one of its name and role, so a node
/// that a later release adds never changes a game.
void foe_game_nodes_gather(foe_checker* loader, foe_catalogue* self, const foe_catalogue_def* def);
