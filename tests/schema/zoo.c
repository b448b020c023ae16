#include "zoo.h"

#include <stdio.h>
#include <string.h>

static const foe_field eyes_fields[] = {
    {FOE_FIELD(eyes, radius, FLOAT), .unit = "m", .initial = "10", .min = 0, .max = 100},
    {FOE_FIELD(eyes, lose_radius, FLOAT), .unit = "m", .initial = "50", .min = 0, .max = 100},
};

static void check_eyes(foe_checker* checker, void* record)
{
    const eyes* self = record;
    if (self->lose_radius >= self->radius) return;
    foe_checker_report(checker, FOE_SEVERITY_ERROR, FOE_AT(self->lose_radius), "`lose_radius` is too short");
}

static const foe_table eyes_table = {FOE_TABLE(eyes, eyes_fields), .check = check_eyes};

static const foe_field visit_fields[] = {
    {FOE_FIELD(visit, name, NAME)},
    {FOE_FIELD(visit, kind, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "animals"},
    {FOE_FIELD(visit, count, INT), .initial = "1", .min = 1, .max = 99},
    {FOE_FIELD(visit, at, VECTOR), .initial = "[1, 2, 3]"},
};

static const foe_table visit_table = {FOE_TABLE(visit, visit_fields)};

static const char* const diets[] = {"plants", "meat", "anything", NULL};

static const foe_field animal_fields[] = {
    {FOE_FIELD(animal, health, FLOAT), .initial = "100", .flags = FOE_FIELD_FLAG_ABOVE_MIN},
    {FOE_FIELD(animal, chance, FLOAT), .min = 0, .max = (double)0.9F},
    {FOE_FIELD(animal, legs, INT), .initial = "4"},
    {FOE_FIELD(animal, diet, CHOICE), .initial = "meat", .choices = diets},
    {FOE_FIELD(animal, is_tame, BOOL), .initial = "true"},
    {FOE_FIELD(animal, rest, RANGE), .unit = "s", .initial = "[1, 2.5]", .min = 0, .max = 60},
    {FOE_FIELD(animal, rival, NAME), .refers_to = "animals"},
    {FOE_FIELD(animal, group, TAG), .initial = "beast.wild"},
    {FOE_FIELD(animal, title, TEXT)},
    {FOE_FIELD(animal, model, PATH)},
    {FOE_FIELD(animal, sight, RECORD), .table = &eyes_table},
    {FOE_FIELD(animal, night_sight, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &eyes_table},
    {FOE_FIELD(animal, tags, TAG), .shape = FOE_SHAPE_LIST, .initial = "[alive, warm.blooded]"},
    {FOE_FIELD(animal, route, VECTOR), .shape = FOE_SHAPE_LIST},
    {FOE_FIELD(animal, visits, RECORD), .shape = FOE_SHAPE_LIST, .table = &visit_table},
    {FOE_FIELD(animal, costs, INT), .shape = FOE_SHAPE_MAP, .initial = "{food: 1}"},
    {FOE_FIELD(animal, fears, FLOAT), .shape = FOE_SHAPE_MAP, .keys_refer_to = "animals"},
    {FOE_FIELD(animal, data, DATA)},
};

static const foe_table animal_table = {FOE_TABLE(animal, animal_fields)};

static const foe_field tour_fields[] = {
    {FOE_FIELD(tour, seed, UINT64)},
    {FOE_FIELD(tour, visits, RECORD), .shape = FOE_SHAPE_LIST, .table = &visit_table},
};

static const foe_table tour_table = {FOE_TABLE(tour, tour_fields)};

static const foe_field zoo_fields[] = {
    {FOE_FIELD(zoo, animals, RECORD), .shape = FOE_SHAPE_MAP, .flags = FOE_FIELD_FLAG_EXTENDS, .table = &animal_table},
    {FOE_FIELD(zoo, notes, DATA), .shape = FOE_SHAPE_MAP},
    {FOE_FIELD(zoo, tour, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &tour_table},
};

const foe_table zoo_table = {FOE_TABLE(zoo, zoo_fields)};

static const char stock[] = "animals:\n"
                            "  wolf:\n"
                            "    health: 80\n"
                            "    sight: {radius: 20, lose_radius: 25}\n"
                            "    tags: [grey, loud]\n"
                            "    costs: {water: 2}\n"
                            "  cub: {extends: wolf, legs: 3}\n";

static bool read_file(void* context, const char* path, const void** bytes, size_t* size)
{
    zoo_load* self = context;
    for (const test_file* file = self->files; file < self->files + MOST_TEST_FILES && file->path; file++) {
        if (strcmp(file->path, path) != 0) continue;
        *bytes = file->text;
        *size = strlen(file->text);
        self->read_count++;
        return true;
    }
    return false;
}

static void note_diagnostic(void* context, const foe_diagnostic* diagnostic)
{
    zoo_load* self = context;
    size_t used = strlen(self->diagnostics);
    snprintf(self->diagnostics + used, sizeof self->diagnostics - used, "%s:%d:%d %s: %s\n", diagnostic->place.file,
             diagnostic->place.line, diagnostic->place.column, diagnostic->code, diagnostic->message);
    self->diagnostic_count++;
}

void load(zoo_load* self)
{
    foe_catalogue_def def = {.text = self->text, .read = read_file, .report = note_diagnostic, .context = self};
    def.path = self->text ? "main.yaml" : self->files[0].path;
    def.text_size = self->text_size;
    def.overrides = self->overrides;
    while (def.override_count < MOST_TEST_OVERRIDES && self->overrides[def.override_count]) def.override_count++;

    self->memory.allocator = self->allocator;
    self->status = FOE_OUT_OF_MEMORY;
    foe_checker* loader = foe_loader_create(&def, &self->memory, &self->names);
    if (!loader) return;
    self->document = foe_loader_read(loader, &zoo_table, &(builtin_file){"stock.yaml", stock, sizeof stock - 1}, 1);
    foe_loader_decode(loader, &zoo_table, self->document, &self->zoo);
    if (self->inspect) self->inspect(loader, &self->zoo);
    self->origins = foe_loader_origins(loader);
    self->status = foe_loader_finish(loader, &self->error);
}

void unload(zoo_load* self)
{
    foe_arena_free(&self->memory);
}

void load_cleanly(zoo_load* self)
{
    load(self);
    assert_string_equal(self->diagnostics, "");
    assert_int_equal(self->status, FOE_OK);
}

const animal* animal_named(const zoo_load* self, const char* name)
{
    const foe_map* animals = &self->zoo.animals;
    int index = 0;
    while (index < animals->count && strcmp(animals->keys[index], name) != 0) index++;
    assert_true(index < animals->count);
    return (const animal*)animals->items + index;
}

void assert_one_fault(zoo_load* self, const char* expected)
{
    load(self);
    unload(self);
    if (self->diagnostic_count != 1 || !strstr(self->diagnostics, expected)) {
        fail_msg("expected one diagnostic with\n%s\nbut got\n%s", expected, self->diagnostics);
    }
}

void assert_refused(const char* text, const char* expected)
{
    zoo_load scene = {.text = text};
    assert_one_fault(&scene, expected);
    assert_int_equal(scene.status, FOE_BAD_DATA);
}

void append_text(buffer* text, const char* format, ...)
{
    char piece[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    assert_true(foe_buffer_append(text, piece, strlen(piece) + 1));
    text->size--;
}
