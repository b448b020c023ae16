// Packs: what they keep, what they leave out, and what becomes of a damaged one.
#include "zoo.h"

#include "base/hash.h"
#include "schema/pack.h"
#include "schema/printing.h"
#include "schema/sources.h"

#include <string.h>

static const char source[] = "animals:\n"
                             "  wolf: {health: 7, sight: {radius: 3}, data: {loot: [gold, '1', ~]}}\n"
                             "  pup: {extends: cub, model: art/pup.obj, title: \"\"}\n"
                             "notes: {}\n";

static foe_status try_packing(zoo_load* scene, buffer* pack)
{
    load_cleanly(scene);
    const foe_data* document = foe_origins_read_sources(scene->origins)->document;
    foe_status status = foe_write_pack(pack, &zoo_table, document, scene->origins, &scene->error);
    unload(scene);
    return status;
}

static buffer pack_of(zoo_load scene)
{
    buffer pack = {0};
    assert_int_equal(try_packing(&scene, &pack), FOE_OK);
    return pack;
}

static zoo_load from_pack(const buffer* pack)
{
    return (zoo_load){.text = (const char*)pack->bytes, .text_size = pack->size};
}

static buffer document_text(zoo_load scene)
{
    buffer text = {0};
    load_cleanly(&scene);
    foe_print_data(&text, scene.document);
    unload(&scene);
    return text;
}

static void assert_same_and_free(buffer first, buffer second)
{
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
    foe_buffer_free(&first);
    foe_buffer_free(&second);
}

static void reseal(buffer* pack)
{
    uint32_t size = (uint32_t)pack->size - PACK_HEADER_SIZE;
    uint64_t checksum = foe_hash_bytes(0, pack->bytes + PACK_HEADER_SIZE, size);
    memcpy(pack->bytes + PACK_SIZE_AT, &size, sizeof size);
    memcpy(pack->bytes + PACK_CHECKSUM_AT, &checksum, sizeof checksum);
}

static void assert_pack_refused(const buffer* pack, const char* expected)
{
    zoo_load scene = from_pack(pack);
    assert_one_fault(&scene, expected);
    assert_int_equal(scene.status, FOE_BAD_DATA);
}

TEST(a_pack_holds_the_same_document_and_packs_to_itself)
{
    buffer pack = pack_of((zoo_load){.text = source});
    assert_same_and_free(document_text((zoo_load){.text = source}), document_text(from_pack(&pack)));
    assert_same_and_free(pack_of(from_pack(&pack)), pack);
}

TEST(the_built_in_files_are_not_laid_under_a_pack)
{
    zoo_load first = {.text = source};
    load_cleanly(&first);
    const foe_data* document = foe_data_without(&first.memory, first.document, "animals");
    buffer pack = {0};
    assert_int_equal(foe_write_pack(&pack, &zoo_table, document, first.origins, NULL), FOE_OK);
    unload(&first);

    zoo_load scene = from_pack(&pack);
    load_cleanly(&scene);
    assert_int_equal(scene.zoo.animals.count, 0);
    unload(&scene);
    foe_buffer_free(&pack);
}

TEST(an_override_of_a_packed_parent_reaches_its_heirs)
{
    buffer pack = pack_of((zoo_load){.text = source});
    zoo_load scene = from_pack(&pack);
    scene.overrides[0] = "animals.wolf.health=9";
    load_cleanly(&scene);
    assert_true(animal_named(&scene, "pup")->health == 9);
    unload(&scene);
    foe_buffer_free(&pack);
}

TEST(places_and_paths_are_relative_to_the_pack)
{
    buffer pack = pack_of((zoo_load){.files = {{"/home/ann/game/all.yaml", "include: [wild/wolves.yaml]"},
                                               {"/home/ann/game/wild/wolves.yaml", source}}});
    zoo_load scene = from_pack(&pack);
    load_cleanly(&scene);
    const animal* pup = animal_named(&scene, "pup");
    foe_file_place place = foe_origin_place(scene.origins, FOE_AT(pup->health));
    assert_string_equal(pup->model, "wild/art/pup.obj");
    assert_string_equal(place.file, "wild/wolves.yaml");
    assert_int_equal(place.line, 2);
    assert_int_equal(place.column, 18);
    unload(&scene);
    foe_buffer_free(&pack);
}

