// Inlining one brain into another: as a subtree, or in place of a tagged node.
#include "brain/compiler.h"
#include "brain/syntax.h"

#include <stdio.h>
#include <string.h>

static const foe_data* definition_at(const compiler* self, int index)
{
    return ((const foe_data* const*)self->library->items)[index];
}

static uint64_t hash_text(uint64_t hash, const char* text)
{
    return text ? foe_hash_bytes(hash, text, strlen(text) + 1) : hash;
}

/// Of what the data says, and not of where or in what style it was written.
static uint64_t hash_data(uint64_t hash, const foe_data* data, bool is_root)
{
    hash = hash_pair(hash, data->kind);
    if (data->kind == DATA_SCALAR) return hash_text(hash, data->text);
    for (int i = 0; i < data->count; i++) {
        const data_entry* entry = &data->entries[i];
        if (is_root && entry->key && strcmp(entry->key, "data") == 0) continue;
        hash = hash_data(hash_text(hash, entry->key), entry->value, false);
    }
    return hash_mix(hash + 1);
}

/// `scope` says which brain. `mapping` is what its caller says of its keys, or null.
static void compile_brain(compiler* self, node_context context, key_scope scope, const foe_data* mapping)
{
    const foe_data* data = definition_at(self, scope.brain_index);
    self->fingerprint = hash_data(hash_pair(self->fingerprint, (uint64_t)emitted_count(self)), data, true);
    scope.caller = context.scope;
    context.scope = &scope;
    foe_keys_declare(self, &scope, entry_of(data, "keys"), mapping);
    foe_nodes_compile(self, context, data, true);
}

void foe_subtrees_compile_root(compiler* self)
{
    compile_brain(self, (node_context){0}, (key_scope){.brain_index = self->brain_index}, NULL);
}

static void inline_brain(compiler* self, node_context context, key_scope scope, const foe_data* mapping,
                         node_source source)
{
    if (scope.brain_index < 0) {
        self->is_faulty = true;
        foe_nodes_emit_placeholder(self, context);
        return;
    }

    int root = emitted_count(self);
    self->subtree_count++;
    if (foe_nodes_descend(self, &context)) compile_brain(self, context, scope, mapping);
    if (self->has_given_up) return;
    // The subtree has no node of its own to carry a label.
    node_source* first = (node_source*)self->sources.bytes + root;
    if (!first->name) first->name = source.name;
}

/// Reports a cycle if the brain at `index` is one of those being inlined.
static bool is_cycle(compiler* self, const key_scope* scope, int index, foe_file_place place)
{
    const key_scope* first = scope;
    // A replacement may use the brain whose node it replaces, since that node is not replaced a second time.
    while (first && first->brain_index != index) first = first->replaced_tag ? NULL : first->caller;
    if (!first) return false;

    char chain[256] = "";
    for (; scope != first; scope = scope->caller) {
        size_t length = strlen(chain);
        snprintf(chain + length, sizeof chain - length, "%s `%s`", length == 0 ? ", through" : " from",
                 self->library->keys[scope->brain_index]);
    }
    REPORT(self, CYCLE, place, "the brain `%s` contains itself%s; to run it again, use `repeat`",
           self->library->keys[index], chain);
    return true;
}

/// The brain's index in the library, or -1 with the fault reported.
static int find_subtree(compiler* self, const key_scope* scope, const char* name, foe_file_place place)
{
    const brain_library* library = self->library;
    for (int i = 0; i < library->count; i++) {
        if (strcmp(library->keys[i], name) == 0) return is_cycle(self, scope, i, place) ? -1 : i;
    }
    for (int i = 0; i < library->count; i++) foe_compiler_suggest(self, library->keys[i]);
    foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_NAME, place, "brain", name);
    return -1;
}

