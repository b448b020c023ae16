// Replays the recordings that it is given, with nothing but the core and libc. scripts/ports builds it for each
// platform.
#include <foeman/foeman.h>

#include <stdio.h>
#include <stdlib.h>

static foe_status open_recording(const char* path, foe_recording** recording, foe_error* error)
{
    FILE* file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    void* bytes = size > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size) : NULL;
    size_t read = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    if (file) (void)fclose(file);
    foe_status status = foe_recording_load(bytes, read, NULL, recording, error);
    free(bytes);
    return status;
}

/// Returns how many steps it verified, or 0 on any failure.
static int replay(const char* path)
{
    foe_recording* recording = NULL;
    foe_world* world = NULL;
    foe_error error;
    foe_status status = open_recording(path, &recording, &error);
    if (status == FOE_OK) status = foe_replay_create(recording, &world, &error);

    int steps = 0;
    while (status == FOE_OK && (status = foe_replay_step(world)) == FOE_OK) steps++;
    if (status != FOE_FINISHED) (void)fprintf(stderr, "%s: %s\n", path, world ? foe_world_error(world) : error.message);
    foe_world_destroy(world);
    foe_recording_destroy(recording);
    return status == FOE_FINISHED ? steps : 0;
}

int main(int count, char** arguments)
{
    int steps = 0;
    int failures = 0;
    for (int i = 1; i < count; i++) {
        int verified = replay(arguments[i]);
        steps += verified;
        failures += verified == 0;
    }
    printf("%d of %d recordings match, over %d steps\n", count - 1 - failures, count - 1, steps);
    return failures > 0 || count < 2;
}
