#include "tactics/query.h"

#include "base/maths.h"
#include "schema/checks.h"

#define LENGTH(type, member, value) FOE_FIELD(type, member, FLOAT), .unit = "m", .initial = (value), .max = 10000

#define PLACE_WORDS "self", "target", "friend", "leader", "home", "spot", "place"

static const char* const places[] = {PLACE_WORDS, NULL};
static const char* const watchers[] = {PLACE_WORDS, "foes", NULL};
static const char* const contexts[] = {PLACE_WORDS, "foes", "ally_spots", NULL};

static const foe_field grid_fields[] = {
    {LENGTH(grid_points, half_width, "9"), .help = "How far it reaches from its centre, along x and along z."},
    {LENGTH(grid_points, spacing, "2.5"), .min = 0.01, .help = "The distance between two points."},
};

static const foe_table grid_table = {FOE_TABLE(grid_points, grid_fields)};

static const foe_field ring_fields[] = {
    {FOE_FIELD(ring_points, radius, RANGE), .unit = "m", .initial = "5", .max = 10000,
     .help = "That of the innermost ring and of the outermost."},
    {FOE_FIELD(ring_points, rings, INT), .initial = "1", .min = 1, .max = FOE_MAX_QUERY_POINTS,
     .help = "How many there are. A lone one lies half-way."},
    {FOE_FIELD(ring_points, count, INT), .initial = "12", .min = 1, .max = FOE_MAX_QUERY_POINTS,
     .help = "The points on each."},
};

static const foe_table ring_table = {FOE_TABLE(ring_points, ring_fields)};

static const foe_field path_fields[] = {
    {FOE_FIELD(path_points, to, CHOICE), .choices = places, .initial = "target", .help = "Where the walk leads."},
    {FOE_FIELD(path_points, count, INT), .initial = "12", .min = 1, .max = FOE_MAX_QUERY_POINTS,
     .help = "How many points are spread along it. The last is at its end."},
};

static const foe_table path_table = {FOE_TABLE(path_points, path_fields)};

#define GENERATOR(member) FOE_FIELD(generator, member, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &member##_table

static const foe_field generator_fields[] = {
    {GENERATOR(grid), .help = "A square grid."},
    {GENERATOR(ring), .help = "One or more rings."},
    {GENERATOR(path), .help = "Points along the shortest walk from the centre."},
    {FOE_FIELD(generator, route, NAME), .help = "The stops of the route with this name."},
    {FOE_FIELD(generator, tagged, NAME), .help = "The centres of the volumes with this tag, or one beneath it."},
    {FOE_FIELD(generator, around, CHOICE), .choices = places, .initial = "self", .help = "The centre."},
    {LENGTH(generator, within, "30"), .help = "How near the centre a stop or a volume must be."},
    {LENGTH(generator, snap, "2"), .min = 0.01,
     .help = "How far a point is moved to put it on walkable ground. With none that near, it is dropped."},
};

static void check_generator(foe_checker* checker, void* record)
{
    const generator* self = record;
    if (!foe_checker_is_sound(checker, FOE_AT(*self))) return;
    int kinds = !!self->grid + !!self->ring + !!self->path + !!self->route + !!self->tagged;
    if (kinds != 1 && foe_checker_is_written(checker, FOE_AT(*self))) {
        FAULT(checker, *self,
              "points come from exactly one of `grid`, `ring`, `path`, `route` and `tagged`; set an inherited "
              "one to `~`");
    }
    if (self->grid && square(2 * grid_steps(self->grid) + 1) > FOE_MAX_QUERY_POINTS) {
        FAULT(checker, *self->grid,
              "this grid has %g points, and a query can try at most %d; raise `spacing` or lower `half_width`",
              (double)square(2 * grid_steps(self->grid) + 1), FOE_MAX_QUERY_POINTS);
    }
    if (self->ring && self->ring->rings * self->ring->count > FOE_MAX_QUERY_POINTS) {
        FAULT(checker, *self->ring,
              "these rings have %d points, and a query can try at most %d; lower `rings` or `count`",
              self->ring->rings * self->ring->count, FOE_MAX_QUERY_POINTS);
    }
}

static const foe_table generator_table = {FOE_TABLE(generator, generator_fields), .check = check_generator};

#define CONTEXT(member, words) FOE_FIELD(query_test, member, CHOICE), .shape = FOE_SHAPE_OPTIONAL, .choices = (words)
#define BOUND(member, kind) FOE_FIELD(query_test, member, kind), .shape = FOE_SHAPE_OPTIONAL, .min = -1e6, .max = 1e6

