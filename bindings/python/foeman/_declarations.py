# Generated from the headers in include/foeman. Do not edit: run `python3 bindings/generate`.
"""The C API, as cffi reads it."""

FOE_PACK_SIGNATURE = b'\x89FOEP'
FOE_VERSION = b'0.1.0'

DECLARATIONS = """
static const int FOE_LEVEL_OF_TYPE = -1;
static const int FOE_MAX_FILE_MEGABYTES = 16;
static const int FOE_MAX_TAG_DEPTH = 6;
static const int FOE_MAX_LOCKS = 6;
static const int FOE_MAX_OWN_SETTINGS = 16;
static const int FOE_MAX_LOADOUTS = 4;
static const int FOE_DETOUR_AREAS = 64;
static const int FOE_MAX_WINDOW_LIST = 4;
static const int FOE_MAX_TERMS = 12;
static const int FOE_MAX_BODIES = 16;
static const int FOE_MAX_VITALS = 8;
static const int FOE_MAX_LINKS = 4096;
static const int FOE_NEAREST_STOP = -1;
static const int FOE_MAX_QUERY_POINTS = 256;
static const int FOE_LATEST_QUERY = 0;
static const int FOE_MIN_PACKET_SIZE = 512;
static const int FOE_MAX_ACK_SIZE = 64;
static const int FOE_MAX_EXCLUSIONS = 4;
static const int FOE_MAX_TOKEN_POOLS = 4;
const char *foe_version(void);
int foe_simulation_version(void);
typedef enum foe_status {
    FOE_OK = 0,
    FOE_INVALID_ARGUMENT = 1,
    FOE_OUT_OF_MEMORY = 2,
    FOE_STALE_ID = 3,
    FOE_UNKNOWN_NAME = 4,
    FOE_BAD_DATA = 5,
    FOE_FULL = 6,
    FOE_OFF_LEVEL = 7,
    FOE_REFUSED = 8,
    FOE_IN_CALLBACK = 9,
    FOE_UNSUPPORTED = 10,
    FOE_DIVERGED = 11,
    FOE_FINISHED = 12,
    FOE_CANNOT_WRITE = 13,
} foe_status;
const char *foe_status_text(foe_status status);
typedef struct foe_error {
    foe_status status;
    char message[508];
} foe_error;
typedef struct foe_vec3 {
    float x;
    float y;
    float z;
} foe_vec3;
typedef uint32_t foe_name;
foe_name foe_name_of(const char *text);
typedef struct foe_tag {
    foe_name path[6];
} foe_tag;
bool foe_tag_parse(const char *text, foe_tag *tag);
bool foe_tag_matches(const foe_tag *tag, foe_name name);
typedef uint64_t foe_actor;
typedef uint64_t foe_lease;
typedef uint64_t foe_ability_run;
typedef uint64_t foe_route;
typedef uint64_t foe_volume;
typedef uint64_t foe_spawner;
typedef uint64_t foe_blocker;
typedef uint64_t foe_link;
typedef uint64_t foe_window;
typedef uint64_t foe_held_hit;
typedef struct foe_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *block);
    void *context;
} foe_allocator;
typedef void foe_receiver(void *context, const void *bytes, size_t size);
typedef struct foe_catalogue foe_catalogue;
typedef struct foe_level foe_level;
typedef struct foe_world foe_world;
foe_status foe_ability_start(foe_world *world, foe_actor actor, foe_name name_or_tag, foe_actor target, foe_ability_run *run);
foe_status foe_ability_cancel(foe_world *world, foe_ability_run run);
typedef enum foe_ability_end {
    FOE_ABILITY_COMPLETED = 0,
    FOE_ABILITY_INTERRUPTED = 1,
    FOE_ABILITY_CANCELLED = 2,
    FOE_ABILITY_TIMED_OUT = 3,
    FOE_ABILITY_FAILED = 4,
} foe_ability_end;
typedef enum foe_report {
    FOE_REPORT_ACTIVE = 0,
    FOE_REPORT_RECOVERY = 1,
    FOE_REPORT_COMPLETED = 2,
    FOE_REPORT_FAILED = 3,
} foe_report;
foe_status foe_ability_report(foe_world *world, foe_ability_run run, foe_report report);
typedef enum foe_ability_part {
    FOE_PART_WINDUP = 0,
    FOE_PART_ACTIVE = 1,
    FOE_PART_RECOVERY = 2,
} foe_ability_part;
typedef struct foe_ability_run_info {
    foe_actor user;
    foe_actor target;
    foe_lease lease;
    foe_name ability;
    foe_ability_part part;
    float elapsed;
    foe_vec3 aim;
} foe_ability_run_info;
foe_status foe_ability_read_run(const foe_world *world, foe_ability_run run, foe_ability_run_info *info, size_t size);
int foe_actor_runs(const foe_world *world, foe_actor actor, foe_ability_run *runs, int capacity);
float foe_ability_ready_in(const foe_world *world, foe_actor actor, foe_name name_or_tag);
foe_status foe_actor_telegraph(foe_world *world, foe_actor attacker, foe_actor target, const char *tag, float seconds);
foe_status foe_actor_set_focus(foe_world *world, foe_actor actor, const foe_vec3 *point);
foe_status foe_actor_lock_facing(foe_world *world, foe_actor actor, foe_ability_run owner);
foe_status foe_actor_unlock_facing(foe_world *world, foe_actor actor, bool force);
foe_status foe_world_set_difficulty(foe_world *world, foe_name preset);
typedef struct foe_projectile {
    foe_actor source;
    foe_vec3 position;
    foe_vec3 velocity;
    foe_name ability;
    float radius;
    uint32_t serial;
    uint32_t reserved;
} foe_projectile;
int foe_world_projectiles(const foe_world *world, foe_projectile *projectiles, int capacity);
typedef struct foe_beam {
    foe_actor source;
    foe_actor victim;
    foe_vec3 from;
    foe_vec3 to;
    foe_name ability;
    float radius;
    uint32_t reserved[2];
} foe_beam;
int foe_world_beams(const foe_world *world, foe_beam *beams, int capacity);
typedef struct foe_zone {
    foe_actor source;
    foe_vec3 position;
    float radius;
    foe_name ability;
    float time_left;
    uint32_t is_hazard;
    uint32_t reserved;
} foe_zone;
int foe_world_zones(const foe_world *world, foe_zone *zones, int capacity);
typedef struct foe_vital_info {
    float value;
    float max;
} foe_vital_info;
foe_status foe_actor_read_vital(const foe_world *world, foe_actor actor, foe_name name, foe_vital_info *info, size_t size);
foe_status foe_actor_set_vital(foe_world *world, foe_actor actor, foe_name name, float value);
foe_status foe_actor_set_vital_max(foe_world *world, foe_actor actor, foe_name name, float max);
foe_status foe_actor_spend(foe_world *world, foe_actor actor, foe_name name, float amount);
foe_status foe_actor_set_guard(foe_world *world, foe_actor actor, bool is_raised);
typedef enum foe_reeling {
    FOE_REELING_STEADY = 0,
    FOE_REELING_FLINCHING = 1,
    FOE_REELING_STAGGERED = 2,
    FOE_REELING_STUNNED = 3,
    FOE_REELING_LAUNCHED = 4,
} foe_reeling;
foe_status foe_actor_stun(foe_world *world, foe_actor actor, float seconds);
foe_status foe_actor_launch(foe_world *world, foe_actor actor, foe_vec3 velocity, float seconds);
foe_status foe_actor_report_recovered(foe_world *world, foe_actor actor, uint32_t serial);
foe_status foe_actor_enter_phase(foe_world *world, foe_actor actor, int index);
foe_status foe_actor_kill(foe_world *world, foe_actor actor);
foe_status foe_actor_revive(foe_world *world, foe_actor actor, const foe_vec3 *home);
foe_status foe_actor_reset(foe_world *world, foe_actor actor, const foe_vec3 *home);
typedef enum foe_game_part {
    FOE_GAME_MOVES = 1,
    FOE_GAME_ANIMATES = 2,
    FOE_GAME_FINDS_HITS = 4,
    FOE_GAME_KEEPS_HEALTH = 8,
    FOE_GAME_DECIDES_DEATH = 16,
} foe_game_part;
typedef struct foe_actor_def {
    uint32_t size;
    foe_name type;
    foe_name faction;
    foe_vec3 position;
    foe_vec3 facing;
    uint64_t user_data;
    uint32_t game_parts;
    bool is_crouched;
    int level;
    foe_name tier;
} foe_actor_def;
void foe_actor_def_init(foe_actor_def *def, size_t size);
foe_status foe_actor_spawn(foe_world *world, const foe_actor_def *def, foe_actor *actor);
foe_status foe_actor_attach(foe_world *world, foe_actor actor, uint64_t user_data, uint32_t game_parts);
foe_status foe_actor_despawn(foe_world *world, foe_actor actor);
bool foe_actor_exists(const foe_world *world, foe_actor actor);
int foe_world_actors(const foe_world *world, foe_actor *ids, int capacity);
typedef enum foe_pose_flag {
    FOE_POSE_AIRBORNE = 1,
    FOE_POSE_CROUCHED = 2,
    FOE_POSE_DOWNED = 4,
    FOE_POSE_TELEPORTED = 8,
} foe_pose_flag;
typedef struct foe_pose {
    foe_actor actor;
    foe_vec3 position;
    foe_vec3 facing;
    foe_vec3 velocity;
    uint32_t flags;
    uint32_t reserved[2];
} foe_pose;
foe_status foe_world_write_poses(foe_world *world, const foe_pose *poses, int count);
foe_status foe_world_read_poses(const foe_world *world, foe_pose *poses, int count);
typedef enum foe_gait {
    FOE_GAIT_STAND = 0,
    FOE_GAIT_WALK = 1,
    FOE_GAIT_RUN = 2,
    FOE_GAIT_SPRINT = 3,
} foe_gait;
typedef enum foe_facing_mode {
    FOE_FACE_PATH = 0,
    FOE_FACE_TARGET = 1,
    FOE_FACE_POINT = 2,
    FOE_FACE_LOCKED = 3,
} foe_facing_mode;
typedef struct foe_intent {
    foe_actor actor;
    foe_vec3 velocity;
    foe_vec3 facing;
    foe_vec3 look_point;
    foe_vec3 next_corner;
    foe_vec3 destination;
    float distance_left;
    foe_gait gait;
    foe_facing_mode facing_mode;
    foe_link link;
    uint32_t reserved[2];
} foe_intent;
foe_status foe_world_read_intents(const foe_world *world, foe_intent *intents, int count);
typedef enum foe_move_status {
    FOE_MOVE_NONE = 0,
    FOE_MOVE_UNDER_WAY = 1,
    FOE_MOVE_ARRIVED = 2,
    FOE_MOVE_PARTIAL = 3,
    FOE_MOVE_BLOCKED = 4,
    FOE_MOVE_NO_PATH = 5,
} foe_move_status;
foe_status foe_actor_move_to(foe_world *world, foe_actor actor, foe_vec3 goal, float speed);
foe_status foe_actor_cancel_order(foe_world *world, foe_actor actor);
foe_status foe_actor_set_time_scale(foe_world *world, foe_actor actor, float scale);
foe_status foe_actor_add_tag(foe_world *world, foe_actor actor, const char *tag, float seconds);
foe_status foe_actor_remove_tag(foe_world *world, foe_actor actor, foe_name tag);
bool foe_actor_has_tag(const foe_world *world, foe_actor actor, foe_name tag);
typedef enum foe_attack_verdict {
    FOE_ATTACK_NO_TARGET = 0,
    FOE_ATTACK_NO_ABILITY = 1,
    FOE_ATTACK_VETOED = 2,
    FOE_ATTACK_ALLOWED = 3,
    FOE_ATTACK_TOO_FAR = 4,
    FOE_ATTACK_TOO_CLOSE = 5,
    FOE_ATTACK_COOLING_DOWN = 6,
    FOE_ATTACK_NO_SIGHT = 7,
    FOE_ATTACK_NO_TOKEN = 8,
    FOE_ATTACK_HESITATED = 9,
} foe_attack_verdict;
typedef struct foe_actor_info {
    uint64_t user_data;
    foe_actor target;
    foe_actor supported;
    foe_ability_run ability_run;
    foe_name ability;
    foe_name type;
    foe_name faction;
    foe_name state;
    foe_name brain;
    foe_name paused_by;
    foe_name tier;
    foe_name role;
    int level;
    int phase;
    foe_name phase_name;
    uint32_t game_parts;
    float armour;
    float damage;
    foe_reeling reeling;
    float suspicion;
    float attention;
    float sight_radius;
    float sight_half_angle;
    float health;
    float max_health;
    float time_scale;
    foe_move_status move_status;
    foe_attack_verdict attack_verdict;
    foe_vec3 last_known_position;
    bool is_target_visible;
    bool is_dead;
    bool is_agent;
    bool has_order;
    bool can_move;
    bool is_waiting_for_token;
    bool is_guarding;
    bool is_invulnerable;
    bool is_facing_locked;
    bool is_hibernating;
    bool is_drowsy;
} foe_actor_info;
foe_status foe_actor_read(const foe_world *world, foe_actor actor, foe_actor_info *info, size_t size);
foe_status foe_catalogue_write_pack(const foe_catalogue *catalogue, foe_receiver *receive, void *context, foe_error *error);
foe_status foe_catalogue_write_type(const foe_catalogue *catalogue, const char *type, foe_receiver *receive, void *context, foe_error *error);
foe_status foe_catalogue_write_schema(const foe_catalogue *catalogue, bool allows_other_nodes, foe_receiver *receive, void *context, foe_error *error);
foe_status foe_catalogue_write_reference(const foe_catalogue *catalogue, foe_receiver *receive, void *context, foe_error *error);
typedef enum foe_field_kind {
    FOE_FIELD_BOOL = 0,
    FOE_FIELD_INT = 1,
    FOE_FIELD_UINT64 = 2,
    FOE_FIELD_FLOAT = 3,
    FOE_FIELD_RANGE = 4,
    FOE_FIELD_VECTOR = 5,
    FOE_FIELD_CHOICE = 6,
    FOE_FIELD_TEXT = 7,
    FOE_FIELD_PATH = 8,
    FOE_FIELD_NAME = 9,
    FOE_FIELD_TAG = 10,
    FOE_FIELD_RECORD = 11,
    FOE_FIELD_DATA = 12,
    FOE_FIELD_ACTOR = 13,
    FOE_FIELD_KEY = 14,
} foe_field_kind;
typedef enum foe_field_shape {
    FOE_SHAPE_ONE = 0,
    FOE_SHAPE_OPTIONAL = 1,
    FOE_SHAPE_LIST = 2,
    FOE_SHAPE_MAP = 3,
} foe_field_shape;
typedef enum foe_field_flag {
    FOE_FIELD_FLAG_REQUIRED = 1,
    FOE_FIELD_FLAG_ABOVE_MIN = 2,
    FOE_FIELD_FLAG_EXTENDS = 4,
    FOE_FIELD_FLAG_FORGIVING = 8,
} foe_field_flag;
typedef struct foe_range {
    float min;
    float max;
} foe_range;
typedef struct foe_list {
    const void *items;
    int count;
} foe_list;
typedef struct foe_map {
    const void *items;
    const char *const *keys;
    const foe_name *names;
    int count;
} foe_map;
typedef struct foe_data foe_data;
typedef struct foe_checker foe_checker;
typedef struct foe_table foe_table;
typedef struct foe_field {
    const char *name;
    foe_field_kind kind;
    uint32_t offset;
    foe_field_shape shape;
    uint32_t flags;
    const char *unit;
    const char *initial;
    double min;
    double max;
    double usual_max;
    const char *const *choices;
    const foe_table *table;
    const char *refers_to;
    const char *keys_refer_to;
    const char *help;
} foe_field;
struct foe_table {
    uint32_t field_size;
    uint32_t record_size;
    const foe_field *fields;
    int field_count;
    void (*check)(foe_checker *checker, void *record);
    uint64_t reserved[2];
};
typedef enum foe_severity {
    FOE_SEVERITY_ERROR = 0,
    FOE_SEVERITY_WARNING = 1,
} foe_severity;
typedef struct foe_file_place {
    const char *file;
    int line;
    int column;
} foe_file_place;
void foe_checker_report(foe_checker *checker, foe_severity severity, const void *value, size_t size, const char *format, ...);
bool foe_checker_is_written(const foe_checker *checker, const void *value, size_t size);
bool foe_checker_is_sound(const foe_checker *checker, const void *value, size_t size);
const char *foe_closest_word(const char *text, const char *const *words, int count);
const foe_data *foe_data_find(const foe_data *data, const char *key);
int foe_data_count(const foe_data *data);
const foe_data *foe_data_item(const foe_data *data, int index);
const char *foe_data_key(const foe_data *data, int index);
const char *foe_data_text(const foe_data *data);
double foe_data_number(const foe_data *data, double otherwise);
typedef enum foe_value_kind {
    FOE_VALUE_BOOL = 0,
    FOE_VALUE_NUMBER = 1,
    FOE_VALUE_RANGE = 2,
    FOE_VALUE_VECTOR = 3,
    FOE_VALUE_NAME = 4,
    FOE_VALUE_ACTOR = 5,
} foe_value_kind;
typedef struct foe_value {
    foe_value_kind kind;
    foe_name name;
    foe_actor actor;
    foe_vec3 vector;
    foe_range range;
    float number;
    uint32_t is_true;
    uint32_t reserved;
} foe_value;
foe_status foe_actor_read_key(const foe_world *world, foe_actor actor, foe_name key, foe_value *value);
foe_status foe_actor_write_key(foe_world *world, foe_actor actor, foe_name key, const foe_value *value);
typedef struct foe_brain_event {
    foe_name name;
    float number;
    foe_actor actor;
    foe_vec3 vector;
    uint32_t reserved;
} foe_brain_event;
foe_status foe_actor_send_event(foe_world *world, foe_actor actor, const foe_brain_event *event);
foe_status foe_actor_set_brain(foe_world *world, foe_actor actor, foe_name brain_name);
foe_status foe_actor_pause(foe_world *world, foe_actor actor, foe_name lock);
foe_status foe_actor_resume(foe_world *world, foe_actor actor, foe_name lock);
int foe_actor_locks(const foe_world *world, foe_actor actor, foe_name *locks, int capacity);
foe_status foe_actor_wake(foe_world *world, foe_actor actor, float seconds);
foe_status foe_actor_set_setting(foe_world *world, foe_actor actor, foe_name path, const foe_value *value);
foe_status foe_actor_read_setting(const foe_world *world, foe_actor actor, foe_name path, foe_value *value);
foe_status foe_actor_equip(foe_world *world, foe_actor actor, foe_name loadout_name, bool equipped);
typedef struct foe_score_term {
    foe_name ability;
    foe_name label;
    float value;
    uint32_t reserved;
} foe_score_term;
foe_status foe_actor_score_abilities(foe_world *world, foe_actor actor, foe_score_term *terms, int capacity, int *count);
typedef enum foe_node_role {
    FOE_NODE_TASK = 0,
    FOE_NODE_CONDITION = 1,
    FOE_NODE_SERVICE = 2,
    FOE_NODE_SCORER = 3,
    FOE_NODE_GATE = 4,
} foe_node_role;
typedef enum foe_task_result {
    FOE_TASK_RUNNING = 0,
    FOE_TASK_SUCCEEDED = 1,
    FOE_TASK_FAILED = 2,
} foe_task_result;
typedef enum foe_exit_reason {
    FOE_EXIT_SUCCEEDED = 0,
    FOE_EXIT_FAILED = 1,
    FOE_EXIT_ABORTED = 2,
    FOE_EXIT_INTERRUPTED = 3,
} foe_exit_reason;
typedef enum foe_choice_purpose {
    FOE_CHOICE_BRANCH = 0,
    FOE_CHOICE_ACTION = 1,
    FOE_CHOICE_SENSE = 2,
    FOE_CHOICE_TRIGGER = 3,
    FOE_CHOICE_REACTION = 4,
    FOE_CHOICE_ROLE = 5,
    FOE_CHOICE_PHASE = 6,
    FOE_CHOICE_POINT = 7,
} foe_choice_purpose;
typedef struct foe_choice {
    foe_choice_purpose purpose;
    foe_name ability;
    foe_actor target;
    float distance;
    float angle;
    float target_speed;
    float target_health;
    float health;
    foe_name event;
    uint64_t seed;
    foe_name stimulus;
    foe_name stimulus_ability;
    float stimulus_amount;
    foe_vec3 point;
} foe_choice;
typedef struct foe_node_call {
    foe_world *world;
    foe_actor agent;
    uint64_t user_data;
    const void *settings;
    void *state;
    double now;
    const foe_choice *choice;
    float wake_in;
} foe_node_call;
typedef struct foe_node_def {
    uint32_t size;
    foe_node_role role;
    const char *name;
    const char *help;
    const foe_table *settings;
    const foe_table *state;
    void *context;
    foe_task_result (*enter)(void *context, foe_node_call *call);
    foe_task_result (*update)(void *context, foe_node_call *call);
    bool (*wind_down)(void *context, foe_node_call *call);
    void (*exit)(void *context, foe_node_call *call, foe_exit_reason reason);
    bool (*test)(void *context, foe_node_call *call);
    void (*serve)(void *context, foe_node_call *call);
    float (*score)(void *context, foe_node_call *call);
} foe_node_def;
void foe_node_def_init(foe_node_def *def, size_t size);
typedef struct foe_diagnostic {
    foe_severity severity;
    const char *code;
    foe_file_place place;
    const char *message;
} foe_diagnostic;
typedef struct foe_section {
    const char *name;
    const foe_table *table;
    const char *help;
    void (*check)(void *context, foe_checker *checker, const foe_catalogue *catalogue, const void *record);
    uint64_t reserved[2];
} foe_section;
typedef struct foe_catalogue_def {
    uint32_t size;
    const char *path;
    const char *text;
    size_t text_size;
    bool (*read)(void *context, const char *path, const void **bytes, size_t *size);
    void (*report)(void *context, const foe_diagnostic *diagnostic);
    void *context;
    const char *const *overrides;
    int override_count;
    const foe_section *sections;
    int section_count;
    const foe_node_def *nodes;
    int node_count;
    bool allows_stand_ins;
    foe_allocator allocator;
} foe_catalogue_def;
void foe_catalogue_def_init(foe_catalogue_def *def, size_t size);
foe_status foe_catalogue_load(const foe_catalogue_def *def, foe_catalogue **catalogue, foe_error *error);
void foe_catalogue_release(foe_catalogue *catalogue);
const char *foe_catalogue_text(const foe_catalogue *catalogue, foe_name name);
const void *foe_catalogue_section(const foe_catalogue *catalogue, const char *name);
foe_file_place foe_catalogue_place(const foe_catalogue *catalogue, const void *value, size_t size);
typedef enum foe_listing {
    FOE_LISTING_TYPES = 0,
    FOE_LISTING_ABILITIES = 1,
    FOE_LISTING_BRAINS = 2,
    FOE_LISTING_FACTIONS = 3,
    FOE_LISTING_LOADOUTS = 4,
    FOE_LISTING_QUERIES = 5,
    FOE_LISTING_DIFFICULTIES = 6,
    FOE_LISTING_STOCK_STATES = 7,
} foe_listing;
int foe_catalogue_names(const foe_catalogue *catalogue, foe_listing kind, foe_name *names, int capacity);
typedef struct foe_type_info {
    foe_name name;
    foe_name faction;
    foe_name brain;
    const char *display_name;
    const foe_data *data;
    float radius;
    float height;
    float eye_height;
    float step_height;
    float walk_speed;
    float run_speed;
    float sprint_speed;
    float max_health;
    float sight_radius;
    float sight_half_angle;
    float attack_range;
    bool is_player;
    bool is_stationary;
} foe_type_info;
foe_status foe_catalogue_read_type(const foe_catalogue *catalogue, foe_name type, foe_type_info *info, size_t size);
typedef struct foe_ability_info {
    foe_name name;
    const foe_data *data;
    float windup;
    float active;
    float recovery;
    float cooldown;
    float sweep_reach;
    float sweep_from;
    float sweep_to;
    float shot_speed;
    bool is_unblockable;
    bool is_harmful;
} foe_ability_info;
foe_status foe_catalogue_read_ability(const foe_catalogue *catalogue, foe_name name, foe_ability_info *info, size_t size);
foe_status foe_world_set_inspection(foe_world *world, bool is_on);
typedef const char *foe_namer(void *context, foe_actor actor);
foe_status foe_actor_explain(const foe_world *world, foe_actor actor, foe_namer *namer, void *context, char *text, size_t size);
typedef enum foe_answer {
    FOE_ANSWER_NOT_ASKED = 0,
    FOE_ANSWER_NO = 1,
    FOE_ANSWER_YES = 2,
} foe_answer;
typedef struct foe_node_info {
    const char *kind;
    const char *label;
    const char *condition;
    foe_file_place place;
    int32_t depth;
    foe_answer answer;
    float cooldown_left;
    uint32_t is_running;
    uint32_t reserved[2];
} foe_node_info;
int foe_actor_nodes(const foe_world *world, foe_actor actor, foe_node_info *nodes, int capacity);
int foe_actor_keys(const foe_world *world, foe_actor actor, bool built_in, foe_name *keys, int capacity);
int foe_actor_tags(const foe_world *world, foe_actor actor, foe_name *tags, int capacity);
typedef enum foe_term_kind {
    FOE_TERM_ADDS = 0,
    FOE_TERM_MULTIPLIES = 1,
    FOE_TERM_GATE = 2,
} foe_term_kind;
typedef struct foe_option_term {
    const char *label;
    foe_term_kind kind;
    float value;
} foe_option_term;
typedef struct foe_option {
    foe_actor target;
    foe_name ability;
    float score;
    double time;
    const char *hitch;
    uint32_t is_chosen;
    int32_t term_count;
    foe_option_term terms[12];
    uint32_t reserved[2];
} foe_option;
int foe_actor_target_options(const foe_world *world, foe_actor actor, foe_option *options, int capacity);
int foe_actor_ability_options(const foe_world *world, foe_actor actor, foe_option *options, int capacity);
typedef enum foe_layer {
    FOE_LAYER_NAVMESH = 1,
    FOE_LAYER_OVERLAY = 2,
    FOE_LAYER_VOLUMES = 4,
    FOE_LAYER_BODIES = 8,
    FOE_LAYER_SIGHT = 16,
    FOE_LAYER_NOISES = 32,
    FOE_LAYER_MEMORY = 64,
    FOE_LAYER_PATHS = 128,
    FOE_LAYER_ROUTES = 256,
    FOE_LAYER_LEASHES = 512,
    FOE_LAYER_ATTACKS = 1024,
    FOE_LAYER_TOKENS = 2048,
    FOE_LAYER_QUERIES = 4096,
    FOE_LAYER_PROJECTILES = 8192,
    FOE_LAYER_ALL = 2147483647,
} foe_layer;
typedef struct foe_pen {
    foe_actor actor;
    foe_layer layer;
    uint32_t colour;
    bool is_filled;
    bool is_dashed;
    uint64_t place;
} foe_pen;
typedef struct foe_draw_def {
    uint32_t size;
    uint32_t layers;
    foe_actor only;
    void (*line)(void *context, const foe_vec3 *from, const foe_vec3 *to, const foe_pen *pen);
    void (*polyline)(void *context, const foe_vec3 *points, int count, bool is_closed, const foe_pen *pen);
    void (*sector)(void *context, const foe_vec3 *centre, const foe_vec3 *facing, float radius, float half_angle, const foe_pen *pen);
    void (*text)(void *context, const foe_vec3 *position, const char *text, const foe_pen *pen);
    foe_namer *namer;
    void *context;
} foe_draw_def;
void foe_draw_def_init(foe_draw_def *def, size_t size);
foe_status foe_world_draw(const foe_world *world, const foe_draw_def *def);
typedef enum foe_goal {
    FOE_GOAL_NONE = 0,
    FOE_GOAL_HOLD = 1,
    FOE_GOAL_FOLLOW = 2,
    FOE_GOAL_GO_TO = 3,
    FOE_GOAL_DEFEND = 4,
    FOE_GOAL_ATTACK = 5,
} foe_goal;
typedef struct foe_goal_def {
    uint32_t size;
    foe_goal goal;
    foe_actor other;
    foe_vec3 position;
    float radius;
    float speed;
} foe_goal_def;
void foe_goal_def_init(foe_goal_def *def, size_t size);
foe_status foe_actor_set_goal(foe_world *world, foe_actor actor, const foe_goal_def *def);
typedef struct foe_goal_info {
    foe_goal goal;
    foe_actor other;
    foe_vec3 position;
    foe_actor leader;
    bool is_slipping_past;
} foe_goal_info;
foe_status foe_actor_read_goal(const foe_world *world, foe_actor actor, foe_goal_info *info, size_t size);
typedef enum foe_hit_flag {
    FOE_HIT_EXACT = 1,
    FOE_HIT_HURTS_ALLIES = 2,
    FOE_HIT_UNBLOCKABLE = 4,
    FOE_HIT_UNPARRIABLE = 8,
    FOE_HIT_DODGED = 65536,
    FOE_HIT_PARRIED = 131072,
    FOE_HIT_BLOCKED = 262144,
    FOE_HIT_BROKE_GUARD = 524288,
    FOE_HIT_KILLED = 1048576,
} foe_hit_flag;
typedef struct foe_hit {
    foe_actor source;
    uint64_t causer;
    uint64_t payload;
    foe_vec3 point;
    foe_vec3 direction;
    foe_name ability;
    foe_name socket;
    foe_name part;
    foe_name surface;
    foe_name type;
    foe_name tag;
    float amount;
    float poise;
    float guard;
    uint32_t flags;
    uint32_t reserved[4];
} foe_hit;
typedef struct foe_damage_def {
    uint32_t size;
    foe_actor victim;
    foe_actor source;
    foe_name source_faction;
    float amount;
    uint32_t flags;
    foe_name ability;
    foe_name socket;
    foe_name part;
    foe_name surface;
    foe_name type;
    foe_name tag;
    uint64_t causer;
    uint64_t payload;
    foe_vec3 point;
    foe_vec3 direction;
} foe_damage_def;
void foe_damage_def_init(foe_damage_def *def, size_t size);
foe_status foe_actor_damage(foe_world *world, const foe_damage_def *def);
foe_status foe_hit_report(foe_world *world, foe_held_hit id, float health);
typedef struct foe_socket_def {
    uint32_t size;
    foe_name name;
    float radius;
    uint64_t owner;
    foe_name only_tag;
    foe_name never_tag;
} foe_socket_def;
void foe_socket_def_init(foe_socket_def *def, size_t size);
foe_status foe_socket_add(foe_world *world, foe_actor actor, const foe_socket_def *def);
foe_status foe_socket_remove(foe_world *world, foe_actor actor, foe_name name);
foe_status foe_socket_remove_owned(foe_world *world, foe_actor actor, uint64_t owner);
foe_status foe_socket_remove_all(foe_world *world, foe_actor actor);
int foe_actor_sockets(const foe_world *world, foe_actor actor, foe_name *names, int capacity);
typedef struct foe_socket_pose {
    foe_actor actor;
    foe_name socket;
    foe_vec3 base;
    foe_vec3 tip;
    uint32_t reserved;
} foe_socket_pose;
foe_status foe_world_write_sockets(foe_world *world, const foe_socket_pose *poses, int count);
typedef struct foe_window_def {
    uint32_t size;
    foe_actor actor;
    foe_ability_run run;
    foe_name ability;
    float damage;
    float falloff;
    float rehit;
    int max_targets;
    foe_name sockets[4];
    foe_actor ignored[4];
    uint64_t payload;
} foe_window_def;
void foe_window_def_init(foe_window_def *def, size_t size);
foe_status foe_window_open(foe_world *world, const foe_window_def *def, foe_window *id);
foe_status foe_window_close(foe_world *world, foe_window id);
int foe_actor_windows(const foe_world *world, foe_actor actor, foe_window *windows, int capacity);
int foe_window_touched(const foe_world *world, foe_window id, foe_actor *touched, int capacity);
typedef enum foe_contact_kind {
    FOE_CONTACT_DAMAGEABLE = 0,
    FOE_CONTACT_INERT = 1,
    FOE_CONTACT_SCENERY = 2,
    FOE_CONTACT_SENSOR = 3,
    FOE_CONTACT_IGNORED = 4,
} foe_contact_kind;
typedef struct foe_contact {
    foe_window window;
    foe_actor source;
    foe_actor victim;
    foe_vec3 point;
    foe_vec3 direction;
    foe_name socket;
    foe_name part;
    foe_name surface;
    foe_contact_kind kind;
    uint32_t reserved[2];
} foe_contact;
foe_status foe_window_report(foe_world *world, const foe_contact *contact);
typedef struct foe_area {
    foe_vec3 centre;
    foe_vec3 half_size;
    float radius;
    uint32_t reserved;
} foe_area;
typedef struct foe_stop {
    foe_area area;
    foe_actor actor;
    foe_vec3 facing;
    foe_name cue;
    foe_range wait;
    uint32_t has_wait;
    uint32_t reserved;
} foe_stop;
typedef struct foe_route_def {
    uint32_t size;
    foe_name name;
    const foe_stop *stops;
    int stop_count;
    bool is_spline;
} foe_route_def;
void foe_route_def_init(foe_route_def *def, size_t size);
foe_status foe_route_create(foe_world *world, const foe_route_def *def, foe_route *route);
foe_status foe_route_destroy(foe_world *world, foe_route route);
foe_status foe_actor_set_route(foe_world *world, foe_actor actor, foe_route route, int stop);
typedef struct foe_stop_info {
    foe_route route;
    int index;
    foe_vec3 position;
} foe_stop_info;
foe_status foe_actor_read_stop(const foe_world *world, foe_actor actor, foe_stop_info *info, size_t size);
foe_status foe_actor_advance_stop(foe_world *world, foe_actor actor);
foe_status foe_actor_set_home(foe_world *world, foe_actor actor, foe_vec3 position, foe_vec3 facing);
typedef struct foe_volume_def {
    uint32_t size;
    foe_area area;
    float visibility;
    float sense_range;
    float sense_memory;
    const char *tag;
    float weight;
} foe_volume_def;
void foe_volume_def_init(foe_volume_def *def, size_t size);
foe_status foe_volume_create(foe_world *world, const foe_volume_def *def, foe_volume *volume);
foe_status foe_volume_destroy(foe_world *world, foe_volume volume);
typedef enum foe_route_start {
    FOE_ROUTE_START_EVENLY = 0,
    FOE_ROUTE_START_FIRST = 1,
    FOE_ROUTE_START_NEAREST = 2,
} foe_route_start;
typedef struct foe_spawner_def {
    uint32_t size;
    foe_name type;
    foe_name faction;
    foe_area area;
    foe_vec3 facing;
    int count;
    int max_alive;
    float interval;
    foe_route route;
    foe_route_start start;
    int level;
    foe_name tier;
    uint32_t game_parts;
} foe_spawner_def;
void foe_spawner_def_init(foe_spawner_def *def, size_t size);
foe_status foe_spawner_create(foe_world *world, const foe_spawner_def *def, foe_spawner *spawner);
foe_status foe_spawner_destroy(foe_world *world, foe_spawner spawner);
typedef struct foe_spawner_info {
    int spawned;
    int alive;
    int left;
} foe_spawner_info;
foe_status foe_spawner_read(const foe_world *world, foe_spawner spawner, foe_spawner_info *info, size_t size);
typedef enum foe_blocker_flag {
    FOE_STOPS_WALKING = 1,
    FOE_STOPS_SIGHT = 2,
    FOE_STOPS_SOUND = 4,
    FOE_STOPS_SHOTS = 8,
    FOE_STOPS_ALL = 15,
} foe_blocker_flag;
typedef struct foe_blocker_def {
    uint32_t size;
    foe_area area;
    foe_vec3 facing;
    uint32_t stops;
    float cost;
    bool is_open;
} foe_blocker_def;
void foe_blocker_def_init(foe_blocker_def *def, size_t size);
foe_status foe_blocker_create(foe_world *world, const foe_blocker_def *def, foe_blocker *blocker);
foe_status foe_blocker_destroy(foe_world *world, foe_blocker blocker);
foe_status foe_blocker_set_open(foe_world *world, foe_blocker blocker, bool is_open);
foe_status foe_blocker_set_cost(foe_world *world, foe_blocker blocker, float cost);
typedef enum foe_link_kind {
    FOE_LINK_JUMP = 0,
    FOE_LINK_GLIDE = 1,
    FOE_LINK_LADDER = 2,
    FOE_LINK_DOOR = 3,
} foe_link_kind;
typedef struct foe_link_def {
    uint32_t size;
    foe_link_kind kind;
    foe_vec3 from;
    foe_vec3 to;
    const char *tag;
    foe_name needs;
    foe_name ability;
    foe_blocker door;
    float cost;
    float speed;
    int capacity;
    bool is_one_way;
    bool is_open;
} foe_link_def;
void foe_link_def_init(foe_link_def *def, size_t size);
foe_status foe_link_create(foe_world *world, const foe_link_def *def, foe_link *link);
foe_status foe_link_destroy(foe_world *world, foe_link link);
foe_status foe_link_set_open(foe_world *world, foe_link link, bool is_open);
foe_status foe_link_set_cost(foe_world *world, foe_link link, float cost);
typedef struct foe_passage_info {
    float cost;
    int users;
    bool is_open;
} foe_passage_info;
foe_status foe_blocker_read(const foe_world *world, foe_blocker blocker, foe_passage_info *info, size_t size);
foe_status foe_link_read(const foe_world *world, foe_link link, foe_passage_info *info, size_t size);
foe_status foe_actor_finish_link(foe_world *world, foe_actor actor);
foe_status foe_world_set_level(foe_world *world, foe_level *level);
typedef uint32_t foe_query_ticket;
typedef struct foe_query_def {
    uint32_t size;
    foe_name query;
    foe_actor target;
    foe_vec3 place;
    bool reserves;
} foe_query_def;
void foe_query_def_init(foe_query_def *def, size_t size);
foe_status foe_query_start(foe_world *world, foe_actor actor, const foe_query_def *def, foe_query_ticket *ticket);
typedef enum foe_query_status {
    FOE_QUERY_NONE = 0,
    FOE_QUERY_WAITING = 1,
    FOE_QUERY_FOUND = 2,
    FOE_QUERY_FAILED = 3,
} foe_query_status;
typedef struct foe_query_info {
    foe_query_status status;
    foe_query_ticket ticket;
    foe_name query;
    foe_vec3 position;
    float score;
    int tried;
    int passed;
    bool fell_back;
    double time;
} foe_query_info;
foe_status foe_query_read(const foe_world *world, foe_actor actor, foe_query_ticket ticket, foe_query_info *info, size_t size);
typedef struct foe_query_point {
    foe_vec3 position;
    float score;
    foe_name dropped_by;
    uint32_t is_picked;
} foe_query_point;
int foe_query_points(const foe_world *world, foe_actor actor, foe_query_ticket ticket, foe_query_point *points, int capacity);
foe_status foe_spot_reserve(foe_world *world, foe_actor actor, foe_vec3 position);
foe_status foe_spot_release(foe_world *world, foe_actor actor);
bool foe_spot_read(const foe_world *world, foe_actor actor, foe_vec3 *position);
typedef enum foe_attitude {
    FOE_ATTITUDE_NEUTRAL = 0,
    FOE_ATTITUDE_HOSTILE = 1,
    FOE_ATTITUDE_FRIENDLY = 2,
} foe_attitude;
foe_status foe_faction_set_attitude(foe_world *world, foe_name faction, foe_name towards, foe_attitude attitude);
foe_status foe_actor_set_faction(foe_world *world, foe_actor actor, foe_name faction);
foe_status foe_actor_set_free_for_all(foe_world *world, foe_actor actor, bool free_for_all);
foe_status foe_actor_exclude_faction(foe_world *world, foe_actor actor, foe_name faction, bool excluded);
foe_attitude foe_actor_attitude(const foe_world *world, foe_actor actor, foe_actor other);
typedef enum foe_awareness {
    FOE_AWARENESS_UNKNOWN = 0,
    FOE_AWARENESS_SUSPICIOUS = 1,
    FOE_AWARENESS_DETECTED = 2,
    FOE_AWARENESS_LOST = 3,
    FOE_AWARENESS_FORGOTTEN = 4,
} foe_awareness;
foe_awareness foe_actor_awareness(const foe_world *world, foe_actor actor, foe_actor other, foe_vec3 *last_known_position);
typedef struct foe_memory {
    foe_actor other;
    foe_vec3 position;
    foe_awareness awareness;
    float suspicion;
    float threat;
    float age;
    float time_left;
    uint32_t reserved[2];
} foe_memory;
int foe_actor_memories(const foe_world *world, foe_actor actor, foe_memory *memories, int capacity);
int foe_actor_hunters(const foe_world *world, foe_actor target, foe_actor *hunters, int capacity);
foe_status foe_actor_set_visibility(foe_world *world, foe_actor actor, float visibility);
foe_status foe_actor_set_camera(foe_world *world, foe_actor actor, foe_vec3 position, foe_vec3 direction);
typedef enum foe_response {
    FOE_RESPONSE_IGNORE = 0,
    FOE_RESPONSE_INVESTIGATE = 1,
    FOE_RESPONSE_ENGAGE = 2,
    FOE_RESPONSE_FLEE = 3,
} foe_response;
foe_status foe_actor_alert(foe_world *world, foe_actor actor, foe_response response, foe_actor source, foe_vec3 position);
foe_status foe_actor_scare(foe_world *world, foe_actor actor, foe_vec3 position, float seconds);
typedef struct foe_boost_def {
    uint32_t size;
    float range;
    float memory;
    bool sees_through_walls;
    foe_actor while_alive;
    float seconds;
} foe_boost_def;
void foe_boost_def_init(foe_boost_def *def, size_t size);
foe_status foe_actor_boost_senses(foe_world *world, foe_actor actor, const foe_boost_def *def);
typedef struct foe_noise_def {
    uint32_t size;
    foe_vec3 position;
    float loudness;
    float max_range;
    const char *tag;
    foe_actor source;
} foe_noise_def;
void foe_noise_def_init(foe_noise_def *def, size_t size);
foe_status foe_world_make_noise(foe_world *world, const foe_noise_def *def);
foe_status foe_world_report_impact(foe_world *world, foe_actor source, foe_vec3 position, float speed);
typedef struct foe_token_cost {
    foe_name pool;
    int32_t count;
} foe_token_cost;
bool foe_tokens_available(const foe_world *world, foe_actor holder, foe_actor target, const foe_token_cost *costs, int cost_count);
foe_status foe_tokens_claim(foe_world *world, foe_actor holder, foe_actor target, const foe_token_cost *costs, int cost_count, foe_lease *lease);
foe_status foe_tokens_release(foe_world *world, foe_lease id);
foe_status foe_tokens_release_all(foe_world *world, foe_actor holder, int *count);
foe_actor foe_lease_target(const foe_world *world, foe_lease id);
typedef struct foe_pool_info {
    int budget;
    int held;
    int resting;
    int free;
    int waiting;
    float next_reissue;
    float start_gap;
} foe_pool_info;
foe_status foe_tokens_read_pool(const foe_world *world, foe_actor target, foe_name pool, foe_pool_info *info, size_t size);
int foe_tokens_holders(const foe_world *world, foe_actor target, foe_name pool, foe_actor *holders, int capacity);
bool foe_tokens_held_by(const foe_world *world, foe_actor holder, foe_actor target);
bool foe_tokens_handed_out_by(const foe_world *world, foe_actor target);
foe_status foe_tokens_set_budget(foe_world *world, foe_actor target, foe_name pool, int budget);
foe_status foe_tokens_clear_budget(foe_world *world, foe_actor target, foe_name pool);
foe_status foe_tokens_clear_target(foe_world *world, foe_actor target);
foe_status foe_actor_set_role(foe_world *world, foe_actor actor, foe_name role);
typedef enum foe_event_kind {
    FOE_EVENT_SPAWN = 0,
    FOE_EVENT_DESPAWN = 1,
    FOE_EVENT_DEATH = 2,
    FOE_EVENT_REVIVE = 3,
    FOE_EVENT_STATE = 4,
    FOE_EVENT_AWARENESS = 5,
    FOE_EVENT_TARGET = 6,
    FOE_EVENT_NOISE = 7,
    FOE_EVENT_MOVE = 8,
    FOE_EVENT_ABILITY_START = 9,
    FOE_EVENT_ABILITY_END = 10,
    FOE_EVENT_DAMAGE = 11,
    FOE_EVENT_WARNING = 12,
    FOE_EVENT_CUE = 13,
    FOE_EVENT_TRANSITION = 14,
    FOE_EVENT_SUPPORT = 15,
    FOE_EVENT_NOTICE = 16,
    FOE_EVENT_HIBERNATION = 17,
    FOE_EVENT_SPAWNER_CLEARED = 18,
    FOE_EVENT_BURST = 19,
    FOE_EVENT_TELEGRAPH = 20,
    FOE_EVENT_WINDOW = 21,
    FOE_EVENT_CONTACT = 22,
    FOE_EVENT_SHOT = 23,
    FOE_EVENT_HIT = 24,
    FOE_EVENT_HEAL = 25,
    FOE_EVENT_VITAL_EMPTIED = 26,
    FOE_EVENT_GUARD = 27,
    FOE_EVENT_REELING = 28,
    FOE_EVENT_PHASE = 29,
    FOE_EVENT_ROLE = 30,
    FOE_EVENT_TOKENS = 31,
    FOE_EVENT_DROP = 32,
    FOE_EVENT_LINK = 33,
    FOE_EVENT_QUERY = 34,
    FOE_EVENT_GOAL = 35,
} foe_event_kind;
typedef struct foe_spawn_event {
    foe_name type;
    foe_vec3 position;
    foe_spawner spawner;
    foe_actor summoner;
    bool came_into_range;
    uint8_t reserved[7];
} foe_spawn_event;
typedef struct foe_despawn_event {
    bool went_out_of_range;
} foe_despawn_event;
typedef struct foe_revive_event {
    bool is_reset;
} foe_revive_event;
typedef struct foe_death_event {
    foe_actor killer;
} foe_death_event;
typedef struct foe_state_event {
    foe_name from;
    foe_name to;
    foe_name reason;
} foe_state_event;
typedef struct foe_awareness_event {
    foe_actor other;
    foe_awareness from;
    foe_awareness to;
} foe_awareness_event;
typedef struct foe_target_event {
    foe_actor target;
    foe_actor previous;
    foe_name reason;
    uint32_t reserved;
} foe_target_event;
typedef struct foe_noise_event {
    foe_vec3 position;
    float loudness;
    float max_range;
    foe_name tag;
} foe_noise_event;
typedef struct foe_notice_event {
    foe_actor source;
    foe_vec3 position;
    foe_name sense;
    foe_response response;
    uint32_t reserved;
} foe_notice_event;
typedef struct foe_hibernation_event {
    foe_name reason;
    bool is_hibernating;
    uint8_t reserved[3];
} foe_hibernation_event;
typedef struct foe_spawner_event {
    foe_spawner spawner;
} foe_spawner_event;
typedef struct foe_burst_event {
    foe_vec3 position;
    float radius;
    foe_name ability;
} foe_burst_event;
typedef struct foe_move_event {
    foe_move_status status;
    foe_vec3 position;
    foe_vec3 goal;
} foe_move_event;
typedef enum foe_link_stage {
    FOE_LINK_STAGE_STARTED = 0,
    FOE_LINK_STAGE_FINISHED = 1,
    FOE_LINK_STAGE_ABANDONED = 2,
} foe_link_stage;
typedef struct foe_link_event {
    foe_link link;
    foe_link_kind kind;
    foe_link_stage stage;
    foe_vec3 from;
    foe_vec3 to;
    float seconds;
    uint32_t reserved;
} foe_link_event;
typedef struct foe_ability_start_event {
    foe_ability_run run;
    foe_actor target;
    foe_name ability;
    int32_t token_count;
    foe_token_cost tokens[4];
} foe_ability_start_event;
typedef struct foe_ability_end_event {
    foe_ability_run run;
    foe_name ability;
    foe_ability_end reason;
} foe_ability_end_event;
typedef struct foe_telegraph_event {
    foe_actor target;
    foe_name ability;
    float seconds;
} foe_telegraph_event;
typedef struct foe_window_event {
    foe_window window;
    foe_ability_run run;
    foe_name ability;
    bool is_open;
    uint8_t reserved[3];
} foe_window_event;
typedef struct foe_shot_event {
    foe_actor target;
    foe_vec3 position;
    foe_vec3 velocity;
    foe_name ability;
    float damage;
    float radius;
    float burst;
    float gravity;
    float seconds;
} foe_shot_event;
typedef struct foe_hit_event {
    foe_held_hit id;
    foe_hit hit;
} foe_hit_event;
typedef struct foe_vital_event {
    foe_actor source;
    foe_name vital;
    float amount;
} foe_vital_event;
typedef struct foe_guard_event {
    bool is_raised;
    bool is_broken;
} foe_guard_event;
typedef struct foe_reeling_event {
    foe_reeling kind;
    uint32_t serial;
    float seconds;
    foe_vec3 direction;
} foe_reeling_event;
typedef struct foe_phase_event {
    int32_t index;
    foe_name name;
} foe_phase_event;
typedef struct foe_role_event {
    foe_name from;
    foe_name to;
} foe_role_event;
typedef struct foe_tokens_event {
    foe_name pool;
    int32_t free;
    int32_t budget;
} foe_tokens_event;
typedef struct foe_drop_event {
    foe_name item;
    foe_vec3 position;
    float seconds;
    bool is_weapon;
    uint8_t reserved[3];
} foe_drop_event;
typedef struct foe_query_event {
    foe_query_ticket ticket;
    foe_name query;
    foe_vec3 position;
    float score;
    int32_t passed;
    bool is_found;
    bool is_fallback;
    bool is_final;
    uint8_t reserved[1];
} foe_query_event;
typedef struct foe_goal_event {
    foe_actor other;
    foe_vec3 position;
    foe_goal goal;
    foe_name reason;
    uint32_t reserved;
} foe_goal_event;
typedef struct foe_cue_event {
    foe_actor target;
    foe_name cue;
    uint32_t reserved;
} foe_cue_event;
typedef enum foe_warning {
    FOE_WARNING_BRAIN_LOOPS = 0,
    FOE_WARNING_NO_SUCH_ABILITY = 1,
    FOE_WARNING_NOISE_UNHEARD = 2,
    FOE_WARNING_PROJECTILES_FULL = 3,
    FOE_WARNING_NO_ROUTE = 4,
    FOE_WARNING_NO_HOTSPOTS = 5,
    FOE_WARNING_BAD_LEASH = 6,
    FOE_WARNING_CANNOT_SPAWN = 7,
    FOE_WARNING_CALL_FAILED = 8,
    FOE_WARNING_ENDLESS_WIND_DOWN = 9,
    FOE_WARNING_BRAIN_GONE = 10,
    FOE_WARNING_BAD_ANSWER = 11,
    FOE_WARNING_NO_ANSWER = 12,
} foe_warning;
typedef struct foe_warning_event {
    foe_warning code;
    foe_name subject;
} foe_warning_event;
const char *foe_warning_text(foe_warning code);
typedef struct foe_event {
    foe_event_kind kind;
    uint32_t reserved;
    double time;
    foe_actor actor;
    uint64_t user_data;
    union {
        foe_spawn_event spawn;
        foe_despawn_event despawn;
        foe_death_event death;
        foe_revive_event revive;
        foe_state_event state;
        foe_awareness_event awareness;
        foe_target_event target;
        foe_noise_event noise;
        foe_move_event move;
        foe_ability_start_event ability_start;
        foe_ability_end_event ability_end;
        foe_hit damage;
        foe_warning_event warning;
        foe_cue_event cue;
        foe_state_event transition;
        foe_target_event support;
        foe_notice_event notice;
        foe_hibernation_event hibernation;
        foe_spawner_event spawner_cleared;
        foe_burst_event burst;
        foe_telegraph_event telegraph;
        foe_window_event window;
        foe_contact contact;
        foe_shot_event shot;
        foe_hit_event hit;
        foe_vital_event heal;
        foe_vital_event vital_emptied;
        foe_guard_event guard;
        foe_reeling_event reeling;
        foe_phase_event phase;
        foe_role_event role;
        foe_tokens_event tokens;
        foe_drop_event drop;
        foe_link_event link;
        foe_query_event query;
        foe_goal_event goal;
        uint64_t padding[14];
    };
} foe_event;
const foe_event *foe_world_events(const foe_world *world, int *count);
typedef struct foe_body_size {
    float radius;
    float height;
    float step_height;
} foe_body_size;
typedef struct foe_level_def {
    uint32_t size;
    const foe_body_size *bodies;
    int body_count;
    float cell_size;
    float wall_height;
    foe_allocator allocator;
} foe_level_def;
void foe_level_def_init(foe_level_def *def, size_t size);
typedef struct foe_box {
    foe_vec3 min;
    foe_vec3 max;
} foe_box;
foe_status foe_level_from_boxes(const foe_level_def *def, float width, float depth, const foe_box *boxes, int box_count, foe_level **level, foe_error *error);
foe_status foe_level_from_grid(const foe_level_def *def, const uint8_t *cells, int cell_count, int columns, foe_level **level, foe_error *error);
foe_status foe_level_from_map(const foe_level_def *def, const char *text, size_t size, foe_level **level, foe_error *error);
size_t foe_level_save(const foe_level *level, void *bytes, size_t capacity);
foe_status foe_level_load(const foe_level_def *def, const void *bytes, size_t size, foe_level **level, foe_error *error);
void foe_level_release(foe_level *level);
foe_box foe_level_bounds(const foe_level *level);
foe_status foe_level_nearest(const foe_level *level, float radius, foe_vec3 point, float reach, foe_vec3 *nearest);
bool foe_level_reachable(const foe_level *level, float radius, foe_vec3 from, foe_vec3 to);
float foe_level_cast_ray(const foe_level *level, foe_vec3 from, foe_vec3 to);
typedef enum foe_path_status {
    FOE_PATH_NONE = 0,
    FOE_PATH_PARTIAL = 1,
    FOE_PATH_COMPLETE = 2,
    FOE_PATH_PENDING = 3,
} foe_path_status;
typedef struct foe_path {
    foe_path_status status;
    float length;
    const foe_vec3 *corners;
    int corner_count;
} foe_path;
typedef struct foe_path_finder foe_path_finder;
foe_status foe_path_finder_create(foe_level *level, float radius, foe_path_finder **finder, foe_error *error);
void foe_path_finder_destroy(foe_path_finder *finder);
foe_status foe_path_find(foe_path_finder *finder, foe_vec3 from, foe_vec3 to, foe_path *path, size_t size);
typedef struct foe_triangles {
    const foe_vec3 *vertices;
    const uint32_t *indices;
    int vertex_count;
    int triangle_count;
} foe_triangles;
foe_triangles foe_level_solid(const foe_level *level);
foe_triangles foe_level_walkable(const foe_level *level, float radius);
typedef struct foe_navmesh_def {
    uint32_t size;
    const foe_vec3 *vertices;
    const uint32_t *indices;
    const uint32_t *corner_counts;
    int vertex_count;
    int index_count;
    int polygon_count;
    foe_triangles detail;
    const uint32_t *detail_counts;
} foe_navmesh_def;
void foe_navmesh_def_init(foe_navmesh_def *def, size_t size);
foe_status foe_level_from_polygons(const foe_level_def *def, const foe_triangles *solid, const foe_navmesh_def *const *navmeshes, int navmesh_count, foe_level **level, foe_error *error);
typedef struct foe_nav_request {
    foe_vec3 from;
    foe_vec3 to;
    foe_actor actor;
    uint64_t id;
    foe_body_size body;
    float reach;
    uint32_t reserved[2];
} foe_nav_request;
typedef struct foe_nav_answer {
    foe_vec3 point;
    uint32_t is_found;
    uint32_t reserved[2];
} foe_nav_answer;
typedef void foe_nav_callback(void *context, const foe_nav_request *requests, foe_nav_answer *answers, int count);
typedef struct foe_corner {
    foe_vec3 position;
    foe_link_kind link_kind;
    foe_link link;
    uint32_t reserved[2];
} foe_corner;
typedef struct foe_path_answer {
    foe_corner *corners;
    int capacity;
    int corner_count;
    foe_path_status status;
    uint32_t reserved[3];
} foe_path_answer;
typedef struct foe_navigation_def {
    uint32_t size;
    foe_nav_callback *nearest;
    void (*find_paths)(void *context, const foe_nav_request *requests, foe_path_answer *answers, int count);
    foe_nav_callback *walk;
    foe_nav_callback *slide;
    foe_nav_callback *reachable;
    void *context;
} foe_navigation_def;
void foe_navigation_def_init(foe_navigation_def *def, size_t size);
typedef struct foe_profile {
    float total;
    float wake;
    float sense;
    float choose;
    float think;
    float query;
    float path;
    float move;
    float abilities;
    float resolve;
    float settle;
    float publish;
    int32_t awake;
    int32_t thinks;
    int32_t paths_waiting;
    int32_t queries_waiting;
} foe_profile;
foe_status foe_world_set_profiling(foe_world *world, bool is_on);
foe_status foe_world_read_profile(const foe_world *world, foe_profile *profile, size_t size);
typedef struct foe_recording foe_recording;
foe_status foe_world_record_to_file(foe_world *world, const char *path);
foe_status foe_world_record_to(foe_world *world, bool (*write)(void *context, const void *bytes, size_t size), void *context);
foe_status foe_world_record_to_memory(foe_world *world);
foe_status foe_world_record_note(foe_world *world, const char *text);
foe_status foe_world_stop_recording(foe_world *world, foe_recording **recording);
foe_status foe_recording_load(const void *bytes, size_t size, const foe_allocator *allocator, foe_recording **recording, foe_error *error);
void foe_recording_destroy(foe_recording *recording);
typedef struct foe_recording_info {
    const void *bytes;
    size_t size;
    int steps;
    int simulation_version;
    bool is_cut_short;
} foe_recording_info;
foe_status foe_recording_read(const foe_recording *recording, foe_recording_info *info, size_t size);
foe_status foe_replay_create(const foe_recording *recording, foe_world **world, foe_error *error);
foe_status foe_replay_step(foe_world *world);
typedef struct foe_frame {
    double time;
    const foe_catalogue *catalogue;
    const foe_level *level;
    const foe_event *events;
    const foe_pose *poses;
    int event_count;
    int pose_count;
    const char *notes;
} foe_frame;
typedef struct foe_playback foe_playback;
foe_status foe_playback_create(const foe_recording *recording, foe_playback **playback, foe_error *error);
void foe_playback_destroy(foe_playback *playback);
foe_status foe_playback_next(foe_playback *playback, foe_frame *frame, size_t size, foe_error *error);
typedef enum foe_ray_purpose {
    FOE_RAY_SIGHT = 0,
    FOE_RAY_SOUND = 1,
    FOE_RAY_MELEE = 2,
    FOE_RAY_SHOT = 3,
    FOE_RAY_BEAM = 4,
    FOE_RAY_BURST = 5,
    FOE_RAY_QUERY = 6,
} foe_ray_purpose;
typedef struct foe_ray {
    foe_vec3 from;
    foe_vec3 to;
    foe_actor source;
    foe_actor target;
    foe_ray_purpose purpose;
    uint32_t reserved;
} foe_ray;
typedef enum foe_memory_plan {
    FOE_MEMORY_BY_SIZE = 0,
    FOE_MEMORY_UP_FRONT = 1,
    FOE_MEMORY_AS_NEEDED = 2,
} foe_memory_plan;
typedef void foe_job(void *argument, int index);
typedef struct foe_world_def {
    uint32_t size;
    foe_catalogue *catalogue;
    foe_level *level;
    const foe_navigation_def *navigation;
    uint64_t seed;
    foe_name fallback_type;
    void (*cast_rays)(void *context, const foe_ray *rays, float *fractions, int count);
    void (*pick_point)(void *context, foe_actor agent, const foe_stop *post, foe_vec3 *point);
    void (*classify_contact)(void *context, foe_contact *contact);
    void (*adjust_hit)(void *context, foe_actor victim, foe_hit *hit);
    bool (*spends_swing)(void *context, foe_actor victim, const foe_hit *result);
    bool hibernates;
    int thread_count;
    void *(*start_jobs)(void *context, foe_job *job, void *argument, int count);
    void (*finish_jobs)(void *context, void *handle);
    void *context;
    foe_allocator allocator;
    foe_memory_plan memory_plan;
    int max_actors;
    int max_projectiles;
    int max_token_targets;
    int max_tuned_actors;
    int max_memories;
    int max_tags;
    int max_path_corners;
    int max_hits;
    int max_sockets;
    int max_zones;
    int max_held_hits;
    int max_routes;
    int max_stops;
    int max_volumes;
    int max_spawners;
    int max_blockers;
    int max_links;
    int path_budget;
    int query_budget;
    int max_query_points;
} foe_world_def;
void foe_world_def_init(foe_world_def *def, size_t size);
foe_status foe_world_create(const foe_world_def *def, foe_world **world, foe_error *error);
void foe_world_destroy(foe_world *world);
foe_status foe_world_step(foe_world *world, double seconds);
double foe_world_time(const foe_world *world);
const foe_catalogue *foe_world_catalogue(const foe_world *world);
const foe_level *foe_world_level(const foe_world *world);
void *foe_world_context(const foe_world *world);
const char *foe_world_error(const foe_world *world);
uint64_t foe_world_hash(const foe_world *world);
foe_status foe_world_copy(foe_world *to, const foe_world *from);
foe_status foe_world_reload(foe_world *world, foe_catalogue *catalogue);
foe_status foe_world_add_tag(foe_world *world, const char *tag, float seconds);
foe_status foe_world_remove_tag(foe_world *world, foe_name tag);
bool foe_world_has_tag(const foe_world *world, foe_name tag);
typedef struct foe_feed foe_feed;
typedef struct foe_feed_def {
    uint32_t size;
    float radius;
    float margin;
    int max_events;
} foe_feed_def;
void foe_feed_def_init(foe_feed_def *def, size_t size);
foe_status foe_feed_create(foe_world *world, const foe_feed_def *def, foe_feed **feed, foe_error *error);
void foe_feed_destroy(foe_feed *feed);
foe_status foe_feed_write_packet(foe_feed *feed, foe_actor viewer, void *packet, size_t capacity, size_t *size, foe_error *error);
foe_status foe_feed_read_ack(foe_feed *feed, const void *ack, size_t size, foe_error *error);
foe_status foe_mirror_create(const foe_world_def *def, foe_world **world, foe_error *error);
bool foe_world_is_mirror(const foe_world *world);
foe_status foe_mirror_read_packet(foe_world *world, const void *packet, size_t size);
foe_status foe_mirror_write_ack(foe_world *world, void *ack, size_t capacity, size_t *size);
typedef struct foe_suspicion_arc {
    foe_actor agent;
    foe_actor suspect;
    float suspicion;
    uint32_t reserved[3];
} foe_suspicion_arc;
foe_status foe_actor_suspicion_arcs(foe_world *world, foe_actor player, foe_suspicion_arc *arcs, int capacity, int *count);
typedef struct foe_save_def {
    uint32_t size;
    bool includes_level;
    const void *notes;
    size_t notes_size;
} foe_save_def;
void foe_save_def_init(foe_save_def *def, size_t size);
foe_status foe_world_save(foe_world *world, const foe_save_def *def, foe_receiver *receive, void *context);
foe_status foe_world_load(foe_world *world, const void *bytes, size_t size);
foe_status foe_save_notes(const void *bytes, size_t size, const void **notes, size_t *notes_size, foe_error *error);
typedef struct foe_bake_def {
    uint32_t size;
    const foe_vec3 *vertices;
    const uint32_t *indices;
    int vertex_count;
    int triangle_count;
    const foe_body_size *bodies;
    int body_count;
    float cell_size;
    float max_slope;
    bool is_known_upright;
    foe_allocator allocator;
} foe_bake_def;
void foe_bake_def_init(foe_bake_def *def, size_t size);
foe_status foe_bake(const foe_bake_def *def, foe_level **level, foe_error *error);
typedef struct dtNavMesh dtNavMesh;
typedef struct dtQueryFilter dtQueryFilter;
typedef struct foe_detour_def {
    uint32_t size;
    const dtNavMesh *navmesh;
    const dtQueryFilter *filter;
    int max_nodes;
    foe_link_kind link_kinds[64];
} foe_detour_def;
void foe_detour_def_init(foe_detour_def *def, size_t size);
typedef struct foe_detour foe_detour;
foe_status foe_detour_create(const foe_detour_def *def, foe_detour **detour, foe_error *error);
void foe_detour_destroy(foe_detour *detour);
const foe_navigation_def *foe_detour_navigation(const foe_detour *detour);
typedef struct foe_inspector foe_inspector;
typedef struct foe_inspector_def {
    uint32_t size;
    int port;
    const char *title;
    foe_namer *namer;
    void *context;
} foe_inspector_def;
void foe_inspector_def_init(foe_inspector_def *def, size_t size);
foe_status foe_inspector_open(const foe_inspector_def *def, foe_inspector **inspector, foe_error *error);
void foe_inspector_close(foe_inspector *inspector);
const char *foe_inspector_address(const foe_inspector *inspector);
foe_status foe_inspector_update(foe_inspector *inspector, foe_world *world);
typedef enum foe_message_kind {
    FOE_MESSAGE_BANNER = 0,
    FOE_MESSAGE_ERROR = 1,
} foe_message_kind;
foe_status foe_inspector_show(foe_inspector *inspector, foe_message_kind kind, const char *text);
void foe_inspector_set_player(foe_inspector *inspector, foe_actor player, bool is_paused);
typedef enum foe_button {
    FOE_BUTTON_SPRINT = 1,
    FOE_BUTTON_CROUCH = 2,
    FOE_BUTTON_STRIKE = 4,
    FOE_BUTTON_SHOOT = 8,
    FOE_BUTTON_BLOCK = 16,
    FOE_BUTTON_DODGE = 32,
    FOE_BUTTON_PAUSE = 64,
    FOE_BUTTON_RESTART = 128,
    FOE_BUTTON_REVIVE = 256,
} foe_button;
typedef struct foe_controls {
    foe_vec3 move;
    foe_vec3 aim;
    uint32_t held;
    uint32_t pressed;
    bool has_aim;
    bool is_connected;
} foe_controls;
foe_status foe_inspector_read_controls(foe_inspector *inspector, foe_controls *controls, size_t size);
"""

