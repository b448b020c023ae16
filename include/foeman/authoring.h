// What tools make of a catalogue: a pack to ship, a type with its values explained, a JSON Schema and a reference.
// The `foeman` command writes all four. A game with sections or nodes of its own calls these to have them included.
#pragma once

#include <foeman/base.h>

/// A file of definitions that is larger is refused, so there is no need to read on. A pack can be larger.
#define FOE_MAX_FILE_MEGABYTES 16

/// What a pack starts with.
#define FOE_PACK_SIGNATURE "\211FOEP"

/// Writes everything that was loaded, the stock library and the overrides included, in a binary form that is the same
/// on every platform. foe_catalogue_load takes it in place of a file, even in a build without YAML; as `text` it needs
/// its `text_size`. Paths in it are relative to the pack. FOE_BAD_DATA if a setting is an absolute path.
FOE_API foe_status foe_catalogue_write_pack(const foe_catalogue* catalogue, foe_receiver* receive, void* context,
                                            foe_error* error);

/// Writes a type, its loadouts and its abilities as YAML, with every value resolved and a comment that says where it
/// came from. FOE_UNKNOWN_NAME, with a suggestion in the message, if there is no such type.
FOE_API foe_status foe_catalogue_write_type(const foe_catalogue* catalogue, const char* type, foe_receiver* receive,
                                            void* context, foe_error* error);

/// Writes a JSON Schema (draft 7) of definition files, with the catalogue's sections and nodes, and its names as
/// suggestions. With `allows_other_nodes`, a node that the catalogue does not know is taken for a game's own.
FOE_API foe_status foe_catalogue_write_schema(const foe_catalogue* catalogue, bool allows_other_nodes,
                                              foe_receiver* receive, void* context, foe_error* error);

/// Writes a Markdown page of every setting, node and built-in key.
FOE_API foe_status foe_catalogue_write_reference(const foe_catalogue* catalogue, foe_receiver* receive, void* context,
                                                 foe_error* error);
