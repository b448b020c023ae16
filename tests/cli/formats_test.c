// The files that earlier releases stored. Each must open whole: all that the API can read of it is written out, and
// compared with what its own release read. If one of these fails, mend the code, and never the file.
#include "sandbox.h"

#include <foeman/foeman.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#define FIRST FOEMAN_SOURCE_DIR "/tests/formats/1/"

#define assert_ok(call) assert_int_equal(call, FOE_OK)
#define SAY(...) assert_true(fprintf(contents, __VA_ARGS__) >= 0)
#define XYZ(vector) (double)(vector).x, (double)(vector).y, (double)(vector).z

enum { MOST = 256 };

static FILE* contents;
static const foe_catalogue* words;

static void begin_contents(const foe_catalogue* catalogue)
{
    contents = fopen("contents.txt", "w");
    assert_non_null(contents);
    words = catalogue;
}

/// tests/formats/make sets the variable, for a new release's own files.
static void assert_contents(const char* name)
{
    assert_int_equal(fclose(contents), 0);
    const char* folder = getenv("FOEMAN_WRITE_CONTENTS"); // NOLINT(concurrency-mt-unsafe)
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.txt", folder ? folder : FIRST, name);
    if (folder) write_text(path, read_text("contents.txt"));
    assert_string_equal(read_text("contents.txt"), read_text(path));
}

static const char* text(foe_name name)
{
    const char* known = foe_catalogue_text(words, name);
    return known ? known : "-";
}

static foe_catalogue* open_definitions(const char* path)
{
    blob file = read_bytes(path);
    foe_catalogue_def def;
    foe_catalogue_def_init(&def, sizeof def);
    def.text = (const char*)file.bytes;
    def.text_size = file.size;
    foe_catalogue* catalogue = NULL;
    foe_error error;
    if (foe_catalogue_load(&def, &catalogue, &error) != FOE_OK) fail_msg("%s", error.message);
    return catalogue;
}

static foe_level* open_level(void)
{
    blob file = read_bytes(FIRST "keep.level");
    foe_level* level = NULL;
    assert_ok(foe_level_load(&(foe_level_def){.size = sizeof(foe_level_def)}, file.bytes, file.size, &level, NULL));
    return level;
}

TEST(definitions_load_and_run)
{
    assert_int_equal(foeman("check " FIRST "keep.yaml").status, 0);
    assert_int_equal(foeman("run " FIRST "keep.yaml --events events.jsonl").status, 0);
    line_with(read_text("events.jsonl"), "\"ability_start\"", "war_cry");
    line_with(read_text("events.jsonl"), "\"phase\"", "lord");

    foe_catalogue* catalogue = open_definitions(FIRST "keep.yaml");
    foe_type_info herald;
    assert_ok(foe_catalogue_read_type(catalogue, foe_name_of("herald"), &herald, sizeof herald));
    assert_int_equal(herald.faction, foe_name_of("bandits"));
    assert_string_equal(foe_data_text(foe_data_find(herald.data, "prefab")), "herald.glb");
    foe_catalogue_release(catalogue);
}

TEST(a_pack_opens_with_the_stock_library_as_it_was)
{
    foe_catalogue* catalogue = open_definitions(FIRST "keep.pack");
    begin_contents(catalogue);
    foe_name names[MOST];
    for (int i = 0, count = foe_catalogue_names(catalogue, FOE_LISTING_TYPES, names, MOST); i < count; i++) {
        foe_type_info type;
        assert_ok(foe_catalogue_read_type(catalogue, names[i], &type, sizeof type));
        SAY("type %s of %s, brain %s, health %g, sight %g, range %g, data %d\n", text(type.name), text(type.faction),
            text(type.brain), (double)type.max_health, (double)type.sight_radius, (double)type.attack_range,
            foe_data_count(type.data));
    }
    for (int i = 0, count = foe_catalogue_names(catalogue, FOE_LISTING_ABILITIES, names, MOST); i < count; i++) {
        foe_ability_info used;
        assert_ok(foe_catalogue_read_ability(catalogue, names[i], &used, sizeof used));
        SAY("ability %s, %g + %g + %g s, cooldown %g\n", text(used.name), (double)used.windup, (double)used.active,
            (double)used.recovery, (double)used.cooldown);
    }
    assert_contents("pack");
    foe_catalogue_release(catalogue);
    assert_int_equal(foeman("run " FIRST "keep.pack").status, 0);
}