# These fail without changing foe_world_error.
READ_ONLY = (
    "foe_ability_read_run",
    "foe_actor_read_vital",
    "foe_world_read_poses",
    "foe_world_read_intents",
    "foe_actor_read",
    "foe_actor_read_key",
    "foe_actor_read_setting",
    "foe_actor_explain",
    "foe_world_draw",
    "foe_actor_read_goal",
    "foe_actor_read_stop",
    "foe_spawner_read",
    "foe_blocker_read",
    "foe_link_read",
    "foe_query_read",
    "foe_tokens_read_pool",
    "foe_world_read_profile",
)

ADDON_OF = {
    "foe_bake_def_init": "foeman-bake",
    "foe_bake": "foeman-bake",
    "foe_detour_def_init": "foeman-detour",
    "foe_detour_create": "foeman-detour",
    "foe_detour_destroy": "foeman-detour",
    "foe_detour_navigation": "foeman-detour",
    "foe_inspector_def_init": "foeman-inspector",
    "foe_inspector_open": "foeman-inspector",
    "foe_inspector_close": "foeman-inspector",
    "foe_inspector_address": "foeman-inspector",
    "foe_inspector_update": "foeman-inspector",
    "foe_inspector_show": "foeman-inspector",
    "foe_inspector_set_player": "foeman-inspector",
    "foe_inspector_read_controls": "foeman-inspector",
}
