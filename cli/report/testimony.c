#include "report/testimony.h"

#include "io/diagnostics.h"
#include "io/memory.h"

#include <stdlib.h>

typedef struct witness {
    FILE* stream;
    const foe_world* world;
    foe_actor actor;
    foe_namer* name;
    void* context;
} witness;

static const char* name_of(const witness* self, foe_actor actor)
{
    const char* name = self->name(self->context, actor);
    return name ? name : "somebody";
}

static void print_and_free(const witness* self, char* line)
{
    print_plain(self->stream, line);
    fputc('\n', self->stream);
    free(line);
}

static void write_memories(const witness* self)
{
    static const char* const words[] = {"known only by its blows", "suspected", "detected", "lost", "forgotten"};
    int count = foe_actor_memories(self->world, self->actor, NULL, 0);
    foe_memory* memories = ALLOCATE(foe_memory, count);
    foe_actor_memories(self->world, self->actor, memories, count);
    fputs(count > 0 ? "\nIt remembers:\n" : "\nIt remembers nobody.\n", self->stream);
    for (const foe_memory* each = memories; each < memories + count; each++) {
        char* line = format_text("  %s: %s", name_of(self, each->other), words[each->awareness]);
        if (each->awareness == FOE_AWARENESS_SUSPICIOUS) append_text(&line, " (%.0f%%)", (double)each->suspicion * 100);
        append_text(&line, ", sensed %.1f s ago at [%.1f, %.1f, %.1f]", (double)each->age, (double)each->position.x,
                    (double)each->position.y, (double)each->position.z);
        if (each->threat >= 0.5F) append_text(&line, ", threat %.0f", (double)each->threat);
        print_and_free(self, line);
    }
    free(memories);
}

static void write_row(const witness* self, const foe_node_info* row, int indent)
{
    static const char* const answers[] = {"not asked", "no", "yes"};
    char* line = format_text("  %*s%c %s", indent, "", row->is_running ? '>' : '-', row->kind);
    if (row->label) append_text(&line, " %s", row->label);
    if (row->condition) append_text(&line, " [%s: %s]", row->condition, answers[row->answer]);
    if (row->cooldown_left > 0) append_text(&line, " [cooling down for %.1f s]", (double)row->cooldown_left);
    print_and_free(self, line);
}

/// The running branch, and what was refused on the way to it.
static void write_branch(const witness* self)
{
    int count = foe_actor_nodes(self->world, self->actor, NULL, 0);
    foe_node_info* rows = ALLOCATE(foe_node_info, count);
    foe_actor_nodes(self->world, self->actor, rows, count);
    bool is_running = count > 0 && rows[0].is_running;
    fputs(is_running ? "\nIts brain (> running, - refused):\n" : "\nNo branch of its brain is running.\n",
          self->stream);
    while (is_running && !rows[count - 1].is_running) count--;
    int open_to = 0;
    for (const foe_node_info* row = rows; is_running && row < rows + count; row++) {
        if (row->depth > open_to) continue;
        open_to = row->depth + (row->is_running != 0);
        if (row->is_running || row->answer == FOE_ANSWER_NO || row->cooldown_left > 0) write_row(self, row, row->depth);
    }
    free(rows);
}

static void append_terms(char** line, const foe_option* option)
{
    append_text(line, ": %.2f =", (double)option->score);
    for (int i = 0; i < option->term_count && i < FOE_MAX_TERMS; i++) {
        const foe_option_term* term = &option->terms[i];
        const char* label = term->label ? term->label : "?";
        if (term->kind == FOE_TERM_GATE) {
            append_text(line, " [%s: %s]", label, term->value != 0 ? "yes" : "no");
        } else {
            const char* sign = term->kind == FOE_TERM_ADDS ? " +" : ", x";
            append_text(line, "%s %s %.2f", i > 0 ? sign : "", label, (double)term->value);
        }
    }
}

/// The scores alone would not show why such an ability is never used.
static bool lost_a_tie(const foe_option* first, const foe_option* option)
{
    for (const foe_option* rival = first; rival < option && option->ability && option->term_count > 0; rival++) {
        if (rival->is_chosen && rival->time == option->time && rival->score == option->score) return true;
    }
    return false;
}

static void write_options(const witness* self, const char* heading,
                          int (*list)(const foe_world*, foe_actor, foe_option*, int))
{
    int count = list(self->world, self->actor, NULL, 0);
    foe_option* options = ALLOCATE(foe_option, count);
    list(self->world, self->actor, options, count);
    if (count > 0) fprintf(self->stream, "\n%s (> chosen):\n", heading);
    for (const foe_option* option = options; option < options + count; option++) {
        const char* ability = foe_catalogue_text(foe_world_catalogue(self->world), option->ability);
        char* line =
            format_text("  %c %s", option->is_chosen ? '>' : '-', ability ? ability : name_of(self, option->target));
        if (option->hitch) append_text(&line, " (%s)", option->hitch);
        if (option->term_count > 0) append_terms(&line, option);
        if (option->term_count > 0 && option->ability) append_text(&line, " (at %.1f s)", option->time);
        if (lost_a_tie(options, option)) append_text(&line, "; a tie goes to the first, so raise its `weight`");
        print_and_free(self, line);
    }
    free(options);
}

void write_testimony(FILE* stream, const foe_world* world, foe_actor actor, foe_namer* name, void* context)
{
    const witness self = {stream, world, actor, name, context};
    char sentence[1024];
    foe_actor_explain(world, actor, name, context, sentence, sizeof(sentence));
    print_plain(stream, sentence);
    fputc('\n', stream);

    foe_actor_info info;
    if (foe_actor_read(world, actor, &info, sizeof(info)) != FOE_OK || !info.brain || info.is_dead) return;
    write_memories(&self);
    write_branch(&self);
    write_options(&self, "Targets", foe_actor_target_options);
    write_options(&self, "Abilities", foe_actor_ability_options);
}
