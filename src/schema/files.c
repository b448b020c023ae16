// Gathering the files of a load, each after those that it includes, and making one document of them.
#include "schema/checker.h"
#include "schema/merge.h"
#include "schema/pack.h"
#include "schema/paths.h"
#include "schema/sources.h"
#include "schema/tables.h"
#include "schema/wording.h"
#include "schema/yaml_reader.h"

#include <string.h>

enum { FORMAT_VERSION = 1, MOST_LINKS_SHOWN = 8 };

typedef struct source_file {
    const char* path;    ///< As messages cite it.
    char* portable_path; ///< As a pack cites it.
    const struct source_file* includer;
    int depth;
    bool is_open; ///< Its includes are being read.
} source_file;

typedef struct layer {
    const foe_data* data;
} layer;

typedef struct gathering {
    foe_checker* loader;
    dictionary files; ///< From a normalised path to its source_file.
    buffer layers;
    bool has_hit_limit;
} gathering;

static void add_file(gathering* self, source_file* file, const void* bytes, size_t size);

/// Null if memory ran out.
static source_file* remember_file(gathering* self, const char* normal_path, source_file file)
{
    arena* scratch = &self->loader->scratch;
    source_file* kept = foe_arena_copy(scratch, &file, sizeof file);
    if (kept) foe_dictionary_put(&self->files, scratch, normal_path, strlen(normal_path), kept);
    return scratch->failed ? NULL : kept;
}

static bool fetch_file(gathering* self, const source_file* file, foe_file_place named_at, const void** bytes,
                       size_t* size)
{
    const foe_catalogue_def* def = self->loader->def;
    if (def->read && def->read(def->context, file->path, bytes, size) && (*bytes || *size == 0)) return true;

    const char* fix = file->includer ? "check the path, which is relative to this file" : "check the path";
    if (file->includer && strchr(file->path, ',')) fix = "to include several files, write `[first, second]`";
    if (!def->read) fix = "the program must give a `read` hook to load files";
    foe_loader_report(self->loader, DIAGNOSTIC_MISSING_FILE, named_at, "cannot read `%s`; %s", file->path, fix);
    self->loader->is_incomplete = true;
    return false;
}

static void report_cycle(gathering* self, const source_file* first, const source_file* last, foe_file_place place)
{
    const source_file* links[DEEPEST_INCLUDE + 1];
    int count = 0;
    for (const source_file* file = last; file && file != first; file = file->includer) links[count++] = file;

    phrase chain = foe_phrase("`%s`", foe_excerpt(first->path).text);
    for (int shown = 0; count > 0 && shown < MOST_LINKS_SHOWN; shown++) {
        foe_phrase_append(&chain, " -> `%s`", foe_excerpt(links[--count]->path).text);
    }
    foe_loader_report(self->loader, DIAGNOSTIC_CYCLE, place,
                      "`include` goes round in a circle: %s%s -> `%s`; remove one link", chain.text,
                      count == 0 ? "" : " -> ...", foe_excerpt(first->path).text);
}

static bool has_room_for_include(gathering* self, const source_file* includer, foe_file_place place)
{
    if (includer->depth < DEEPEST_INCLUDE && self->files.count < MOST_FILES) return true;
    if (!self->has_hit_limit) {
        foe_loader_report(self->loader, DIAGNOSTIC_TOO_LARGE, place,
                          "includes may go %d deep, and come to %d files; join some of them", DEEPEST_INCLUDE,
                          MOST_FILES);
    }
    self->has_hit_limit = true;
    self->loader->is_incomplete = true;
    return false;
}

static void include_file(gathering* self, const source_file* includer, const foe_data* name)
{
    foe_checker* loader = self->loader;
    if (name->kind == DATA_NULL) return;
    if (name->kind != DATA_SCALAR || name->text[0] == '\0') {
        foe_loader_report(loader, DIAGNOSTIC_WRONG_TYPE, name->place,
                          "`include` has %s in it; it takes a path, or a list of paths", foe_describe(name).text);
        loader->is_incomplete = true;
        return;
    }
    const char* path = foe_path_join(loader->memory, includer->path, name->text);
    if (!path) return;
    const source_file* known = foe_dictionary_find(&self->files, path, strlen(path));
    if (known && known->is_open) report_cycle(self, known, includer, name->place);
    if (known || !has_room_for_include(self, includer, name->place)) return;

    source_file included = {.path = path, .includer = includer, .depth = includer->depth + 1};
    const char* portable_name = foe_path_is_local(name->text) ? foe_path_last_part(name->text) : name->text;
    included.portable_path = foe_path_join(loader->memory, includer->portable_path, portable_name);
    source_file* file = remember_file(self, path, included);
    const void* bytes = NULL;
    size_t size = 0;
    if (!file || !fetch_file(self, file, name->place, &bytes, &size)) return;
    if (foe_is_pack(bytes, size)) {
        foe_loader_report(loader, DIAGNOSTIC_BAD_PACK, name->place,
                          "`%s` is a pack, which can only be loaded by itself; include the files that it was made from",
                          foe_excerpt(path).text);
        loader->is_incomplete = true;
        return;
    }
    add_file(self, file, bytes, size);
}

static bool has_known_version(foe_checker* loader, const foe_data* top)
{
    const foe_data* version = foe_data_find(top, "foeman");
    double number = data_is(version, DATA_NULL) ? FORMAT_VERSION : foe_data_number(version, 0);
    if (number > FORMAT_VERSION) {
        foe_loader_report(loader, DIAGNOSTIC_VERSION, version->place,
                          "this file is in format version %s, but Foeman " FOE_VERSION
                          " reads only version %d; use a later Foeman",
                          foe_excerpt(version->text).text, FORMAT_VERSION);
        return false;
    }
    if (number != FORMAT_VERSION) {
        foe_loader_report(loader, DIAGNOSTIC_VERSION, version->place,
                          "`foeman` is %s, which is not a format version; write `foeman: %d`",
                          foe_describe(version).text, FORMAT_VERSION);
    }
    return true;
}

