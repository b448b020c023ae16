#include "world/frames.h"

#include "world/admissible.h"
#include "world/world.h"

#define THOUSANDTHS 1000.0

static int32_t quantised(float value)
{
    double scaled = (double)clamp(value, -2 * FARTHEST_POSITION, 2 * FARTHEST_POSITION) * THOUSANDTHS;
    return (int32_t)(scaled + (scaled < 0 ? -0.5 : 0.5));
}

static frame_pose pose_in(const actors* cast, uint32_t slot)
{
    if (!slot_in_use(&cast->slots, slot)) return (frame_pose){0};
    const body* own = &cast->bodies[slot];
    return (frame_pose){{(int32_t)cast->slots.generations[slot], quantised(own->position.x), quantised(own->position.y),
                         quantised(own->position.z), quantised(own->facing.x), quantised(own->facing.z),
                         (int32_t)body_pose_flags(own)}};
}

void foe_frames_put(const foe_world* world, const buffer* notes, const buffer* events, frame_pose* poses, buffer* out)
{
    const actors* cast = &world->actors;
    foe_wire_put_number(out, (uint64_t)cast->time.now);
    foe_wire_put_bytes(out, notes->bytes, notes->size);
    foe_wire_put_sparse(out, events->bytes, events->size);
    for (uint32_t slot = 0, last = 0; slot < cast->slots.counts.used; slot++) {
        frame_pose now = pose_in(cast, slot);
        unsigned mask = 0;
        for (int i = 0; i < POSE_NUMBERS; i++) mask |= (unsigned)(now.numbers[i] != poses[slot].numbers[i]) << i;
        if (mask == 0) continue;
        foe_wire_put_number(out, slot + 1 - last);
        foe_wire_put_number(out, mask);
        for (int i = 0; i < POSE_NUMBERS; i++) {
            if (mask >> i & 1) foe_wire_put_number(out, zigzag((int64_t)now.numbers[i] - poses[slot].numbers[i]));
        }
        poses[slot] = now;
        last = slot + 1;
    }
    foe_wire_put_number(out, 0);
}

static void read_poses(frame_reader* self, wire_reader* in, uint32_t slot_capacity)
{
    for (uint32_t end = 0, gap = 0; (gap = foe_wire_count(in, slot_capacity - end)) > 0;) {
        end += gap;
        size_t size = end * sizeof(frame_pose);
        if (size > self->slots.size && !foe_buffer_extend(&self->slots, size - self->slots.size)) return;
        int32_t* numbers = ((frame_pose*)(void*)self->slots.bytes)[end - 1].numbers;
        uint64_t mask = foe_wire_number(in);
        for (int i = 0; i < POSE_NUMBERS; i++) {
            if (mask >> i & 1) numbers[i] = (int32_t)((uint32_t)numbers[i] + (uint32_t)unzigzag(foe_wire_number(in)));
        }
    }
}

static float in_units(int32_t number)
{
    return (float)(number / THOUSANDTHS);
}

bool foe_frames_read(frame_reader* self, wire_reader in, uint32_t slot_capacity)
{
    self->time = (int64_t)(foe_wire_number(&in) & INT64_MAX);
    wire_reader notes = foe_wire_bytes(&in);
    foe_buffer_clear(&self->notes);
    if (notes.left > 0) foe_buffer_append(&self->notes, notes.next, notes.left);
    foe_buffer_extend(&self->notes, 1);
    foe_wire_sparse(&in, &self->events);
    for (size_t i = 0; i < self->events.size / sizeof(foe_event); i++) {
        if (!foe_is_event_sane((const foe_event*)(const void*)self->events.bytes + i)) wire_fail(&in);
    }
    read_poses(self, &in, slot_capacity);

    foe_buffer_clear(&self->poses);
    for (uint32_t slot = 0; slot < self->slots.size / sizeof(frame_pose); slot++) {
        const int32_t* numbers = ((const frame_pose*)(const void*)self->slots.bytes)[slot].numbers;
        foe_pose pose = {
            .actor = id_make(ID_ACTOR, slot, (uint32_t)numbers[POSE_GENERATION]),
            .position = {in_units(numbers[POSE_X]), in_units(numbers[POSE_Y]), in_units(numbers[POSE_Z])},
            .facing = {in_units(numbers[POSE_FACING_X]), 0, in_units(numbers[POSE_FACING_Z])},
            .flags = (uint32_t)numbers[POSE_FLAGS],
        };
        if (numbers[POSE_GENERATION] != 0) foe_buffer_append(&self->poses, &pose, sizeof pose);
    }
    return !in.has_failed && self->events.size % sizeof(foe_event) == 0 && !self->notes.failed &&
           !self->events.failed && !self->slots.failed && !self->poses.failed;
}