static bool lists(const foe_catalogue* catalogue, foe_listing kind, foe_name name)
{
    foe_name names[MOST];
    int count = foe_catalogue_names(catalogue, kind, names, MOST);
    while (count > 0 && names[count - 1] != name) count--;
    return count > 0;
}

/// A user's definition is laid over the stock one of its name, so a new stock name would change it.
TEST(no_stock_name_goes_and_a_new_one_starts_with_stock)
{
    foe_catalogue* released = open_definitions(FIRST "keep.pack");
    words = open_definitions(FIRST "keep.yaml");
    foe_name names[MOST];
    for (foe_listing kind = FOE_LISTING_TYPES; kind <= FOE_LISTING_DIFFICULTIES; kind++) {
        for (int i = foe_catalogue_names(released, kind, names, MOST); i-- > 0;) {
            if (!lists(words, kind, names[i])) fail_msg("`%s` is gone", foe_catalogue_text(released, names[i]));
        }
        for (int i = foe_catalogue_names(words, kind, names, MOST); i-- > 0;) {
            if (!lists(released, kind, names[i]) && strncmp(text(names[i]), "stock_", 6) != 0)
                fail_msg("`%s` may be a user's name already", text(names[i]));
        }
    }
    foe_catalogue_release(released);
    foe_catalogue_release((foe_catalogue*)words);
}

TEST(a_level_opens_with_its_walls_and_its_ground)
{
    foe_level* level = open_level();
    assert_near(foe_level_bounds(level).max.x, 26, 0.01);
    assert_near(foe_level_cast_ray(level, (foe_vec3){10, 1, 3}, (foe_vec3){14, 1, 3}), 0.5, 0.001);
    assert_near(foe_level_cast_ray(level, (foe_vec3){10, 1, 7}, (foe_vec3){14, 1, 7}), 1, 0);
    foe_level_release(level);
    write_text("ends", "10 0 12 15 0 12\n");
    assert_near(number_after(foeman("path " FIRST "keep.level < ends").out, "complete "), 11.3, 0.3);
}

static void say_mind(const foe_world* world, foe_actor actor)
{
    foe_memory memories[MOST];
    for (int i = 0, count = foe_actor_memories(world, actor, memories, MOST); i < count; i++) {
        SAY("  remembers %llx at %.2f %.2f %.2f, awareness %d, threat %.1f, age %.2f\n",
            (unsigned long long)memories[i].other, XYZ(memories[i].position), memories[i].awareness,
            (double)memories[i].threat, (double)memories[i].age);
    }
    foe_name names[MOST];
    for (int i = 0, count = foe_actor_keys(world, actor, false, names, MOST); i < count; i++) {
        foe_value value;
        assert_ok(foe_actor_read_key(world, actor, names[i], &value));
        SAY("  key %s: %g, %g %g %g\n", text(names[i]), (double)value.number, XYZ(value.vector));
    }
    foe_stop_info stop;
    if (foe_actor_read_stop(world, actor, &stop, sizeof stop) == FOE_OK && stop.route)
        SAY("  heads for stop %d at %g %g %g\n", stop.index, XYZ(stop.position));
}