static const foe_field test_fields[] = {
    {FOE_FIELD(query_test, reachable, BOOL), .help = "Measures 1 if the actor can walk to the point, and otherwise 0."},
    {CONTEXT(visible_from, watchers), .help = "Measures the share of rays that get from there to the point."},
    {CONTEXT(hidden_from, watchers), .help = "Measures the share of those that do not."},
    {CONTEXT(distance_to, contexts), .help = "Measures the metres to that, or to the nearest of those."},
    {CONTEXT(angle_at, places), .help = "Measures the degrees, seen from there, between the point and `from`."},
    {CONTEXT(height_above, places), .help = "Measures the metres by which the point is higher."},
    {CONTEXT(path_from, places), .help = "Measures the metres of the walk from there. With no way, it is 10,000."},
    {FOE_FIELD(query_test, gates, DATA), .help = "Conditions that a point must pass, written as an ability's."},
    {FOE_FIELD(query_test, scorers, DATA), .help = "Measures their product. A game's own are told the point."},
    {CONTEXT(from, places), .help = "For an angle. If unset, it is the way that `angle_at` faces."},
    {LENGTH(query_test, margin, "0"), .help = "For rays: two more are cast, to this far on each side of the point."},
    {LENGTH(query_test, eye_height, "0"), .help = "For rays: how far above the point. 0 is the actor's own, standing."},
    {BOUND(at_least, FLOAT),
     .help = "A point that measures less is dropped. For rays and `reachable` with no `weight`, it is 1 if unset."},
    {BOUND(at_most, FLOAT), .help = "A point that measures more is dropped."},
    {FOE_FIELD(query_test, needs, FLOAT), .initial = "0", .max = 1,
     .help = "The query fails if less than this share of the points that get this far pass. A fallback ignores it."},
    {FOE_FIELD(query_test, weight, FLOAT), .initial = "0", .min = -1000, .max = 1000,
     .help = "What the point that measures most gains over the one that measures least. Below 0, less is better."},
    {FOE_FIELD(query_test, with_tags, FLOAT), .shape = FOE_SHAPE_MAP, .min = -1000, .max = 1000,
     .help = "What each tag that the actor or the world holds multiplies the weight by."},
    {BOUND(clamp, RANGE), .help = "For its score, a measure is kept within these."},
    {FOE_FIELD(query_test, up_to_weapon_range, BOOL),
     .help = "While more is better, nothing is gained beyond the longest range of the actor's attacks."},
    {.name = "curve",
     .kind = FOE_FIELD_DATA,
     .offset = offsetof(query_test, shape.points),
     .help = "Two or more of `[merit, factor]`, where merit runs from 0 for the worst point to 1 for the best."},
};

/// Returns how many kinds it has been given.
static int find_kind(query_test* self)
{
    const int32_t* const given[] = {
        [TEST_HEIGHT] = self->height_above,  [TEST_DISTANCE] = self->distance_to, [TEST_ANGLE] = self->angle_at,
        [TEST_VISIBLE] = self->visible_from, [TEST_HIDDEN] = self->hidden_from,   [TEST_PATH] = self->path_from,
    };
    bool is_own = self->gates || self->scorers;
    int count = self->reachable + is_own;
    self->kind = self->reachable ? TEST_REACHABLE : TEST_NOTHING;
    if (is_own) self->kind = TEST_OWN;
    for (size_t kind = 0; kind < COUNT_OF(given); kind++) {
        if (!given[kind]) continue;
        self->context = (query_context)*given[kind];
        self->kind = self->context == CONTEXT_ALLY_SPOTS ? TEST_ALLY_SPOTS : (test_kind)kind;
        count++;
    }
    return count;
}

