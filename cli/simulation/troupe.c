#include "simulation/troupe.h"

#include "scenario/audition.h"

#include <stdlib.h>
#include <string.h>

/// Returns the group's own copy of the name.
static const char* join(troupe* self, const char* name, int member)
{
    int index = lookup_find(&self->by_name, key_of_text(name));
    if (index < 0) {
        index = self->groups.count;
        lookup_add(&self->by_name, key_of_text(name), index);
        // Most are groups of one.
        APPEND(self->groups, (troupe_group){format_text("%s", name), {ALLOCATE(int, 1), 0, 1}});
    }
    troupe_group* group = &self->groups.items[index];
    if (group->members.count == 0 || group->members.items[group->members.count - 1] != member) {
        APPEND(group->members, member);
    }
    return group->name;
}

static void add_member(troupe* self, foe_actor actor, const char* name, int party, int maker)
{
    int member = self->members.count;
    const troupe_party* own = &self->parties.items[party];
    APPEND(self->members, (troupe_member){join(self, name, member), actor, party, maker, own->type.faction});
    APPEND(self->everyone, member);
    join(self, own->name, member);
    lookup_add(&self->by_actor, actor, member);
}

static void add_party(troupe* self, const char* name, const foe_type_info* type, foe_file_place place)
{
    int kin = 0;
    while (kin < self->traits.count && self->traits.items[kin].type != type->name) kin++;
    if (kin == self->traits.count) {
        APPEND(self->traits, (type_trait){type->name, type->brain && audition_is_armed(self->scene, type->name)});
    }
    APPEND(self->parties, (troupe_party){name, *type, place, self->traits.items[kin].is_armed});
}

static void add_written_parties(troupe* self)
{
    const scenario* scene = self->scene;
    const cast_list* cast = &scene->cast;
    for (int i = 0; i < cast->entry_count; i++) {
        const cast_entry* entry = &cast->entries[i];
        foe_file_place place = foe_catalogue_place(scene->catalogue, FOE_AT(*entry->settings));
        add_party(self, entry->settings->name, &entry->type, place);
    }
    for (int i = 0; i < cast->spawner_count; i++) {
        foe_file_place place = foe_catalogue_place(scene->catalogue, FOE_AT(*spawner_at(scene->settings, i)));
        add_party(self, scene->settings->spawners.keys[i], &cast->spawners[i].type, place);
    }
}

void troupe_init(troupe* self, const scenario* scene)
{
    *self = (troupe){.scene = scene};
    for (int i = 0; i < scene->traits.count; i++) APPEND(self->traits, scene->traits.items[i]);
    add_written_parties(self);
}

void troupe_clear(troupe* self)
{
    troupe old = *self;
    *self = (troupe){.scene = old.scene, .traits = old.traits};
    old.traits = (trait_list){0};
    troupe_free(&old);
    add_written_parties(self);
}

void troupe_free(troupe* self)
{
    free(self->traits.items);
    for (int i = 0; i < self->groups.count; i++) {
        free(self->groups.items[i].name);
        free(self->groups.items[i].members.items);
    }
    free(self->groups.items);
    free(self->parties.items);
    free(self->everyone.items);
    free(self->members.items);
    free(self->by_actor.entries);
    free(self->by_name.entries);
}

void troupe_add_cast(troupe* self, foe_actor actor)
{
    const cast_list* cast = &self->scene->cast;
    const cast_member* next = &cast->members.items[self->members.count];
    add_member(self, actor, next->name, (int)(next->entry - cast->entries), NOBODY);
}

static char* next_name_in(const troupe* self, const char* group)
{
    return format_text("%s.%d", group, troupe_find(self, group).count);
}

void troupe_add_spawned(troupe* self, foe_actor actor, int spawner)
{
    int party = self->scene->cast.entry_count + spawner;
    char* name = next_name_in(self, self->parties.items[party].name);
    add_member(self, actor, name, party, NOBODY);
    free(name);
}

static int party_for(troupe* self, const char* name, int maker, foe_name type)
{
    for (int i = self->parties.count - 1; i >= 0; i--) {
        if (strcmp(self->parties.items[i].name, name) == 0) return i;
    }
    foe_type_info info = {0};
    foe_catalogue_read_type(self->scene->catalogue, type, &info, sizeof(info));
    add_party(self, name, &info, troupe_party_of(self, maker)->place);
    return self->parties.count - 1;
}

/// It joins a group under each name that its maker goes by: `guns.0.spotter`, and also `guns.spotter`.
void troupe_add_made(troupe* self, foe_actor actor, int maker, foe_name type)
{
    int member = self->members.count;
    char* suffix = format_text(".%s", scenario_text(self->scene, type));
    char* widest = format_text("%s%s", troupe_party_of(self, maker)->name, suffix);
    char* name = NULL;
    for (int above = maker; above != NOBODY; above = self->members.items[above].maker) {
        char* group = format_text("%s%s", troupe_name(self, above), suffix);
        if (!name) name = next_name_in(self, group);
        join(self, group, member);
        free(group);

        char* longer = format_text(".%s%s", scenario_text(self->scene, troupe_type(self, above)->name), suffix);
        free(suffix);
        suffix = longer;
    }
    if (name) add_member(self, actor, name, party_for(self, join(self, widest, member), maker, type), maker);
    free(name);
    free(widest);
    free(suffix);
}

member_list troupe_find(const troupe* self, const char* name)
{
    int index = name ? lookup_find(&self->by_name, key_of_text(name)) : -1;
    if (index < 0) return (member_list){0};
    return (member_list){self->groups.items[index].members.items, self->groups.items[index].members.count};
}

member_list troupe_everyone(const troupe* self)
{
    return (member_list){self->everyone.items, self->everyone.count};
}

static int by_index(const void* first, const void* second)
{
    return *(const int*)first - *(const int*)second;
}

bool troupe_includes(const troupe* self, const char* name, int member)
{
    member_list group = troupe_find(self, name);
    return group.count > 0 && bsearch(&member, group.items, (size_t)group.count, sizeof(int), by_index);
}
