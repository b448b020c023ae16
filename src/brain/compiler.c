#include "brain/compiler.h"

#include "brain/events.h"
#include "brain/own_types.h"

#include <string.h>

#define BUFFERS_OF(self)                                                                                               \
    {                                                                                                                  \
        &(self)->nodes, &(self)->sources, &(self)->tests, &(self)->literals, &(self)->keys, &(self)->leaves,           \
            &(self)->events, &(self)->mentions, &(self)->tags, &(self)->lasting, &(self)->words                        \
    }

bool foe_compiler_open(compiler* self, foe_checker* loader, const brain_vocabulary* vocabulary)
{
    *self = (compiler){.loader = loader,
                       .memory = foe_loader_arena(loader),
                       .vocabulary = vocabulary,
                       .errors_before = foe_loader_error_count(loader)};
    buffer* buffers[] = BUFFERS_OF(self);
    for (size_t i = 0; i < COUNT_OF(buffers); i++) buffers[i]->allocator = self->memory->allocator;
    self->scratch.allocator = self->memory->allocator;
    return !self->memory->failed;
}

void foe_compiler_close(compiler* self)
{
    buffer* buffers[] = BUFFERS_OF(self);
    for (size_t i = 0; i < COUNT_OF(buffers); i++) foe_buffer_free(buffers[i]);
    foe_arena_free(&self->scratch);
}

bool foe_compiler_keep_conditions(compiler* self, brain* program)
{
    if (foe_loader_error_count(self->loader) > self->errors_before || self->memory->failed) self->is_faulty = true;
    if (self->is_faulty) return false;
    program->names = self->vocabulary->names;
    program->tests = foe_compiler_keep(self, self->tests.bytes, self->tests.size);
    program->literals = foe_compiler_keep(self, self->literals.bytes, self->literals.size);
    program->leaves = foe_compiler_keep(self, self->leaves.bytes, self->leaves.size);
    program->leaf_count = (int)(self->leaves.size / sizeof(placed_leaf));
    program->mentions.items = foe_compiler_keep(self, self->mentions.bytes, self->mentions.size);
    program->mentions.count = (int)(self->mentions.size / sizeof(brain_mention));
    return !self->is_faulty;
}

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
    if (!self->library) {
        REPORT(self, TOO_LARGE, self->place, "these gates and scorers have more than %d %s; simplify them", limit,
               what);
        return;
    }
    const foe_data* definition = ((const foe_data* const*)self->library->items)[self->brain_index];
    REPORT(self, TOO_LARGE, definition->place, "with its subtrees, the brain `%s` has more than %d %s; simplify it",
           self->library->keys[self->brain_index], limit, what);
}

uint32_t foe_compiler_inbox(compiler* self)
{
    if (self->inbox == 0) self->inbox = foe_compiler_reserve(self, &self->lasting, sizeof(event_inbox));
    return self->inbox;
}

void foe_compiler_mention(compiler* self, brain_mention mention)
{
    brain_mention* added = foe_compiler_extend(self, &self->mentions, sizeof mention);
    if (added) *added = mention;
}

void foe_compiler_listen(compiler* self, foe_name event, foe_file_place place)
{
    foe_compiler_mention(self, (brain_mention){.event = event, .place = place});
    foe_compiler_inbox(self);
    const foe_name* known = (const foe_name*)self->events.bytes;
    for (size_t i = 0; i < self->events.size / sizeof event; i++) {
        if (known[i] == event) return;
    }
    foe_name* added = foe_compiler_extend(self, &self->events, sizeof event);
    if (added) *added = event;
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

void foe_compiler_report_unknown(compiler* self, diagnostic_code code, foe_file_place place, const char* what,
                                 const char* text)
{
    self->is_faulty = true;
    foe_loader_report_unknown(self->loader, code, place, what, text, (const char* const*)self->words.bytes,
                              (int)(self->words.size / sizeof(const char*)));
    foe_buffer_clear(&self->words);
}

bool foe_compiler_report_wrong_role(compiler* self, const char* name, node_role wanted, foe_file_place place)
{
    static const struct {
        const char *noun, *advice;
    } roles[] = {
        [NODE_TASK] = {"task", "write it as a node"},
        [NODE_CONDITION] = {"condition", "write it under `if`"},
        [NODE_SERVICE] = {"service", "write it under `services`"},
        [NODE_SCORER] = {"scorer", "write it under `scorers`"},
    };
    for (size_t role = 0; role < COUNT_OF(roles); role++) {
        if (!foe_compiler_find_type(self, name, (node_role)role)) continue;
        REPORT(self, BAD_NODE, place, "`%s` is a %s, not a %s; %s", name, roles[role].noun, roles[wanted].noun,
               roles[role].advice);
        return true;
    }
    return false;
}