static bool is_map_of_sections(foe_checker* loader, const foe_data* top)
{
    if (top->kind == DATA_MAP) return true;
    const char* text = foe_data_text(top);
    const char* fix = text && strchr(text, ':') ? "put a space after each colon"
                                                : "it must be a map of sections, each written `name:` at the margin";
    foe_loader_report(loader, DIAGNOSTIC_WRONG_TYPE, top->place, "the file holds %s; %s", foe_describe(top).text, fix);
    return false;
}

static void add_file(gathering* self, source_file* file, const void* bytes, size_t size)
{
    foe_checker* loader = self->loader;
    const char* cited = file->portable_path ? foe_path_cite(loader->memory, file->path) : file->path;
    if (!cited) return;
    foe_loader_rank_file(loader, cited);
    sources_add_file(foe_origins_sources(loader->origins), loader->memory, cited, file->portable_path);
    const foe_data* top = foe_read_yaml(loader, (foe_file_place){cited, 1, 1}, bytes, size);
    if (top && top->kind == DATA_NULL) return;
    if (!top || !is_map_of_sections(loader, top) || !has_known_version(loader, top)) {
        loader->is_incomplete = true;
        return;
    }

    const foe_data* include = foe_data_find(top, "include");
    file->is_open = true;
    if (data_is(include, DATA_LIST)) {
        for (int i = 0; i < include->count; i++) include_file(self, file, include->entries[i].value);
    } else if (include) {
        include_file(self, file, include);
    }
    file->is_open = false;

    layer added = {foe_data_without(loader->memory, foe_data_without(loader->memory, top, "foeman"), "include")};
    if (!foe_buffer_append(&self->layers, &added, sizeof added)) loader->scratch.failed = true;
}

static void add_builtin(gathering* self, const builtin_file* builtin)
{
    // It is not remembered, so that a user's file can have the same path.
    source_file file = {.path = foe_arena_text(self->loader->memory, builtin->path, strlen(builtin->path))};
    if (file.path) add_file(self, &file, builtin->text, builtin->size);
}

/// Null if there is none, or it cannot be had.
static source_file* open_main_file(gathering* self, const void** bytes, size_t* size)
{
    foe_checker* loader = self->loader;
    const foe_catalogue_def* def = loader->def;
    if (!def->path && !def->text) return NULL;
    const char* path = def->path ? def->path : "<text>";
    loader->main_file = foe_arena_text(loader->memory, path, strlen(path));
    const char* normal_path = foe_path_join(&loader->scratch, NULL, path);
    if (!loader->main_file || !normal_path) return NULL;

    char* portable_path = foe_path_join(loader->memory, NULL, foe_path_last_part(path));
    source_file* file =
        remember_file(self, normal_path, (source_file){.path = loader->main_file, .portable_path = portable_path});
    if (!file) return NULL;
    if (!def->text) return fetch_file(self, file, (foe_file_place){.file = file->path}, bytes, size) ? file : NULL;
    *bytes = def->text;
    *size = def->text_size > 0 ? def->text_size : strlen(def->text);
    return file;
}

/// By halves: one after another, each of many small files would copy all that came before it.
static const foe_data* merge_layers(foe_checker* loader, const foe_field* root, const layer* layers, size_t count)
{
    if (count <= 1) return count == 1 ? layers[0].data : NULL;
    const foe_data* under = merge_layers(loader, root, layers, count / 2);
    const foe_data* over = merge_layers(loader, root, layers + count / 2, count - count / 2);
    return foe_merge(loader, root, under, over);
}

static const foe_data* read_files(foe_checker* loader, const foe_field* root, const builtin_file* builtins, int count)
{
    gathering self = {.loader = loader, .layers = {.allocator = loader->scratch.allocator}};
    const void* bytes = NULL;
    size_t size = 0;
    source_file* main_file = open_main_file(&self, &bytes, &size);
    if (main_file && foe_is_pack(bytes, size)) return foe_read_pack(loader, bytes, size);

    // Without YAML the built-in files would each be an error, and hide the one that matters.
    for (int i = 0; i < count && (FOEMAN_YAML || !loader->main_file); i++) add_builtin(&self, &builtins[i]);
    if (main_file) add_file(&self, main_file, bytes, size);

    const layer* layers = (const layer*)(void*)self.layers.bytes;
    const foe_data* merged = merge_layers(loader, root, layers, self.layers.size / sizeof *layers);
    foe_buffer_free(&self.layers);
    return merged;
}

const foe_data* foe_loader_read(foe_checker* loader, const foe_table* root, const builtin_file* builtins,
                                int builtin_count)
{
    static const foe_data empty = {.kind = DATA_MAP};
    foe_field field = record_field(root);
    const foe_data* document = NULL;
    if (foe_field_verify(loader, &field)) {
        document = read_files(loader, &field, builtins, builtin_count);
        const foe_catalogue_def* def = loader->def;
        for (int i = 0; def->overrides && i < def->override_count; i++) {
            document = foe_apply_override(loader, &field, document, def->overrides[i] ? def->overrides[i] : "");
        }
        foe_origins_sources(loader->origins)->document = document;
        document = foe_settle(loader, &field, document);
    }
    loader->document = document ? document : &empty;
    return loader->document;
}
