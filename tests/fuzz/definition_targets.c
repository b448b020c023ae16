// Definitions, as YAML and as a pack. Those that load are made to fight.
#include "base/hash.h"
#include "meddling.h"
#include "schema/pack.h"

#include <foeman/foeman.h>

#include <stdio.h>
#include <string.h>

/// Every include is the yard, unless it is missing.
static bool read_include(void* context, const char* path, const void** bytes, size_t* size)
{
    (void)context;
    *bytes = yard_yaml()->bytes;
    *size = yard_yaml()->size;
    return strstr(path, "gone") == NULL;
}

static void read_report(void* context, const foe_diagnostic* diagnostic)
{
    (void)context;
    insist(strlen(diagnostic->code) > 0 && strlen(diagnostic->message) > 0, "a diagnostic says nothing");
}

static void fight(foe_catalogue* catalogue)
{
    foe_world_def def = yard_def(YARD_WALLED, catalogue);
    foe_world* world = NULL;
    if (foe_world_create(&def, &world, NULL) != FOE_OK) return;
    uint64_t dice = 1;
    populate(world, &dice);
    play_on(world, &dice, 12, 1);
    foe_world_destroy(world);
}

static bool load_definitions(const uint8_t* bytes, size_t size)
{
    foe_catalogue_def def = yard_catalogue_def();
    def.text = size > 0 ? (const char*)bytes : "";
    def.text_size = size;
    def.path = "input.yaml";
    def.read = read_include;
    def.report = read_report;
    def.allows_stand_ins = true;
    def.allocator = rationed_allocator();
    foe_catalogue* catalogue = NULL;
    omits_stock = true;
    foe_status status = foe_catalogue_load(&def, &catalogue, NULL);
    omits_stock = false;
    if (status != FOE_OK) return false;
    fight(catalogue);
    foe_catalogue_release(catalogue);
    return true;
}

static void sow_yaml(seed_receiver* receive)
{
    static const char* const texts[] = {
        "foeman: 1\ninclude: [yard.yaml]\ntypes: {elf: {extends: imp, speed: {run: 9}, data: {a: [1, \"b\", ~]}}}",
        "include: [yard.yaml]\ntypes:\n  hero: {body: {radius: 0.5, parts: {head: {height: [0.8, 1]}}}}\n"
        "  imp: {sight: {radius: 30, half_angle: 180}, idle: {mode: path}, combat: {attack_range: 2}, level: 3}\n",
        "include: [yard.yaml]\nnodes: {pray: {role: task}}\nbrains: {b: {if: [health < 0.5, not has_target], pray: "
        "{}}}\n",
    };
    receive(yard_yaml()->bytes, yard_yaml()->size);
    for (size_t i = 0; i < COUNT_OF(texts); i++) receive((const uint8_t*)texts[i], strlen(texts[i]));
}

static bool is_digit(uint8_t character)
{
    return character >= '0' && character <= '9';
}

/// Writes another number over the next one in the text.
static size_t mutate_a_number(uint8_t* bytes, size_t size, size_t capacity, uint64_t dice)
{
    size_t first = roll(&dice, size + 1);
    while (first < size && !is_digit(bytes[first])) first++;
    size_t end = first;
    while (end < size && (is_digit(bytes[end]) || bytes[end] == '.')) end++;
    char text[32];
    size_t length = (size_t)snprintf(text, sizeof text, "%g", (double)wild_float(&dice));
    if (size + length > capacity) return size;
    memmove(bytes + first + length, bytes + end, size - end);
    memcpy(bytes + first, text, length);
    return size - (end - first) + length;
}

const fuzz_target definitions_target = {"definitions", load_definitions, sow_yaml, mutate_a_number};

static bool load_pack(const uint8_t* bytes, size_t size)
{
    if (size < PACK_HEADER_SIZE) return foe_is_pack(bytes, size) && load_definitions(bytes, size);
    buffer pack = {0};
    foe_buffer_append(&pack, PACK_MAGIC, PACK_VERSION_AT);
    foe_buffer_append(&pack, bytes + PACK_VERSION_AT, PACK_SIZE_AT - PACK_VERSION_AT);
    foe_wire_put_fixed(&pack, size - PACK_HEADER_SIZE, 4);
    foe_wire_put_fixed(&pack, foe_hash_bytes(0, bytes + PACK_HEADER_SIZE, size - PACK_HEADER_SIZE), 8);
    foe_buffer_append(&pack, bytes + PACK_HEADER_SIZE, size - PACK_HEADER_SIZE);
    fit_exactly(&pack);
    bool is_loaded = load_definitions(pack.bytes, pack.size);
    foe_buffer_free(&pack);
    return is_loaded;
}

static void sow_pack(seed_receiver* receive)
{
    receive(yard_pack()->bytes, yard_pack()->size);
}

const fuzz_target pack_target = {"pack", load_pack, sow_pack, NULL};
