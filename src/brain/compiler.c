#include "brain/compiler.h"

#include "brain/own_types.h"

#include <string.h>

static void* checked(compiler* self, void* block)
{
    if (block) return block;
    // The loader learns of it from its arena, even if it was memory of our own that ran out.
    self->memory->failed = true;
    self->is_faulty = true;
    self->has_given_up = true;
    return NULL;
}

void* foe_compiler_scratch(compiler* self, size_t count, size_t size)
{
    return checked(self, foe_arena_allocate(&self->scratch, count, size));
}

void* foe_compiler_allocate(compiler* self, size_t count, size_t size)
{
    return checked(self, foe_arena_allocate(self->memory, count, size));
}

void* foe_compiler_keep(compiler* self, const void* bytes, size_t size)
{
    return checked(self, foe_arena_copy(self->memory, bytes, size));
}

void* foe_compiler_extend(compiler* self, buffer* array, size_t size)
{
    return checked(self, foe_buffer_extend(array, size));
}

uint32_t foe_compiler_reserve(compiler* self, buffer* bytes, size_t size)
{
    size_t alignment = 8;
    while (size % alignment != 0) alignment /= 2;
    size_t offset = (bytes->size + alignment - 1) / alignment * alignment;
    foe_compiler_extend(self, bytes, offset + size - bytes->size);
    return (uint32_t)offset;
}

void foe_compiler_refuse_size(compiler* self, int limit, const char* what)
{
    if (self->has_given_up) return;
    self->has_given_up = true;
    const foe_data* definition = ((const foe_data* const*)self->library->items)[self->brain_index];
    REPORT(self, TOO_LARGE, definition->place, "with its subtrees, the brain `%s` has more than %d %s; simplify it",
           self->library->keys[self->brain_index], limit, what);
}

static int type_count(const compiler* self)
{
    return OWN_TYPE_COUNT + self->vocabulary->type_count;
}

static const node_type* type_at(const compiler* self, int index)
{
    return index < OWN_TYPE_COUNT ? foe_own_types[index] : self->vocabulary->types[index - OWN_TYPE_COUNT];
}

const node_type* foe_compiler_find_type(const compiler* self, const char* name, node_role role)
{
    for (int i = 0; i < type_count(self); i++) {
        const node_type* type = type_at(self, i);
        if (type->role == role && strcmp(type->name, name) == 0) return type;
    }
    return NULL;
}

void foe_compiler_suggest(compiler* self, const char* word)
{
    const char** added = foe_compiler_extend(self, &self->words, sizeof word);
    if (added) *added = word;
}

void foe_compiler_suggest_types(compiler* self, node_role role)
{
    for (int i = 0; i < type_count(self); i++) {
        if (type_at(self, i)->role == role) foe_compiler_suggest(self, type_at(self, i)->name);
    }
}

void foe_compiler_report_unknown(compiler* self, diagnostic_code code, foe_place place, const char* what,
                                 const char* text)
{
    self->is_faulty = true;
    foe_loader_report_unknown(self->loader, code, place, what, text, (const char* const*)self->words.bytes,
                              (int)(self->words.size / sizeof(const char*)));
    foe_buffer_clear(&self->words);
}

bool foe_compiler_report_wrong_role(compiler* self, const char* name, node_role wanted, foe_place place)
{
    static const struct {
        const char *noun, *advice;
    } roles[] = {
        [NODE_TASK] = {"task", "write it as a node"},
        [NODE_CONDITION] = {"condition", "write it under `if`"},
        [NODE_SERVICE] = {"service", "write it under `services`"},
    };
    for (size_t role = 0; role < COUNT_OF(roles); role++) {
        if (!foe_compiler_find_type(self, name, (node_role)role)) continue;
        REPORT(self, BAD_NODE, place, "`%s` is a %s, not a %s; %s", name, roles[role].noun, roles[wanted].noun,
               roles[role].advice);
        return true;
    }
    return false;
}

static const brain* assemble(compiler* self)
{
    brain result = {
        .names = self->vocabulary->names,
        .name = self->library->names[self->brain_index],
        .lasting_size = (uint32_t)self->lasting.size,
        .key_count = (int)(self->keys.size / sizeof(blackboard_key)),
        .node_count = emitted_count(self),
    };
    result.memory_size = foe_layout_nodes(self);
    result.nodes = foe_compiler_keep(self, self->nodes.bytes, self->nodes.size);
    result.tests = foe_compiler_keep(self, self->tests.bytes, self->tests.size);
    result.literals = foe_compiler_keep(self, self->literals.bytes, self->literals.size);
    result.initial_memory = foe_compiler_keep(self, self->lasting.bytes, self->lasting.size);
    result.keys = foe_compiler_keep(self, self->keys.bytes, self->keys.size);
    result.sources = foe_compiler_keep(self, self->sources.bytes, self->sources.size);
    return self->is_faulty ? NULL : foe_compiler_keep(self, &result, sizeof result);
}

const brain* foe_brain_compile(foe_checker* loader, const brain_vocabulary* vocabulary, const brain_library* library,
                               int index)
{
    compiler self = {.loader = loader,
                     .memory = foe_loader_arena(loader),
                     .vocabulary = vocabulary,
                     .library = library,
                     .brain_index = index};
    // A load that has run out of memory may have left holes in the library.
    if (self.memory->failed) return NULL;
    buffer* buffers[] = {&self.nodes, &self.sources, &self.tests, &self.literals,
                         &self.keys,  &self.lasting, &self.words};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) buffers[i]->allocator = self.memory->allocator;
    self.scratch.allocator = self.memory->allocator;

    int errors_before = foe_loader_error_count(loader);
    foe_compiler_reserve(&self, &self.lasting, sizeof(bool)); // ROOT_IS_RUNNING
    foe_nodes_compile_brain(&self, (node_context){0}, index, NULL);
    if (foe_loader_error_count(loader) > errors_before || self.memory->failed) self.is_faulty = true;
    const brain* result = self.is_faulty ? NULL : assemble(&self);

    for (size_t i = 0; i < COUNT_OF(buffers); i++) foe_buffer_free(buffers[i]);
    foe_arena_free(&self.scratch);
    return result;
}