TEST(a_pack_does_not_depend_on_where_its_files_were)
{
    zoo_load here = {.files = {{"all.yaml", "include: wolves.yaml"}, {"wolves.yaml", source}},
                     .overrides = {"animals.new.model=x", "animals.new.model=y"}};
    zoo_load there = {
        .files = {{"C:\\ann\\all.yaml", "include: /home/bob/wolves.yaml"}, {"/home/bob/wolves.yaml", source}},
        .overrides = {"animals.new.model=/home/ann/x", "animals.new.model=y"}};
    assert_same_and_free(pack_of(here), pack_of(there));
}

TEST(a_setting_that_is_an_absolute_path_is_not_packed)
{
    zoo_load scene = {.text = "animals: {wolf: {model: /home/ann/wolf.obj}}"};
    buffer pack = {0};
    assert_int_equal(try_packing(&scene, &pack), FOE_BAD_DATA);
    assert_non_null(strstr(scene.error.message, "is absolute"));
    assert_int_equal(pack.size, 0);
}

TEST(damage_is_refused_with_its_cause)
{
    buffer pack = pack_of((zoo_load){.text = source});
    for (buffer cut = {.bytes = pack.bytes, .size = 1}; cut.size < pack.size; cut.size++) {
        assert_pack_refused(&cut, "bad-pack: this pack is cut short");
    }
    pack.bytes[pack.size / 2] ^= 1;
    assert_pack_refused(&pack, "checksum does not match");
    foe_buffer_extend(&pack, 1);
    assert_pack_refused(&pack, "more bytes after its end");
    pack.bytes[PACK_VERSION_AT] = 2;
    assert_pack_refused(&pack, "version: this pack is in format version 2");
    pack.bytes[PACK_SIGNATURE_SIZE] = '\n';
    assert_pack_refused(&pack, "line ends changed");
    foe_buffer_free(&pack);
}

TEST(a_pack_cannot_be_included)
{
    zoo_load scene = {.text = "include: a.pack", .files = {{"a.pack", PACK_MAGIC}}};
    assert_one_fault(&scene, "can only be loaded by itself");
}

TEST(endless_nesting_with_a_true_checksum_is_refused)
{
    static const uint8_t start[] = {0xA0, 0x8D, 0x06, 0, 0}; // 100,000 values, no texts and no files.
    static const uint8_t list_of_one[] = {DATA_LIST, 0, 0, 1, 0, 0};
    buffer pack = pack_of((zoo_load){.text = source});
    pack.size = PACK_HEADER_SIZE;
    foe_buffer_append(&pack, start, sizeof start);
    for (int i = 0; i < 100000; i++) foe_buffer_append(&pack, list_of_one, sizeof list_of_one);
    reseal(&pack);
    assert_pack_refused(&pack, "not one that Foeman wrote");
    foe_buffer_free(&pack);
}

TEST(any_body_with_a_true_checksum_loads_or_is_refused)
{
    buffer pack = pack_of((zoo_load){.text = source});
    buffer copy = {0};
    for (uint64_t round = 0; round < 20000; round++) {
        foe_buffer_clear(&copy);
        foe_buffer_append(&copy, pack.bytes, pack.size);
        for (uint64_t i = 0; i <= round % 3; i++) {
            uint64_t noise = hash_pair(round, i);
            uint8_t byte = (uint8_t)(noise >> 32) >> (round % 7);
            copy.bytes[PACK_HEADER_SIZE + noise % (copy.size - PACK_HEADER_SIZE)] = byte;
        }
        reseal(&copy);
        zoo_load scene = from_pack(&copy);
        load(&scene);
        unload(&scene);
        assert_true(scene.status == FOE_OK || scene.diagnostic_count > 0);
    }
    foe_buffer_free(&copy);
    foe_buffer_free(&pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_holds_the_same_document_and_packs_to_itself),
        cmocka_unit_test(the_built_in_files_are_not_laid_under_a_pack),
        cmocka_unit_test(an_override_of_a_packed_parent_reaches_its_heirs),
        cmocka_unit_test(places_and_paths_are_relative_to_the_pack),
        cmocka_unit_test(a_pack_does_not_depend_on_where_its_files_were),
        cmocka_unit_test(a_setting_that_is_an_absolute_path_is_not_packed),
        cmocka_unit_test(damage_is_refused_with_its_cause),
        cmocka_unit_test(a_pack_cannot_be_included),
        cmocka_unit_test(endless_nesting_with_a_true_checksum_is_refused),
        cmocka_unit_test(any_body_with_a_true_checksum_loads_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