static void check_test(foe_checker* checker, void* record)
{
    query_test* self = record;
    foe_curve_read(checker, &self->shape);
    int kinds = find_kind(self);
    bool casts_rays = self->kind == TEST_VISIBLE || self->kind == TEST_HIDDEN;
    bool must_hold = (casts_rays || self->kind == TEST_REACHABLE) && self->weight == 0 && !self->at_most;
    self->passing = (foe_range){must_hold ? 1 : -FLT_MAX, self->at_most ? *self->at_most : FLT_MAX};
    if (self->at_least) self->passing.min = *self->at_least;
    if (self->gates) self->passing.min = max_float(self->passing.min, 0); // A veto measures less.
    self->filters = self->passing.min > -FLT_MAX || self->at_most;
    if (!self->reachable && foe_checker_is_written(checker, FOE_AT(self->reachable)))
        FAULT(checker, self->reachable,
              "`reachable: false` tests nothing; for points out of reach, write `{reachable: true, "
              "at_most: 0}`");
    bool is_empty = kinds == 0 && !self->filters && self->weight == 0;
    if (is_empty || !foe_checker_is_sound(checker, FOE_AT(*self))) return;

    if (kinds != 1) {
        FAULT(checker, *self,
              "a test measures exactly one thing, such as `distance_to`, `hidden_from` or `reachable: true`; "
              "give each its own entry");
    } else if (self->passing.min > self->passing.max) {
        FAULT(checker, *self, "`at_least` is above `at_most`, so no point can pass; lower one or raise the other");
    } else if (!self->filters && !foe_checker_is_written(checker, FOE_AT(self->weight))) {
        FAULT(checker, *self, "this test neither filters nor scores; give it `at_least`, `at_most` or a `weight`");
    } else if (self->from && self->kind != TEST_ANGLE) {
        FAULT(checker, *self->from, "only an angle is measured `from` something; remove this");
    } else if ((self->margin > 0 || self->eye_height > 0) && !casts_rays) {
        FAULT(checker, *self, "`margin` and `eye_height` are for `visible_from` and `hidden_from`; remove them");
    }
}

const foe_table foe_query_test_table = {FOE_TABLE(query_test, test_fields), .check = check_test};

static const foe_field fallback_fields[] = {
    {FOE_FIELD(query_fallback, query, NAME), .flags = FOE_FIELD_FLAG_REQUIRED, .refers_to = "queries",
     .help = "What is asked instead. Its own fallback is not."},
    {FOE_FIELD(query_fallback, aggression, FLOAT), .initial = "0", .min = -1, .max = 1,
     .help = "What falling back adds to the actor's `aggression`."},
    {.name = "for",
     .kind = FOE_FIELD_FLOAT,
     .offset = offsetof(query_fallback, lasts),
     .unit = "s",
     .initial = "6",
     .max = 3600,
     .help = "How long that lasts."},
};

static const foe_table fallback_table = {FOE_TABLE(query_fallback, fallback_fields)};

static const char* const picks[] = {"best", "draw", "all", NULL};

static const foe_field query_fields[] = {
    {FOE_FIELD(query, points, RECORD), .table = &generator_table, .flags = FOE_FIELD_FLAG_REQUIRED,
     .help = "The points that it tries."},
    {FOE_FIELD(query, tests, RECORD), .shape = FOE_SHAPE_MAP, .table = &foe_query_test_table,
     .help = "Up to twelve, by name. Each measures a point, and then filters, scores or both. `~` removes one."},
    {FOE_FIELD(query, pick, CHOICE), .choices = picks, .initial = "best",
     .help = "The best point, a draw among the good ones, or all that pass."},
    {FOE_FIELD(query, share, FLOAT), .initial = "0.9", .max = 1,
     .help = "The share of the best score that gets a point into the draw."},
    {FOE_FIELD(query, fallback, RECORD), .shape = FOE_SHAPE_OPTIONAL, .table = &fallback_table,
     .help = "What happens if it finds nothing."},
};

static bool runs_before(const query_test* test, const query_test* other)
{
    return test->filters != other->filters ? test->filters : test->kind < other->kind;
}

static void check_query(foe_checker* checker, void* record)
{
    query* self = record;
    if (self->tests.count > MOST_QUERY_TESTS) {
        FAULT(checker, self->tests, "a query can have at most %d tests; remove some", MOST_QUERY_TESTS);
        return;
    }
    self->contexts = 1U << self->points.around | (self->points.path ? 1U << self->points.path->to : 0);
    for (int i = 0; i < self->tests.count; i++) {
        const query_test* test = query_test_at(self, i);
        self->contexts |= 1U << test->context | (test->from ? 1U << *test->from : 0);
        int place = i;
        for (; place > 0 && runs_before(test, query_test_at(self, self->order[place - 1])); place--)
            self->order[place] = self->order[place - 1];
        self->order[place] = (uint8_t)i;
    }
}

const foe_table foe_query_table = {FOE_TABLE(query, query_fields), .check = check_query};