void foe_subtree_compile(compiler* self, node_context context, const data_entry* body, node_source source)
{
    const written_subtree* written =
        foe_settings_read(self, context.scope, &foe_subtree_table, body->value, body->key_place, BIND_NUMBERS).settings;
    const foe_data* name = entry_of(body->value, "brain") ? entry_of(body->value, "brain") : body->value;
    int index = written && written->brain ? find_subtree(self, context.scope, written->brain, name->place) : -1;
    inline_brain(self, context, (key_scope){.brain_index = index}, written ? written->keys : NULL, source);
}

/// The name of the brain that is to replace a node with that tag, or null.
static const foe_name* find_replacement(const compiler* self, const key_scope* scope, const char* tag)
{
    for (; scope; scope = scope->caller) {
        if (scope->replaced_tag && strcmp(scope->replaced_tag, tag) == 0) return NULL;
    }
    for (int i = 0; self->replacements && i < self->replacements->count; i++) {
        const foe_name* name = (const foe_name*)self->replacements->items + i;
        if (*name != 0 && strcmp(self->replacements->keys[i], tag) == 0) return name;
    }
    return NULL;
}

/// The brain's index in the library, or -1 with the fault reported.
static int find_replacing_brain(compiler* self, const foe_name* name)
{
    for (int i = 0; i < self->library->count; i++) {
        if (self->library->names[i] == *name) return i;
    }
    if (!foe_checker_is_sound(self->loader, name, sizeof *name)) return -1;
    const char* text = foe_names_text(self->vocabulary->names, *name);
    foe_file_place place = foe_origin_place(foe_loader_origins(self->loader), name, sizeof *name);
    for (int i = 0; i < self->library->count; i++) foe_compiler_suggest(self, self->library->keys[i]);
    foe_compiler_report_unknown(self, DIAGNOSTIC_UNKNOWN_NAME, place, "brain", text ? text : "");
    return -1;
}

/// Those entries of a replaced subtree's mapping that name keys of its replacement.
static foe_data mapping_for(compiler* self, const foe_data* mapping, int index)
{
    foe_data kept = {.kind = DATA_MAP};
    if (index < 0 || !data_is(mapping, DATA_MAP)) return kept;
    const foe_data* declarations = entry_of(definition_at(self, index), "keys");
    data_entry* entries = foe_compiler_scratch(self, (size_t)mapping->count, sizeof *entries);
    for (int i = 0; entries && i < mapping->count; i++) {
        if (entry_of(declarations, mapping->entries[i].key)) entries[kept.count++] = mapping->entries[i];
    }
    kept.entries = entries;
    return kept;
}

bool foe_subtrees_replace(compiler* self, node_context context, const foe_data* data, node_source source)
{
    const char* tag = foe_data_text(entry_of(data, "tag"));
    if (!tag) return false;
    const char** met = foe_compiler_extend(self, &self->tags, sizeof tag);
    if (met) *met = tag;
    const foe_name* name = find_replacement(self, context.scope, tag);
    if (!name) return false;

    int index = find_replacing_brain(self, name);
    foe_data mapping = mapping_for(self, entry_of(entry_of(data, "subtree"), "keys"), index);
    inline_brain(self, context, (key_scope){.brain_index = index, .replaced_tag = tag}, &mapping, source);
    return true;
}

static bool uses_subtree(const foe_data* data, const char* name)
{
    const foe_data* subtree = entry_of(data, "subtree");
    const char* used = foe_data_text(data_is(subtree, DATA_MAP) ? entry_of(subtree, "brain") : subtree);
    if (used && strcmp(used, name) == 0) return true;
    for (int i = 0; i < foe_data_count(data); i++) {
        if (uses_subtree(data->entries[i].value, name)) return true;
    }
    return false;
}

bool foe_subtrees_root_is_part(const compiler* self)
{
    const foe_list* replacing = &self->vocabulary->replacing_brains;
    for (int i = 0; i < replacing->count; i++) {
        if (((const foe_name*)replacing->items)[i] == self->library->names[self->brain_index]) return true;
    }
    for (int i = 0; i < self->library->count; i++) {
        if (uses_subtree(definition_at(self, i), self->library->keys[self->brain_index])) return true;
    }
    return false;
}
