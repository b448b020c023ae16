#include "commands/command.h"
#include "io/progress.h"
#include "play/bout.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

typedef struct play_options {
    int port;
} play_options;

static const option option_rows[] = {
    {OPTION("--port", play_options, port, INT), .value = "N", .initial = "0", .min = 0, .max = 65535,
     .help = "The port on 127.0.0.1. 0 takes any that is free."},
};

static const double look_seconds = 0.1, news_seconds = 3;
/// A longer delay, such as a restart, is dropped and not caught up with.
static const double most_lag = 0.25;

typedef struct game {
    bout fight;
    foe_inspector* inspector;
    bool is_paused;
    double look_at;
    char* news;
    double news_ends_at;
} game;

static volatile sig_atomic_t is_interrupted;

static void note_interruption(int number)
{
    (void)number;
    is_interrupted = 1;
}

static void catch_interruptions(void)
{
    // A second one ends the process at once.
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static void sleep_until(double time)
{
    double seconds = time - seconds_now();
    if (seconds <= 0) return;
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){.tv_sec = whole, .tv_nsec = (long)((seconds - (double)whole) * 1e9)}, NULL);
}

static const char* name_of(void* context, uint64_t id)
{
    const simulation* run = ((const game*)context)->fight.run;
    for (int kind = 0; kind < PLACE_KINDS; kind++) {
        int index = lookup_find(&run->place_indices[kind], id);
        if (index >= 0) return places_of(run->scene->settings, (place_kind)kind)->keys[index];
    }
    return troupe_name(&run->troupe, simulation_member(run, id));
}

static void reload_if_saved(game* self, double now)
{
    if (now < self->look_at) return;
    self->look_at = now + look_seconds;
    const char* saved = file_watch_look(&self->fight.files);
    if (!saved) return;
    self->news_ends_at = 0;
    if (!bout_reload(&self->fight)) return;
    free(self->news);
    self->news = format_text("Reloaded %s", saved);
    self->news_ends_at = now + news_seconds;
    print_plain(stderr, self->news);
    fputc('\n', stderr);
}

static const char* banner_of(const game* self, double now)
{
    const simulation* run = self->fight.run;
    int player = simulation_member(run, run->human);
    if (now < self->news_ends_at) return self->news;
    if (self->is_paused) return "Paused. Click an enemy to see why it acts. P goes on.";
    if (!simulation_has(run, player)) return "The script has removed you. R restarts.";
    return run->infos[player].is_dead ? "You died. Enter brings you back, and R restarts." : NULL;
}

static bool tick(game* self, double now)
{
    foe_controls controls;
    foe_inspector_read_controls(self->inspector, &controls, sizeof(controls));
    reload_if_saved(self, now);
    if (controls.pressed & FOE_BUTTON_PAUSE) self->is_paused = !self->is_paused;
    if (controls.pressed & FOE_BUTTON_REVIVE) bout_revive(&self->fight);
    if (controls.pressed & FOE_BUTTON_RESTART && bout_start(&self->fight)) self->is_paused = false;
    // With nobody at the controls, the player would be dead before the page was open.
    if (controls.is_connected && !self->is_paused && !bout_step(&self->fight, &controls)) return false;

    foe_inspector_set_player(self->inspector, self->fight.run->human, self->is_paused);
    foe_inspector_show(self->inspector, FOE_MESSAGE_BANNER, banner_of(self, now));
    foe_inspector_show(self->inspector, FOE_MESSAGE_ERROR, self->fight.faults);
    foe_inspector_update(self->inspector, self->fight.run->world);
    return true;
}

static bool play_until_interrupted(game* self)
{
    double due = seconds_now();
    while (!is_interrupted) {
        double now = seconds_now();
        if (!tick(self, now)) return false;
        if (now - due > most_lag) due = now;
        due += 1.0 / (double)self->fight.scene->settings->tick_rate;
        sleep_until(due);
    }
    return true;
}

static bool open_inspector(game* self, int port, diagnostics* log)
{
    foe_inspector_def def;
    foe_inspector_def_init(&def, sizeof(def));
    def.port = port;
    def.title = self->fight.path;
    def.namer = name_of;
    def.context = self;
    foe_error error;
    foe_status status = foe_inspector_open(&def, &self->inspector, &error);
    if (status == FOE_OK) return true;
    REPORT_ERROR(log, NULL, "%s%s", error.message,
                 status == FOE_REFUSED && port ? "; give another `--port`, or none to take any that is free" : "");
    return false;
}

static exit_status play_scenario(const void* given, const text_list* operands, diagnostics* log)
{
    const play_options* options = given;
    game self = {.fight = {.path = operands->items[0], .log = log}};
    bool is_sound = bout_start(&self.fight) && open_inspector(&self, options->port, log);
    if (is_sound) {
        catch_interruptions();
        printf("%s\n", foe_inspector_address(self.inspector));
        fflush(stdout);
        fputs("Open that in a browser to play. Saving a file changes the fight. Ctrl-C ends it.\n", stderr);
        is_sound = play_until_interrupted(&self);
    }
    foe_inspector_close(self.inspector);
    bout_free(&self.fight);
    free(self.news);
    return is_sound ? EXIT_PASSED : EXIT_BAD_INPUT;
}

const command play_command = {
    .name = "play",
    .operand = "SCENARIO",
    .summary = "Lets you fight a scenario's enemies, in a browser.",
    .details = "It prints an address on this machine. The keyboard and the mouse drive the scenario's first player.\n"
               "Saving a YAML file that it read changes the enemies in mid-fight, or shows the error on the page.",
    COMMAND_OPTIONS(play_options, option_rows),
    .run = play_scenario,
};