static void say_kit(const foe_world* world, foe_actor actor)
{
    foe_name names[MOST];
    for (int i = 0, count = foe_actor_tags(world, actor, names, MOST); i < count; i++)
        SAY("  tag %s\n", text(names[i]));
    static const char* const vitals[] = {"health", "poise", "guard", "breath"};
    for (size_t i = 0; i < sizeof vitals / sizeof vitals[0]; i++) {
        foe_vital_info pool;
        if (foe_actor_read_vital(world, actor, foe_name_of(vitals[i]), &pool, sizeof pool) == FOE_OK)
            SAY("  %s %.1f of %g\n", vitals[i], (double)pool.value, (double)pool.max);
    }
    for (int i = 0, count = foe_catalogue_names(words, FOE_LISTING_ABILITIES, names, MOST); i < count; i++) {
        float wait = foe_ability_ready_in(world, actor, names[i]);
        if (wait > 0) SAY("  %s is ready in %.2f\n", text(names[i]), (double)wait);
    }
    foe_ability_run_info run;
    foe_ability_run runs[MOST];
    for (int i = 0, count = foe_actor_runs(world, actor, runs, MOST); i < count; i++) {
        assert_ok(foe_ability_read_run(world, runs[i], &run, sizeof run));
        SAY("  is %.2f s into %s, with lease %llx\n", (double)run.elapsed, text(run.ability),
            (unsigned long long)run.lease);
    }
}

static void say_actor(const foe_world* world, foe_actor actor)
{
    foe_actor_info info;
    foe_pose pose = {.actor = actor};
    assert_ok(foe_actor_read(world, actor, &info, sizeof info));
    assert_ok(foe_world_read_poses(world, &pose, 1));
    SAY("%llx, %s of %s at %.3f %.3f %.3f: %s, phase %d, reeling %d, target %llx\n", (unsigned long long)actor,
        text(info.type), text(info.faction), XYZ(pose.position), text(info.state), info.phase, info.reeling,
        (unsigned long long)info.target);
    say_mind(world, actor);
    say_kit(world, actor);
}

static void keep_bytes(void* context, const void* bytes, size_t size)
{
    blob* kept = context;
    unsigned char* grown = realloc(kept->bytes, kept->size + size);
    if (!grown) abort();
    memcpy(grown + kept->size, bytes, size);
    *kept = (blob){grown, kept->size + size};
}

/// All from its first capacity on: so not its notes or its definitions.
static blob state_in(blob save)
{
    static const char first[] = "thread_count";
    while (save.size >= sizeof first && memcmp(save.bytes, first, strlen(first)) != 0) save.bytes++, save.size--;
    return save;
}

/// A save spells the name of each array and each field after its length. Zero if there is no name here.
static size_t length_of_name(blob save, size_t at)
{
    size_t length = save.bytes[at];
    if (length < 4 || at + length >= save.size) return 0;
    for (size_t i = 1; i <= length; i++) {
        unsigned char letter = save.bytes[at + i];
        if ((letter < 'a' || letter > 'z') && letter != '_' && letter != '.') return 0;
    }
    return length;
}

static int count_name(blob save, const unsigned char* name, size_t length)
{
    int count = 0;
    for (size_t at = 0; at + length < save.size; at++)
        count += save.bytes[at] == length && memcmp(save.bytes + at + 1, name, length) == 0;
    return count;
}

/// A load skips a field that it does not know, and most cannot be read through the API. So a renamed one would
/// silently come back as zero.
static void assert_keeps_every_field(foe_world* world, blob file)
{
    blob whole = {0};
    assert_ok(foe_world_save(world, NULL, keep_bytes, &whole));
    blob again = state_in(whole);
    blob released = state_in(file);
    int names = 0;
    for (size_t at = 0; at < released.size; at++) {
        size_t length = length_of_name(released, at);
        const unsigned char* name = released.bytes + at + 1;
        names += length > 0;
        if (length > 0 && count_name(again, name, length) < count_name(released, name, length))
            fail_msg("`%.*s` is no longer saved", (int)length, name);
    }
    assert_true(names > 500);
    free(whole.bytes);
}

