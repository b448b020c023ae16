// Compiling one brain from end to end.
#include "brain/design.h"
#include "brain/executor.h"

/// The text alone does not settle what memory means: the host may have changed the fields of a task's state.
static uint64_t fingerprint_of(const compiler* self)
{
    uint64_t hash = self->fingerprint;
    const brain_node* nodes = (const brain_node*)self->nodes.bytes;
    for (int i = 0; i < emitted_count(self); i++) {
        hash = hash_pair(hash, (uint64_t)nodes[i].memory << 16 | nodes[i].memory_size);
        const node_type* leaf = foe_node_leaf(&nodes[i]);
        if (leaf) hash = hash_pair(hash, foe_shape_digest(leaf->memory));
    }
    return hash;
}

static const brain* assemble(compiler* self)
{
    brain result = {.name = self->library->names[self->brain_index],
                    .inbox = self->inbox,
                    .events.count = (int)(self->events.size / sizeof(foe_name)),
                    .keys.count = (int)(self->keys.size / sizeof(named_key)),
                    .node_count = emitted_count(self)};
    if (!foe_compiler_keep_conditions(self, &result)) return NULL;
    foe_layout_nodes(self, &result);
    foe_shortcuts_find(self);
    result.fingerprint = fingerprint_of(self);
    result.built_in_keys = foe_keys_list_built_in(self);
    result.nodes = foe_compiler_keep(self, self->nodes.bytes, self->nodes.size);
    result.initial_memory = foe_compiler_keep(self, self->lasting.bytes, self->lasting.size);
    result.events.items = foe_compiler_keep(self, self->events.bytes, self->events.size);
    result.keys.items = foe_compiler_keep(self, self->keys.bytes, self->keys.size);
    result.sources = foe_compiler_keep(self, self->sources.bytes, self->sources.size);
    return self->is_faulty ? NULL : foe_compiler_keep(self, &result, sizeof result);
}

static void emit_brain(compiler* self, const brain_library* library, int index)
{
    self->library = library;
    self->brain_index = index;
    foe_compiler_reserve(self, &self->lasting, sizeof(root_memory));
    foe_subtrees_compile_root(self);
}

static bool has_met_tag(const compiler* self, const char* tag)
{
    const char* const* tags = (const char* const*)self->tags.bytes;
    for (size_t i = 0; i < self->tags.size / sizeof tag; i++) {
        if (strcmp(tags[i], tag) == 0) return true;
    }
    return false;
}

/// Adds the tags of the brain as it was written. One of them may lie inside a node that has been replaced.
static void meet_original_tags(compiler* self)
{
    compiler original;
    if (!foe_compiler_open(&original, self->loader, self->vocabulary)) return;
    emit_brain(&original, self->library, self->brain_index);
    void* added = original.tags.size > 0 ? foe_compiler_extend(self, &self->tags, original.tags.size) : NULL;
    if (added) memcpy(added, original.tags.bytes, original.tags.size);
    foe_compiler_close(&original);
}

static void report_missing_tag(compiler* self, const char* tag, const foe_name* entry)
{
    foe_file_place place = foe_origin_place(foe_loader_origins(self->loader), entry, sizeof *entry);
    const char* const* tags = (const char* const*)self->tags.bytes;
    const char* closest = foe_closest_word(tag, tags, (int)(self->tags.size / sizeof tag));
    const char* name = self->library->keys[self->brain_index];
    if (closest) {
        REPORT(self, BAD_NODE, place, "no node of the brain `%s` has the tag `%s`; did you mean `%s`?", name, tag,
               closest);
    } else {
        REPORT(self, BAD_NODE, place,
               "no node of the brain `%s` has the tag `%s`; write `tag: %s` on the one to replace", name, tag, tag);
    }
}

static void check_tags(compiler* self)
{
    const foe_map* replacements = self->replacements;
    bool has_met_originals = false;
    for (int i = 0; replacements && i < replacements->count; i++) {
        const char* tag = replacements->keys[i];
        if (!has_met_originals && !has_met_tag(self, tag)) {
            meet_original_tags(self);
            has_met_originals = true;
        }
        if (!has_met_tag(self, tag)) report_missing_tag(self, tag, (const foe_name*)replacements->items + i);
    }
}

const brain* foe_brain_compile_variant(foe_checker* loader, const brain_vocabulary* vocabulary,
                                       const brain_library* library, int index, const foe_map* replacements)
{
    compiler self;
    if (!foe_compiler_open(&self, loader, vocabulary)) return NULL;
    self.replacements = replacements;
    emit_brain(&self, library, index);
    // A fault may have hidden a tag.
    if (!self.is_faulty) check_tags(&self);

    const brain* result = assemble(&self);
    if (result) foe_design_check(&self, result);
    foe_compiler_close(&self);
    return self.is_faulty ? NULL : result;
}

const brain* foe_brain_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const brain_library* library,
                               int index)
{
    return foe_brain_compile_variant(loader, vocabulary, library, index, NULL);
}