TEST(a_save_opens_in_mid_fight_and_the_fight_goes_on)
{
    foe_world_def def;
    foe_world_def_init(&def, sizeof def);
    def.catalogue = open_definitions(FIRST "keep.pack");
    def.level = open_level();
    foe_world* world = NULL;
    assert_ok(foe_world_create(&def, &world, NULL));
    blob file = read_bytes(FIRST "keep.save");
    if (foe_world_load(world, file.bytes, file.size) != FOE_OK) fail_msg("%s", foe_world_error(world));

    begin_contents(def.catalogue);
    SAY("at %g s, %d in flight\n", foe_world_time(world), foe_world_projectiles(world, NULL, 0));
    foe_actor actors[MOST];
    for (int i = 0, count = foe_world_actors(world, actors, MOST); i < count; i++) say_actor(world, actors[i]);
    assert_contents("save");
    assert_keeps_every_field(world, file);
    foe_world_destroy(world);
    foe_level_release(def.level);
    foe_catalogue_release(def.catalogue);

    assert_int_equal(foeman("run " FIRST "keep.yaml --resume " FIRST "keep.save --events events.jsonl").status, 0);
    line_with(read_text("events.jsonl"), "\"spawn\"", "reserve.1");
    line_with(read_text("events.jsonl"), "\"damage\"", "\"actor\":\"hero\"");
}

static void say_frame(const foe_frame* frame, bool with_poses)
{
    words = frame->catalogue;
    for (const foe_event* event = frame->events; event < frame->events + frame->event_count; event++) {
        SAY("%.3f %llx kind %d", event->time, (unsigned long long)event->actor, event->kind);
        if (event->kind == FOE_EVENT_SPAWN) SAY(" %s", text(event->spawn.type));
        if (event->kind == FOE_EVENT_STATE) SAY(" %s: %s", text(event->state.to), text(event->state.reason));
        if (event->kind == FOE_EVENT_ABILITY_START) SAY(" %s", text(event->ability_start.ability));
        if (event->kind == FOE_EVENT_DAMAGE) SAY(" %.2f", (double)event->damage.amount);
        SAY("\n");
    }
    for (int i = 0; with_poses && i < frame->pose_count; i++)
        SAY("%.3f %llx at %.3f %.3f %.3f\n", frame->time, (unsigned long long)frame->poses[i].actor,
            XYZ(frame->poses[i].position));
}

TEST(a_recording_is_always_shown_and_is_replayed_by_its_own_simulation)
{
    static unsigned char plain[1 << 21];
    blob packed = read_bytes(FIRST "keep.foerec");
    size_t size = ZSTD_decompress(plain, sizeof plain, packed.bytes, packed.size);
    assert_false(ZSTD_isError(size));
    foe_recording* recording = NULL;
    foe_playback* playback = NULL;
    assert_ok(foe_recording_load(plain, size, NULL, &recording, NULL));
    assert_ok(foe_playback_create(recording, &playback, NULL));
    begin_contents(NULL);
    foe_frame frame;
    for (int i = 0; foe_playback_next(playback, &frame, sizeof frame, NULL) == FOE_OK; i++)
        say_frame(&frame, i % 30 == 0);
    assert_contents("recording");

    foe_recording_info info;
    assert_ok(foe_recording_read(recording, &info, sizeof info));
    foe_playback_destroy(playback);
    foe_recording_destroy(recording);
    assert_int_equal(foeman("view " FIRST "keep.foerec -o keep.html").status, 0);
    // So a change that alters this fight must raise the simulation version.
    assert_int_equal(foeman("replay " FIRST "keep.foerec").status,
                     info.simulation_version == foe_simulation_version() ? 0 : 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOXED(definitions_load_and_run),
        SANDBOXED(a_pack_opens_with_the_stock_library_as_it_was),
        SANDBOXED(no_stock_name_goes_and_a_new_one_starts_with_stock),
        SANDBOXED(a_level_opens_with_its_walls_and_its_ground),
        SANDBOXED(a_save_opens_in_mid_fight_and_the_fight_goes_on),
        SANDBOXED(a_recording_is_always_shown_and_is_replayed_by_its_own_simulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
